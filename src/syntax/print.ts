import { DESCRIPTIONS, TIMBERS, pluralOf } from "../../grammar/everyday.js";
import { FIRST_WORDS } from "../../grammar/first-release.js";
import { NOUNS, CAVE_PLACES, type Adjective, type Noun } from "../../grammar/vocabulary.js";
import { isDirection, isOneOf, spell } from "../../grammar/words.js";
import { tidy, type Units } from "../base/units.js";
import type {
  Arrival,
  Destination,
  Extent,
  Length,
  Phrase,
  WrittenPosition,
  WrittenLeg,
} from "./phrase.js";
import { isFalling } from "./reader/bands.js";
import { isFlight } from "./reader/flights.js";
import { isPlural, isRun, traitsOfNoun } from "./reader/counts.js";
import { trapdoorCode } from "./trapdoor-code.js";

type PrintedWords = (string | false | undefined)[];

/** The one spelling of a statement. `units` are the dungeon's: in metres, `1,5 4,5` needs care. */
export function printStatement(phrase: Phrase, units: Units): string {
  const { noun, key, adjectives = [] } = phrase;
  const said = adjectives.filter((word) => word !== "locked" || key === undefined);
  const standing = (position: Standing): string =>
    said
      .filter((word) => standingOf(word, noun) === position)
      .map((word) => (word === "half" ? "half round" : word))
      .join(" ");
  const described = describedNoun(phrase);
  return join([
    standing("before"),
    described ?? (phrase.stairs ? stairsOf(phrase) : nounOf(phrase)),
    isFlight(phrase) && phrase.steps,
    standing("after"),
    ...subject(described ? { ...phrase, text: undefined } : phrase),
    key !== undefined && phrase.count === undefined && `locked ${quote(key)}`,
    ...course(phrase),
    key !== undefined && phrase.count !== undefined && `locked ${quote(key)}`,
    ...placing(phrase, units),
    ...manner(phrase),
    standing("last"),
  ]);
}

/** `locked old chest` keeps its words, since a locked thing's only text in quotes is its key. */
function describedNoun({ noun, text, key, adjectives }: Phrase): string | undefined {
  const isAtRisk =
    key === undefined && adjectives?.includes("locked") && NOUNS[noun].text === "optional";
  const first = text?.split(" ")[0]!.toLowerCase() ?? "";
  return isAtRisk && (DESCRIPTIONS.has(spell(first)) || TIMBERS.has(first)) ? text : undefined;
}

/** Alone, `stairs` is an exit only with a `via` or one of the four walls. */
function stairsOf({ via, wall }: Phrase): string {
  return via || (wall && isDirection(wall)) ? "stairs" : "passage stairs";
}

/** The plural says that there are several, where no number does. */
function nounOf(phrase: Phrase): string {
  const { noun, count, rows, spread, further, calledTrap } = phrase;
  const { partition } = traitsOfNoun(noun);
  if (partition) return partition.writtenAs ?? noun;
  const isSeveral =
    further ?? ((count === null && !rows) || (spread?.count === null && !isRun(phrase)));
  const word = calledTrap ? "pit trap" : noun;
  if (!isSeveral || isPlural(word)) return word;
  // Water has no plural, but pools do.
  return [word, ...(NOUNS[noun].synonyms ?? [])].map(pluralOf).find(Boolean) ?? word;
}

type Standing = "before" | "after" | "last";

/** Where an adjective reads best. One that is a noun as well never comes first. */
function standingOf(adjective: Adjective, noun: Noun): Standing {
  if (noun === "ceiling" || adjective === "river") return "last";
  const follows =
    noun === "add" || noun === "cut" || adjective === "cave" || isOneOf(CAVE_PLACES, adjective);
  return follows ? "after" : "before";
}

