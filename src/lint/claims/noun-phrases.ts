/* A noun gathers the words before it, as in "the two locked north doors". */
import type { TextRange } from "./claim.js";
import { isA, type ProseTerm } from "./terms.js";
import type { WordTable } from "./word-table.js";

export interface NounPhrase extends TextRange {
  readonly is: "phrase";
  /** Null where the tables lack the noun. Its words may then include an unknown verb. */
  readonly head: ProseTerm | null;
  readonly determiners: readonly string[];
  readonly count: number | null;
  readonly modifiers: readonly ProseTerm[];
  /** It belongs to something else: "its door", "the cage door". */
  readonly isOwned: boolean;
  /** Its count is written "3 × goblin", where the noun needs no plural. */
  readonly isTimes?: boolean;
}

export type ProseChunk = ProseTerm | NounPhrase;

const NOUNS = new Set(["way", "thing", "space", "place"]);
/** Prepositions with an article in them. */
export const FUSED = /^(?:am|im|beim|vom|zum|zur|au|aux|al|(?:\S+ )+(?:du|au|al|del))$/;
export const MODIFIERS = new Set("word quality state form light length extent".split(" "));

/** A term's words, or a phrase's noun. */
export function textOf(chunk: ProseChunk | undefined): string {
  return (chunk?.is === "phrase" ? (chunk.head ?? chunk.modifiers.at(-1)) : chunk)?.text ?? "";
}

export function phraseAt(
  terms: readonly ProseTerm[],
  first: number,
  before: ProseChunk | undefined,
  table: WordTable,
): [NounPhrase, number] | null {
  if (
    /^ha(?:s|ve)$/.test(textOf(before)) &&
    terms[first]!.is === "word" &&
    table.adjectives.test(terms[first]!.text)
  )
    return null;
  const determiners: string[] = [];
  const modifiers: ProseTerm[] = [];
  let count: number | null = null;
  let at = first;
  for (let term = terms[at]; term; term = terms[++at]) {
    // "Zwei der Säulen" are two of more.
    if (term.is === "determiner")
      determiners.push(count !== null && term.means !== "sole" ? "other" : term.means);
    else if (term.is === "count" && (count === null || count === 1)) count = term.means;
    else if (count !== null && term.text === "dozen") count *= 12;
    else if (count !== null && isA(term, "quality", "rows") && terms[at + 1]?.is === "count")
      count *= terms[++at]!.means as number;
    else if (term.is === "quality" && terms[at + 1]?.is === "count") modifiers.push(term);
    else if (count === null || term.text !== "×") break;
  }
  const isOpened = at > first;
  const afterOpening = at;
  for (let term = terms[at]; term; term = terms[++at]) {
    // A plural is the last word of its phrase: "the goblins guard doors".
    if (
      at > afterOpening &&
      terms[at - 1]!.is === "word" &&
      table.lastWords?.test(terms[at - 1]!.text)
    )
      break;
    if (isModifier(term, terms[at + 1])) modifiers.push(term);
    else if (at === afterOpening || !joinsModifiers(terms, at, isOpened)) break;
  }

  let head: ProseTerm | null = null;
  let isOwned = determiners.includes("its");
  // Unknown words with no article before them may be a subject and its verb.
  const isBareVerb =
    (!isOpened && terms[first]!.is === "word" && before?.is === "phrase") ||
    (at > afterOpening &&
      terms[at - 1]!.is === "word" &&
      table.lastWords?.test(terms[at - 1]!.text));
  if (isNoun(terms[at]) && !isBareVerb && (terms[at]!.is !== "place" || at === afterOpening)) {
    for (
      head = terms[at++]!;
      head.is !== "place" && isNoun(terms[at]) && terms[at]!.is !== "place";
    ) {
      isOwned = true;
      modifiers.push(head);
      head = terms[at++]!;
    }
    // "The stair rail rises", and "the door handle is stuck".
    const part = terms[at];
    if (
      table.lastWords &&
      head.is !== "place" &&
      part?.is === "word" &&
      terms[at + 1]?.is === "verb" &&
      !table.adjectives.test(part.text)
    ) {
      modifiers.push(head, terms[at++]!);
      [head, isOwned] = [null, true];
    }
  } else {
    // Without a known noun, the phrase is its run of unknown words.
    const length = unknownLength(terms.slice(afterOpening, at), terms[at], count === null, table);
    const isBare =
      before?.is === "preposition" ||
      (!/^(?:length|light)$/.test(terms[first]!.is) &&
        !table.adjectives.test(terms[first + length - 1]?.text ?? "") &&
        !/^(?:length|light|phrase)$/.test(before?.is ?? "") &&
        !isA(before, "verb", "is") &&
        terms[first + length]?.is !== "light");
    // "Una al norte" is one of them.
    const isPronoun =
      count !== null ||
      determiners.includes("other") ||
      (determiners.includes("a") && isA(terms[afterOpening], "preposition", "in", "to"));
    if (length > 0 ? !isOpened && !isBare : !isPronoun) return null;
    at = afterOpening + length;
    const kept = modifiers.filter(({ start }) => start < terms[at - 1]!.end);
    modifiers.splice(0, Infinity, ...kept);
  }
  // "His four bodyguards" are where he is.
  if (!head && count !== null) isOwned = false;
  if (determiners.includes("sole") && isOne(head ?? modifiers[0], terms[at])) count ??= 1;
  // "The cave is flooded" tells of this room's own water.
  if (head?.text.endsWith(" flooded") && isA(modifiers.at(-1), "space", "room")) isOwned = false;
  // "This entrance hall" belongs to no entrance.
  if (determiners.includes("this") && isA(head ?? undefined, "space", "room")) isOwned = false;
  // "Im Saal" is "in the hall".
  if (before?.is === "preposition" && FUSED.test(before.text)) determiners.push("the");
  if (determiners.includes("all") || determiners.includes("these")) determiners.push("the");
  const [{ start }, { end }] = [terms[first]!, terms[at - 1]!];
  const isTimes = terms[afterOpening - 1]?.text === "×" && isOpened;
  return [{ is: "phrase", head, determiners, count, modifiers, isOwned, isTimes, start, end }, at];
}

