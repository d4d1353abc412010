/* The fonts that come with the package. */
import { readShipped } from "../support/assets.js";
import { Face } from "./face.js";
import { Metrics, type MetricsFile } from "./metrics.js";
import { TrueType } from "./truetype/truetype.js";

function table<T>(name: string): T {
  return JSON.parse(readShipped(`assets/fonts/tables/${name}.json`).toString()) as T;
}

function plain(name: string, metrics?: () => Metrics): Face {
  let bytes: Buffer | undefined;
  const load = (): Buffer => (bytes ??= readShipped(`assets/fonts/${name}.ttf`));
  return new Face(name, load, { metrics, program: () => new TrueType(name, load()) });
}

function digested(name: string): Face {
  return plain(name, () => new Metrics(table<MetricsFile>(name)));
}

export const TEXT_FACES = {
  serif: digested("SourceSerif4-Regular"),
  "serif-italic": digested("SourceSerif4-It"),
  "serif-bold": digested("SourceSerif4-Bold"),
  "serif-bold-italic": digested("SourceSerif4-BoldIt"),
  sans: digested("SourceSans3-Regular"),
  "sans-bold": digested("SourceSans3-Bold"),
};
export const FACES = { ...TEXT_FACES, mono: plain("DejaVuSansMono") };
export const SYMBOLS = plain("DejaVuSans");

/** Every style falls back on these in the end, so what they have is what can be printed. */
export const LAST_RESORTS = [FACES.sans, SYMBOLS, FACES.serif, FACES.mono];

let covered: readonly (readonly [first: number, last: number])[] | undefined;

/** Whether one of `LAST_RESORTS` has the character, without opening any. */
export function isShipped(codePoint: number): boolean {
  covered ??= table<[number, number][]>("coverage");
  const range = covered.find(([, last]) => codePoint <= last);
  return range !== undefined && codePoint >= range[0];
}
