/* How many there are: `4 pillars`, `8 around`, `3 along north` and `2 rows of 4`. */
import { LATIN_PLURALS } from "../../../grammar/everyday.js";
import { FIRST_WORDS } from "../../../grammar/first-release.js";
import { wordOf, type Numeral, type ParsedPart } from "../../../grammar/parser.js";
import { THINGS } from "../../../grammar/things.js";
import type { Traits } from "../../../grammar/traits.js";
import type { Direction } from "../../../grammar/vocabulary.js";
import { isDirection, PLURALS } from "../../../grammar/words.js";
import { LIMITS } from "../../base/limits.js";
import type { Phrase } from "../phrase.js";
import type { StatementBuilder } from "./builder.js";
import { badValue, cite, StatementError, syntaxError } from "./faults.js";
import { readWhole } from "./numbers.js";

const CORNERS = 4;

export function isPlural(spelling: string): boolean {
  return PLURALS.has(spelling) || LATIN_PLURALS.has(spelling);
}

export function traitsOfNoun(noun: string): Partial<Traits> {
  return Object.hasOwn(THINGS, noun) ? THINGS[noun as keyof typeof THINGS] : {};
}

/** Null where the room decides how many there are. */
export function copiesSaid({ spread, count, rows = 1, at, corners }: Phrase): number | null {
  if (spread) return spread.count;
  if (count !== undefined) return count && count * rows;
  return corners === "in the alcoves" ? null : (at?.length ?? 1);
}

/** `bar along north` is one thing, from end to end of its wall. */
export function isRun({ noun, spread, size, polygon }: Phrase): boolean {
  return Boolean(traitsOfNoun(noun).runs && spread?.wall && !spread.count && !size && !polygon);
}

export function readCountOf(numeral: Numeral): number {
  return readWhole(numeral, "A count", 1, LIMITS.points);
}

function bareNumeral(part: ParsedPart | undefined): Numeral | undefined {
  return part?.keyword === null && part.value.type === "length" ? part.value.first : undefined;
}

function isSpread(part: ParsedPart): boolean {
  return part.keyword === "along" || wordOf(part) === "along" || wordOf(part) === "around";
}

export function saysRound(part: ParsedPart): boolean {
  return wordOf(part) === "round" || wordOf(part) === "diameter";
}

/** The number that stands right before `rows`. */
function rowsPartOf(
  { text }: StatementBuilder,
  parts: readonly ParsedPart[],
): ParsedPart | undefined {
  const at = parts.findIndex((part) => wordOf(part) === "rows");
  const before = parts[at - 1];
  return bareNumeral(before) && !text.slice(before!.end, parts[at]!.start).trim()
    ? before
    : undefined;
}

/** The bare number that is a count, if one is. */
function countPartOf(
  builder: StatementBuilder,
  parts: readonly ParsedPart[],
): ParsedPart | undefined {
  const { row, noun, spelling } = builder;
  const rows = rowsPartOf(builder, parts);
  const numbers = parts.filter((part) => bareNumeral(part) && part !== rows);
  const wholes = numbers.filter((part) => /^\d+$/.test(bareNumeral(part)!.text));
  const leading = wholes.find(({ start }) => start < builder.placeOf("noun").start);
  const spread = parts.findIndex(isSpread);
  if (spread >= 0) {
    const near = numbers.find((part) => part === parts[spread - 1]);
    // `add 10 along north` has only a size, and `alcove 3 along north` only a count.
    if (noun === "add" && numbers.length === 1 && !parts.some(isSize)) return undefined;
    if (row.family !== "feature") return leading ?? wholes.find((part) => part === near);
    return (
      (isPlural(spelling) && near && !wholes.includes(near) ? leading : undefined) ??
      near ??
      numbers[0]
    );
  }
  if (parts.some((part) => wordOf(part) === "rows")) return wholes[0];
  const isSized = parts.some(isSize) || numbers.length > 1;
  // The first release read `3 round tables` as one table of size 3.
  const isDiameter = parts.some(saysRound) && !isSized;
  const isMany = isPlural(spelling) || traitsOfNoun(noun).plural;
  if (leading && isMany && !(isDiameter && isFirstWording(builder, parts))) return leading;
  if (row.family !== "feature" || isDiameter) return undefined;
  const isMeasurable =
    row.clauses.includes("depth") ||
    ((traitsOfNoun(noun).area ?? traitsOfNoun(noun).band) && !parts.some(isSize));
  return isMeasurable ? undefined : wholes[0];
}

