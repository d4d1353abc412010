import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { runIn } from "./shell.js";

export { runIn };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The built program, for tests that need a real process. */
export const BIN = join(ROOT, "dist/cli.cjs");

/** A folder of files that lasts for one test, and the command line run inside it. */
export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "dungeonkey-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const write = (path: string, data: string | Uint8Array) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), data);
  };
  for (const [path, data] of Object.entries(files)) write(path, data);
  return {
    cwd,
    write,
    bytes: (path: string) => readFileSync(join(cwd, path)),
    read: (path: string) => readFileSync(join(cwd, path), "utf8"),
    run: (...args: string[]) => runIn(cwd, args),
  };
}
