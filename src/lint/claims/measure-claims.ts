/* What a mention's figures claim: a depth, the ceiling's height, or the room's size. */
import type { RoomClaim, SizeClaim } from "./claim.js";
import { isHollow, isThisRoom, type Mention } from "./mention.js";
import { textOf } from "./noun-phrases.js";
import { isA } from "./terms.js";
import { entriesOf, type WordTable } from "./word-table.js";

export function* measureClaims(mention: Mention, table: WordTable): Generator<RoomClaim> {
  const { head, role, figures } = mention;
  const isCeiling = isOwnCeiling(mention, table);
  const isAloft =
    isCeiling || (role !== "subject" && textOf(mention.phrase) === entriesOf(table.ceilings)[0]);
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
    const isCeilings = isCeiling ? of === "height" || of === "bare" : isInterior && of === "height";
    if (isCeilings || (isAloft && (of === "height" || of === "clearance")))
      yield { type: "height", isLeast: !isCeilings, measure, start, end };
  }
  const isTopic = role === "subject" || mention.phrase.determiners.includes("this");
  const size = isTopic && (isThisRoom(mention) || (!head && role === "subject")) && sizeOf(mention);
  if (size) yield size;
}

/** What hangs "from the ceiling, 10 feet up" is at that height, and "the coach roof" is a coach's. */
function isOwnCeiling({ head, phrase, role, isDescribed }: Mention, table: WordTable): boolean {
  const nouns = entriesOf(table.ceilings);
  const words = phrase.modifiers.filter(({ is }) => is === "word");
  const isPlain =
    words.length === 1 ||
    textOf(phrase) === nouns[0] ||
    table.adjectives.test(words.at(-2)?.text ?? "");
  return (
    !head &&
    nouns.includes(textOf(phrase)) &&
    isPlain &&
    (/^(?:subject|object|behind|to)$/.test(role) ||
      isDescribed ||
      phrase.modifiers.some(({ is }) => is === "length") ||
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