/** The first release had no names for features, no corners, and placed nothing by another thing. */
function isFirstWording(
  { spelling, phrase }: StatementBuilder,
  parts: readonly ParsedPart[],
): boolean {
  const isNewer = (part: ParsedPart): boolean =>
    /^(?:with$|on$|beside$|in (?:a|the) )/.test(part.keyword ?? wordOf(part) ?? "");
  const isDescribed =
    phrase.text !== undefined && parts.every(({ value }) => value.type !== "text");
  return FIRST_WORDS.has(spelling) && !isDescribed && !parts.some(isNewer);
}

export function isSize({ keyword, value }: ParsedPart): boolean {
  return (
    value.type === "size" || keyword === "size" || keyword === "radius" || keyword === "polygon"
  );
}

/** Whether `readCount` reads this part. */
export function isOfCount(
  builder: StatementBuilder,
  part: ParsedPart,
  parts: readonly ParsedPart[],
): boolean {
  const { clauses } = builder.row;
  if (!clauses.includes("along") && !clauses.includes("count")) return false;
  return part === countPartOf(builder, parts) || part === rowsPartOf(builder, parts);
}

/** Call it once every other part is read. */
export function readCount(builder: StatementBuilder, parts: readonly ParsedPart[]): void {
  const { phrase, row } = builder;
  if (!row.clauses.includes("along") && !row.clauses.includes("count")) return;
  const part = countPartOf(builder, parts);
  if (part) builder.set("count", readCountOf(bareNumeral(part)!), part);
  if (phrase.corners) countEach(builder);
  if (phrase.rows) readRows(builder, parts, part);
  if (row.family === "exit") return countExits(builder);
  const { count, anchor, at } = phrase;
  const isRow = row.family === "shape" || traitsOfNoun(builder.noun).grouping !== "huddled";
  if (
    count &&
    count > 1 &&
    anchor &&
    isDirection(anchor) &&
    isRow &&
    row.clauses.includes("along") &&
    !phrase.spread &&
    !phrase.rows &&
    !phrase.on
  ) {
    builder.set("spread", { count, wall: anchor }, builder.placeOf("anchor"));
    builder.unset("anchor");
  }
  if (phrase.spread) return countSpread(builder);
  if (count && at && at.length > 1 && at.length !== count) {
    const message = `This gives ${at.length} points for ${count} of them.`;
    const hint = "Give a point for each, or one point that they stand round.";
    throw new StatementError("conflicting-statement", builder.placeOf("at"), message, hint);
  }
  const isMany = isPlural(builder.spelling);
  if (count === undefined && phrase.corners === "in the corners") phrase.count = CORNERS;
  else if (phrase.corners === "in the alcoves") return;
  else if (count === undefined && isMany && (phrase.beside ?? phrase.corners)) phrase.count = null;
  else if (count === (at?.length ?? 1) && !phrase.rows) builder.unset("count");
}

