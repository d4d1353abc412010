/* A word of doubt that casts none, or casts it only on its own noun. */
import { isA, type ProseTerm } from "../terms.js";
import { isReminder, NE, SEES } from "./frames.js";
import { recast } from "./recast.js";

const FALLEN = /^(?:(?:has )?collapsed|caved in|is choked)$/;
const HANGS = /^(?:covers?|hangs?|lies?|adorns?|decorates?|lines?|sits?|surrounds?)$/;

export function doubtInContext(terms: readonly ProseTerm[], at: number): ProseTerm | null {
  const [before, term, next] = [terms[at - 1], terms[at]!, terms[at + 1]];
  if (isReminder(terms, at) || (term.text === "should" && isReminder(terms, at + 1))) return null;
  if (term.text === "should" && !before) return recast(term, "doubt", "if");
  // Whoever "asks whether" doesn't know.
  if (term.text === "whether" && before?.is === "word") return recast(term, "doubt", "hearsay");
  // "Is held up by" is no past tense.
  if (term.text === "held" && isA(before, "verb", "is") && isA(next, "vertical", "up"))
    return recast(term, "word");
  // "Not large, 10 feet by 10" denies only the adjective.
  if (
    term.means === "not" &&
    isA(next, "quality", "plain") &&
    terms[at + 2]?.text === "," &&
    terms[at + 3]?.is === "length"
  )
    return null;
  if (NE.test(term.text) && isOnly(terms.slice(at + 1))) return null;
  if (term.text === "away from" && before) return recast(term, "preposition", "near");
  if (term.means === "time" && isInName(before, term, next)) return recast(term, "word");
  if (term.text === "still stand" && /^(?:their|watch|guard|sentry)$/.test(next?.text ?? ""))
    return recast(term, "verb", "does");
  // Only a door or a ladder is out of use when it leans.
  if (term.text === "lean against" && terms[0]!.is === "count" && before?.is === "word")
    return recast(term, "verb", "does");
  if (term.text === "shown" && isA(next, "preposition", "through", "to"))
    return recast(term, "word");
  if (
    /^(?:can|will)$/.test(term.text) &&
    (SEES.test(next?.text ?? "") || isA(next, "verb", "finds")) &&
    isA(before, "joint", "it")
  )
    return null;
  if (term.text === "while" && before?.text === ",") return recast(term, "joint", "so");
  // "You enter a hall where ten pillars rise" goes on about this room.
  if (term.text === "where" && isA(before, "space", "room") && isA(terms[0], "verb", "enters"))
    return recast(term, "joint", "so");
  if (term.text === "worth" && next?.is !== "count") return recast(term, "word");
  // What a door "will" do, it does, and it leads where one "will end up".
  if (term.text === "will" && before?.is === "way" && isA(next, "verb", "goes", "takes"))
    return null;
  if (term.text === "will" && isA(next, "verb", "reaches")) return null;
  if (isArrival(terms, at)) return recast(term, "verb", "goes");
  if (
    FALLEN.test(term.text) &&
    (next?.is === "way" || terms.slice(0, at).some(({ is }) => is === "way"))
  )
    return recast(term, "state", "collapsed");
  // "Like a fairy tale" tells none.
  if (term.text === "tale" && [2, 3].some((back) => terms[at - back]?.text === "like"))
    return recast(term, "word");
  // "The words THE STAIRS GO UP" are an inscription.
  if (term.text === "the words" && !terms.slice(at + 1, at + 3).some(({ is }) => is === "way"))
    return recast(term, "word");
  if (isTrimming(terms, at)) return recast(term, "word");
  if ((term.means === "not" || term.text === "neither") && isA(next, "state", "locked"))
    return recast(term, "verb", "is");
  if (term.means === "unsure" || term.means === "maybe" || term.means === "sham") {
    // "The adjoining Crypt" is the Crypt, and "a painted ceiling" casts doubt on nothing else.
    const isInPhrase = isA(before, "determiner", "the", "a", "its") || before?.is === "quality";
    if (
      isInPhrase &&
      /^(?:word|way|thing|space|place|quality|state|bearing|side)$/.test(next?.is ?? "")
    )
      return next?.is === "place" ? null : recast(term, "word", "sham");
    // Tables that "are buried under maps" are in the room, unlike chests under the oak.
    const isHeaped =
      before?.is === "thing" &&
      isA(next, "preposition", "behind") &&
      terms[at + 2]?.is !== "determiner";
    if (term.text === "are buried" && isHeaped) return recast(term, "verb", "is");
  }
  // Letters that are lowered "into a well" tell nothing.
  const isHandled = before?.means === "its" && isA(next, "preposition", "to");
  return term.means === "picture" && (isHandled || isCover(terms, at))
    ? recast(term, "word")
    : term;
}

