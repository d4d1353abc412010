import { dirname, resolve } from "node:path";
import { analyse, type Analysis } from "../../analyse.js";
import type { SourceFile } from "../../base/diagnostics/span.js";
import type { Memo } from "../../base/memo.js";
import type { Host } from "../../host/host.js";
import { nodeHost } from "../host.js";
import { recover } from "./journal.js";
import { diskReader } from "./reader.js";
import { readSource } from "./sources.js";

/** Reads the main file that the user named, and gives the host for its folder. */
export function readDungeon(cwd: string, path: string): [main: SourceFile, host: Host] {
  recover(cwd, path);
  return [readSource(cwd, path), nodeHost(diskReader(dirname(resolve(cwd, path))))];
}

/** Reads and analyses the dungeon whose main file the user named. */
export function openDungeon(cwd: string, path: string, memo?: Memo): Analysis {
  return analyse(...readDungeon(cwd, path), memo);
}
