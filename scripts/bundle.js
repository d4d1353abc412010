// Builds dist/: the command line, the library, and the preview's page.
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { NODE_BUNDLE } from "./node-bundle.js";
import { noticesFor } from "./notices.js";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...NODE_BUNDLE,
  entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
  outdir: "dist",
  splitting: true,
  metafile: true,
});
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", noticesFor(metafile));
await build({
  entryPoints: ["page.ts", "page.css", "page.html"].map((name) => `src/editor/page/${name}`),
  outdir: "dist/page",
  bundle: true,
  format: "esm",
  target: "es2022",
  loader: { ".html": "copy" },
  logLevel: "warning",
});
