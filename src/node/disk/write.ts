import {
  closeSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  fchmodSync,
  existsSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../../base/refusal.js";
import { causeOf } from "./errors.js";
import { holdSignals } from "./signals.js";

export interface Write {
  /** As shown to the user. */
  readonly path: string;
  readonly data: Uint8Array | string;
}

/**
 * Writes every file beside its target, and only then renames them all, so a full disk changes
 * nothing and a kill leaves each file whole. An `output` replaces a link that bears its name.
 * A `source` can't be made again: it is written through links and flushed to the disk.
 */
export function writeFiles(cwd: string, writes: readonly Write[], kind: "output" | "source"): void {
  const staged: { path: string; temporary: string; target: string }[] = [];
  let current = "";
  holdSignals();
  try {
    for (const { path, data } of writes) {
      current = path;
      const named = resolve(cwd, path);
      makeFolder(dirname(named));
      const old = statSync(named, { throwIfNoEntry: false });
      if (old && !old.isFile())
        throw new Error(old.isDirectory() ? "it is a folder" : "it is no ordinary file");
      const target = old && kind === "source" ? realpathSync.native(named) : named;
      const temporary = temporaryFor(target, staged.length);
      staged.push({ path, temporary, target });
      stage(temporary, data, old?.mode, kind === "source");
    }
    for (const { path, temporary, target } of staged) {
      current = path;
      renameSync(temporary, target);
    }
  } catch (error) {
    for (const { temporary } of staged) if (existsSync(temporary)) rmSync(temporary);
    throw new Refusal(`Can't write ${current}: ${causeOf(error)}.`);
  }
}

/** Where the new text of a process's file number `index` waits. */
export function temporaryFor(target: string, index: number, pid = process.pid): string {
  return join(dirname(target), `.dungeonkey-${pid}-${index}.tmp`);
}

export function stage(
  temporary: string,
  data: Write["data"],
  mode: number | undefined,
  flush: boolean,
): void {
  if (lstatSync(temporary, { throwIfNoEntry: false })) rmSync(temporary);
  const handle = openSync(temporary, "wx");
  try {
    if (mode !== undefined) fchmodSync(handle, mode);
    writeFileSync(handle, data);
    if (flush) fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Node's recursive `mkdir` never returns where the system refuses with "no such file", as in /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}

/** Writes a file for the user to edit, and overwrites nothing without `force`. */
export function createFile(cwd: string, write: Write, force = false): void {
  if (!force && existsSync(resolve(cwd, write.path))) {
    throw new Refusal(`${write.path} already exists. Add --force to overwrite it.`);
  }
  writeFiles(cwd, [write], "source");
}
