/* How plainly a sentence presents all that is in the room, and not some of it. */
import { oncePer } from "../../base/once.js";
import type { CountClaim } from "./claim.js";
import { FUSED } from "./noun-phrases.js";
import { isA, type ProseTerm } from "./terms.js";
import { entriesOf, type WordTable } from "./word-table.js";

/** The most terms from a number to its noun. */
const NOUN_REACH = 4;

const COPULA = /^(?:are|sind|sont|son|están)$/;

export const presenceOf = oncePer(
  ({ presence, endings }: WordTable) =>
    new Set(entriesOf(presence).flatMap((verb) => ["", ...endings].map((ending) => verb + ending))),
);

export const fabricOf = oncePer(({ fabric }: WordTable) => new Set(entriesOf(fabric)));

/**
 * "Two goblins squat round a fire" brings on the goblins and the fire alike. "Two goblins stand by
 * the door" takes the scene as known, and may place only some. "Two goblins run for help" sets none.
 */
export function sceneOf(sentence: readonly ProseTerm[], table: WordTable): CountClaim["scene"] {
  if (!sentence.some((term) => term.is === "count" || term.means === "sole")) return "none";
  // The doubt that ends the plain part may be the verb, so it stays.
  const doubt = sentence.findIndex((term) => isA(term, "doubt", "if", "stop", "maybe", "unsure"));
  const terms = doubt < 0 ? sentence : sentence.slice(0, doubt + 1);
  const [verbs, fabric] = [presenceOf(table), fabricOf(table)];
  const isFabric = ({ is, means, text }: ProseTerm): boolean =>
    fabric.has(text) || is === "side" || (is === "bearing" && means.as === "wall");
  const isPresent = terms.some(
    ({ text }, at) =>
      // The "rings" of "iron rings" and the "man" of "a man" are nouns.
      !isA(terms[at - 1], "state") &&
      terms[at - 1]?.text !== "a" &&
      stemsOf(text).some((stem) => verbs.has(stem)),
  );
  const isSpotted = terms.some(
    (term, at) =>
      isA(term, "determiner", "its") ||
      // "Inside of it."
      (term.text === "it" && terms[at - 1]?.is === "preposition") ||
      ((isA(term, "determiner", "the") || FUSED.test(term.text)) &&
        term.text !== "alle" &&
        !terms.slice(at + 1, at + 4).some(isFabric)),
  );
  // "Two goblins stay here to cover the retreat."
  const hasPurpose = terms.some(({ text }, at) => text === "to" && terms[at + 1]?.is === "word");
  const isWhole = terms.some(
    (term, at) =>
      isA(term, "space", "here", "room") ||
      isA(term, "verb", "exists", "finds") ||
      (term.is === "count" && isLabel(terms, at, isSpotted)) ||
      (isPresent ? !isSpotted || isFirstSight(terms, at) : !isSpotted && isFabric(term)),
  );
  if (isWhole && !hasPurpose) return "whole";
  // Those who "are in league with the witch" are put nowhere.
  const isPlaced =
    terms.some(
      (term, at) =>
        (term.is === "verb" && term.means !== "takes") ||
        (isA(term, "preposition", "in", "by", "behind") &&
          (FUSED.test(term.text) || /^(?:determiner|bearing)$/.test(terms[at + 1]?.is ?? ""))),
    ) && !terms.some(({ text }, at) => COPULA.test(text) && terms[at + 1]?.is === "preposition");
  return isWhole || isPresent || isPlaced ? "placed" : "none";
}

/** The verbs that "playing", "dozing" and "sitting" may come from. */
function stemsOf(word: string): string[] {
  if (!word.endsWith("ing")) return [word];
  const stem = word.slice(0, -3);
  return [word, stem, `${stem}e`, stem.slice(0, -1)];
}

/** "A pair of harpies", "a lone ghoul" and "two iron-bound chests" are met for the first time. */
function isFirstSight(terms: readonly ProseTerm[], at: number): boolean {
  const term = terms[at]!;
  if (isA(term, "determiner", "sole"))
    return terms[at + 1]?.is === "thing" || /^(?:lone|solitary)$/.test(term.text);
  return (
    term.is === "count" &&
    term.means > 1 &&
    (term.text.endsWith(" of") || pluralAfter(terms, at) > at + 1)
  );
}

/** "Four goblins sit, and three goblins doze" counts them in parts. */
export function countsTwice(terms: readonly ProseTerm[]): boolean {
  const nouns = new Set(
    terms.flatMap((term, at) => (term.is === "count" ? (terms[pluralAfter(terms, at)] ?? []) : [])),
  );
  return new Set([...nouns].map(({ text }) => text)).size < nouns.size;
}

/** A count with no verb: "Four goblins (AC 15)", "six pillars of jade", or "Goblins: 4". */
function isLabel(terms: readonly ProseTerm[], at: number, isSpotted: boolean): boolean {
  if (terms[at - 1]?.is === "preposition") return false;
  const noun = Math.max(at, pluralAfter(terms, at));
  const next = terms[noun + 1];
  if (!next || (/^[():]$/.test(next.text) && terms[noun + 2]?.is !== "determiner")) return true;
  const hasVerb = isSpotted || terms.some(({ is }) => is === "verb");
  return !hasVerb && ["mark", "joint", "preposition"].includes(next.is);
}

/** Its index, or -1. */
function pluralAfter(terms: readonly ProseTerm[], at: number): number {
  const offset = terms
    .slice(at + 1, at + 1 + NOUN_REACH)
    .findIndex(({ isPlural, text }) => isPlural || /(?:[^su]s|men)$/.test(text));
  return offset < 0 ? -1 : at + 1 + offset;
}
