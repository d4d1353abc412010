/* `4 goblins`, which is `monster 4 "goblin"` where the dungeon has a stat block of that name. */
import { NUMBER_WORDS } from "../../../grammar/everyday.js";
import type { Range } from "../../../grammar/lines.js";
import { singularOf } from "../../base/plurals.js";
import type { Scale } from "../../base/units.js";
import { printStatement } from "../print.js";
import type { StatementPlaces } from "../statement.js";
import { cite, syntaxError, type StatementFault } from "./faults.js";
import { readStatement, type StatementReading } from "./read.js";

const COUNT = String.raw`\d+|\d*[dw][\d%]+(?:\s*[-+]\s*\d+)?|${[...NUMBER_WORDS.keys()].join("|")}`;
/** Few statements start so, and the whole pattern is slow to compile. */
const COUNTED = new RegExp(`^(?:${COUNT})`, "iu");

/** A count, a name, and perhaps a place or a patrol. */
const SHORT = new RegExp(
  String.raw`^(${COUNT})(?:\s*[x×](?=\s))?\s+(?!of\s)(\p{L}[\p{L}\p{M}'’ -]*?)(?=,?\s+(?:at|patrol(?:s|ling)?)\s|\.?$)`,
  "iu",
);

/** Only furniture is placed so. */
const FURNISHED = /\s(?:along|around|against|beside)\b/i;

/** A name with no count. */
const BARE = /^\p{L}[\p{L}\p{M}'’ -]*?(?=,?\s+(?:at|patrol(?:s|ling)?)\s|\.?$)/iu;

/** `usual` is how it reads otherwise. Where `4 skeletons` could be either, that is an error. */
export function readShortCreature(
  text: string,
  usual: StatementReading,
  scale: Scale,
  hasStatBlock: (name: string) => boolean,
): StatementReading {
  const [head, typed = "", written = ""] = (COUNTED.test(text) && SHORT.exec(text)) || [];
  if (!head) return withoutCount(text, usual, scale, hasStatBlock);
  const count = String(NUMBER_WORDS.get(typed.toLowerCase()) ?? typed);
  const singular = count === "1" ? written : singularOf(written);
  const isKnown = hasStatBlock(written);
  const name = isKnown && !hasStatBlock(singular) ? written : singular;
  const long = `monster ${count} "${name}"`;
  const reading = readStatement(long + text.slice(head.length), scale);
  const placed = ({ start, end }: Range): Range => {
    const shift = head.length - long.length;
    if (start >= long.length) return { start: start + shift, end: end + shift };
    if (end <= long.indexOf('"')) return { start: 0, end: typed.length };
    return { start: head.length - written.length, end: head.length };
  };
  // The first release read `3 round tables`, as a size.
  if (isKnown && usual.phrase?.size && usual.phrase.count === undefined && usual.places.size)
    return usual;
  if (isKnown && usual.phrase && reading.phrase) {
    const readings = [reading.phrase, usual.phrase].map((one) => printStatement(one, scale.units));
    const message = `${cite(written)} is the name of a stat block, and of a thing on the map.`;
    const hint = `For the creatures, write ${cite(readings[0]!)}. For the things, write ${cite(readings[1]!)}.`;
    const { fault } = syntaxError({ start: 0, end: text.length }, message, hint, readings);
    return { phrase: null, guess: { noun: "monster", text: name }, faults: [fault] };
  }
  if (isKnown) {
    const faults = reading.faults.map((fault) => ({ ...fault, ...placed(fault) }));
    if (!reading.phrase) return { ...reading, faults };
    const { noun: _, stops, ...own } = reading.places;
    const places: StatementPlaces = {
      ...Object.fromEntries(Object.entries(own).map(([field, range]) => [field, placed(range)])),
      stops: stops?.map(placed),
    };
    return { ...reading, faults, places };
  }
  // Dice count nothing but creatures; a plain number may count furniture.
  const isOther =
    /^\d+$/.test(count) && (usual.faults[0]?.code !== "unknown-word" || FURNISHED.test(written));
  if (usual.phrase || !reading.phrase || isOther) return usual;
  const fault = unknownCreature(
    text,
    written,
    printStatement(reading.phrase, scale.units),
    usual.faults[0]!,
  );
  return {
    phrase: null,
    guess: usual.guess.noun ? usual.guess : { noun: "monster", text: name },
    faults: [fault],
  };
}

/** `goblin` stays an error, since `goblins` doesn't say how many. Its hint gives the long form. */
function withoutCount(
  text: string,
  usual: StatementReading,
  scale: Scale,
  hasStatBlock: (name: string) => boolean,
): StatementReading {
  const [fault] = usual.faults;
  if (usual.phrase || !fault) return usual;
  const [written] = BARE.exec(text) ?? [];
  if (!written) return usual;
  const isKnown = hasStatBlock(written);
  const isUnknown = fault.code === "unknown-word" && fault.end - fault.start === written.length;
  if (!isKnown && (!isUnknown || usual.guess.noun)) return usual;
  const given = written.replace(/^(?:an?|the) /i, "");
  const name = isKnown && !hasStatBlock(singularOf(given)) ? given : singularOf(given);
  const { phrase } = readStatement(`monster "${name}"${text.slice(written.length)}`, scale);
  if (!phrase) return usual;
  const long = printStatement(phrase, scale.units);
  const hint = `For a creature, write ${cite(long)}${name === given ? "" : ", with a count before the name"}.`;
  if (!isKnown) return { ...usual, faults: [{ ...fault, hint: `${fault.hint} ${hint}` }] };
  const message = `${cite(written)} is the name of a stat block, but no statement.`;
  const replacements = name === given ? [long] : [];
  return {
    phrase: null,
    guess: { noun: "monster", text: name },
    faults: [{ code: "unknown-word", start: 0, end: text.length, message, hint, replacements }],
  };
}

/** It offers the long form, beside whatever the word may be a slip for. */
function unknownCreature(
  text: string,
  name: string,
  long: string,
  usual: StatementFault,
): StatementFault {
  const [meant] = usual.code === "unknown-word" ? (usual.replacements ?? []) : [];
  // "Orcs" is no slip for "arch".
  const isSlip =
    meant !== undefined &&
    usual.hint.startsWith("Did you mean") &&
    meant[0] === text[usual.start]?.toLowerCase();
  const mended = isSlip ? [text.slice(0, usual.start) + meant + text.slice(usual.end)] : [];
  const otherwise = isSlip ? `Did you mean ${cite(meant)}?` : usual.hint;
  return {
    code: "unknown-word",
    start: 0,
    end: text.length,
    message: `${cite(name)} isn't a word that the map knows, or the name of a stat block.`,
    hint: `For a creature, write ${cite(long)}. ${otherwise}`,
    replacements: [...mended, long],
  };
}
