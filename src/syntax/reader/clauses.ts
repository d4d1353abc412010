/* What each clause puts into a statement. */
import type { Numeral, ParsedPart, ParsedValue } from "../../../grammar/parser.js";
import {
  ANCHORS,
  CLAUSES,
  COMPASS_POINTS,
  ROUTES,
  type Anchor,
  type Clause,
  type CompassPoint,
} from "../../../grammar/vocabulary.js";
import { isDirection, compassPointOf, isKnown, isOneOf } from "../../../grammar/words.js";
import { LIMITS } from "../../base/limits.js";
import { describeSquares, tidy } from "../../base/units.js";
import { inUnits } from "../lengths.js";
import type { Arrival, Length } from "../phrase.js";
import type { StatementBuilder } from "./builder.js";
import { readPatrol } from "./creatures.js";
import { readCountOf, traitsOfNoun } from "./counts.js";
import { readLine } from "./partitions.js";
import { readCompanion, readNeighbour } from "./neighbours.js";
import { badValue, cite, either, StatementError, syntaxError, unknownWord } from "./faults.js";
import {
  readExtent,
  readLength,
  readPair,
  readPoints,
  readWhole,
  type Expectation,
} from "./numbers.js";
import { readDestination, readMention, valueRange } from "./targets.js";

type ClauseReader = (builder: StatementBuilder, part: ParsedPart) => void;

const MOST_SEED = 2 ** 32 - 1;

export const MEASURES = {
  width: { what: "A width", bound: "positive", decimalComma: true },
  depth: { what: "A depth", bound: "positive", nextToPoints: true, decimalComma: true },
  height: { what: "A height", bound: "positive", decimalComma: true },
  radius: { what: "A radius", bound: "zero or more", decimalComma: true },
  elevation: { what: "An elevation", bound: "any", decimalComma: true },
  spacing: { what: "A spacing", bound: "positive", decimalComma: true },
} as const satisfies Record<string, Expectation>;

const OFFSET: Expectation = { what: "The distance along a wall", bound: "zero or more" };
const LEG: Expectation = { what: "A corridor's length", bound: "zero or more", decimalComma: true };

/** These are bare words, which `loose.ts` reads. */
export const READERS: Record<Exclude<Clause, "around" | "rows">, ClauseReader> = {
  at: readAt,
  along: (builder, part) => builder.set("spread", { count: null, wall: compassChoice(part) }, part),
  count: (builder, part) => builder.set("count", readCountOf(numeralOf(builder, part)), part),
  on: readNeighbour,
  beside: readNeighbour,
  behind: readNeighbour,
  with: readCompanion,
  image: (builder, part) =>
    builder.set("image", expect(builder, part, "text").text, valueRange(part)),
  size: readSize,
  polygon: (builder, part) =>
    builder.set("polygon", readPoints(expect(builder, part, "points").points, builder.scale), part),
  seed: (builder, part) =>
    builder.set("seed", readWhole(numeralOf(builder, part), "A seed", 0, MOST_SEED), part),
  to: (builder, part) => builder.set("to", readDestination(part), valueRange(part)),
  via: readVia,
  width: (builder, part) => readMeasure(builder, part, "width"),
  arrives: (builder, part) => builder.set("arrives", readArrival(builder, part), part),
  opens: (builder, part) => builder.set("opens", choice(part, ["in", "out"]), part),
  hinge: (builder, part) =>
    builder.set("hinge", choice(part, ["north", "east", "south", "west"]), part),
  steps: (builder, part) => builder.set("steps", choice(part, ["up", "down"]), part),
  by: (builder, part) => builder.set("by", choice(part, ROUTES), part),
  hours: readHours,
  from: readLine,
  facing: (builder, part) => builder.set("facing", compassChoice(part), part),
  turned: readAngle,
  depth: (builder, part) => readMeasure(builder, part, "depth"),
  height: (builder, part) => readMeasure(builder, part, "height"),
  radius: readRadius,
  in: (builder, part) => builder.set("in", readMention(part), valueRange(part)),
  as: (builder, part) =>
    builder.noun === "mark"
      ? readLetter(builder, part)
      : builder.set("as", readMention(part), valueRange(part)),
  patrols: readPatrol,
  grid: readGrid,
  roll: readRoll,
  cell: readCell,
};

function unfit(builder: StatementBuilder, part: ParsedPart): StatementError {
  const { keyword } = part;
  const example =
    keyword && Object.hasOwn(CLAUSES, keyword)
      ? CLAUSES[keyword as Clause].example
      : builder.row.example;
  return syntaxError(
    part,
    `${cite(builder.textAt(part))} can't be read.`,
    `For example: ${cite(example)}.`,
  );
}

