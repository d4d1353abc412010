import { textOf, type Span } from "../../base/diagnostics/span.js";
import { findUnprintable, type Unprintable } from "../../graphics/author-fonts/unprintable.js";
import { isOrdinary } from "../../graphics/printable.js";
import type { Dungeon } from "../../model/dungeon.js";
import { example, room } from "../examples.js";
import { proseOf } from "../prose/index.js";
import type { RuleReport, Rule } from "../rule.js";

/** A whole book in another script is one fault, and a few of its places are enough. */
const MOST_REPORTS = 20;
const MOST_NAMED = 5;

interface Printed {
  readonly text: string;
  /** It holds the text, perhaps with markup. */
  readonly span: Span;
}

export const missingGlyph: Rule = {
  severity: "warning",
  summary: "A character can't be printed.",
  explanation: `The built-in fonts have Latin, Greek and Cyrillic, box drawing and many symbols. Any other
character prints as an empty box, unless \`fonts:\` in the front matter names a font file that has
it. Scripts that run from right to left are reported whatever the fonts, since their words would
be set in the wrong order.`,
  faulty: [
    example(room("1. Hall", "room 30x20", "The lintel reads 龍.")),
    example(room("1. Hall", 'room 30x20\nlabel "龍"')),
    example(room("1. Hall", "room 30x20", "The lintel reads שלום עליכם.")),
  ],
  sound: [example(room("1. Síň", "room 30x20", "The lintel reads Ἅιδης, Кощей and ☠."))],
  find({ dungeon, fonts }) {
    const reports: RuleReport[] = [];
    let more = 0;
    for (const { text, span } of printedIn(dungeon)) {
      for (const found of findUnprintable(text, fonts)) {
        if (reports.length < MOST_REPORTS) reports.push(reportOf(found, span));
        else more++;
      }
    }
    const last = reports.at(-1);
    if (!last || more === 0) return reports;
    const rest = more === 1 ? "One more place has" : `${more} more places have`;
    return reports.with(-1, { ...last, message: `${last.message} ${rest} such characters.` });
  },
};

/** The author's words that reach a page or a map, but for prose that is sure to print. */
function* printedIn(dungeon: Dungeon): Generator<Printed> {
  const { title, settings, document, rooms, connections } = dungeon;
  const [file] = document.files;
  const main = { file: file!, start: 0, end: file!.text.length };
  const { subtitle, credits } = settings.design;
  for (const text of [title, subtitle ?? "", ...settings.authors, ...settings.words.values()])
    yield { text, span: main };
  if (credits) yield credits;
  const { texts, fences, pictures } = proseOf(dungeon);
  yield* texts.filter(({ text }) => !isOrdinary(text));
  for (const { block } of fences) yield block;
  for (const { alt, span } of pictures) yield { text: alt, span };
  for (const { hall, name, span, things, exits, creatures } of rooms) {
    if (hall) yield { text: name, span };
    for (const creature of creatures) yield { text: creature.name, span: creature.statement.span };
    for (const { text, implied, statement } of things)
      if (text && !implied) yield { text, span: statement.span };
    for (const { key, statement } of settings.exits ? [...exits, ...things] : [])
      if (key && statement) yield { text: key, span: statement.span };
  }
  for (const { target, from } of connections)
    if ("label" in target && target.label && from.statement)
      yield { text: target.label, span: from.statement.span };
}

function reportOf({ why, characters, first }: Unprintable, within: Span): RuleReport {
  const span = placeOf(first, within);
  if (why === "direction") {
    const message = "This script runs from right to left, and would be printed in the wrong order.";
    return { span, message, hint: "Spell it in another script, or show it as a picture." };
  }
  const named = characters
    .slice(0, MOST_NAMED)
    .map((character) => `"${character}" (${codeOf(character)})`);
  const others = characters.length - named.length;
  return {
    span,
    message: `No font has ${named.join(", ")}${others > 0 ? ` or ${others} more here` : ""}.`,
    hint: "Add a font that has it to the front matter, as in `fonts: [NotoSansJP.ttf]`.",
  };
}

/** Where a run of characters is written; failing that, as for an entity, the first line around it. */
function placeOf(run: string, span: Span): Span {
  const source = textOf(span);
  const found = [run, Array.from(run)[0]!].find((written) => source.includes(written));
  if (found === undefined) return { ...span, end: span.start + source.search(/[\r\n]|$/) };
  const start = span.start + source.indexOf(found);
  return { ...span, start, end: start + found.length };
}

function codeOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}
