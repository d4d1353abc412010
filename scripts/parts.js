/*
 * Libraries that many runs never call. Each is a bundle of its own, which is loaded when one of its
 * exports is first read, so a run pays nothing for the rest.
 */
import { basename } from "node:path";

/** Only named exports can wait, and no two parts may share a library that has state. */
export const PARTS = [
  "@exodus/bytes/base64.js",
  "@exodus/bytes/encoding-lite.js",
  "@exodus/bytes/single-byte.js",
  "@exodus/bytes/utf16.js",
  "@rgrove/parse-xml",
  "character-entities",
  "clipper2-ts",
  "fontkit",
  "image-meta",
  "jschardet",
  "pako",
  "picscrub",
  "yaml",
];

/** The name of a part's files in dist/. */
export function fileOf(part) {
  return `parts/${basename(part, ".js")}`;
}

/**
 * Puts a stand-in for each part in a bundle.
 * @type {import("esbuild").Plugin}
 */
export const withoutParts = {
  name: "without-parts",
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(?:${PARTS.join("|")})$`) }, ({ path }) => ({
      path,
      namespace: "part",
    }));
    // An import copies a module's own properties at once, but only inherits from its prototype.
    bundler.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `let part;
        const get = (_, name) => name !== "__esModule" && (part ??= __loadPart("${fileOf(path)}"))[name];
        module.exports = Object.create(new Proxy({}, { get }));`,
    }));
  },
};
