// Builds dist/: the bundles, their bytecode, the launchers that load them, and the preview's page.
// With --readable, functions keep their names, for profiles.
import { execFile } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { build } from "esbuild";
import { NODE_BUNDLE } from "./node-bundle.js";
import { noticesFor } from "./notices.js";

const MAIN = 'export { main } from "./src/cli/main.js";';
const LIBRARY = 'export const library = () => require("./src/index.js");';

/** `check` runs most often, so it has a bundle of its own, which leaves the rest in the whole one. */
const checkOnly = {
  name: "check-only",
  setup(bundler) {
    const filter = /^\.\/commands\/|^fontkit$/;
    bundler.onResolve({ filter }, ({ path }) =>
      path === "./commands/check.js" ? null : { path, namespace: "elsewhere" },
    );
    bundler.onLoad({ filter: /^/, namespace: "elsewhere" }, ({ path }) => ({
      contents:
        path === "fontkit" ? 'module.exports = require("./load.cjs")("whole").fontkit();' : "",
    }));
  },
};

/** A module that is reached only by `import()` or `require` stays unevaluated until then. */
async function bundle(name, contents, trial, plugins = []) {
  const { metafile } = await build({
    ...NODE_BUNDLE,
    stdin: { contents, resolveDir: "." },
    outfile: `dist/${name}.bundle`,
    plugins: [...plugins, ...NODE_BUNDLE.plugins],
    external: [...NODE_BUNDLE.external, "./load.cjs"],
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__bundleUrl" },
    banner: { js: '(function (module, require, __bundleUrl) {"use strict";' },
    footer: { js: "})" },
    minify: !process.argv.includes("--readable"),
    legalComments: "none",
    metafile: true,
  });
  await promisify(execFile)(process.execPath, ["scripts/warm.cjs", name, ...trial]);
  return metafile;
}

rmSync("dist", { recursive: true, force: true });
cpSync("scripts/launchers", "dist", { recursive: true });
const [whole] = await Promise.all([
  bundle("whole", `${MAIN}${LIBRARY} export const fontkit = () => require("fontkit");`, [
    "build",
    "-o",
    "dist/trial",
  ]),
  bundle("check", MAIN, ["check"], [checkOnly]),
  build({
    entryPoints: ["page.ts", "page.css", "page.html"].map((name) => `src/editor/page/${name}`),
    outdir: "dist/page",
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".html": "copy" },
    logLevel: "warning",
  }),
]);
rmSync("dist/trial", { recursive: true });
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", noticesFor(whole));
