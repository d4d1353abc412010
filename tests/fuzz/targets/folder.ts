/* A folder on disk for the commands to work in. */
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import { runIn } from "../../support/shell.js";
import { FILES, READER } from "../corpus.js";
import { analysed, DEBRIS } from "./check.js";

const FOLDER = `out/fuzz/work-${process.pid}-${threadId}`;

export function read(name: string) {
  return readFileSync(join(FOLDER, name), "utf8");
}

export function write(name: string, data: string | Uint8Array) {
  mkdirSync(dirname(join(FOLDER, name)), { recursive: true });
  writeFileSync(join(FOLDER, name), data);
}

export function removeFolder() {
  rmSync(FOLDER, { recursive: true, force: true });
}

/** Puts back the files that a command may have changed, and adds these. */
export function lay(files: Record<string, string>) {
  const isNew = !existsSync(FOLDER);
  mkdirSync(join(FOLDER, ".git"), { recursive: true });
  for (const name of ["a.md", "a.maze.json"]) rmSync(join(FOLDER, name), { force: true });
  for (const [name, data] of Object.entries({ ...FILES, ...files }))
    if (isNew || /\.(?:md|json)$/.test(name)) write(name, data);
}

/** `a.md` and the notes beside it, as they now stand. */
export function reopened() {
  const reader = {
    ...READER,
    read: (path: string) =>
      READER.read(path) && path.endsWith(".md") ? read(path) : READER.read(path),
  };
  return analysed(read("a.md"), undefined, reader);
}

/** With `typed`, it runs on a terminal. */
export async function command(args: string[], typed?: string) {
  const result = await runIn(FOLDER, args, { terminal: typed !== undefined, input: typed });
  const { out, err } = result;
  assert(!err.includes("a bug in dungeonkey"), `${args[0]}: ${err}`);
  assert(!DEBRIS.test(out + err), `${args[0]} is badly worded: ${out}${err}`);
  return result;
}
