/* The reader's second step: whatever isn't said plainly of the here and now is cut away. */
import { withoutSequel } from "./main-clause.js";
import { fabricOf, presenceOf } from "./scene.js";
import { isA, type ProseTerm } from "./terms.js";
import type { WordTable } from "./word-table.js";

export interface PlainPart {
  readonly terms: readonly ProseTerm[];
  /** A condition follows, so that a lock or a light may hold only then. */
  readonly isConditional: boolean;
  /** It tells of a picture or a tale, which the sentences after it may go on with. */
  readonly startsTale: boolean;
}

const CLAUSE_MARKS = new Set(",()—–");
/** A picture that only hangs there tells no tale. */
const HANGS = /^(?:covers?|hangs?|lies?|adorns?|decorates?|lines?|sits?)$/;
const QUOTES = new Set('"“„«»');

/**
 * `hearsay` takes the whole sentence. `unsure` and `picture` take their clause and all after it.
 * `if`, `not`, `stop` and `shows` take only what follows them, as does an opening quotation mark.
 * `time` takes nothing, but makes the sentence conditional.
 */
export function plainPartOf(sentence: readonly ProseTerm[], table: WordTable): PlainPart {
  const isInIt = isA(sentence[0], "preposition", "in") && isA(sentence[1], "joint", "it");
  const isTale = isInIt || sentence.some((term) => isA(term, "doubt", "hearsay"));
  if (isTale) return { terms: [], isConditional: false, startsTale: true };
  const isConditional = withoutSequel(sentence).some((term) => isA(term, "doubt", "if", "time"));
  if (doubtsItsSubject(sentence, table)) return { terms: [], isConditional, startsTale: false };
  const terms: ProseTerm[] = [];
  let clause = 0;
  for (let at = 0; at < sentence.length; at++) {
    const term = sentence[at]!;
    const next = sentence[at + 1];
    if (isQuote(term))
      return { terms, isConditional, startsTale: !sentence.slice(at + 1).some(isQuote) };
    // A likeness says nothing more of what is here.
    if (
      term.text === "like" &&
      sentence[at - 1]?.text === "," &&
      terms.some(({ is }) => is === "verb")
    )
      break;
    // "The adjoining Crypt" is the Crypt.
    if (
      isA(term, "doubt", "unsure") &&
      next?.is === "place" &&
      sentence[at - 1]?.is === "determiner"
    )
      continue;
    if (term.is !== "doubt") {
      if (startsClause(term, next)) clause = terms.length;
      terms.push(term);
    } else if (term.means === "not" && next?.is === "state" && next.means === "locked") {
      terms.push({ ...next, is: "state", means: "unlocked", start: term.start } as ProseTerm);
      at++;
    } else if (isArrival(sentence, at)) {
      terms.push({ ...term, is: "verb", means: "goes" });
    } else if (isHeaped(sentence, at)) {
      terms.push({ ...term, is: "verb", means: "is" });
    } else if (term.means === "time" || (term.means === "picture" && isCover(sentence, at))) {
      terms.push({ ...term, is: "word", means: term.text });
    } else {
      // "Sunlight never reaches it" says nothing before its "never".
      const isEmpty =
        terms.length === clause + 1 && terms.at(-1)!.is === "light" && term.means === "not";
      // "Six goblins can be bribed to come" puts none here.
      const isOffer =
        (term.text === "can" || (term.means === "stop" && isA(next, "doubt", "unsure"))) &&
        terms[clause]?.is === "count" &&
        terms.slice(clause + 1).every(({ is }) => is === "word");
      // "This round room was a chapel" is round still.
      const isGiven =
        (isA(terms[clause], "determiner", "this") &&
          isA(terms.at(-1), "space", "room") &&
          /^(?:was|once|had)$/.test(term.text)) ||
        isPointedOut(terms.slice(clause));
      // "The six orcs who built it" are set apart by what is cut.
      const isSetApart = isA(terms[clause], "joint", "which") && terms[clause - 1]?.is === "word";
      if (isSetApart && terms[0]!.text === "the" && terms[1]!.is === "count") clause = 0;
      // "Three tables strewn with maps" are no picture.
      const isTrimming = term.means === "picture" && /^(?:with|in)$/.test(terms.at(-1)?.text ?? "");
      if (
        !isGiven &&
        !isTrimming &&
        (term.means === "unsure" || term.means === "picture" || isEmpty || isOffer)
      )
        terms.length = clause;
      return {
        terms,
        isConditional,
        startsTale:
          term.means === "shows" || (term.means === "picture" && !HANGS.test(next?.text ?? "")),
      };
    }
  }
  return { terms, isConditional, startsTale: false };
}

