import { dirname } from "node:path";
import { analyse, type Analysis } from "./analyse.js";
import { toDiagnostic, type Diagnostic } from "./diagnostics/diagnostic.js";
import { diskReader } from "./disk/reader.js";
import type { FileReader } from "./files/folder.js";

export interface CheckOptions {
  /** The source's path. It names the outputs and the places in diagnostics. */
  file?: string;
  /** Reads includes, images and fonts. By default, the folder of `file`; without `file`, nothing. */
  reader?: FileReader;
}

/** Every error, warning and hint in a dungeon, in file order. */
export function check(source: string, options: CheckOptions = {}): Diagnostic[] {
  return analyseSource(source, options).findings.map(toDiagnostic);
}

/** @internal */
export function analyseSource(source: string, { file, reader }: CheckOptions): Analysis {
  const main = { path: file ?? "dungeon.md", text: source.replace(/^\ufeff/, "") };
  return analyse(
    main,
    reader ?? (file === undefined ? { read: () => undefined } : diskReader(dirname(file))),
  );
}
