/* Lines of front matter. Every key and listed value comes from the product's own table. */
import type { Random } from "../../src/base/random.js";
import { WORD_KEYS } from "../../src/base/words/all.js";
import { RULES } from "../../src/lint/registry.js";
import { FRONT_MATTER_KEYS, SEVERITIES } from "../../src/syntax/front-matter/keys.js";

const LISTED = [...FRONT_MATTER_KEYS].map(([key, { example, values = [] }]) =>
  [example, ...values].map((value) => `${key}: ${value}`),
);

const EXTREMES = [
  'include: "a\\one.md"',
  "include: '**/*.md'",
  "grid: 0.1",
  'rooms: "##"',
  "rooms: {under: Title}",
  "lang: fr",
  "lang: es",
  "paper: 4x6in\nappendix: [index]",
  "paper: 170x240mm",
  "paper: 48x5in",
  "paper: digest\ncover: map\nback-cover: map.png\nsubtitle: Dust",
  "cover: '[[map.png]]'\ncredits: '![](map.png){width=20%} [[1]] *Us*'",
  "margins: {inner: 2in, outer: 0, top: 1mm}",
  "margins: 1cm",
  "style: {size: 18pt, columns: 2, color: '#123', body: map.png}",
  "style: {size: 7, columns: 1, page-maps: false}",
  "style: {body: [fonts/script.ttf], headings: fonts/script.ttf, color: '#600'}",
  "appendix: [caves, maze, initiative, section, index]",
  "lint: {strict: true}",
  "fonts: [map.png]",
  "a: &a [*a]",
  "lights: {torch: 3}",
];

export function setting(random: Random) {
  const roll = random.int(0, 19);
  if (roll === 0) return `lint: {${random.pick([...RULES.keys()])}: ${random.pick(SEVERITIES)}}`;
  if (roll === 1) {
    const word = random.pick(["x", "'{page} {room}'", "''", "'<&>'", "Word ".repeat(30)]);
    return `words: {${random.pick(WORD_KEYS)}: ${word}}`;
  }
  return random.pick(roll < 8 ? EXTREMES : random.pick(LISTED));
}

export function withSetting(text: string, line: string) {
  return text.startsWith("---\n")
    ? text.replace("\n", () => `\n${line}\n`)
    : `---\n${line}\n---\n${text}`;
}
