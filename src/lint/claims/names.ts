/* A room's name beside a number: "the Reliquary (room 13)", and "room 13, the Reliquary". */
import type { NameClaim, NamedPlace } from "./claim.js";
import { isA, type ProseTerm } from "./terms.js";

/** In "the key to the Reliquary (room 13)", the number may say where the key is. */
const KEYS = /^(?:keys?|schlüssel|clé|clef|llave)$/;

export function nameClaimsIn(sentence: readonly ProseTerm[]): NameClaim[] {
  if (!sentence.some((term) => term.name)) return [];
  const terms = sentence.filter((term) => !isA(term, "determiner", "the") && term.text !== "see");
  return terms.flatMap(({ name }, at) => {
    const number = name && (numberAfter(terms, at) ?? numberBefore(terms, at));
    if (!number) return [];
    const [start, end] = [Math.min(name.start, number.start), Math.max(name.end, number.end)];
    return { type: "name", name, number, start, end };
  });
}

function numberAfter(terms: readonly ProseTerm[], at: number): NamedPlace | null {
  const [before, mark, number, close] = [
    terms[at - 1],
    terms[at + 1],
    terms[at + 2],
    terms[at + 3],
  ];
  const isOwner =
    isA(before, "preposition", "to", "of", "near") &&
    terms.slice(Math.max(0, at - 3), at).some(({ text }) => KEYS.test(text));
  // In "above the Vault (room 4)", the number may be that of the room above.
  const isNearby = /^(?:above|below|beneath|under|behind|beyond|opposite)$/.test(
    before?.text ?? "",
  );
  if (isOwner || isNearby || isA(terms[at - 2], "doubt", "picture")) return null;
  const isPlace = terms[at]!.is === "place";
  if (isPlace && mark?.text === "¶" && before?.is !== "preposition") return referenceOf(mark);
  if (
    isPlace &&
    mark?.text === "," &&
    number?.text === "in" &&
    close &&
    terms[at + 4]?.is !== "word"
  )
    return referenceOf(close);
  if (!number) return null;
  if (
    mark!.text === "(" &&
    close?.text === ")" &&
    number.is === "count" &&
    /^\d+$/.test(number.text) &&
    (at > 0 || terms[at]!.start > 2) &&
    !isEnumerated(terms)
  )
    return terms[at]!.is === "place"
      ? { by: "number", text: number.text, start: number.start, end: number.end }
      : null;
  const isPlaced =
    isPlace &&
    !isA(before, "preposition", "to", "of") &&
    (isA(mark, "verb", "is") || /^(?:in|at)$/.test(mark!.text));
  const isAside =
    mark!.text === "("
      ? /^[),]$/.test(close?.text ?? "") && terms[at + 4]?.is !== "place"
      : isPlaced || isApposed(terms, at, at + 2);
  return isAside ? referenceOf(number) : null;
}

/** "(1) has bread and (2) has beer": a number in brackets after a joint numbers a list. */
function isEnumerated(terms: readonly ProseTerm[]): boolean {
  return terms.some(
    (term, at) =>
      isA(term, "joint", "and") && terms[at + 1]?.text === "(" && terms[at + 2]?.is === "count",
  );
}

function numberBefore(terms: readonly ProseTerm[], at: number): NamedPlace | null {
  const [number, mark, close] = [terms[at - 2], terms[at - 1], terms[at + 1]];
  if (!number || terms[at]!.is !== "place") return null;
  const isAside =
    mark!.text === "("
      ? close?.text === ")"
      : isA(mark, "verb", "is") || isApposed(terms, at - 2, at);
  return isAside ? referenceOf(number) : null;
}

/** Two terms with a comma between them, which are no part of a longer list. */
function isApposed(terms: readonly ProseTerm[], first: number, last: number): boolean {
  const [next, after] = [terms[last + 1], terms[last + 2]];
  const isListed =
    terms[first - 1]?.text === "," || after?.is === "place" || terms[last + 3]?.is === "place";
  return terms[first + 1]!.text === "," && (!next || next.is === "mark") && !isListed;
}

function referenceOf(term: ProseTerm): NamedPlace | null {
  const { start, end, text } = term;
  if (term.is === "place" && term.means.by === "number") return term.means;
  return text === "¶" || text === "§" ? { by: "reference", text, start, end } : null;
}
