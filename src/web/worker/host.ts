/* The Host in a browser's worker. */
import { Resvg } from "@resvg/resvg-wasm";
import { zlibSync } from "fflate";
import { create } from "fontkit";
import createHyphenator from "hyphen";
import { dirname, join } from "pathe";
import { startResvg } from "../../graphics/pixels/svg.js";
import type { SizedReader } from "../../host/folder.js";
import { readAssetText, type Assets, type Host } from "../../host/host.js";
import type { FileMap } from "../files.js";

/**
 * The compiler reads its assets synchronously, but most dungeons need few of them, and a page can
 * only load them in its own time. So work that misses one is done again once it has come.
 */
export class SiteAssets implements Assets {
  readonly openFont = create as Assets["openFont"];
  readonly #held = new Map<string, Uint8Array>();
  readonly #missed: string[] = [];

  constructor(
    readonly paths: readonly string[],
    private readonly download: (path: string) => Promise<Uint8Array>,
  ) {}

  read(path: string): Uint8Array {
    const bytes = this.#held.get(path);
    if (bytes) return bytes;
    this.#missed.push(path);
    throw new Error(`${path} is not loaded.`);
  }

  async load(paths: readonly string[]): Promise<void> {
    const lacking = paths.filter((path) => !this.#held.has(path));
    await Promise.all(lacking.map(async (path) => this.#held.set(path, await this.download(path))));
  }

  /** A result counts only if nothing was missed, since a stage may have caught the error. */
  async supply<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      const before = this.#missed.length;
      try {
        const result = await work();
        if (this.#missed.length === before) return result;
      } catch (error) {
        if (this.#missed.length === before) throw error;
      }
      await this.load(this.#missed.slice(before));
    }
  }
}

/** The folder that holds `main`. */
export function readerBeside(main: string, files: FileMap): SizedReader {
  const root = dirname(main) === "." ? "" : `${dirname(main)}/`;
  return {
    read: (path) => files.get(join(root, path)),
    list: () =>
      [...files.keys()].flatMap((path) => (path.startsWith(root) ? path.slice(root.length) : [])),
  };
}

export function webHost(files: SizedReader, assets: SiteAssets): Host {
  return {
    files,
    assets,
    async hyphenation(tag) {
      const path = `hyphen/${tag}.json`;
      if (!assets.paths.includes(path)) return undefined;
      await assets.load([path]);
      return createHyphenator(JSON.parse(readAssetText(assets, path)));
    },
    deflate: async (bytes) => zlibSync(bytes, { level: 1 }),
    async rasterise(svg, background) {
      await assets.load(["dist/wasm/resvg.wasm"]);
      await startResvg(assets);
      const drawing = new Resvg(svg, { background });
      const drawn = drawing.render();
      const png = drawn.asPng();
      drawn.free();
      drawing.free();
      return png;
    },
  };
}
