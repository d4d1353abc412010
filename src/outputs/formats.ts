export const FORMATS = ["pdf", "svg", "json", "png", "uvtt", "tiles"] as const;
export type Format = (typeof FORMATS)[number];

export interface OutputFile {
  /** A bare file name, such as `tomb-level-1.svg`. */
  name: string;
  data: Uint8Array;
}