/** What follows the noun with no word before it. */
function subject(phrase: Phrase): PrintedWords {
  const { noun, text, low, spread, size, height } = phrase;
  const { bare } = NOUNS[noun];
  const amount = bare && bare !== "size" ? phrase[bare] : undefined;
  const unquoted = noun === "level" || (noun === "light" && isPlainName(text));
  return [
    phrase.headcount,
    text !== undefined && (unquoted ? text : quote(text)),
    bare === "size" &&
      size &&
      (spread && !size.height ? "size " : "") +
        printExtent(size) +
        (hasThird(phrase) ? `x${printLength(height!)}` : ""),
    amount !== undefined && (low === undefined ? printLength(amount) : pair(low, "-", amount)),
    phrase.code && trapdoorCode(phrase.code),
    phrase.vertical,
    isFalling(phrase) && clause("down", phrase.facing),
    spread && join([spread.count?.toString(), spread.wall ? `along ${spread.wall}` : "around"]),
    printCount(phrase),
  ];
}

/** A room's height follows its size, unless a unit on one figure could pass to another. */
function hasThird({ noun, size, height }: Phrase): boolean {
  const figures = [size?.width, size?.height, height];
  return NOUNS[noun].bare === "size" && figures.every((figure) => typeof figure === "number");
}

/** With no number, `urn in the corners` is four, and `bones beside altar` is several. */
function wouldBeSeveral({ noun, corners, beside }: Phrase): boolean {
  if (corners === "in the alcoves") return false;
  return corners === "in the corners" || (isPlural(noun) && Boolean(beside ?? corners));
}

function printCount(phrase: Phrase): string | undefined {
  const { noun, count, rows, spread, wall, adjectives } = phrase;
  if (rows) return `${rows} ${rows > 1 ? "rows" : "row"}${count ? ` of ${count}` : ""}`;
  if (wall && count !== undefined)
    return count === 1 ? undefined : join([count?.toString(), "along"]);
  if (count === undefined && !spread && wouldBeSeveral(phrase)) return "count 1";
  if (!count) return undefined;
  const couldMeasure =
    traitsOfNoun(noun).area ||
    traitsOfNoun(noun).band ||
    NOUNS[noun].clauses.includes("depth") ||
    adjectives?.includes("round");
  return couldMeasure ? `count ${count}` : String(count);
}

/** Where it leads, and by which way. */
function course(phrase: Phrase): PrintedWords {
  const bothWays = Boolean(phrase.code?.up && phrase.code.down);
  return [
    phrase.wall,
    clause("from", phrase.line, (points) => points.map(printPosition).join(" to ")),
    clause("from", phrase.from),
    clause("to", phrase.toward),
    clause("along", phrase.verge),
    phrase.wall && phrase.count === 1 && "at center",
    phrase.backFrom
      ? `${printLength(phrase.offset!)} from ${phrase.backFrom}`
      : clause("at", phrase.offset, printLength),
    ...(phrase.further ?? []).map(printLength),
    clause(bothWays ? "up to" : "to", phrase.to, printDestination),
    bothWays && clause("arrives", phrase.arrives, printArrival),
    clause("down to", phrase.downTo, printDestination),
    clause("arrives", phrase.downArrives, printArrival),
    clause("via", phrase.via, printLegs),
    clause("width", phrase.width, printLength),
    clause("in", phrase.in, printDestination),
  ];
}

function placing(phrase: Phrase, units: Units): PrintedWords {
  const { bare } = NOUNS[phrase.noun];
  return [
    bare !== "size" && clause("size", phrase.size, printExtent),
    clause("polygon", phrase.polygon, (points) => printPositions(points, units)),
    bare !== "depth" && clause("depth", phrase.depth, printLength),
    bare !== "height" && !hasThird(phrase) && clause("height", phrase.height, printLength),
    clause("turned", phrase.turned),
    clause("at", phrase.at, (points) => printPositions(points, units)),
    clause("at", phrase.anchor),
    phrase.corners,
    clause("on", phrase.on),
    clause("beside", phrase.beside),
    clause("behind", phrase.behind),
    !isFalling(phrase) && clause("facing", phrase.facing),
    !(phrase.code?.up && phrase.code.down) && clause("arrives", phrase.arrives, printArrival),
  ];
}

