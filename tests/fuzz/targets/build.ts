import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { DOMParser, onErrorStopParsing } from "@xmldom/xmldom";
import type { Random } from "../../../src/base/random.js";
import { revealPick } from "../../../src/editor/preview/snapshot.js";
import { Views } from "../../../src/editor/preview/views.js";
import { build, type BuildOptions, type Format } from "../../../src/index.js";
import { NODE_ASSETS } from "../../../src/node/host.js";
import { FORMATS } from "../../../src/outputs/formats.js";
import { PACKED_IN, unpackExhibit } from "../../../src/outputs/html/packed.js";
import { PAPERS } from "../../../src/syntax/paper.js";
import { THEMES } from "../../../src/syntax/settings.js";
import { schemaErrors } from "../../support/schema.js";
import { READER } from "../corpus.js";
import { INTRUDER } from "../mutate.js";
import { reached } from "../reach.js";
import { DEBRIS, unlessRefused } from "./check.js";

const FOR_THE_GM =
  /data-room=|data-symbol="(?:number|monster|npc|patrol|trap|label|secret|concealed|locked|trapped|destination)"|data-value="[^"]*\b(?:secret|concealed|covered|locked|trapped)\b/;
const NO_NUMBER = /NaN|Infinity|"undefined/;

function assertSvg(text: string, isForPlayers: boolean) {
  const bare = text.replace(/base64,[^"]*/g, "");
  assert(!NO_NUMBER.test(bare), "An SVG holds a number that is none");
  new DOMParser({ onError: onErrorStopParsing }).parseFromString(bare, "image/svg+xml");
  if (isForPlayers)
    assert.equal(FOR_THE_GM.exec(bare)?.[0], undefined, "Players are told a secret");
}

export function assertPdf(data: Buffer) {
  const text = data.toString("latin1");
  const table = /startxref\s+(\d+)\s+%%EOF\s*$/.exec(text)?.[1];
  assert(text.startsWith("%PDF-") && table, "A PDF is not whole");
  assert(/^(?:xref|\d+ 0 obj)/.test(text.slice(Number(table))), "A PDF has lost its table");
  for (const { 0: end, index } of text.matchAll(/FlateDecode[^<>]*>>\s*stream\n/g)) {
    const head = text.slice(text.lastIndexOf(" obj", index), index) + end;
    // Fonts, pictures and the table hold no operators.
    if (/Length1|XRef|Subtype \/(?!Form)/.test(head)) continue;
    const content = inflateSync(data.subarray(index + end.length)).toString("latin1");
    assert(!/\b(?:NaN|Infinity|undefined) /.test(content), "A PDF holds a number that is none");
  }
}

/** Opens the packed dungeon as the page's script does, and reveals some of its rooms. */
function assertHtml(text: string, random: Random) {
  assert(!text.includes(INTRUDER), "The author's text is markup in the HTML");
  const [, packed] = new RegExp(`<script id="${PACKED_IN.files}"[^>]*>([^<]*)</script>`).exec(
    text,
  )!;
  const files = Object.entries<string>(JSON.parse(packed)).map(
    ([path, data]) => [path, inflateSync(Buffer.from(data, "base64"))] as const,
  );
  const views = new Views(unpackExhibit(new Map(files), "", (it) => NODE_ASSETS.openFont(it)));
  const { edition } = views.snapshot(new URLSearchParams("view=rooms&reveal="));
  const rooms = random.shuffled([...views.exhibit.dungeon.rooms.keys()]).slice(0, 2);
  for (const view of ["gm", "revealed"]) {
    const { map } = views.snapshot(
      new URLSearchParams({ view, reveal: revealPick(edition!, rooms) }),
    );
    if (map) assertSvg(map.svg, view !== "gm");
  }
}

function assertValid(name: string, data: Buffer, random: Random) {
  if (name.endsWith(".pdf")) return assertPdf(data);
  if (name.endsWith(".png")) return assert.match(data.toString("latin1"), /^.PNG[^]*IEND[^]{4}$/);
  if (name.endsWith(".html")) return assertHtml(String(data), random);
  if (name.endsWith(".svg")) return assertSvg(String(data), name.includes("-player"));
  const json = JSON.parse(String(data));
  if (name.endsWith(".json")) assert.deepEqual(schemaErrors(json), []);
  else assert(!JSON.stringify({ ...json, image: "" }).includes("null"), `${name} holds a null`);
}

/** Maps are cheap and have the most to go wrong, so half of the builds make only those. */
function optionsFor(random: Random): BuildOptions & { to: Format[] } {
  const format = random.int(0, 1)
    ? random.pick(FORMATS)
    : random.pick(["svg", "svg", "section"] as const);
  const isMap = ["svg", "png", "uvtt", "tiles"].includes(format);
  const variants: BuildOptions[] = isMap
    ? [
        { player: true },
        { player: true, level: random.int(1, 2) },
        { reveal: random.pick(["1", "1-2", "2,3", "1-4,2", "Crypt", "1:1-3"]) },
        format === "png" ? { bare: true } : { overlay: true },
      ]
    : [
        { grey: true },
        { paper: random.pick([...PAPERS, "6x9in"] as const) },
        format === "print" ? { spine: random.pick(["0", "0.3in"]) } : {},
      ];
  const variant = random.pick([{}, { theme: random.pick(THEMES) }, ...variants]);
  return { to: [format], pixels: 4, ...variant };
}

export async function buildOne(source: string, random: Random) {
  const options = optionsFor(random);
  const built = await build(source, { ...options, file: "a.md", reader: READER }).catch(
    unlessRefused,
  );
  if (!built) return;
  for (const note of built.notes) assert(!DEBRIS.test(note), `A note is badly worded: ${note}`);
  for (const { name, data } of built.files) {
    assertValid(name, Buffer.from(data), random);
    reached.add(`format: ${options.to[0]}`);
    for (const option in options) reached.add(`variant: ${option}`);
  }
}
