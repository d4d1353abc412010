/* What a key holds besides its map: claims, stat blocks, the book's marks, and other tools' markup. */
import { COMPASS_POINTS, FEATURE_KINDS } from "../../grammar/vocabulary.js";
import { pluralOf } from "../../grammar/everyday.js";
import type { Random } from "../../src/base/random.js";
import { NOTES, SENTENCES } from "./corpus.js";

/** Pieces that are put anywhere, and are often left open. */
export const LINES = [
  "```map",
  "```",
  "### 1. Again",
  "### 2a Nook",
  "### 3–5. Cells",
  "### 1–1000000. Cells",
  'pit trap 10; mark "tripwire"; pillar 1000 around',
  "The room 2 ghouls flee to [room 9](#9-gone).",
  'monster 2d4+1 "rat" at ne patrols 1 2; 4 ghouls',
  "**Ghoul:** AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3), ML 9",
  "```statblock\nname: Rat\nstats: [1, 2, 3, 4, 5, 6]\nactions:\n  - name: Bite\n    desc: '*Hit:* 1'\n```",
  "{{monster\n## Imp\n**Armor Class** :: 13\n}}",
  "## Level 2",
  "# Title",
  "1. Item",
  "> [!note] Aside",
  "- [ ] Task",
  "| d4 | What |\n|---|---|\n| 1 | room 2 |",
  "[^1]: A note.",
  "<!-- page -->",
  "<!-- column -->",
  "{{descriptive",
  "{{monster,frame\n## Rat\n**AC** :: 9\n}}",
  "}}",
  "{{footnote a}}{color:red}",
  "\\page",
  "[a]: $[a + 1]\n\n$[a] $[b](2)",
  "::text",
  "%%",
  "%%\n### 2. Cut\n%%",
  "![[#^a]]\n\nDust. ^a",
  "Key:: ==a==^[b] `dice: 1d6|avg`",
  "<div class='descriptive'>",
  "::: note",
  "{% comment %}{{ title }}",
  "#Heading",
  "**1. A**\n**2. B**\n**3. C**",
  "+--+\n|1 |\n+--+",
  "### 1.0.0",
  "<!-- ignore empty-room -->",
  "The ceiling is 20 feet high. A 10-foot-deep pit lies in room 2.",
];
const BOOK_MARKS = [
  "## Letter {.handout}\n\nSee [[1]].",
  "#### Letter {.handout .index}",
  "- ![](map.png){.page}",
  "![](map.png){.page}",
  "![](map.png){.wide width=40%}",
  "[Ash]{.index} and [[Letter]] and [gone](#gone).",
];

const STAT_BLOCKS = [
  "**Ghoul:** AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3), ML 9",
  "**Giant rat:** 6 HP, 1 armour\n\n**Two giant rats** flee.",
  "#### Sibyl Maud\n\nAC 9, HD 1, ML 12",
  "```statblock\nname: Ghoul\nsize: Large\nac: 14\nhp: 68\nstats: [19, 8, 16, 9, 12, 7]\nactions:\n  - name: Bite\n    desc: '*Hit:* 1, see [[1]]'\n```",
  "```statblock\nmonster: Goblin\n```",
  "{{monster,frame\n## Giant Rat\n**Armor Class** :: 13\n**Hit Points** :: 7\n}}",
  "___\n> ## Ghoul\n> - **Armor Class** 12\n> - **Hit Points** 22\n>\n>|STR|DEX|\n>|:-:|:-:|\n>|13 (+1)|15 (+2)|",
];

export type Dialect = keyof typeof NOTES;

/** Each dialect's notes as paragraphs, without those that would start a room or end half a fence. */
const MARKUP = new Map(
  Object.entries(NOTES).map(([dialect, text]) => [
    dialect,
    text
      .split(/\n\n+/)
      .filter((part) => !/^#+ \w{0,5} ?\d|^---|^\+\+\+|```map|AREA \d/m.test(part))
      .filter((part) => part.split("```").length % 2 === 1),
  ]),
);

/** What tells a file's dialect from the others. */
export const EVIDENCE: Record<Dialect, string> = {
  homebrewery: "{{descriptive\nDust.\n}}",
  "gm-binder": "<div class='descriptive'>\nDust.\n</div>\n\n\\pagebreak",
  obsidian: "`dice: 1d6` %%Dust.%%",
  site: "{% comment %}Dust.{% endcomment %}",
};

/** A sentence that the rules hold against the map. */
function claim(random: Random) {
  const wall = random.pick(COMPASS_POINTS);
  const thing = random.pick(FEATURE_KINDS);
  const [room, feet] = [random.int(1, 4), 5 * random.int(1, 9)];
  const sort = random.pick(["", "locked ", "secret ", "iron ", "barred "]);
  return random.pick([
    `A ${sort}door in the ${wall} wall leads to room ${room}.`,
    `The ${wall} door is ${sort || "open "}and old.`,
    `- ${wall}: [[${room}]]`,
    `There are ${random.pick(["two", "three", "12"])} ${pluralOf(thing) ?? thing} here.`,
    `The room is ${feet} feet long and ${5 * random.int(1, 9)} feet wide.`,
    `A round room, ${feet} feet across. Four goblins count fleeces.`,
    `Stairs lead ${random.pick(["up", "down"])} to area ${room}.`,
    `The ${random.pick(["water", "pit", "chasm", "well"])} is ${feet} feet deep.`,
    `The room is ${random.pick(["brightly lit", "pitch dark"])}. The ceiling is ${feet} feet high.`,
    `See the ${random.pick(["Gate", "Crypt", "Well"])} (room ${room}).`,
  ]);
}

export function paragraph(random: Random, dialect?: Dialect, lang = "en"): string {
  if (lang !== "en") return random.pick(SENTENCES.get(lang)!);
  if (dialect) return random.pick(MARKUP.get(dialect)!);
  return random.pick([
    () => claim(random),
    () => `${claim(random)} ${claim(random)}`,
    () => random.pick(SENTENCES.get("en")!),
    () => random.pick(STAT_BLOCKS),
    () => random.pick(BOOK_MARKS),
    () => random.pick(random.pick([...MARKUP.values()])),
  ])();
}
