// Writes the type declarations that the public API reaches, and no others.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const all = mkdtempSync(join(tmpdir(), "dungeonkey-types-"));
try {
  const flags = ["--declaration", "--emitDeclarationOnly", "--stripInternal", "--outDir", all];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], {
    stdio: "inherit",
  });
  const reached = new Set([join("src", "index.d.ts")]);
  for (const file of reached) {
    cpSync(join(all, file), join("dist", "types", file));
    for (const [, path] of readFileSync(join(all, file), "utf8").matchAll(
      /(?:from |import\()"(\..*?)\.js"/g,
    )) {
      reached.add(join(dirname(file), `${path}.d.ts`));
    }
  }
} finally {
  rmSync(all, { recursive: true });
}
