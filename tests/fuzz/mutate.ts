import { NUMBER_WORDS, RELATIONS } from "../../grammar/everyday.js";
import { CLAUSES, COMPASS_POINTS } from "../../grammar/vocabulary.js";
import { FILLERS, SPELLINGS, SUFFIXES } from "../../grammar/words.js";
import type { Random } from "../../src/base/random.js";
import { LINES, paragraph } from "./prose.js";
import { setting, withSetting } from "./settings.js";
import { statement } from "./statements.js";

const WORDS = [...SPELLINGS.keys()];
const NUMBERS =
  "0 1 2 3 4 5 7 10 15 20 25 40 95 -5 -0 0.001 0.5 2,5 7.5 1e9 900000000 499999 7'6\" 4sq 3m 70px 5x5 1x90 0x0 0,0 -10,-10 5,5 2:1 1a".split(
    " ",
  );
/** No output may hold this as markup. */
export const INTRUDER = "<img/onerror=zap>";
const ODDITIES = [
  ...Array.from("\"';,/\\|*_`~<>&[](){}#!:+-=^%$@\t\n\r\0"),
  ...Array.from("“”′−±×é\u0301\u00a0\u200b\u202e\u2028\u001b\ufeff漢ש😀"),
  ..."\ud800 [[1]] [[2|x]] [[ ]] ![[map.png]] ![a](map.png) ![b](art.svg) ![c](Map.PNG) [^1] <br> <b> </div> <!-- --> {{ {% ``` ~~~ --- // S+ C-/S+ __proto__ constructor &#0; ../".split(
    " ",
  ),
  INTRUDER,
];

/** A few small slips, most of which leave a text that gets past the parser. */
export function mutateText(text: string, donor: string, random: Random): string {
  for (let left = random.pick([1, 1, 1, 2, 2, 3, 6]); left > 0; left--)
    text = slip(text, donor, random);
  return text;
}

function slip(text: string, donor: string, random: Random): string {
  const swap = (pattern: RegExp, make: (old: string) => string) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const { 0: old, index } = random.pick(matches);
    return text.slice(0, index) + make(old) + text.slice(index + old.length);
  };
  const at = random.int(0, text.length);
  const room = () => random.int(1, 4);
  const wall = () => random.pick(COMPASS_POINTS);
  const inBlock = (statement: string) => swap(/\n(?=```\n)/g, () => `\n${statement}\n`);
  // Half of all slips say something new, and the rest damage what is there.
  const roll = random.int(0, 15);
  if (roll < 5) return inBlock(statement(random));
  if (roll < 7) return swap(/\n\n(?=#)|\n$/g, () => `\n\n${paragraph(random)}\n\n`);
  if (roll < 8) return withSetting(text, setting(random));
  return random.pick([
    () => swap(/\d+/g, () => random.pick(NUMBERS)),
    () => swap(/(?<=")[^"\n]+(?=")|(?<=^#+ \S+ ).+/gm, (old) => old + random.pick(ODDITIES)),
    () => swap(/\d+/g, () => String(random.int(0, 12) * random.pick([1, 5]))),
    () => swap(/\b(?:north|east|south|west)\b/g, wall),
    () => swap(/[a-z]+/g, () => random.pick(WORDS)),
    () => swap(/ |$/gm, () => ` ${random.pick(WORDS)} `),
    () => swap(/\n(?=```\n)/g, () => ` ${random.pick(Object.values(CLAUSES)).example}\n`),
    () => swap(/(?<=^room )/gm, () => random.pick(["round ", "octagonal ", "cave "])),
    () =>
      inBlock(
        `${random.pick(["door", "secret door", "passage", "window"])} ${wall()} to ${room()} ${random.pick(["", "", "via 0", "via 10", `via ${wall()} 10 ${wall()} 15`, "width 10"])}`,
      ),
    () =>
      inBlock(
        `${random.pick(["stairs down", "pit 10", "trapdoor S+", "well", "spot in"])} to ${room()}`.replace(
          "in to",
          "in",
        ),
      ),
    () => swap(/^.*\n/gm, () => ""),
    () => swap(/^.*\n/gm, (line) => line + line),
    () => swap(/^/gm, () => `${random.pick(donor.split("\n"))}\n`),
    () => swap(/^/gm, () => `${random.pick(LINES)}\n`),
    () =>
      text.slice(0, at) +
      random.pick(ODDITIES).repeat(random.pick([1, 1, 1, 3, 70])) +
      text.slice(at),
    () => text.slice(0, at) + text.slice(at + random.pick([1, 1, 9, 9999])),
    () => text.replaceAll("\n", random.pick(["\r\n", "\r", "\n> ", "\n\n"])),
  ])();
}

/** One statement, with words added, lost or changed. */
export function mutateStatement(random: Random): string {
  const words = statement(random).split(" ");
  for (let left = random.pick([0, 0, 1, 1, 2, 3]); left > 0; left--) {
    const added = random.pick([
      () => [],
      () => [random.pick(WORDS)],
      () => [
        random.pick([...FILLERS, ...SUFFIXES.keys(), ...NUMBER_WORDS.keys(), ...RELATIONS.keys()]),
      ],
      () => [random.pick(random.int(0, 3) ? NUMBERS : ODDITIES)],
      () => statement(random).split(" ").slice(-random.int(1, 3)),
    ])();
    words.splice(random.int(0, words.length), random.int(0, 1), ...added);
  }
  return words.join(" ");
}

const JSON_VALUES = [
  null,
  true,
  0,
  1,
  2,
  5,
  -1,
  0.5,
  1e9,
  "",
  "1",
  "\n### 9. X\n```map\n",
  "__proto__",
  [],
  {},
  [null],
];

/** Changes, copies or removes values, and now and then cuts the text short. */
export function mutateJson(text: string, random: Random): string {
  const root = { value: JSON.parse(text) };
  for (let left = random.int(1, 3); left > 0; left--) {
    const slots: [any, string][] = Object.keys(root).map((key) => [root, key]);
    for (const [owner, key] of slots) {
      if (typeof owner[key] === "object")
        for (const inner in owner[key]) slots.push([owner[key], inner]);
    }
    const [owner, key] = random.pick(slots);
    const [otherOwner, otherKey] = random.pick(slots);
    const nudged = typeof owner[key] === "number" ? owner[key] + random.int(-3, 3) : undefined;
    owner[key] = structuredClone(
      random.pick([random.pick(JSON_VALUES), otherOwner[otherKey], nudged, nudged]),
    );
  }
  const json = JSON.stringify(root.value) ?? "";
  return random.int(0, 15) === 0 ? json.slice(0, random.int(0, json.length)) : json;
}
