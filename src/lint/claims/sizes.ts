/* The size that stands beside this room's noun: "a round room, 20 feet across". */
import type { SizeClaim } from "./claim.js";
import type { ProseChunk, NounPhrase } from "./noun-phrases.js";
import { isA, type ProseTerm } from "./terms.js";

/** These may stand between the noun and its figures. */
const BETWEEN = new Set(["mark", "length", "extent", "form", "quality", "bearing", "light"]);

export function sizeClaimOf(room: NounPhrase, chunks: readonly ProseChunk[]): SizeClaim | null {
  const at = chunks.indexOf(room);
  if (at < 0) return null;
  const terms = [...room.modifiers];
  for (const [i, chunk] of chunks.slice(at + 1).entries()) {
    const isAxis = isA(chunk, "preposition", "to", "from") && chunks[at + i + 2]?.is === "bearing";
    const isLink =
      isA(chunk, "verb", "is", "goes") ||
      isA(chunk, "joint", "and") ||
      isA(chunk, "preposition", "by");
    // "20 feet wide at the door" is of one place.
    if (isA(chunk, "preposition", "in", "near") && isA(terms.at(-1), "extent")) return null;
    if (chunk.is === "phrase" || !(BETWEEN.has(chunk.is) || isAxis || isLink)) break;
    if (!isAxis) terms.push(chunk);
  }
  const isEven = terms.some((term) => isA(term, "form", "round", "square", "octagonal"));
  const sides = terms.flatMap((term, i) =>
    term.is === "length" && isSide(terms, i) ? [{ term, next: terms[i + 1] }] : [],
  );
  const [first, second] = sides;
  if (!first || sides.length > 3 || (sides.length === 3 && second!.next?.text !== "×")) return null;
  if (!second && !(isEven || isA(first.next, "extent", "diameter"))) return null;
  const bearing = terms.find(
    ({ is, start }) =>
      is === "bearing" && start > first.term.start && start < (second?.term.start ?? 0),
  );
  const other = second ?? (isA(first.next, "form", "square") ? first : []);
  return {
    type: "size",
    measures: [first, other].flat().map(({ term }) => term.means),
    isNorthFirst: bearing?.is === "bearing" && /^(?:north|south)$/.test(bearing.means.point),
    start: first.term.start,
    end: (second ?? first).term.end,
  };
}

/** A paragraph that opens with sides and no noun, "Ten by ten feet.", gives those of its room. */
export function bareSizeOf(sentence: readonly ProseTerm[]): SizeClaim[] {
  const [first, by, second, next] = sentence;
  if (first?.is !== "length" || by?.text !== "×" || second?.is !== "length") return [];
  if (first.means.unit === null || (next && next.text !== ",")) return [];
  if (sentence.some((term) => isA(term, "extent", "deep"))) return [];
  const measures = [first.means, second.means];
  return [{ type: "size", measures, isNorthFirst: false, start: first.start, end: second.end }];
}

function isSide(terms: readonly ProseTerm[], at: number): boolean {
  const [before, next] = [terms[at - 1], terms[at + 1]];
  if (isA(next, "extent", "high")) return false;
  if (before?.text === "×" || next?.text === "×") return true;
  return (
    isA(next, "extent", "side", "diameter") ||
    isA(next, "form") ||
    (next?.is === "bearing" && terms[at + 2]?.is === "bearing")
  );
}