function expect<Type extends ParsedValue["type"]>(
  builder: StatementBuilder,
  part: ParsedPart,
  type: Type,
): ParsedValue & { type: Type } {
  if (part.value.type !== type) throw unfit(builder, part);
  return part.value as ParsedValue & { type: Type };
}

function numeralOf(builder: StatementBuilder, part: ParsedPart): Numeral {
  return expect(builder, part, "length").first;
}

export function choice<Word extends string>(
  part: ParsedPart,
  words: readonly Word[],
  value = part.value,
): Word {
  const { word, written } = value.type === "word" ? value : { word: "", written: "" };
  if (isOneOf(words, word)) return word;
  const range = { start: part.end - written.length, end: part.end };
  const hint = `After ${cite(part.keyword ?? "")} comes ${either(words)}.`;
  if (!isKnown(word)) throw unknownWord(range, written, words, hint);
  throw syntaxError(range, `${cite(written)} doesn't go with ${cite(part.keyword ?? "")}.`, hint);
}

export function compassChoice(part: ParsedPart, value = part.value): CompassPoint {
  return (
    (value.type === "word" && compassPointOf(value.word)) || choice(part, COMPASS_POINTS, value)
  );
}

export function readMeasure(
  builder: StatementBuilder,
  part: ParsedPart,
  field: keyof typeof MEASURES,
): void {
  const { value } = part;
  if (value.type !== "range")
    return builder.set(
      field,
      readLength(numeralOf(builder, part), MEASURES[field], builder.scale),
      part,
    );
  const [low, height] = readPair(value.first, value.second, MEASURES.height, builder.scale);
  builder.set("height", height, part);
  builder.set("low", low, part);
}

export function readSize(builder: StatementBuilder, part: ParsedPart): void {
  const { value } = part;
  const [first, second] =
    value.type === "size" ? [value.first, value.second] : [numeralOf(builder, part), null];
  builder.set("size", readExtent(first, second, builder.scale), part);
  if (value.type !== "size" || !value.third) return;
  const { clauses } = builder.row;
  const isDeep = clauses.includes("depth") && traitsOfNoun(builder.noun).surface !== "platform";
  const field = isDeep ? "depth" : "height";
  if (!clauses.includes(field))
    throw builder.misplaced(
      value.third,
      `Its size has two sides: ${cite(`${first.text}x${second!.text}`)}.`,
    );
  builder.set(
    field,
    readPair(value.second, value.third, MEASURES[field], builder.scale)[1],
    value.third,
  );
}

/** Of anything but a light, it is half the size of something round. */
function readRadius(builder: StatementBuilder, part: ParsedPart): void {
  if (builder.noun === "light") return readMeasure(builder, part, "radius");
  const radius = readLength(
    numeralOf(builder, part),
    { ...MEASURES.radius, bound: "positive" },
    builder.scale,
  );
  const isPlain = typeof radius === "number" || radius.inches;
  const width = isPlain
    ? 2 * inUnits(radius, builder.scale)
    : { ...radius, amount: 2 * radius.amount };
  const { scale } = builder;
  if (inUnits(width, scale) > LIMITS.squares * scale.grid) {
    const hint = `The most is ${describeSquares(LIMITS.squares / 2, scale)}.`;
    const message = "This radius makes a size past the limit of 100,000 squares.";
    throw new StatementError("limit", part, message, hint);
  }
  builder.set("size", { width }, part);
  builder.places.radius = builder.places.size!;
}

function readLetter(builder: StatementBuilder, part: ParsedPart): void {
  const { name, text } = expect(builder, part, "target");
  const letter = name ?? text ?? "";
  if (!/^[\p{L}\d]{1,2}$/u.test(letter))
    throw badValue(
      valueRange(part),
      "A mark shows one or two letters.",
      'For example: `mark "loom" as L`.',
    );
  builder.set("letter", letter, valueRange(part));
}

function readAt(builder: StatementBuilder, part: ParsedPart): void {
  const { value } = part;
  if (builder.row.family === "exit") {
    if (value.type === "word" && value.word === "center") builder.set("count", 1, part);
    else if (value.type === "word") builder.set("wall", compassChoice(part), part);
    else builder.set("offset", readOffset(builder, part, value), part);
    const end = part.keyword!.slice("from ".length);
    if (isDirection(end)) builder.set("backFrom", end, part);
    return;
  }
  if (value.type === "word") return setAnchor(builder, part, choice(part, ANCHORS));
  if (builder.places.anchor) throw builder.clash(builder.textAt(builder.places.anchor), part);
  builder.set("at", readPoints(expect(builder, part, "points").points, builder.scale), part);
}

export function setAnchor(builder: StatementBuilder, part: ParsedPart, anchor: Anchor): void {
  if (builder.places.at) throw builder.clash(builder.textAt(builder.places.at), part);
  // In `the middle of the north wall`, the wall says it all.
  if (builder.phrase.anchor === "center" && isDirection(anchor) && /\bof\b/i.test(builder.text))
    builder.unset("anchor");
  builder.set("anchor", anchor, part);
}