/** How much of a run of modifiers is a phrase, whose noun the tables lack. */
function unknownLength(
  run: readonly ProseTerm[],
  next: ProseTerm | undefined,
  isSingular: boolean,
  table: WordTable,
): number {
  const stop = run.findIndex(
    ({ is, text }, at) =>
      !MODIFIERS.has(is) && text !== "×" && (text !== "," || run[at - 1]!.is === "word"),
  );
  const words = run.slice(0, stop < 0 ? undefined : stop);
  // The word before another phrase is a verb: "the chief keeps a key".
  if (
    words.length > 1 &&
    stop < 0 &&
    (next?.is === "determiner" ||
      next?.is === "count" ||
      (next?.means === "here" &&
        /[^s]s$/.test(words.at(-1)!.text) &&
        words.at(-2)!.is === "word" &&
        isSingular))
  )
    words.pop();
  // "The 10-foot ceiling hampers archers."
  const ceiling = words.findIndex(({ text }) => text === "ceiling");
  if (ceiling > 0 && words[0]!.is === "length" && next?.is !== "verb") return ceiling + 1;
  const noun = words.findLastIndex(
    ({ is, text }) => is === "word" && !(table.lastWords && table.adjectives.test(text)),
  );
  // "A square, panelled in oak" has no other noun.
  if (noun < 0 && words[0]?.is === "form") return 0;
  return (noun < 0 ? words.findLastIndex(({ is }) => is === "word") : noun) + 1;
}

/** "The only doors" are several, and "the only door that creaks" is one of several. */
function isOne(noun: ProseTerm | undefined, next: ProseTerm | undefined): boolean {
  const isPlural = noun?.is === "word" ? /[^su]s$/.test(noun.text) : noun?.isPlural;
  return !isPlural && !isA(next, "joint", "which") && !isA(next, "preposition", "with");
}

function isNoun(term: ProseTerm | undefined): boolean {
  return !!term && NOUNS.has(term.is) && term.means !== "here";
}

function isModifier(term: ProseTerm, next: ProseTerm | undefined): boolean {
  if (term.is === "bearing") return term.means.as === "heading" || next?.is === "way";
  if (term.is === "vertical" || isA(term, "verb", "going")) return next?.is === "way";
  if (isA(term, "extent", "depth", "height")) return false;
  return MODIFIERS.has(term.is) || (term.text === "×" && next?.is === "length");
}

/** The comma of "a low, dark room", and the "and" of "north and south doors". */
function joinsModifiers(terms: readonly ProseTerm[], at: number, isOpened: boolean): boolean {
  const [before, joint, after] = [terms[at - 1]!, terms[at]!, terms[at + 1]];
  if (!after || (joint.text !== "," && !isA(joint, "joint", "and"))) return false;
  if (before.is === "bearing")
    return after.is === "bearing" && (terms[at + 2]?.isPlural || terms[at + 2]?.is !== "way");
  return isOpened && MODIFIERS.has(after.is) && (before.is !== "word" || after.is !== "word");
}

export function isWayPhrase(chunk: ProseChunk): boolean {
  return chunk.is === "phrase" && chunk.head?.is === "way";
}
