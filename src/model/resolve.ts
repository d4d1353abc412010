import type { Fault } from "../diagnostics/fault.js";
import type { Folder } from "../files/folder.js";
import type { Document } from "../syntax/document.js";
import type { Dungeon } from "./dungeon.js";

export function resolveDungeon(_document: Document, _folder: Folder, _faults: Fault[]): Dungeon {
  throw new Error("not built yet");
}
