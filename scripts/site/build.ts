// Writes the playground to site/. It needs dist/.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";
import { STARTER } from "../../src/node/cli/starter.js";
import { leanDetector } from "../lean-detector.js";
import { noticesFor, PATTERNS_NOTICE } from "../notices.js";
import { assetFiles, filesIn, hyphenationFiles, packedSamples, type SiteFile } from "./contents.js";

const SITE = "site";

/** Classic scripts, since a page from `file:` can't load modules. */
const BUNDLE = {
  bundle: true,
  format: "iife",
  target: ["chrome123", "firefox120", "safari17.5"],
  minify: true,
  legalComments: "none",
  metafile: true,
  write: false,
  outdir: SITE,
  logLevel: "warning",
} satisfies BuildOptions;

function hashOf(content: SiteFile[1]): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 10);
}

/** Gives each file's script. It is named by its content, so that no cache serves an old one. */
function writeScripts(files: readonly SiteFile[]): Record<string, string> {
  const written = new Map<string, string>();
  const write = ([path, content]: SiteFile): string => {
    const hash = hashOf(content);
    if (!written.has(hash)) {
      written.set(hash, `files/${basename(path).split(".")[0]}-${hash}.js`);
      const packed = gzipSync(content).toString("base64");
      writeFileSync(join(SITE, written.get(hash)!), `var siteFile = "${packed}";\n`);
    }
    return written.get(hash)!;
  };
  return Object.fromEntries(files.map((file) => [file[0], write(file)]));
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(join(SITE, "files"), { recursive: true });

const compiler = await build({
  ...BUNDLE,
  entryPoints: ["src/web/worker/main.ts"],
  // remark's other build for browsers needs a document.
  conditions: ["worker"],
  // Libraries make addresses from this, and never load them. A blob's can't be built on.
  define: { "import.meta.url": '"file:///compiler.js"' },
  plugins: [leanDetector],
});
const samples = packedSamples();
const contents = {
  scripts: writeScripts([
    ["compiler.js", compiler.outputFiles[0]!.contents],
    ...assetFiles(),
    ...hyphenationFiles(),
    ...samples.map(({ path, archive }) => [path, archive] as const),
  ]),
  samples: samples.map(({ path, title, about }) => ({ path, title, about })),
  starter: STARTER,
};
const page = await build({
  ...BUNDLE,
  entryPoints: ["src/web/main.ts", "src/web/style.css"],
  loader: { ".html": "text" },
  define: { SITE_CONTENTS: JSON.stringify(contents) },
});

let html = readFileSync("src/web/index.html", "utf8");
for (const { path, contents: bytes } of page.outputFiles) {
  writeFileSync(path, bytes);
  html = html.replace(`"${basename(path)}"`, `"${basename(path)}?${hashOf(bytes)}"`);
}
writeFileSync(join(SITE, "index.html"), html);
cpSync("dist/page/players.html", join(SITE, "players.html"));

const licences = ["assets", "samples", "dist/wasm"].flatMap((folder) => filesIn(folder, /LICENSE/));
const notices = [
  ...["LICENSE", ...licences].map((path) => `${basename(path)}\n\n${readFileSync(path, "utf8")}`),
  PATTERNS_NOTICE,
  noticesFor({
    ...page.metafile,
    inputs: { ...compiler.metafile.inputs, ...page.metafile.inputs },
  }),
];
// The mark tells a browser that the text is UTF-8.
writeFileSync(join(SITE, "licences.txt"), `\ufeff${notices.join(`\n${"-".repeat(78)}\n\n`)}`);
console.log(`Wrote ${SITE}/. Open ${SITE}/index.html in a browser.`);