export function readOffset(
  builder: StatementBuilder,
  part: ParsedPart,
  value: ParsedValue,
): Length {
  if (value.type === "length") return readLength(value.first, OFFSET, builder.scale);
  const [whole, fraction] = value.type === "points" ? value.points[0]! : [];
  const decimal =
    builder.scale.units === "m" && whole
      ? ` A decimal needs a point here: ${cite(`at ${whole.text}.${fraction!.text}`)}.`
      : "";
  const hint = `Give one length, from the wall's north or west end: \`north at 10\`. Several are divided by spaces: \`at 5 15 25\`.${decimal}`;
  throw syntaxError(part, "An exit is placed along its wall, not at a point.", hint);
}

export function readArrival(builder: StatementBuilder, part: ParsedPart): Arrival {
  const { wall, at } = expect(builder, part, "arrival");
  if (builder.row.family === "exit") {
    if (at?.type === "word" && !wall) return { wall: compassChoice(part, at) };
    if (!wall && !at) throw unfit(builder, part);
    return {
      ...(wall && { wall: compassPointOf(wall)! }),
      ...(at && { offset: readOffset(builder, part, at) }),
    };
  }
  if (!wall && at?.type === "word") return { anchor: choice(part, ANCHORS, at) };
  if (!wall && at?.type === "points" && at.points.length === 1)
    return { at: readPoints(at.points, builder.scale)[0]! };
  throw syntaxError(
    part,
    "A way up or down arrives at one place in the far room.",
    "For example: `arrives at 10,20`.",
  );
}

function readVia(builder: StatementBuilder, part: ParsedPart): void {
  const { value } = part;
  const legs =
    value.type === "length"
      ? [{ direction: null, length: value.first }]
      : expect(builder, part, "legs").legs;
  if (legs.length > LIMITS.legs) {
    throw new StatementError(
      "limit",
      part,
      `These ${legs.length} legs are past the limit of ${LIMITS.legs}.`,
      "Divide the corridor at a `hall`.",
    );
  }
  const via = legs.map(({ direction, length }) => ({
    ...(direction && { direction: compassPointOf(direction)! }),
    length: readLength(length, LEG, builder.scale),
  }));
  builder.set("via", via, part);
}

function readAngle(builder: StatementBuilder, part: ParsedPart): void {
  const numeral = numeralOf(builder, part);
  const angle = Number(numeral.text.replace(/^[−–—‐‑]/, "-").replace(/,(?=\d\d?$)/, "."));
  if (!(Math.abs(angle) <= 360)) {
    const hint = "Give degrees clockwise, from -360 to 360: `turned 45`.";
    throw badValue(numeral, `Nothing can be turned ${cite(numeral.text)}.`, hint);
  }
  builder.set("turned", tidy(angle), part);
}

function readHours(builder: StatementBuilder, part: ParsedPart): void {
  const numeral = numeralOf(builder, part);
  const hours = /^\d{1,5}(?:\.\d{1,6})?$/.test(numeral.text) ? Number(numeral.text) : 0;
  if (hours === 0) {
    throw badValue(
      numeral,
      `A passage can't take ${cite(numeral.text)} hours.`,
      "Give a number above zero, with no unit: `hours 4`.",
    );
  }
  builder.set("hours", hours, part);
}

function readGrid(builder: StatementBuilder, part: ParsedPart): void {
  const numeral = numeralOf(builder, part);
  const grid = readLength(
    numeral,
    { what: "A square", bound: "positive", pixels: true },
    builder.scale,
  );
  const { amount, unit } = typeof grid === "number" ? { amount: grid, unit: "px" } : grid;
  if (unit !== "px" || amount < 1) {
    throw badValue(
      numeral,
      `A square of the picture can't be ${cite(numeral.text)} wide.`,
      "Give its width in pixels: `grid 70px`.",
    );
  }
  builder.set("grid", { amount, unit }, part);
}

function readRoll(builder: StatementBuilder, part: ParsedPart): void {
  const numeral = numeralOf(builder, part);
  if (!/^[1-4][1-6][1-8]$/.test(numeral.text)) {
    throw badValue(
      numeral,
      `A d4, a d6 and a d8 can't roll ${cite(numeral.text)}.`,
      "Give three digits: 1 to 4, then 1 to 6, then 1 to 8.",
    );
  }
  builder.set("roll", numeral.text, part);
}

function readCell(builder: StatementBuilder, part: ParsedPart): void {
  const { points } = expect(builder, part, "points");
  if (points.length > 1) throw unfit(builder, part);
  const [x, y] = points[0]!.map((numeral) =>
    readWhole(numeral, "A cell's column or row", 1, LIMITS.squares),
  );
  builder.set("cell", { x: x!, y: y! }, part);
}
