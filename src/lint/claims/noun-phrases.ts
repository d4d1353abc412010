/* The reader's third step: a noun gathers the words before it, as in "the two locked north doors". */
import type { TextRange } from "./claim.js";
import { isA, type ProseTerm } from "./terms.js";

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
const MODIFIERS = new Set("word quality state form light length extent".split(" "));

export function chunksOf(sentence: readonly ProseTerm[]): ProseChunk[] {
  const terms = sentence.flatMap(inContext);
  const chunks: ProseChunk[] = [];
  for (let at = 0; at < terms.length;) {
    const [phrase, next] = phraseAt(terms, at) ?? [terms[at]!, at + 1];
    // The article of "the north wall" adds nothing.
    if (phrase.is !== "determiner") chunks.push(phrase);
    at = next;
  }
  return chunks;
}

/** "Light the room" and "it's" have verbs, and "the room's doors" are just the doors. */
function inContext(term: ProseTerm, at: number, terms: readonly ProseTerm[]): ProseTerm | [] {
  const isRooms = (i: number): boolean =>
    isA(terms[i], "space", "room") &&
    isA(terms[i - 1], "determiner", "the", "this") &&
    terms[i + 1]?.text.startsWith("' s") === true;
  if (isRooms(at) || (isRooms(at - 1) && term.means === "its")) return [];
  if (term.text === "' s" && terms[at - 1]?.text === "it")
    return { ...term, is: "verb", means: "is", text: "is" } as ProseTerm;
  // Only what leads to "the surface" leads outdoors.
  if (
    term.text === "the surface" &&
    /^(?:break|beneath|under|below|on|above|across)/.test(terms[at - 1]?.text ?? "")
  )
    return { ...term, is: "word", means: "surface", text: "surface" };
  // "Six (6) columns."
  const isEcho = (i: number): boolean =>
    terms[i]?.is === "count" &&
    terms[i - 1]?.text === "(" &&
    terms[i - 2]?.means === terms[i]!.means &&
    terms[i + 1]?.text === ")";
  if (isEcho(at - 1) || isEcho(at) || isEcho(at + 1)) return [];
  if (isAttributive(terms, at)) return { ...term, is: "word", means: term.text };
  const isVerb =
    /^light(?:ing)?$/.test(term.text) &&
    terms[at - 1]?.text !== "to" &&
    isA(terms[at + 1], "determiner", "the", "this");
  return isVerb ? ({ ...term, is: "verb", means: "lights" } as ProseTerm) : term;
}

/** The first noun of "six water snakes" and "four cave bears". */
function isAttributive(terms: readonly ProseTerm[], at: number): boolean {
  const { is, isPlural } = terms[at]!;
  if ((is !== "thing" && is !== "space") || isPlural || terms[at + 1]?.is !== "word") return false;
  const count = terms.slice(0, at).findLast((term) => term.is !== "quality");
  return count?.is === "count" && count.means > 1;
}

function phraseAt(terms: readonly ProseTerm[], first: number): [NounPhrase, number] | null {
  const determiners: string[] = [];
  const modifiers: ProseTerm[] = [];
  let count: number | null = null;
  let at = first;
  for (let term = terms[at]; term; term = terms[++at]) {
    // "Zwei der Säulen" are two of more.
    if (term.is === "determiner")
      determiners.push(count !== null && term.means !== "sole" ? "other" : term.means);
    else if (term.is === "count" && (count === null || count === 1)) count = term.means;
    else if (count !== null && isA(term, "quality", "rows") && terms[at + 1]?.is === "count")
      count *= terms[++at]!.means as number;
    else if (term.is === "quality" && terms[at + 1]?.is === "count") modifiers.push(term);
    else if (count === null || term.text !== "×") break;
  }
  const isOpened = at > first;
  const afterOpening = at;
  for (let term = terms[at]; term; term = terms[++at]) {
    if (isModifier(term, terms[at + 1])) modifiers.push(term);
    else if (at === afterOpening || !joinsModifiers(terms, at, isOpened)) break;
  }

  let head: ProseTerm | null = null;
  let isOwned = determiners.includes("its");
  const isNoun = (term?: ProseTerm): boolean =>
    NOUNS.has(term?.is ?? "") && !isA(term, "space", "here");
  // Unknown words with no article before them may be a subject and its verb.
  const isBareVerb =
    !isOpened && terms[first]!.is === "word" && NOUNS.has(terms[first - 1]?.is ?? "");
  if (isNoun(terms[at]) && !isBareVerb && (terms[at]!.is !== "place" || at === afterOpening)) {
    for (
      head = terms[at++]!;
      head.is !== "place" && isNoun(terms[at]) && terms[at]!.is !== "place";
    ) {
      isOwned = true;
      modifiers.push(head);
      head = terms[at++]!;
    }
  } else {
    // Without a known noun, the phrase is its run of unknown words.
    const isObject = terms[first - 1]?.is === "preposition";
    const run = terms.slice(afterOpening, at);
    const stop = run.findIndex(({ is }) => !MODIFIERS.has(is));
    const length =
      run.slice(0, stop < 0 ? undefined : stop).findLastIndex(({ is }) => is === "word") + 1;
    // "Una al norte" is one of them.
    const isPronoun =
      count !== null ||
      determiners.includes("other") ||
      (determiners.includes("a") && isA(terms[afterOpening], "preposition", "in", "to"));
    if (length > 0 ? !isOpened && !isObject : !isPronoun) return null;
    at = afterOpening + length;
    const kept = modifiers.filter(({ start }) => start < terms[at - 1]!.end);
    modifiers.splice(0, Infinity, ...kept);
  }
  if (determiners.includes("sole") && isOne(head ?? modifiers[0], terms[at])) count ??= 1;
  // "The cave is flooded" tells of this room's own water.
  if (head?.text === "is flooded" && isA(modifiers.at(-1), "space", "room")) isOwned = false;
  // "This entrance hall" belongs to no entrance.
  if (determiners.includes("this") && isA(head ?? undefined, "space", "room")) isOwned = false;
  if (determiners.includes("all")) determiners.push("the");
  const [{ start }, { end }] = [terms[first]!, terms[at - 1]!];
  const isTimes = terms[afterOpening - 1]?.text === "×" && isOpened;
  return [{ is: "phrase", head, determiners, count, modifiers, isOwned, isTimes, start, end }, at];
}

/** "The only doors" are several, and "the only door that creaks" is one of several. */
function isOne(noun: ProseTerm | undefined, next: ProseTerm | undefined): boolean {
  const isPlural = noun?.is === "word" ? /[^su]s$/.test(noun.text) : noun?.isPlural;
  return !isPlural && !isA(next, "joint", "which") && !isA(next, "preposition", "with");
}

function isModifier(term: ProseTerm, next: ProseTerm | undefined): boolean {
  if (term.is === "bearing") return term.means.as === "heading" || next?.is === "way";
  if (term.is === "vertical" || isA(term, "verb", "going")) return next?.is === "way";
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