function manner(phrase: Phrase): PrintedWords {
  return [
    clause("patrols", phrase.patrols, (stops) => stops.map(printDestination).join(" ")),
    clause("opens", phrase.opens),
    clause("hinge", phrase.hinge),
    !isFlight(phrase) && clause("steps", phrase.steps),
    clause("by", phrase.by),
    clause("hours", phrase.hours, printLength),
    clause("seed", phrase.seed),
    clause("as", phrase.as, printDestination),
    clause("as", phrase.letter),
    clause("image", phrase.image, quote),
    clause("with", phrase.with, ({ noun, count }) =>
      count === 1 ? noun : join([count?.toString(), pluralOf(noun) ?? noun]),
    ),
    phrase.each && "each",
    clause("grid", phrase.grid, printLength),
    clause("roll", phrase.roll),
    clause("cell", phrase.cell, printPosition),
  ];
}

function clause<T>(
  word: string,
  value: T | undefined,
  print: (value: T) => string = String,
): string | undefined {
  return value === undefined ? undefined : `${word} ${print(value)}`;
}

function join(words: PrintedWords): string {
  return words.filter(Boolean).join(" ");
}

function printLength(length: Length): string {
  if (typeof length === "number") return String(tidy(length));
  const { amount, unit, inches } = length;
  if (!inches) return `${tidy(amount)}${unit}`;
  return `${inches < 0 ? "-" : ""}${tidy(Math.abs(amount))}'${tidy(Math.abs(inches))}"`;
}

/** A unit of letters that both share stands once: `4x6m`. */
function pair(first: Length, sign: string, second: Length): string {
  const shared =
    typeof first === "object" &&
    typeof second === "object" &&
    first.unit === second.unit &&
    first.unit !== "'";
  return printLength(shared ? first.amount : first) + sign + printLength(second);
}

function printExtent({ width, height }: Extent): string {
  return height === undefined ? printLength(width) : pair(width, "x", height);
}

function printPosition({ x, y }: WrittenPosition): string {
  return `${printLength(x)},${printLength(y)}`;
}

function printPositions(points: readonly WrittenPosition[], units: Units): string {
  const printed = points.map(printPosition).join(" ");
  const likeDecimals = units === "m" && /^-?\d+,5 -?\d+,5$/.test(printed);
  return likeDecimals ? printed.replace(",", ".0,") : printed;
}

function printLegs(legs: readonly WrittenLeg[]): string {
  return legs.map((leg) => join([leg.direction, printLength(leg.length)])).join(" ");
}

function printArrival({ wall, offset, at, anchor }: Arrival): string {
  return join([
    wall,
    clause("at", offset, printLength),
    clause("at", at, printPosition),
    clause("at", anchor),
  ]);
}

export function printDestination(to: Destination): string {
  if (to.kind === "nowhere") return to.kind;
  if (to.kind !== "number" && to.kind !== "name")
    return join([to.kind, to.label && quote(to.label)]);
  const room = to.kind === "number" ? to.number : quote(to.name);
  return to.level === undefined ? room : `${to.level}:${room}`;
}

/** There are no escapes, so text that holds a quote gets another kind round it. */
export function quote(text: string): string {
  const line = text.replace(/[\r\n]+/g, " ").trim();
  if (!line.includes('"')) return `"${line}"`;
  if (!/[“”]/.test(line)) return `“${line}”`;
  return /[«»]/.test(line) ? `"${line.replaceAll('"', "”")}"` : `«${line}»`;
}

/** A light's name that no one could take for another part of the statement. */
function isPlainName(name = ""): boolean {
  return (
    name === "none" ||
    (/^[a-z]{3,}$/.test(name) &&
      !FIRST_WORDS.has(name) &&
      !/^(?:feet|foot|met|squares|pixels)/.test(name))
  );
}
