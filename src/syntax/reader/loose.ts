/* The parts that have no keyword: adjectives, walls, places and quoted text. */
import { wordOf, type ParsedPart } from "../../../grammar/parser.js";
import { ANCHORS, CLAUSES, COMPASS_POINTS } from "../../../grammar/vocabulary.js";
import {
  compassPointOf,
  isAdjective,
  isAnchor,
  isDirection,
  isKnown,
  isNoun,
  isOneOf,
  SUFFIXES,
} from "../../../grammar/words.js";
import { isBeforeWall, readNumber } from "./bare-numbers.js";
import type { StatementBuilder } from "./builder.js";
import { compassChoice, setAnchor } from "./clauses.js";
import { traitsOfNoun } from "./counts.js";
import { readCreatureCount } from "./creatures.js";
import { badValue, cite, StatementError, syntaxError, unknownWord } from "./faults.js";
import { isFlight } from "./flights.js";
import { evenlySpaced } from "./targets.js";

const NOOKS = ["in a corner", "in the corners", "in the alcoves"] as const;

/** `parts` is the whole statement, and `index` this part's place in it. */
export function readLoose(
  builder: StatementBuilder,
  parts: readonly ParsedPart[],
  index: number,
): void {
  const part = parts[index]!;
  const { value } = part;
  if (value.type === "word") readWord(builder, part, value, parts);
  else if (value.type === "text") readText(builder, part, value.text, parts);
  else if (builder.row.family === "creature") readCreatureCount(builder, part);
  else if (value.type === "target" && builder.noun === "level")
    builder.set("text", value.name!, part);
  else if (value.type === "code" || value.type === "target") throw builder.misplaced(part);
  else readNumber(builder, part, parts);
}

function readWord(
  builder: StatementBuilder,
  part: ParsedPart,
  { word, written }: { word: string; written: string },
  parts: readonly ParsedPart[],
): void {
  const { noun, row } = builder;
  const before = parts[parts.indexOf(part) - 1];
  if (noun === "light")
    return readLightName(builder, part, builder.places.noun ? written : word, before);
  if (isAdjective(word) && row.adjectives.includes(word)) builder.add(word, part);
  else if (compassPointOf(word) && row.family === "exit") readWall(builder, part, before);
  else if (
    noun === "steps" &&
    compassPointOf(word) &&
    isVertical(before) &&
    !isBeforeWall(builder, part)
  )
    builder.set("facing", compassChoice(part), part);
  else if (isAnchor(word) && isPlace(builder, part, word)) setAnchor(builder, part, word);
  else if (word === "center" && row.family === "exit") builder.set("count", 1, part);
  else if (word === "diameter" && row.adjectives.includes("round")) builder.add("round", part);
  else if (word === "each" && row.clauses.includes("with")) builder.set("each", true, part);
  else if (word === "rows" && row.clauses.includes(word)) builder.set("rows", 1, part);
  else if (isOneOf(NOOKS, word) && row.clauses.includes("rows")) builder.set("corners", word, part);
  else if (word === "up" || word === "down") readVertical(builder, part, word, parts);
  else if ((word === "around" || word === "along") && row.clauses.includes(word))
    builder.set("spread", { count: null }, part);
  else if (word !== "room" || row.family !== "shape" || noun === "room")
    throw strayWord(builder, part, word, written);
}

/** A bare `north` says where a thing stands; but of what one walks on, it may as well be the way. */
function isPlace(builder: StatementBuilder, part: ParsedPart, word: string): boolean {
  const { row, noun } = builder;
  if (noun === "alcove" || row.family === "creature" || builder.phrase.in) return true;
  if (row.family !== "way" && row.family !== "feature") return false;
  const isWalked = traitsOfNoun(noun).turn === "walked" || noun === "bridge";
  return !isDirection(word) || !isWalked || isBeforeWall(builder, part);
}

function readLightName(
  builder: StatementBuilder,
  part: ParsedPart,
  written: string,
  before?: ParsedPart,
): void {
  const name = written.normalize("NFC").toLowerCase();
  const { text } = builder.phrase;
  if (text === undefined || wordOf(before) === undefined) return builder.set("text", name, part);
  builder.phrase.text = `${text} ${name}`;
  builder.places.text = { start: builder.placeOf("text").start, end: part.end };
}

function readWall(builder: StatementBuilder, part: ParsedPart, before?: ParsedPart): void {
  const wall = compassChoice(part);
  // `north east` is one wall in two words.
  const joined = `${wordOf(before)}${wall}`;
  if (isOneOf(COMPASS_POINTS, joined) && !part.afterComma && builder.places.wall) {
    builder.phrase.wall = joined;
    builder.places.wall = { start: before!.start, end: part.end };
    return;
  }
  if (before?.value.type !== "legs" || part.afterComma) return builder.set("wall", wall, part);
  const { legs } = before.value;
  if (legs[0]!.direction === null && /^\s*[\d.]/.test(builder.text.slice(part.end))) {
    const hint = `Give each leg its direction, as in ${cite(CLAUSES.via.example)}.`;
    throw syntaxError(before, "This corridor turns, so its first leg needs a direction.", hint);
  }
  const range = { start: before.start, end: part.end };
  const length = legs.at(-1)!.length.text;
  const via = builder.textAt(before);
  const asLeg = legs[0]!.direction === null ? `via ${wall} ${length}` : `${via} ${wall} ${length}`;
  const message = `In ${cite(builder.textAt(range))}, ${cite(wall)} could be the corridor's way or the ${builder.noun}'s wall.`;
  throw builder.ambiguous(range, message, [asLeg, `${wall} ${via}`]);
}

