// Builds dist/: the bundles, their bytecode, the launchers that load them, and the preview's page.
// With --readable, functions keep their names, for profiles.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { FLAT_LOOPS, withFlatLoops } from "./flat-calls.js";
import { ARRAY_HELPERS, withIndexedArrays } from "./indexed-arrays.js";
import { NODE_BUNDLE } from "./node-bundle.js";
import { bundleInlinePages } from "./inline-pages.js";
import { checkCuts } from "./lean-libraries.js";
import { noticesFor } from "./notices.js";
import { fileOf, PARTS, withoutParts } from "./parts.js";
import { quickened } from "./quicken.js";

const READABLE = process.argv.includes("--readable");
const MAIN = `export { main } from "./src/node/cli/main.js";`;
// A module that is reached only by `import()` or `require` stays unevaluated until then.
const ENTRY = `${MAIN}
  export const library = () => require("./src/index.js");
  export const mapThread = () => require("./src/node/map-thread.js");`;

// That waiting costs a function for each module, so `check` is handed its one command ready made.
const CHECK_ENTRY = `${MAIN}
  import * as command from "./src/node/cli/commands/check.js";
  import { hold } from "./commands/check.js";
  hold(command);`;

/** `check` runs on every save and commit, so it has a bundle without the other commands. */
const onlyCheck = {
  name: "only-check",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      path === "./commands/check.js" ? { path, namespace: "held" } : { external: true },
    );
    bundler.onLoad({ filter: /./, namespace: "held" }, () => ({
      contents: `export let define, EXAMPLES;
        export const hold = (command) => ({ define, EXAMPLES } = command);`,
    }));
  },
};

async function bundle(name, contents, ...plugins) {
  const { metafile, outputFiles } = await build({
    ...NODE_BUNDLE,
    plugins: [...plugins, ...NODE_BUNDLE.plugins],
    stdin: { contents, resolveDir: "." },
    outfile: `dist/${name}.bundle`,
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__bundleUrl" },
    minify: !READABLE,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const body = withIndexedArrays(withFlatLoops(quickened(outputFiles[0].text)));
  const code = `(function (module, require, __bundleUrl, __loadPart) {"use strict";${FLAT_LOOPS}${ARRAY_HELPERS}\n${body}})`;
  // The launcher reads a byte as a character. Only a readable bundle has comments, which may hold any.
  if (!READABLE && /[^\0-\x7f]/.test(code)) throw new Error(`${name}.bundle isn't ASCII.`);
  writeFileSync(outputFiles[0].path, code);
  return metafile.inputs;
}

rmSync("dist", { recursive: true, force: true });
cpSync("scripts/launchers", "dist", { recursive: true });
cpSync("src/editor/page/page.html", "dist/page/page.html");
// Read only when a picture needs them.
cpSync("node_modules/@jsquash/webp/codec/dec/webp_dec.wasm", "dist/wasm/webp.wasm");
cpSync("node_modules/@resvg/resvg-wasm/index_bg.wasm", "dist/wasm/resvg.wasm");
cpSync("node_modules/@jsquash/webp/codec/LICENSE.codec.md", "dist/wasm/LICENSE-libwebp.txt");
mkdirSync("dist/parts");
const [ofProgram, ofParts] = await Promise.all([
  bundle("dungeonkey", ENTRY, withoutParts),
  Promise.all(PARTS.map((part) => bundle(fileOf(part), `export * from "${part}";`))),
  bundle("check", CHECK_ENTRY, onlyCheck, withoutParts),
  build({
    entryPoints: ["page.ts", "page.css"].map((name) => `src/editor/page/${name}`),
    outdir: "dist/page",
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".html": "text" },
    logLevel: "warning",
  }),
  bundleInlinePages(),
]);
const inputs = Object.assign(ofProgram, ...ofParts);
checkCuts({ inputs });
for (const name of ["check", "dungeonkey"])
  execFileSync(process.execPath, ["scripts/warm.cjs", name], { stdio: "pipe" });
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", noticesFor({ inputs }));
