import type { Font, FontCollection } from "fontkit";
import type { SizedReader } from "./folder.js";

/** All that the compiler asks of the machine it runs on, so that it can run on any. */
export interface Host {
  /** The dungeon's folder. */
  readonly files: SizedReader;
  /** Hosts that share this object share the faces opened from it, and the words shaped in them. */
  readonly assets: Assets;
  /** `hyphenateSync` of the `hyphen` package, for a tag such as `de` or `en-gb`, if it has one. */
  hyphenation(tag: string): Promise<Hyphenate | undefined>;
  /** To the zlib format. Speed matters more than size. */
  deflate(bytes: Uint8Array): Promise<Uint8Array>;
  /** An SVG whose letters are outlines, as a PNG of its own size. Without `ground`, it is transparent. */
  rasterise(svg: string, ground?: string): Promise<Uint8Array>;
}

/** What ships with the package. Checking is synchronous, so a host that fetches does so beforehand. */
export interface Assets {
  /** By the path from the package's root, such as `assets/fonts/DejaVuSans.ttf`. */
  read(path: string): Uint8Array;
  /** fontkit's `create`. Few checks need it, so a host may put off loading fontkit until this is called. */
  openFont(bytes: Uint8Array): Font | FontCollection;
}

/** Puts a soft hyphen wherever a word may break. */
export type Hyphenate = (word: string) => string;

export function readAssetText(assets: Assets, path: string): string {
  return new TextDecoder().decode(assets.read(path));
}
