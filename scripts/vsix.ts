// Packs the VS Code extension, with a copy of the built program inside, to the file that is named.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { highlighting } from "../grammar/highlighting.js";
import { noticesFor, PATTERNS_NOTICE } from "./notices.js";

const EXTENSION = "editors/vscode";
const stage = mkdtempSync(join(tmpdir(), "dungeonkey-vsix-"));

try {
  for (const name of ["package.json", "README.md"])
    cpSync(join(EXTENSION, name), join(stage, name));
  cpSync("LICENSE", join(stage, "LICENSE"));
  // The editor makes no PNGs, so the one native package stays out, and one file serves every platform.
  for (const path of ["package.json", "dist", "assets", "node_modules/hyphen"]) {
    cpSync(path, join(stage, "server", path), { recursive: true });
  }
  writeFileSync(join(stage, "map.tmLanguage.json"), JSON.stringify(highlighting()));
  const { metafile } = await build({
    entryPoints: [join(EXTENSION, "extension.ts")],
    outfile: join(stage, "extension.cjs"),
    bundle: true,
    platform: "node",
    external: ["vscode"],
    metafile: true,
  });
  writeFileSync(
    join(stage, "THIRD-PARTY-LICENSES.txt"),
    `${noticesFor(metafile)}\n${PATTERNS_NOTICE}`,
  );
  const vsce = resolve(EXTENSION, "node_modules/@vscode/vsce/vsce");
  const out = resolve(process.argv[2] ?? "dungeonkey.vsix");
  const flags = ["--no-dependencies", "--allow-missing-repository", "--out", out];
  execFileSync(process.execPath, [vsce, "package", ...flags], { cwd: stage, stdio: "inherit" });
} finally {
  rmSync(stage, { recursive: true });
}
