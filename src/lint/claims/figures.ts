/* What a length measures, as the words on either side of it tell. */
import type { ProseMeasure } from "../prose/sentences.js";
import type { TextRange } from "./claim.js";
import { textOf, type ProseChunk } from "./noun-phrases.js";
import { isA } from "./terms.js";

export interface ProseFigure extends TextRange {
  readonly measure: ProseMeasure;
  /** A `fall` is a depth too, but may be a creature's. A `bare` one is its owner's only measure. */
  readonly of: "depth" | "fall" | "height" | "side" | "north" | "square" | "diameter" | "bare";
}

/** An attributive length is among its noun's adjectives: "a 20-foot ceiling". */
export function figureAt(
  chunks: readonly ProseChunk[],
  at: number,
  isAttributive = false,
): ProseFigure | null {
  const length = chunks[at];
  if (length?.is !== "length") return null;
  const { means: measure, start, end } = length;
  const of = dimensionAt(chunks, at, isAttributive);
  return of && { measure, of, start, end };
}

function dimensionAt(
  chunks: readonly ProseChunk[],
  at: number,
  isAttributive: boolean,
): ProseFigure["of"] | null {
  const [next, after] = [chunks[at + 1], chunks[at + 2]];
  const before =
    chunks[
      /^(?:for|of)$/.test(textOf(chunks[at - 1])) ||
      (textOf(chunks[at - 1]) === "is" && chunks[at - 2]?.is === "extent")
        ? at - 2
        : at - 1
    ];
  if (isA(next, "extent", "deep") || isA(before, "extent", "depth")) return "depth";
  if (isA(next, "extent", "high") || isA(before, "extent", "height") || isA(next, "vertical", "up"))
    return "height";
  if (
    textOf(next) === "above" &&
    (!after ||
      after.is === "mark" ||
      /^(?:floor|flags|flagstones|you|heads|ground)$/.test(textOf(after)))
  )
    return "height";
  if (textOf(next) === "×" || textOf(before) === "×" || isA(next, "extent", "side")) return "side";
  if (isA(next, "extent", "diameter")) return "diameter";
  if (isA(next, "form")) return "square";
  const axis = isA(next, "preposition", "from") ? after : next;
  if (axis?.is === "bearing") {
    const isAxis = chunks.slice(at + 2, at + 5).some((one) => one.is === "bearing" && one !== axis);
    return isAxis ? (/^(?:north|south)$/.test(axis.means.point) ? "north" : "side") : null;
  }
  const isFall =
    [before, next].some((one) => isA(one, "verb", "down") || isA(one, "vertical", "down")) ||
    (isA(next, "preposition", "to") && textOf(after) === "bottom") ||
    (textOf(next) === "below" && (!after || after.is === "mark"));
  if (isFall) return "fall";
  const isLast =
    !next ||
    next.is === "joint" ||
    isA(next, "space", "here") ||
    (next.is === "mark" && after?.is !== "doubt");
  return isLast || (isAttributive && next.is === "word") ? "bare" : null;
}
