/* The Host on Node. Each library loads on first use, since most runs need few of them. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type * as Fontkit from "fontkit";
import type { SizedReader } from "../host/folder.js";
import type { Assets, Host, Hyphenate } from "../host/host.js";

const packages = createRequire(import.meta.url);
let root: string | undefined;

export const NODE_ASSETS: Assets = {
  read(path) {
    // The package finds itself by name, so this holds in the source tree and in the bundle.
    root ??= dirname(packages.resolve("dungeonkey/package.json"));
    return readFileSync(join(root, path));
  },
  // The bundler takes fontkit in where it finds this very spelling.
  openFont: (bytes) => (createRequire(import.meta.url)("fontkit") as typeof Fontkit).create(bytes),
};

/** Without `files`, the dungeon's folder is empty. */
export function nodeHost(files: SizedReader = { read: () => undefined }): Host {
  return { files, assets: NODE_ASSETS, hyphenation, deflate: deflateOffThread, rasterise };
}

async function hyphenation(tag: string): Promise<Hyphenate | undefined> {
  // The package's file for Church Slavonic has a syntax error.
  if (tag === "cu") return undefined;
  let path: string;
  try {
    path = packages.resolve(`hyphen/${tag}/index.js`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND") return undefined;
    throw error;
  }
  let hyphenate: Hyphenate | undefined;
  return (word) =>
    (hyphenate ??= (packages(path) as { hyphenateSync: Hyphenate }).hyphenateSync)(word);
}

function deflateOffThread(bytes: Uint8Array): Promise<Uint8Array> {
  const { deflate } = process.getBuiltinModule("node:zlib");
  // In one chunk, it needs nothing of this thread until it is done.
  return promisify(deflate)(bytes, { level: 1, chunkSize: bytes.length + 1024 });
}

async function rasterise(svg: string, ground?: string): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  // Looking for fonts takes longer than drawing.
  const font = { loadSystemFonts: false };
  return (await renderAsync(svg, { font, background: ground, logLevel: "off" })).asPng();
}