/** "In a siege", "with the lamps lit", "from below" and "Drained,": what follows holds only so. */
export function opensWithCase(sentence: readonly ProseTerm[], table: WordTable): boolean {
  const [first, second, third] = sentence;
  if (first!.is === "word") return first!.text.endsWith("ed") && second?.text === ",";
  if (first!.is !== "preposition") return false;
  // "With the naga are eight hatchlings" and "on duty are six orcs" are only turned about.
  if (
    sentence.slice(2, 5).some(({ text }, at) => text === "are" && sentence[at + 3]?.is === "count")
  )
    return false;
  if (first!.means === "with") return true;
  if (first!.means === "from") return /^(?:above|below)$/.test(second?.text ?? "");
  const noun = isA(second, "determiner", "a") || second?.is === "count" ? third : second;
  const isPlace =
    noun?.is !== "word" ||
    fabricOf(table).has(noun.text) ||
    sentence.slice(2, 5).some(({ is }) => is === "thing" || is === "side" || is === "space");
  return /^(?:in|on|at|to|bei|nach|en)$/.test(first!.text) && !isPlace;
}

/** In "a door, to the east, was bricked up", the doubt reaches back over the aside. */
function doubtsItsSubject(sentence: readonly ProseTerm[], table: WordTable): boolean {
  const verbs = presenceOf(table);
  let marks = 0;
  for (const [at, term] of sentence.entries()) {
    if (term.is === "verb" || verbs.has(term.text)) return false;
    if (term.is !== "mark" || !CLAUSE_MARKS.has(term.means)) continue;
    const rest = sentence.slice(at + 1);
    const next = rest.find((one) => !isA(one, "joint", "which") && !isA(one, "verb", "is", "has"));
    // An aside that opens with a doubt, as in "the door, once red, is locked", keeps it to itself.
    const isResumed = marks++ > 0 || (next !== rest[0] && isA(rest[1], "verb"));
    if (!isResumed || !isA(next, "doubt", "unsure")) continue;
    // Those who "were posted here and remain" are here still.
    return !rest.some((one, i) => isA(one, "joint", "and") && isA(rest[i + 1], "verb"));
  }
  return false;
}

/** "The tunnel comes out in room 6" tells where a way leads, and of nobody's coming. */
function isArrival(sentence: readonly ProseTerm[], at: number): boolean {
  return (
    /^(?:come|arrive|emerge|return)s?$/.test(sentence[at]!.text) &&
    /^(?:in|at|to|into|out into|out onto)$/.test(sentence[at + 1]?.text ?? "") &&
    sentence.slice(at + 2, at + 4).some(({ is }) => is === "place") &&
    sentence.slice(0, at).some(({ is }) => is === "way")
  );
}

/** Tables that "are buried under maps" are in the room, unlike chests under the oak. */
function isHeaped(sentence: readonly ProseTerm[], at: number): boolean {
  return (
    sentence[at]!.text === "are buried" &&
    sentence[at - 1]?.is === "thing" &&
    isA(sentence[at + 1], "preposition", "behind") &&
    sentence[at + 2]?.is !== "determiner"
  );
}

/** "These six orcs" and "the six orcs here" are here, whatever they once were. */
function isPointedOut(clause: readonly ProseTerm[]): boolean {
  const [article, count] = clause;
  if (count?.is !== "count" || clause.length > 4) return false;
  return article!.text === "these" || (article!.text === "the" && clause.at(-1)!.text === "here");
}

function isQuote(term: ProseTerm): boolean {
  return term.is === "mark" && QUOTES.has(term.means);
}

function startsClause(term: ProseTerm, next: ProseTerm | undefined): boolean {
  if (term.is === "mark") return CLAUSE_MARKS.has(term.means);
  return isA(term, "joint", "which") || (isA(term, "joint", "and") && next?.is !== "count");
}

/** A painting that hides a door is only a thing on a wall. */
function isCover(sentence: readonly ProseTerm[], at: number): boolean {
  return (
    sentence.slice(Math.max(0, at - 3), at).some((term) => isA(term, "preposition", "behind")) ||
    sentence.slice(at).some((term) => isA(term, "verb", "hides"))
  );
}
