import { readFileSync } from "node:fs";
import { join } from "node:path";
import { leanDetector } from "./lean-detector.js";
import { leanLibraries } from "./lean-libraries.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** @type {import("esbuild").Plugin} */
const selfContained = {
  name: "self-contained",
  setup(bundler) {
    // Source that loads a package on demand says `createRequire`, which esbuild doesn't follow.
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(
        "createRequire(import.meta.url)(",
        "require(",
      ),
      loader: "ts",
    }));
    // fontkit's Unicode tables: the form for browsers is inline, where Node's is a file beside it.
    bundler.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, "binaryTrie.browser.js"),
    }));
  },
};

/** esbuild's options for anything that runs the compiler. Only `dependencies` stay outside. */
export const NODE_BUNDLE = {
  bundle: true,
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies),
  // Its ES module build sheds what isn't used, and starts faster.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [selfContained, leanDetector, leanLibraries],
  logLevel: "warning",
};
