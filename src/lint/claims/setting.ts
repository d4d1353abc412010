/* What the rest of a sentence does to the claims in it. */
import type { CountClaim } from "./claim.js";
import { countsTwice, sceneOf } from "./scene.js";
import { isA, type ProseTerm } from "./terms.js";
import type { WordTable } from "./word-table.js";

const BESIDES =
  /^(?:besides|plus|apart|aside|addition|excluding|not|dazu|ausser|outre|además|aparte)$/;

const WHILE = /^(?:while|whilst|während|tandis|pendant que|mientras)$/;

const NO_CREATURE = /^(?:character|pc|person|intruder|round|turn|time|sign|chance|opportunity)$/;

export interface CountSetting {
  /** It shares a number out, as in "three on each side", or its paragraph tells of "the others". */
  readonly isShared: boolean;
  /** It adds others to those that it counts: "two doors, besides the way in". */
  readonly hasMore: boolean;
  /** It has the word "here". */
  readonly isHere: boolean;
  readonly scene: CountClaim["scene"];
}

export function mentionsRest(paragraph: readonly (readonly ProseTerm[])[]): boolean {
  return paragraph.some((terms) => terms.some(tellsOfRest));
}

export function settingOf(
  sentence: readonly ProseTerm[],
  hasRest: boolean,
  table: WordTable,
): CountSetting {
  return {
    isShared: hasRest || sentence.some(sharesOut) || countsTwice(sentence),
    isHere: sentence.some(putsHere),
    hasMore:
      sentence.some(({ text }) => BESIDES.test(text)) && sentence.some(({ is }) => is === "way"),
    scene: sceneOf(sentence, table),
  };
}

/** "Two statues stand here", but not "two statues here are hollow". */
function putsHere(term: ProseTerm, at: number, terms: readonly ProseTerm[]): boolean {
  return isA(term, "space", "here") && !(at > 0 && isA(terms[at + 1], "verb", "is", "has"));
}

/** "On each side", but not "six pillars, each carved" or "7 hp each". */
function sharesOut(term: ProseTerm, at: number, terms: readonly ProseTerm[]): boolean {
  if (!isA(term, "determiner", "each")) return false;
  const [before, next] = [terms[at - 1], terms[at + 1]];
  const comma = terms.findLastIndex(({ text }, i) => i < at && text === ",");
  // "Five coffins, a harp on each lid" shares out the harps.
  return (
    !(comma > 0 && isA(terms[comma + 1], "determiner", "a")) &&
    term.text !== "any" &&
    (term.text !== "every" || before?.is === "preposition" || next?.is === "count") &&
    before?.is !== "mark" &&
    !!next &&
    next.is !== "mark" &&
    !isA(next, "preposition", "of")
  );
}

/** "The others", or the bare number of "and two keep watch". */
function tellsOfRest(term: ProseTerm, at: number, terms: readonly ProseTerm[]): boolean {
  // Whoever acts "while" these do may be more of them.
  if (WHILE.test(term.text)) return true;
  if (isA(term, "determiner", "its")) return isA(terms[at - 1], "joint", "and");
  // The "last" of "open it last" is no other one, and "no other staff" are none.
  if (term.is !== "count")
    return (
      isA(term, "determiner", "other") &&
      terms[at - 1]?.text !== "no" &&
      (!/^(?:first|last)$/.test(term.text) ||
        (terms[at - 1]?.text === "the" && !NO_CREATURE.test(terms[at + 1]?.text ?? "")))
    );
  const isJoined =
    isA(terms[at - 1], "joint", "and") ||
    isA(terms[at - 1], "doubt", "if") ||
    // "Two sing, two dive", but not "four goblins, 7 hp".
    (terms[at - 1]?.text === "," && term.means > 1 && !/\d/.test(term.text));
  return (
    isJoined &&
    (term.means === 1 || !terms.slice(at + 1, at + 3).some(({ text }) => text.endsWith("s")))
  );
}
