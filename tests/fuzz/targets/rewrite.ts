/* The commands that write a dungeon, each held to what the manual promises of it. */
import assert from "node:assert/strict";
import type { Analysis } from "../../../src/analyse.js";
import { hasErrors } from "../../../src/base/diagnostics/diagnostic.js";
import type { Random } from "../../../src/base/random.js";
import { wordsOf } from "../../../src/syntax/inlines.js";
import { allBlocks, runsOf } from "../../../src/syntax/walk.js";
import { reached } from "../reach.js";
import { jsonOf } from "./check.js";
import { command, lay, read, reopened } from "./folder.js";

function proseOf({ dungeon }: Analysis) {
  const blocks = [...allBlocks(dungeon.document.sections.flatMap(({ prose }) => prose))];
  return blocks.flatMap(runsOf).map(wordsOf).join(" ");
}

/** Runs a command on `a.md`. Gives the dungeon after it, or null if it left the file as it was. */
async function rewritten(name: string, before: Analysis, args: string[]) {
  const source = read("a.md");
  const { status } = await command(args.toSpliced(1, 0, "a.md"));
  if (read("a.md") === source) return null;
  assert(status !== 2, `${name} failed, but wrote`);
  assert(!args.includes("--dry-run"), `A dry run of ${name} wrote`);
  reached.add(`rewrite: ${name}`);
  const after = reopened();
  assert(hasErrors(before.findings) || !hasErrors(after.findings), `${name} broke a sound dungeon`);
  return after;
}

function placesOf(analysis: Analysis) {
  const { rooms, connections } = jsonOf(analysis);
  const places = [
    rooms.map(({ box, outline, marks }: any) => [box, outline, marks.map((it: any) => it.box)]),
    connections.map(({ path, routed }: any) => routed === false || path),
  ];
  return (JSON.stringify(places).match(/-?\d[\d.e-]*/g) ?? []).map(Number);
}

/** The ways between rooms, by each room's place in the file. */
function waysOf(analysis: Analysis) {
  const { rooms, connections } = jsonOf(analysis);
  const place = (id: string) => rooms.findIndex((room: any) => room.id === id);
  return connections.map(({ from, to }: any) => [place(from), place(to)]);
}

const REWRITES: Record<string, (before: Analysis, random: Random) => Promise<void>> = {
  async fmt(before) {
    const after = await rewritten("fmt", before, ["fmt"]);
    if (!after) return;
    if (jsonOf(before)) assert.deepEqual(jsonOf(after), jsonOf(before), "fmt changed the dungeon");
    assert.equal(proseOf(after), proseOf(before), "fmt changed the prose");
    assert(!(await rewritten("fmt", after, ["fmt"])), "fmt is not done in one pass");
  },

  async pin(before, random) {
    const pinned = await rewritten("pin", before, ["pin"]);
    if (!pinned) return;
    const [now, was] = [placesOf(pinned), placesOf(before)];
    // Round figures can't state where a turned room's walls are.
    const isKept = now.length === was.length && now.every((it, i) => Math.abs(it - was[i]) < 1e-3);
    assert(isKept, "pin changed the map");
    assert.equal(proseOf(pinned), proseOf(before), "pin changed the prose");
    const freed = await rewritten("unpin", pinned, ["unpin", String(random.int(1, 3))]);
    if (!freed) return;
    assert.deepEqual(waysOf(freed), waysOf(before), "unpin changed the ways");
    assert.equal(proseOf(freed), proseOf(before), "unpin changed the prose");
  },

  async renumber(before, random) {
    const args = ["renumber", ...random.pick([[], [], ["--flatten"], ["--write-numbers"]])];
    const after = await rewritten("renumber", before, args);
    if (!after || !jsonOf(before)) return;
    assert.deepEqual(waysOf(after), waysOf(before), "renumber changed the ways");
    assert(!(await rewritten("renumber", after, args)), "renumber is not done in one pass");
  },

  async fix(before) {
    await rewritten("fix", before, ["check", "--fix"]);
  },

  async report(before, random) {
    const args = random.pick(
      ["check --format sarif", "check --strict --format json", "stats --json"]
        .concat("check --format github", "stats", "pin --dry-run", "unpin 1 --dry-run")
        .map((line) => line.split(" ")),
    );
    const source = read("a.md");
    const { status, out } = await command(args.toSpliced(1, 0, "a.md"));
    assert.equal(read("a.md"), source, `${args.join(" ")} wrote`);
    if (status === 0 && /json|sarif/.test(args.at(-1)!)) JSON.parse(out);
    if (args[0] === "check" && status === 0)
      assert(!hasErrors(before.findings), "check passed a dungeon with errors");
  },
};

export async function rewrite(source: string, random: Random) {
  const name = random.pick([...Object.keys(REWRITES), "pin"]);
  // Most inputs are in order already, which would leave renumber nothing to do.
  const gapped = source.replace(/(?<=### |\b(?:to|in|room|patrols) |\[\[)2\b(?![,x])/g, "7");
  // Nor have most a slip that can be mended safely.
  const slipped = source.replace(/^room /m, "trapdoor F\nroom ");
  lay({ "a.md": { renumber: gapped, fix: random.pick([source, slipped]) }[name] ?? source });
  await REWRITES[name](reopened(), random);
}

export async function draft(source: string) {
  lay({ "a.md": source });
  const before = reopened();
  const after = await rewritten("draft-map", before, ["check", "--draft-map"]);
  if (after) assert.equal(proseOf(after), proseOf(before), "draft-map changed the prose");
}

export async function importOne(json: string) {
  lay({ "a.json": json });
  if ((await command(["import", "a.json", "-o", "a.md"])).status !== 0) return;
  assert(!hasErrors(reopened().findings), "import wrote a faulty dungeon");
  reached.add("rewrite: import");
}
