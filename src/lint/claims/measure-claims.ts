/* What a mention's figures claim: a depth, the ceiling's height, or the room's size. */
import type { RoomClaim, SizeClaim } from "./claim.js";
import { isHollow, isThisRoom, type Mention } from "./mention.js";
import { textOf } from "./noun-phrases.js";
import { isA, type ProseTerm } from "./terms.js";
import { entriesOf, type WordTable } from "./word-table.js";

export function* measureClaims(
  mention: Mention,
  sentence: readonly ProseTerm[],
  table: WordTable,
): Generator<RoomClaim> {
  const { head, role, figures } = mention;
  const isCeiling = isOwnCeiling(mention, table);
  // What hangs "from the ceiling, 12 feet up" shows that the ceiling is no lower.
  const isAloft =
    role === "from" &&
    textOf(mention.phrase) === "ceiling" &&
    sentence.some(({ text }) => /^(?:hang|dangl)/.test(text));
  // A tower's height is taken from outside, and what "crosses the hall 12 feet up" has its own.
  const isInterior =
    (role === "subject" || mention.phrase.determiners.includes("a")) &&
    isA(head, "space", "room") &&
    !head!.name &&
    !/(?:tower|house|belfry|mill)$/.test(head!.text);
  for (const { of, measure, start, end } of figures) {
    if (measure.unit === null) continue;
    const isDepth = of === "depth" || (of === "fall" && !isA(head, "thing", "water", "river"));
    if (isHollow(mention) && isDepth)
      yield { type: "depth", kind: head!.means as string, measure, start, end };
    if (isCeiling ? of === "height" || of === "bare" : (isInterior || isAloft) && of === "height")
      yield { type: "height", isLeast: isAloft && !isCeiling, measure, start, end };
  }
  // "In this 20-foot-square office", but not "a rug covers this room, 20 feet square".
  const isInName =
    mention.phrase.determiners.includes("this") &&
    figures.every(({ end }) => end <= mention.phrase.end);
  const isSized =
    role === "subject" ? isThisRoom(mention) || !head : isThisRoom(mention) && isInName;
  const size = isSized && sizeOf(mention);
  if (size) yield size;
}

/** What hangs "from the ceiling, 10 feet up" is at that height, and "the coach roof" is a coach's. */
function isOwnCeiling(
  { head, phrase, role, isDescribed }: Mention,
  { ceilings }: WordTable,
): boolean {
  const nouns = entriesOf(ceilings);
  const words = phrase.modifiers.filter(({ is }) => is === "word");
  const isPlain = words.length === 1 || textOf(phrase) === nouns[0];
  return (
    !head &&
    nouns.includes(textOf(phrase)) &&
    isPlain &&
    (/^(?:subject|object|behind|to)$/.test(role) ||
      // "From the ceiling, which is 25 feet high."
      (isDescribed && textOf(phrase) === nouns[0]) ||
      (role !== "with" && phrase.determiners.includes("a")))
  );
}

function sizeOf(mention: Mention): SizeClaim | null {
  const { figures, said } = mention;
  const sides = figures.filter(({ of }) => /^(?:side|north|square|diameter)$/.test(of));
  const [first, second] = sides;
  if (!first || sides.length > 3) return null;
  const isEven = said.some((term) => isA(term, "form", "round", "square", "octagonal"));
  if (!second && !isEven && first.of !== "diameter" && first.of !== "square") return null;
  const other = second ?? (first.of === "square" ? first : []);
  return {
    type: "size",
    measures: [first, other].flat().map(({ measure }) => measure),
    isNorthFirst: first.of === "north",
    isOfRoom: isThisRoom(mention),
    start: first.start,
    end: (second ?? first).end,
  };
}
