import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

let root: string | undefined;

/** A file that ships with the package, by its path from the package's root. */
export function readShipped(path: string): Buffer {
  // The package finds itself by name, so this holds in the source tree and in the bundle.
  root ??= dirname(createRequire(import.meta.url).resolve("dungeonkey/package.json"));
  return readFileSync(join(root, path));
}