function isVertical(part?: ParsedPart): boolean {
  return wordOf(part) === "up" || wordOf(part) === "down";
}

function readVertical(
  builder: StatementBuilder,
  part: ParsedPart,
  word: "up" | "down",
  parts: readonly ParsedPart[],
): void {
  const { noun } = builder;
  const staysInside = noun === "steps" && parts.every(({ keyword }) => keyword !== "to");
  if (noun === "stairs" || noun === "ladder" || staysInside) builder.set("vertical", word, part);
  else if (isFlight(builder.phrase)) builder.set("steps", word, part);
  else if (noun === "steps") {
    throw builder.misplaced(
      part,
      `Write \`stairs ${word}\` for a way to another level, \`passage steps ${word}\` for a corridor, or \`steps ${word} north\` inside a room.`,
    );
  } else if (builder.row.family === "exit")
    throw builder.misplaced(
      part,
      `Write \`steps ${word}\` for steps in its corridor, or \`stairs ${word}\` for a way to another level.`,
    );
  else if (noun !== (word === "up" ? "chimney" : "pit")) throw builder.misplaced(part);
}

function strayWord(
  builder: StatementBuilder,
  part: ParsedPart,
  word: string,
  written: string,
): StatementError {
  const { row, noun } = builder;
  const unquoted =
    (row.text === "needed" || noun === "hall") && !/["“„«]/.test(builder.text)
      ? `Text goes in quotes: ${cite(row.example)}.`
      : null;
  if (unquoted && isKnown(word)) return builder.misplaced(part, unquoted);
  if (!isKnown(word)) {
    const fitting = [
      ...row.adjectives,
      ...row.clauses,
      ...SUFFIXES.keys(),
      ...(row.family === "way" ? ["up", "down"] : []),
      ...ANCHORS.filter((anchor) => anchor.length > 2),
    ];
    const otherwise = unquoted ?? `${builder.example} Description belongs in the prose.`;
    return unknownWord(part, written, fitting, otherwise);
  }
  if (isDirection(word) && (row.family === "way" || row.family === "feature")) {
    const readings = [`at ${word}`, `facing ${word}`];
    return builder.ambiguous(part, `${cite(written)} needs a word before it.`, readings);
  }
  if (isAnchor(word) && row.family === "exit") {
    return builder.misplaced(
      part,
      "An exit is in a wall or a corner, such as `north` or `northeast`.",
    );
  }
  if (isAdjective(word)) return builder.misplaced(part, adjectiveHint(builder));
  if (!isNoun(word)) return builder.misplaced(part);
  const message = `This statement is about ${cite(noun)}, and ${cite(written)} starts a second one.`;
  return syntaxError(part, message, "Divide two statements by `;` or a new line.");
}

function adjectiveHint({ row, name }: StatementBuilder): string {
  const taken = row.adjectives.filter((word) => word !== "another");
  return taken.length > 0 ? `${name} can be ${taken.join(", ")}.` : `${name} takes no adjective.`;
}

/** Text is a key after `locked`, or wherever a locked thing has no other use for it. */
function readText(
  builder: StatementBuilder,
  part: ParsedPart,
  written: string,
  parts: readonly ParsedPart[],
): void {
  const { row, noun } = builder;
  const before = parts[parts.indexOf(part) - 1];
  const isOnlyText = parts.filter(({ value }) => value.type === "text").length === 1;
  const isKey =
    followsLocked(builder, part, before) ||
    (row.text === "optional" && isOnlyText && parts.some((other) => wordOf(other) === "locked"));
  const text = noun === "image" ? written : evenlySpaced(written);
  if (!text) throw badValue(part, "There is nothing between these quotes.", builder.example);
  if (noun === "light") builder.set("text", text.toLowerCase(), part);
  else if (row.text && !isKey) builder.set("text", text, part);
  else if (row.adjectives.includes("locked")) builder.set("key", text, part);
  else
    throw builder.misplaced(
      part,
      row.family === "shape" ? "A room's name goes in its heading." : builder.example,
    );
}

/** In `locked mark "safe"` the noun stands between them. */
function followsLocked(builder: StatementBuilder, part: ParsedPart, before?: ParsedPart): boolean {
  const { start } = builder.placeOf("noun");
  return wordOf(before) === "locked" && (start < before!.start || start > part.start);
}
