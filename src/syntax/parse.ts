import type { Fault } from "../diagnostics/fault.js";
import type { SourceFile } from "../diagnostics/span.js";
import type { Folder } from "../files/folder.js";
import type { Memo } from "../support/memo.js";
import type { Document } from "./document.js";

export function parseDocument(
  _main: SourceFile,
  _folder: Folder,
  _faults: Fault[],
  _memo: Memo,
): Document {
  throw new Error("not built yet");
}
