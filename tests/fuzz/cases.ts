import { watabouExport } from "../../bench/watabou.js";
import { seeded, type Random } from "../../src/base/random.js";
import { donjon } from "../import/exports.js";
import { generated, SLANTED } from "../support/generated.js";
import { composed } from "./compose.js";
import { LARGE, SMALL, textsIn } from "./corpus.js";
import { mutateJson, mutateStatement, mutateText } from "./mutate.js";
import { setting, withSetting } from "./settings.js";

/** Of a thousand inputs, how many go to each kind. */
const SHARES = {
  statement: 640,
  check: 325,
  build: 13,
  rewrite: 10,
  draft: 3,
  import: 2,
  progress: 2,
  game: 5,
};
export type Kind = keyof typeof SHARES;
export const KINDS = Object.keys(SHARES) as Kind[];
const WHEEL = KINDS.flatMap((kind) => Array<Kind>(SHARES[kind]).fill(kind));

/** Among so many inputs in a row, the checks are edits of one dungeon. They share a memo as they do in an editor. */
const SITTING = 50;

const EXPORTS = [
  watabouExport(3),
  watabouExport(6, 2),
  JSON.stringify(
    donjon("\n111D+++\n111   +\n111 22+\n    22D", { rooms: { 1: { shape: "circle" } } }),
  ),
];
const PROGRESS = textsIn("tests/fixtures", ".maze.json");

/** A few neighbouring rooms of a large dungeon, numbered from 1, whose exits lead to each other. */
function excerpt(random: Random) {
  const [front, ...entries] = random.pick(LARGE).split(/^(?=### )/m);
  const start = random.int(0, Math.max(0, entries.length - 2));
  const chosen = entries.slice(start, start + random.int(2, 4));
  const renumbered = chosen.map((entry, i) =>
    entry
      .replace(/^### \S+/, `### ${i + 1}.`)
      .replace(/(?<=\bto |\[\[)[\dC][\w:]*/g, () =>
        String(1 + ((i + random.int(1, Math.max(1, chosen.length - 1))) % chosen.length)),
      ),
  );
  return (/^---\n[^]*?\n---\n/.exec(front)?.[0] ?? "") + renumbered.join("");
}

function dungeon(random: Random) {
  const roll = random.int(0, 999);
  if (roll < 2) return random.pick(LARGE);
  if (roll < 12) return generated(random.int(0, 1e6), roll < 7 ? SLANTED : {});
  return roll < 100 ? excerpt(random) : roll < 400 ? random.pick(SMALL) : composed(random);
}

export function caseAt(seed: string, index: number, only = "") {
  const random = seeded(`${seed}/${index}`);
  const drawn = random.pick(WHEEL);
  const kind = KINDS.find((name) => name === only) ?? drawn;
  const mutated = (text: string) => mutateText(text, random.pick(LARGE), random);
  // Drawing and rewriting start only from a sound dungeon, so these get more that are.
  const spared = (text: string) => (random.int(0, 2) === 0 ? text : mutated(text));
  const inputs: Record<Kind, () => string> = {
    statement: () => mutateStatement(random),
    check: () => mutated(dungeon(seeded(`${seed}/sitting ${Math.floor(index / SITTING)}`))),
    // What a setting does shows only in the outputs.
    build: () => spared(withSetting(dungeon(random), setting(random))),
    rewrite: () => spared(dungeon(random)),
    draft: () => mutated(dungeon(random)).replace(/```map\n[^]*?```\n/g, ""),
    import: () => mutateJson(random.pick(EXPORTS), random),
    progress: () => mutateJson(random.pick(PROGRESS), random),
    game: () => spared(composed(random, random.pick(["lattice", "maze"] as const))),
  };
  return { kind, random, input: inputs[kind]() };
}
