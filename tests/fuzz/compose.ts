/* Small dungeons of every kind of level, most of them sound. */
import { COMPASS_POINTS, DIRECTIONS, NOUNS, ROUTES } from "../../grammar/vocabulary.js";
import type { Random } from "../../src/base/random.js";
import { EVIDENCE, paragraph, type Dialect } from "./prose.js";
import { setting, withSetting } from "./settings.js";
import { nounOf, statementOf } from "./statements.js";

const NAMES = ["Gate", "Crypt", "Well", "Loft"];
const SHAPES = ["room", "room", "room", "room", "cave", "tower", "courtyard", "area"] as const;

/** A level's own statements, and those of its room `n`, whose exit leads to room `n - 1`. */
type Kind = (random: Random) => readonly [level: string, room: (n: number) => string];

const size = (random: Random) => `${5 * random.int(5, 9)}x${5 * random.int(5, 9)}`;
const back = (n: number) => (n > 1 ? n - 1 : "outside");

function exit(random: Random, n: number, walls: readonly string[]) {
  const noun = nounOf(random, "exit").replace("ramp", "ramp up");
  return `${noun} ${random.pick(walls)} to ${back(n)}`;
}

/** Half have one of the adjectives that their noun takes. */
function shape(random: Random) {
  const noun = random.pick(SHAPES);
  return `${random.pick(["", random.pick(NOUNS[noun].adjectives)])} ${noun}`.trim();
}

function furnished(random: Random, ...statements: string[]) {
  const family = random.pick(["feature", "feature", "feature", "creature", "detail"] as const);
  return [...statements, statementOf(random, nounOf(random, family), 0)].join("\n");
}

export const LEVELS = {
  plan: (random) => [
    random.pick(["", "", "spacing 15", "level 1; floor -20"]),
    (n) => furnished(random, `${shape(random)} ${size(random)}`, exit(random, n, DIRECTIONS)),
  ],
  slanted: (random) => [
    "",
    (n) =>
      furnished(
        random,
        `${shape(random)} ${size(random)} ${random.pick(["", "turned 45", "turned -20"])}`,
        exit(random, n, COMPASS_POINTS),
      ),
  ],
  building: (random) => [
    "building",
    (n) => furnished(random, `room ${size(random)}`, exit(random, n, ["", ...DIRECTIONS])),
  ],
  nested: (random) => [
    random.pick(["outdoors", "outdoors; building", ""]),
    (n) =>
      n === 1
        ? furnished(
            random,
            `${random.pick(["area", "courtyard", "cave"])} 90x80 ${random.pick(["", "", "turned 30"])}`,
            `${random.pick(["path", "gate", "moat; drawbridge"])} south to outside`,
          )
        : `${shape(random)} 20 in 1 ${random.pick(["", "", "at ne", "at west", "at 30,-10"])}\ndoor to 1`,
  ],
  river: (random) => [
    random.pick(["", "outdoors"]),
    (n) =>
      furnished(
        random,
        `cave ${size(random)}; ${random.pick(["river; bridge", "river; waterfall", "river; jetty; boat", "chasm", "ledge"])}`,
        `${random.pick(["", "winding ", "flooded "])}passage to ${back(n)} river`,
      ),
  ],
  lattice: (random) => [
    random.pick(["lattice 3x3", "captioned lattice 4x3"]),
    (n) =>
      `cave roll ${random.int(1, 4)}${random.int(1, 6)}${random.int(1, 8)} cell ${n},${random.int(1, 3)}
passage to ${back(n)} by ${random.pick(ROUTES)} hours ${random.int(1, 6)}
${random.pick(["", "hidden", "high", "blocked"])} passage to unexplored`,
  ],
  maze: (random) => ["maze", (n) => (n === 3 ? "prize" : random.pick(["trap", "ceiling 10"]))],
  image: (random) => [
    'image "map.png" grid 20px',
    (n) => `spot at ${30 * n}px,${random.int(10, 130)}px\ndoor to ${back(n)}`,
  ],
} satisfies Record<string, Kind>;

const WHEEL = [...Object.keys(LEVELS), "plan", "plan", "slanted", "nested", "building"];
const fence = (statements: string) => (statements ? `\`\`\`map\n${statements}\n\`\`\`\n\n` : "");

export function composed(random: Random, kind = random.pick(WHEEL) as keyof typeof LEVELS) {
  const dialect = random.int(0, 2) ? undefined : (random.pick(Object.keys(EVIDENCE)) as Dialect);
  const lang = dialect || random.int(0, 7) ? "en" : random.pick(["de", "fr", "es"]);
  const entry = (n: number, statements: string) =>
    `### ${n}. ${NAMES[n - 1]}\n\n${fence(statements)}${paragraph(random, dialect, lang)}\n\n`;
  const [level, room] = LEVELS[kind](random);
  let text = `# Title\n\n${dialect ? `${EVIDENCE[dialect]}\n\n` : ""}## Level 1\n\n${fence(level)}`;
  for (const n of [1, 2, 3]) text += entry(n, room(n));
  if (random.int(0, 4) === 0) {
    const way = random.pick(["stairs down", "spiral stairs up", "ladder down", "trapdoor S-"]);
    text += `## Level 2\n\n${fence(random.pick(["", "building", "floor -30"]))}`;
    text += entry(4, `room ${size(random)}\n${way} to 2${random.pick(["", "; void"])}`);
  }
  if (lang !== "en") text = withSetting(text, `lang: ${lang}`);
  return random.int(0, 2) ? text : withSetting(text, setting(random));
}
