/* What the inputs reach. A word or a setting counts only in a dungeon that has no errors. */
import { ADJECTIVES, CLAUSES, NOUNS, VALUES } from "../../grammar/vocabulary.js";
import { spell } from "../../grammar/words.js";
import type { Analysis } from "../../src/analyse.js";
import { hasErrors } from "../../src/base/diagnostics/diagnostic.js";
import { textOf } from "../../src/base/diagnostics/span.js";
import { RULES } from "../../src/lint/registry.js";
import { FORMATS } from "../../src/outputs/formats.js";
import { FRONT_MATTER_KEYS } from "../../src/syntax/front-matter/keys.js";
import { allBlocks } from "../../src/syntax/walk.js";
import { EVIDENCE } from "./prose.js";

const named = (group: string, names: Iterable<string>) =>
  Array.from(new Set(names), (name) => `${group}: ${name}`);
const words = (text: string) => text.split(", ");

export const GOALS = [
  "sound: dungeon",
  "sound: statement",
  ...named("noun", Object.keys(NOUNS)),
  ...named("word", [ADJECTIVES, CLAUSES, VALUES].flatMap(Object.keys)),
  ...named("form", words("diagonal, turned room, nested room, stat block")),
  ...named("setting", FRONT_MATTER_KEYS.keys()),
  ...named("dialect", Object.keys(EVIDENCE)),
  ...named("rule", RULES.keys()),
  ...named("format", FORMATS),
  ...named("variant", words("player, reveal, level, bare, overlay, grey, paper, theme, spine")),
  ...named("rewrite", words("fmt, pin, unpin, renumber, fix, draft-map, import")),
  ...named("game", words("roll, count, grow, initiative")),
  ...named("maze", words("jobs, explore, retrace, disarm, status, undo")),
];

/** What the present input has reached. */
export const reached = new Set<string>();

export function noteReach({ findings, dungeon: { document } }: Analysis) {
  for (const { code } of findings) reached.add(`rule: ${code}`);
  if (hasErrors(findings)) return;
  reached.add("sound: dungeon");
  for (const said of document.sections.flatMap(({ blocks }) =>
    blocks.flatMap((it) => it.statements),
  )) {
    reached.add(`noun: ${said.noun}`);
    const unquoted = textOf(said.span).replace(/"[^"]*"/g, "");
    const others = unquoted
      .split(" ")
      .map(spell)
      .filter((word) => word !== said.noun);
    for (const word of [...others, ...(said.adjectives ?? []), said.corners])
      reached.add(`word: ${word}`);
    if (/(?:north|south)(?:east|west)/.test(said.wall ?? "")) reached.add("form: diagonal");
    if (NOUNS[said.noun].family !== "shape" || said.noun === "spot") continue;
    if (said.turned) reached.add("form: turned room");
    if (said.in) reached.add("form: nested room");
  }
  for (const { type } of allBlocks(document.sections.flatMap(({ prose }) => prose)))
    if (type === "stat-block") reached.add("form: stat block");
  const [{ text }] = document.files;
  for (const [key] of /^---\n[^]*?\n---\n/.exec(text)?.[0].matchAll(/^[\w-]+(?=:)/gm) ?? [])
    reached.add(`setting: ${key}`);
  for (const [dialect, evidence] of Object.entries(EVIDENCE))
    if (document.translated && text.includes(evidence)) reached.add(`dialect: ${dialect}`);
}
