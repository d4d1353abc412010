/* The files that the playground loads on demand, by the paths that it asks for. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { zipSync } from "fflate";
import { count } from "../../src/base/diagnostics/terminal.js";
import { analyseSource } from "../../src/check.js";
import { diskReader } from "../../src/node/disk/reader.js";
import { nodeHost } from "../../src/node/host.js";

export type SiteFile = readonly [path: string, content: Uint8Array | string];

interface PackedSample {
  readonly path: string;
  readonly title: string;
  readonly about: string;
  readonly archive: Uint8Array;
}

export function filesIn(folder: string, name: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => name.test(path))
    .sort();
}

/** What the compiler reads through its host. */
export function assetFiles(): SiteFile[] {
  return [
    ...filesIn("assets/fonts", /\.(?:ttf|json)$/),
    ...filesIn("dist/wasm", /\.wasm$/),
    ...filesIn("dist/page", /\.\w+$/),
  ].map((path) => [path, readFileSync(path)]);
}

/** The package's file for Church Slavonic, `cu`, has a syntax error. */
export function hyphenationFiles(): SiteFile[] {
  const load = createRequire(import.meta.url);
  return readdirSync("node_modules/hyphen")
    .filter((tag) => tag !== "cu" && existsSync(`node_modules/hyphen/${tag}/index.js`))
    .map((tag) => {
      const { patterns } = load(`hyphen/${tag}/index.js`) as { patterns: unknown };
      return [`hyphen/${tag}.json`, JSON.stringify(patterns)];
    });
}

/** Each with the files that it names, the shortest first. */
export function packedSamples(): PackedSample[] {
  const samples = readdirSync("samples")
    .filter((name) => name.endsWith(".dungeon.md"))
    .map((name) => ({ name, text: readFileSync(`samples/${name}`, "utf8") }))
    .sort((a, b) => a.text.length - b.text.length);
  return samples.map(({ name, text }) => {
    const { dungeon, folder } = analyseSource(text, nodeHost(diskReader("samples")), name);
    const paths = [name, ...folder.touched].filter((path) => existsSync(`samples/${path}`));
    const files = paths.map((path) => [path, readFileSync(`samples/${path}`)] as const);
    return {
      path: `samples/${name}.zip`,
      title: dungeon.title,
      about: `${count(dungeon.entries.length, "room")} on ${count(dungeon.levels.length, "level")}`,
      archive: zipSync(Object.fromEntries(files), { level: 0, mtime: "2000-01-01T00:00" }),
    };
  });
}
