/* How well an upper floor stands on the rooms below it. */
import { commonArea } from "../../base/geometry/bars.js";
import { centerOf, moveBox, type Box } from "../../base/geometry/box.js";
import { extentOf } from "../../base/geometry/compass.js";
import { distance, EPSILON, near, type Point } from "../../base/geometry/point.js";
import { sum } from "../../base/sum.js";
import type { RoomBox } from "../facts.js";
import type { HousePart } from "./parts.js";

/** For each square of floor with nothing under it, and each square of wall that stands on a wall. */
const COST = { overhang: 5, onWall: -1 } as const;

/** About this many shifts are tried on each axis, besides those that put a wall on a wall. */
const SHIFTS = 12;

/** In squares: a tower that juts out by this much still stands on the wall below. */
const WALL = 0.15;

export function supportCost(
  { boxes }: Pick<HousePart, "boxes">,
  origin: Point,
  support: readonly RoomBox[],
): number {
  return sum(
    boxes.map((own) => {
      const box = moveBox(own, origin);
      const under = support.filter((other) => commonArea(box, other) > EPSILON);
      const tower =
        own.circle &&
        under.find(
          (other) => other.circle && 2 * distance(centerOf(other), centerOf(box)) < other.width,
        );
      if (tower) return towerCost(box, tower);
      const bare = box.width * box.height - sum(under.map((other) => commonArea(box, other)));
      const onWalls = sum(under.map((other) => wallsInCommon(box, other)));
      return COST.overhang * Math.max(0, bare) + COST.onWall * onWalls;
    }),
  );
}

/** One tower stands in the middle of another, but over a ring at its side, where stairs can meet. */
function towerCost(box: Box, below: RoomBox): number {
  const aside = distance(centerOf(box), centerOf(below));
  const beyond = aside + (box.width - below.width) / 2;
  return (
    COST.overhang * box.width * Math.max(0, beyond - WALL) +
    COST.onWall * 4 * Math.min(box.width, below.width) +
    (below.circle === "ring" ? Math.abs(beyond) : aside)
  );
}

function wallsInCommon(a: Box, b: Box): number {
  const flush = (axis: "x" | "y"): number =>
    Number(near(a[axis], b[axis])) +
    Number(near(a[axis] + extentOf(a, axis), b[axis] + extentOf(b, axis)));
  const shared = (axis: "x" | "y"): number =>
    Math.min(a[axis] + extentOf(a, axis), b[axis] + extentOf(b, axis)) - Math.max(a[axis], b[axis]);
  return flush("x") * shared("y") + flush("y") * shared("x");
}

/** The places in `range` that are worth trying for a part's origin, with the best first. */
export function standsFor(part: HousePart, range: Box, support: readonly RoomBox[]): Point[] {
  const own = part.boxes[0]!;
  const linesOn = (axis: "x" | "y"): number[] => {
    const [low, span] = [range[axis], extentOf(range, axis)];
    const stride = Math.ceil((span + 1) / SHIFTS);
    const even = Array.from({ length: Math.floor(span / stride) + 1 }, (_, i) => low + i * stride);
    const flush = support
      .flatMap((box) =>
        [0, extentOf(box, axis) - extentOf(own, axis)].map((by) => box[axis] + by - own[axis]),
      )
      .filter((line) => line > low - 1 + EPSILON && line < low + span + 1 - EPSILON);
    return [...new Set([...flush, ...even])];
  };
  const columns = linesOn("x");
  return linesOn("y")
    .flatMap((y) => columns.map((x) => ({ x, y })))
    .map((origin) => ({ origin, cost: supportCost(part, origin, support) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ origin }) => origin);
}
