/* Numbers with no word before them: a size, a measure or a count, by the statement's noun. */
import { wordOf, type ParsedPart } from "../../../grammar/parser.js";
import { isDirection } from "../../../grammar/words.js";
import { inUnits } from "../lengths.js";
import type { StatementBuilder } from "./builder.js";
import { READERS, readMeasure, readOffset, readSize } from "./clauses.js";
import { isOfCount, isPlural, saysRound } from "./counts.js";
import { cite, type StatementError } from "./faults.js";

export function readNumber(
  builder: StatementBuilder,
  part: ParsedPart,
  parts: readonly ParsedPart[],
): void {
  const { bare, family, clauses } = builder.row;
  const { value } = part;
  if (isOfCount(builder, part, parts)) return;
  const at = parts.indexOf(part);
  const isDiameter = [parts[at - 1], parts[at + 1]].some((other) => wordOf(other) === "diameter");
  if (bare === "size" || ((value.type === "size" || isDiameter) && clauses.includes("size")))
    return readSize(builder, part);
  if (bare) return readMeasure(builder, part, bare);
  const written = builder.textAt(part);
  if (value.type === "size" && builder.noun === "passage")
    throw builder.misplaced(
      part,
      `A corridor with a size is a \`hall\`: ${cite(`hall ${written}`)}. One between two rooms takes \`via\` and \`width\`.`,
    );
  if (value.type !== "length" || (family !== "exit" && !clauses.includes("size")))
    throw builder.misplaced(part);
  if (written.includes(",") && family !== "exit")
    throw builder.ambiguous(part, `${cite(written)} needs a word before it.`, [
      `at ${written}`,
      ...(builder.scale.units === "m" ? [`size ${written.replace(",", ".")}`] : []),
    ]);
  if (family === "exit") return readOnExit(builder, part, parts);
  const hasUnit = /\D$/.test(value.first.text);
  // A well had no depth in the first release, which read `well 10 ft` as its size.
  const mayBeDepth = clauses.includes("depth") && builder.spelling !== "well";
  if (parts.some(saysRound) || (hasUnit && !mayBeDepth)) {
    if (
      isDirection(wordOf(parts[at + 1]) ?? "") &&
      hasUnit &&
      !isBeforeWall(builder, parts[at + 1]!)
    )
      throw builder.ambiguous(part, `${cite(written)} could be its size, or a distance.`, [
        `size ${written}`,
      ]);
    return readSize(builder, part);
  }
  const readings = [
    `size ${written}`,
    ...(["depth", "height"] as const)
      .filter((word) => clauses.includes(word))
      .map((word) => `${word} ${written}`),
    ...(clauses.includes("count") && /^\d+$/.test(written) ? [`count ${written}`] : []),
  ];
  throw builder.ambiguous(part, `${cite(written)} needs a word to say what it measures.`, readings);
}

/** As in `north wall`. */
export function isBeforeWall({ text }: StatementBuilder, part: ParsedPart): boolean {
  return /^\s+wall\b/i.test(text.slice(part.end));
}

/** The rest of `at 5 15 25`, or the length in `corridor east 40 ft`. */
function readOnExit(
  builder: StatementBuilder,
  part: ParsedPart,
  parts: readonly ParsedPart[],
): void {
  const { phrase, places, scale } = builder;
  const before = parts[parts.indexOf(part) - 1];
  if (
    phrase.noun === "passage" &&
    before?.end === places.wall?.end &&
    before &&
    /\D$/.test(builder.textAt(part))
  )
    return READERS.via(builder, part);
  const last = phrase.further?.at(-1) ?? phrase.offset;
  const isSeveral =
    isPlural(builder.spelling) ||
    /^(?:window|bars)$/.test(phrase.noun) ||
    parts.some(({ keyword }) => keyword === "to");
  if (
    last !== undefined &&
    isSeveral &&
    before!.end === places.offset!.end &&
    !part.afterComma &&
    before!.keyword?.startsWith("from") !== true
  ) {
    const offset = readOffset(builder, part, part.value);
    if (inUnits(offset, scale) > inUnits(last, scale)) {
      phrase.further = [...(phrase.further ?? []), offset];
      places.offset = { start: places.offset!.start, end: part.end };
      return;
    }
  }
  throw numberOnExit(builder, part, parts);
}

function numberOnExit(
  builder: StatementBuilder,
  part: ParsedPart,
  parts: readonly ParsedPart[],
): StatementError {
  const written = builder.textAt(part);
  if (part.start < builder.placeOf("noun").start && /^\d+$/.test(written)) {
    const readings = [`${written} along`, `width ${written}`];
    return builder.ambiguous(part, `${cite(written)} could be a count, or a width.`, readings);
  }
  const readings = [`via ${written}`, `width ${written}`, `at ${written}`];
  const mayBeRoom = /^\d+$/.test(written) && !parts.some(({ keyword }) => keyword === "to");
  const room = mayBeRoom ? "the room that it leads to, " : "";
  return builder.ambiguous(
    part,
    `${cite(written)} could be ${room}the corridor's length, its width, or a place on the wall.`,
    mayBeRoom ? [`to ${written}`, ...readings] : readings,
  );
}
