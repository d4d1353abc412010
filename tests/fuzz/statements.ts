/* Statements made from the vocabulary's rows, so that a new word is fuzzed as soon as it has one. */
import { DESCRIPTIONS, IDIOMS, pluralOf } from "../../grammar/everyday.js";
import {
  ADJECTIVES,
  ANCHORS,
  CLAUSES,
  COMPASS_POINTS,
  DIRECTIONS,
  FEATURE_KINDS,
  NOUNS,
  ROUTES,
  type Clause,
  type Family,
  type Noun,
  type NounRow,
  type WordRow,
} from "../../grammar/vocabulary.js";
import { groupBy } from "../../src/base/group.js";
import type { Random } from "../../src/base/random.js";

const FAMILIES = groupBy(Object.keys(NOUNS) as Noun[], (noun) => NOUNS[noun].family);
const FOR_ROOMS = [...FAMILIES.keys()].filter((family) => family !== "level");

/** Forms that no row's example has. */
const PHRASES = [
  ...IDIOMS.keys(),
  "two rows of pillars",
  "3 windows north to 2",
  "windows north at 5 15",
  "door north 10 feet from the east corner to 2",
  "statues in the alcoves; 3 alcoves along north",
  "2 urns in each corner",
  "40 beds in the corners",
  "secret passage sw to 1 via sw 10 west 15 nw 5 width 10",
  "door se at 5 to 3 arrives north",
  "stairs up east to 2 via 20",
  "door west to outside opens out",
  "add half round 20 at east",
  "pit 10x10x20",
  "pool 10 across",
  "open to below",
  "light torch at 0,0",
  'locked "iron key" door to 2',
  "4 ghouls",
  "table with 6 chairs",
  "3 round tables with 4 stools each",
  "bar along north with 4 stools",
  "round table with 7 chairs",
  "2 tables with 2 benches each",
  "3 locked iron chests along west",
  "river; 2 jetties; 3 boats",
  "wall from 0,10 to 10,10 to 10,0",
  "low wall size 15x1 at 5,10",
  "passage wall to unexplored",
  "fountain 10 diameter",
  'hall "Way" 5x40 as 1; door to 1',
];

function spelling(random: Random, word: string, { synonyms = [] }: WordRow) {
  return random.int(0, 2) > 0 ? word : random.pick([word, ...synonyms]);
}

/** Other numbers and other walls, and rooms that a small dungeon has. */
function varied(random: Random, text: string) {
  return text
    .replace(/(?<=\b(?:to|in|as|patrols[ \d]*) )\d+\b(?!,)/g, () => String(random.int(1, 3)))
    .replace(/\b\d+[05]\b/g, (old) => random.pick([old, old, String(5 * random.int(1, 8))]))
    .replace(/\b(?:north|east|south|west)\b/g, (old) =>
      random.pick([old, random.pick(DIRECTIONS), random.pick(COMPASS_POINTS)]),
    );
}

function clause(random: Random, name: Clause, family: Family) {
  const feet = () => 5 * random.int(0, 4);
  const feature = random.pick(FEATURE_KINDS);
  const own: Partial<Record<Clause, string[]>> = {
    at:
      family === "exit"
        ? [`at ${feet()}`, "at center"]
        : [`at ${feet()},${feet()}`, `at ${random.pick(ANCHORS)}`, "in a corner", "in the corners"],
    to: ["to 1", "to 3", "to outside", 'to unexplored "far"', "to nowhere"],
    via: ["via 0", `via ${feet()}`],
    by: [`by ${random.pick(ROUTES)}`],
    turned: [`turned ${random.pick([90, -30, 135, 1, 360])}`],
    on: [`on ${feature}`],
    beside: [`beside ${feature}`],
    with: [`with ${random.int(1, 6)} ${pluralOf(feature) ?? feature}`],
    from: [`from ${random.pick(ANCHORS)} to ${random.pick(ANCHORS)}`],
    as: ["as L"],
  };
  const row = CLAUSES[name];
  const written = own[name] && random.int(0, 3) > 0 ? random.pick(own[name]) : row.example;
  return varied(random, written).replace(name, spelling(random, name, row));
}

/** A noun's example, with up to `most` of the adjectives and clauses that its row allows. */
export function statementOf(random: Random, noun: Noun, most: number) {
  const row: NounRow = NOUNS[noun];
  let text = varied(random, row.example);
  // The example's own words would clash with most others.
  if (most > 0 && random.int(0, 2) > 0)
    text =
      row.family === "feature" && row.text === "optional"
        ? noun
        : text.replace(/ (?:at|via|width|vaulted|along)\b.*|^covered /, "");
  const isDescribed = row.family === "feature" && row.text === "optional" && random.int(0, 5) === 0;
  const description = most > 0 && isDescribed ? `${random.pick([...DESCRIPTIONS])} ` : "";
  text = text.replace(noun, description + spelling(random, noun, row));
  for (let left = random.int(Math.min(1, most), most); left > 0; left--) {
    const i = random.int(0, row.adjectives.length + row.clauses.length - 1);
    const [adjective, name] = [row.adjectives[i], row.clauses[i - row.adjectives.length]];
    if (name === "seed" && noun !== "cave" && random.int(0, 3) > 0) continue;
    if (adjective) text = `${spelling(random, adjective, ADJECTIVES[adjective])} ${text}`;
    else if (name && !text.includes(` ${name} `)) text += ` ${clause(random, name, row.family)}`;
  }
  return text;
}

export function nounOf(random: Random, family: Family) {
  return random.pick(FAMILIES.get(family)!);
}

/** Half are drawn by family, so that the many features don't crowd out the rest. */
export function statement(random: Random) {
  const roll = random.int(0, 9);
  if (roll === 0) return varied(random, random.pick(PHRASES));
  const noun =
    roll < 5 ? nounOf(random, random.pick(FOR_ROOMS)) : (random.pick(Object.keys(NOUNS)) as Noun);
  return statementOf(random, noun, random.pick([1, 1, 2, 4]));
}