/** "Four winter wolves", "the tide pool" and "a day's work" tell of no time. */
function isInName(before: ProseTerm | undefined, { text }: ProseTerm, next?: ProseTerm): boolean {
  const isDaily = before?.text === "the" && /^(?:night|day|morning|evening)$/.test(text);
  if (next?.is === "word") return isDaily || before?.is === "count";
  if (next?.is === "thing" || next?.is === "way") return isA(before, "determiner", "the", "a");
  // What is lit "by the party's torches" is dark without them.
  return next?.text === "' s" && text !== "by the party";
}

/** Pillars that are "carved with legends" or "painted red" are pillars still. */
function isTrimming(terms: readonly ProseTerm[], at: number): boolean {
  const [term, next] = [terms[at]!, terms[at + 1]];
  // Stairs with "3 treads missing" can still be climbed.
  const isPart = terms[at - 2]?.is === "count" && /^(?:tread|rung)s?$/.test(terms[at - 1]!.text);
  if (term.text === "missing" && (next?.is === "determiner" || isPart)) return true;
  if (term.text === "painted")
    return next?.is === "thing" || next?.is === "quality" || isA(next, "preposition", "with");
  const before = terms[isA(terms[at - 1], "determiner", "a") ? at - 2 : at - 1];
  const isTelling = next?.is === "joint" || next?.is === "doubt" || next?.text === ":";
  return (
    /^(?:with|bearing)$/.test(before?.text ?? "") &&
    isA(term, "doubt", "picture", "myth", "hearsay", "sham") &&
    !isTelling
  );
}

/** "The tunnel comes out in room 6" tells where a way leads, and of nobody's coming. */
function isArrival(terms: readonly ProseTerm[], at: number): boolean {
  return (
    /^(?:come|arrive|emerge|return|swing)s?$/.test(terms[at]!.text) &&
    isA(terms[at + 1], "preposition", "in", "to") &&
    terms.slice(at + 2, at + 4).some(({ is }) => is === "place") &&
    terms.slice(0, at).some(({ is }) => is === "way")
  );
}

/** A painting that hides a door, or only hangs there, is a thing on a wall. */
function isCover(terms: readonly ProseTerm[], at: number): boolean {
  const isTelling = terms
    .slice(at + 1)
    .some((term, i, rest) => term.is === "mark" && rest[i + 1]?.text !== "and");
  return (
    (HANGS.test(terms[at + 1]?.text ?? "") && !isTelling) ||
    terms.slice(Math.max(0, at - 3), at).some((term) => isA(term, "preposition", "behind")) ||
    terms.slice(at).some((term) => isA(term, "verb", "hides"))
  );
}

/** What follows the "ne" of "ne contient que quatre sacs", which denies nothing. */
function isOnly(rest: readonly ProseTerm[]): boolean {
  const at = rest.findIndex(({ text }) => text === "que");
  return (
    at > 0 &&
    at < 4 &&
    rest[at + 1]?.is === "count" &&
    !rest.slice(0, at).some(({ is }) => is === "doubt")
  );
}
