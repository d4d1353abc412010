export interface Image {
  readonly format: "png" | "jpeg";
  readonly bytes: Uint8Array;
  /** In pixels, the right way up. */
  readonly width: number;
  readonly height: number;
}
