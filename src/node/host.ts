/* The Host on Node. Each library loads on first use, since most runs need few of them. */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import type * as Fontkit from "fontkit";
import type { SizedReader } from "../host/folder.js";
import {
  patternsPath,
  readAssetText,
  type Assets,
  type Host,
  type Hyphenate,
} from "../host/host.js";
import { PACKAGE_ROOT } from "../package-root.js";

export const NODE_ASSETS: Assets = {
  read: (path) => readFileSync(new URL(path, PACKAGE_ROOT)),
  // The bundler takes fontkit in where it finds this very spelling.
  openFont: (bytes) => (createRequire(import.meta.url)("fontkit") as typeof Fontkit).create(bytes),
};

/** Without `files`, the dungeon's folder is empty. */
export function nodeHost(files: SizedReader = { read: () => undefined }): Host {
  return { files, assets: NODE_ASSETS, hyphenation, deflate: deflateOffThread, rasterise };
}

async function hyphenation(tag: string): Promise<Hyphenate | undefined> {
  const path = patternsPath(tag);
  if (!existsSync(new URL(path, PACKAGE_ROOT))) return undefined;
  const { default: createHyphenator } = await import("hyphen");
  let hyphenate: Hyphenate | undefined;
  return (word) =>
    (hyphenate ??= createHyphenator(JSON.parse(readAssetText(NODE_ASSETS, path))))(word);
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