/** In `2 urns in each corner`, the count is that of one corner. */
function countEach(builder: StatementBuilder): void {
  const { phrase, noun } = builder;
  const { count, corners } = phrase;
  const place = builder.placeOf("corners");
  if (!count || !/^\w+\s+(?:each|every)\b/i.test(builder.textAt(place))) return;
  if (count === 1) return builder.unset("count");
  if (corners === "in the alcoves")
    throw builder.misplaced(place, `An alcove holds one: ${cite(`${noun} in each alcove`)}.`);
  if (count === CORNERS) {
    const readings = [count, count * CORNERS].map((all) => `${noun} count ${all} ${corners}`);
    throw builder.ambiguous(builder.whole, "This could be four in all, or sixteen.", readings);
  }
  phrase.count = count * CORNERS;
  if (phrase.count > LIMITS.points) {
    const message = "These are past the limit of 1,000 in all.";
    throw new StatementError("limit", place, message, "Divide them between several statements.");
  }
}

function countSpread(builder: StatementBuilder): void {
  const { phrase, noun } = builder;
  const { count, spread } = phrase;
  const fills =
    traitsOfNoun(noun).partition ||
    isPlural(builder.spelling) ||
    (traitsOfNoun(noun).runs && spread!.wall && !phrase.size && !phrase.polygon);
  if (count === undefined && !fills && !spread!.wall) {
    const example = `${noun} 4 ${builder.textAt(builder.placeOf("spread"))}`;
    throw builder.lacks("to know how many", `For example: ${cite(example)}.`);
  }
  phrase.spread = { ...spread, count: count ?? (fills ? null : 1) };
  builder.unset("count");
}

/** An exit keeps its `wall`, and has a `count` where its place on it is to be even. */
function countExits(builder: StatementBuilder): void {
  const { phrase } = builder;
  const { spread, offset, further = [] } = phrase;
  if (spread) {
    if (spread.wall) builder.set("wall", spread.wall, builder.placeOf("spread"));
    if (phrase.count === undefined)
      builder.set("count", isPlural(builder.spelling) ? null : 1, builder.placeOf("spread"));
    builder.unset("spread");
  }
  if (phrase.count === undefined) return;
  if (offset !== undefined && phrase.count !== further.length + 1)
    throw builder.clash(builder.textAt(builder.placeOf("offset")), builder.placeOf("count"));
  if (offset !== undefined) return builder.unset("count");
  if (!phrase.wall) {
    const hint = `Name a wall: ${cite(`${builder.noun} ${phrase.count ?? 3} along north`)}.`;
    throw syntaxError(
      builder.whole,
      "These are spaced along a wall, and this statement names none.",
      hint,
    );
  }
}

/** `2 rows of 4`, or with the count first, `8 pillars in 2 rows`. */
function readRows(
  builder: StatementBuilder,
  parts: readonly ParsedPart[],
  counted?: ParsedPart,
): void {
  const { phrase } = builder;
  const part = rowsPartOf(builder, parts);
  const place = builder.placeOf("rows");
  if (!part && /s$/i.test(builder.textAt(place)))
    throw builder.lacks(
      "to know how many rows",
      `For example: ${cite(`${builder.noun} 2 rows of 4`)}.`,
    );
  const rows = part ? readCountOf(bareNumeral(part)!) : 1;
  const { count = null } = phrase;
  if (rows === 1 && (phrase.spread?.wall ?? isDirection(phrase.anchor ?? ""))) {
    if (!phrase.spread) builder.set("spread", { count, wall: phrase.anchor as Direction }, place);
    builder.unset("anchor");
    return builder.unset("rows");
  }
  const isTotal = count !== null && (!counted || counted.start < place.start);
  if (isTotal && count % rows !== 0) {
    const hint = `Give the number in each row: ${cite(`${builder.noun} ${rows} rows of ${Math.ceil(count / rows)}`)}.`;
    throw badValue(builder.placeOf("count"), `${count} don't make ${rows} equal rows.`, hint);
  }
  phrase.rows = rows;
  phrase.count = isTotal ? count / rows : count;
  if (rows * (phrase.count ?? 1) > LIMITS.points)
    throw new StatementError(
      "limit",
      place,
      "These rows are past the limit of 1,000 in all.",
      "Divide them between several statements.",
    );
}
