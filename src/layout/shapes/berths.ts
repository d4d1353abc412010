import type { Direction } from "../../../grammar/vocabulary.js";
import { EPSILON } from "../../geometry/point.js";
import { stretchesOf, type Outline } from "./walls.js";

/** On a slant each offset has a line of its own, and only so many are tried. */
const MOST_ON_A_SLANT = 9;

/** Offsets that an opening may take, all measured from one line. */
export interface Berth {
  readonly wall: Direction;
  readonly least: number;
  readonly most: number;
  readonly line: number;
  /** Only for want of better: see `Stretch`. */
  readonly grazing: boolean;
}

/** The best first. A stated offset has one at most. */
export function berthsOf(
  outline: Outline,
  wall: Direction,
  offset: number | null,
  width: number,
): Berth[] {
  const only = (at: number, grazing = false): Berth[] => {
    const fits = at > -EPSILON && at + width < outline.wallLength(wall) + EPSILON;
    const line = fits ? outline.lineAt(wall, at, width) : null;
    return line === null ? [] : [{ wall, least: at, most: at, line, grazing }];
  };
  if (offset !== null) return only(offset);
  return stretchesOf(outline, wall).flatMap(({ from, to, line, grazing = false }) => {
    if (to - from < width - EPSILON) return [];
    const berth = { wall, least: from, most: Math.max(from, to - width), grazing };
    if (line === null) {
      return offsetsNear(middleOffset(to, width), berth, MOST_ON_A_SLANT).flatMap((at) =>
        only(at, grazing),
      );
    }
    const solid = outline.plain || (only(berth.least)[0] && only(berth.most)[0]);
    return solid ? [{ ...berth, line }] : [];
  });
}

/** Without the grazing ones, unless there are no others. */
export function choiceOf(berths: readonly Berth[]): readonly Berth[] {
  return berths[0]?.grazing === false ? berths.filter(({ grazing }) => !grazing) : berths;
}

/** On the grid, ties going north or west. */
export function middleOffset(wallLength: number, width: number): number {
  return Math.max(0, Math.ceil((wallLength - width) / 2 - 0.5 - EPSILON));
}

/** Whole offsets in the range, from the one nearest `wanted` outward; its start if it has none. */
export function offsetsNear(
  wanted: number,
  { least, most }: Pick<Berth, "least" | "most">,
  count: number,
): number[] {
  const [low, high] = [Math.ceil(least - EPSILON) + 0, Math.floor(most + EPSILON)];
  if (low > high || least === most) return [least];
  const first = Math.min(high, Math.max(low, Math.round(wanted)));
  const offsets = [first];
  for (let step = 1; offsets.length < Math.min(count, high - low + 1); step++) {
    if (first + step <= high) offsets.push(first + step);
    if (first - step >= low) offsets.push(first - step);
  }
  return offsets;
}
