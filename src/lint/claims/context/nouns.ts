/* A known noun that is none here, and an unknown word that is a way, water or a verb. */
import { isA, type ProseTerm } from "../terms.js";
import { isReminder, NE, SEES } from "./frames.js";
import { recast } from "./recast.js";

/** Each of these is a way only if it leads to a room. */
const GAPS = /^(?:hole|gap|opening|cleft|breach|portal|grate|grating|aperture|squeeze)$/;

export function nounInContext(terms: readonly ProseTerm[], at: number): ProseTerm | null {
  const [before, term, next] = [terms[at - 1], terms[at]!, terms[at + 1]];
  // Only what leads to "the surface" leads outdoors.
  if (term.text === "the surface" && !isA(before, "preposition", "to")) return recast(term, "word");
  // "A 9th level priest" is on no other floor, unlike one "on the 9th level".
  const isRank = term.text === "level" && /^\d*(?:st|nd|rd|th)$/.test(before?.text ?? "");
  // What is behind a wardrobe is not in it.
  const isScreen =
    /^(?:wardrobe|cabinet|armoire|placard|schrank|armario)$/.test(term.text) &&
    isA(terms[at - 2], "preposition", "behind");
  return isScreen ||
    isAttributive(terms, at) ||
    (isRank && !terms.slice(Math.max(0, at - 4), at).some(({ is }) => is === "preposition")) ||
    (term.means === "named" &&
      (before?.is === "word" || before?.is === "mark") &&
      isA(next, "space", "here"))
    ? recast(term, "word")
    : term;
}

export function wayInContext(terms: readonly ProseTerm[], at: number): ProseTerm {
  const [before, term, next] = [terms[at - 1], terms[at]!, terms[at + 1]];
  // Most curtains only hang on a wall.
  if (term.means === "curtain") return leadsToRoom(terms, at) ? term : recast(term, "word");
  // "The passage exits north."
  if (term.text === "exits" && before?.is === "way" && next?.is === "bearing")
    return recast(term, "verb", "goes");
  // "Le courant est faible et porte vers l'ouest."
  return term.text === "porte" && before?.is === "joint" ? recast(term, "verb", "does") : term;
}

export function wordInContext(terms: readonly ProseTerm[], at: number): ProseTerm | null {
  const [before, term, next] = [terms[at - 1], terms[at]!, terms[at + 1]];
  if (isReminder(terms, at)) return null;
  // The "que" of "ne contient que quatre sacs".
  const isOnly = term.text === "que" && next?.is === "count";
  if (isOnly && terms.slice(0, at).some(({ text }) => NE.test(text))) return null;
  // "The room is a square shape", but not "a round shape under a sheet".
  if (term.text === "shape" && before?.is === "form" && terms[at - 4]?.is === "space") return null;
  // "The inn kept two dogs" is past, unlike a door that is "kept locked".
  if (term.text === "kept")
    return /^(?:count|determiner)$/.test(next?.is ?? "") ? recast(term, "doubt", "unsure") : null;
  if (
    SEES.test(term.text) &&
    (isA(before, "joint", "it") ||
      /^(?:can|will|ll|characters|party|players)$/.test(before?.text ?? ""))
  )
    return recast(term, "verb", "finds");
  // "One door, opening into room 2."
  if (term.text === "opening" && before?.text === "," && isA(next, "preposition", "to"))
    return recast(term, "verb", "going");
  if (GAPS.test(term.text) && leadsToRoom(terms, at)) return recast(term, "way", "exit");
  if (term.text === "w" && next?.text === "/") return recast(term, "preposition", "with");
  if (
    term.text === "flooded" &&
    (next?.is === "length" ||
      (at === 0 && next?.is !== "word" && next?.is !== "way" && next?.is !== "space"))
  )
    return recast(term, "thing", "water");
  if (next?.is === "bearing" && (term.text === "crawl" || (term.text === "way" && at === 1)))
    return recast(term, "way", term.text === "way" ? "exit" : "passage");
  return /^light(?:ing)?$/.test(term.text) &&
    before?.text !== "to" &&
    isA(next, "determiner", "the", "this")
    ? recast(term, "verb", "lights")
    : term;
}

/** The first noun of "six water snakes" and "four cave bears". */
function isAttributive(terms: readonly ProseTerm[], at: number): boolean {
  if (terms[at]!.isPlural || terms[at + 1]?.is !== "word") return false;
  const count = terms.slice(0, at).findLast((term) => term.is !== "quality");
  return count?.is === "count" && count.means > 1;
}

function leadsToRoom(terms: readonly ProseTerm[], at: number): boolean {
  const to = terms.findLastIndex((term) => isA(term, "preposition", "to"));
  const isLed =
    /^[→>]$/.test(terms[to]?.text ?? "") ||
    terms.slice(at, to).some((term) => /^leads?$/.test(term.text));
  return (
    at <= 2 &&
    to > at &&
    isLed &&
    !terms.some(({ is }, i) => is === "way" && i !== at) &&
    terms.slice(to + 1, to + 3).some(({ is }) => is === "place" || is === "count")
  );
}
