import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import { moveBox, type Box } from "../../base/geometry/box.js";
import { acrossOf, axisOf, extentOf, middleOf, signOf } from "../../base/geometry/compass.js";
import { HEADINGS, OPPOSITE } from "../../base/geometry/point.js";
import type { Footprint } from "../shapes/footprint.js";
import { stanceOf, traitsOf, type Furnishing } from "./item.js";
import { MOST_SUPPORTS, sideTowards } from "./neighbours.js";
import { wallsBeside } from "./space.js";

/** Copies past this many have no say. */
const VOTERS = 16;

/**
 * Away from the wall at its back, or into the wall for stairs. It depends on the boxes and the
 * floor alone, so a thing faces the same way once its place is written out.
 */
export function facingOf(item: Furnishing, boxes: readonly Box[], footprint: Footprint): Direction {
  if (item.facing) return item.facing;
  if (item.placement.kind === "run" && traitsOf(item).turn !== "walked")
    return OPPOSITE[item.placement.wall];
  const { walked, endOn } = stanceOf(item);
  const size = boxes[0] ?? item.size;
  const scores = DIRECTIONS.map((back) => {
    const [deep, wide] = [extentOf(size, axisOf(back)), extentOf(size, acrossOf(back))];
    return Math.sign(endOn ? deep - wide : wide - deep) * 10 * VOTERS;
  });
  for (const box of boxes.slice(0, VOTERS)) {
    const walls = wallsBeside(footprint, box);
    DIRECTIONS.forEach((back, i) => {
      const axis = axisOf(back);
      const offCentre = middleOf(box, axis) - middleOf(footprint.box, axis);
      // A cut may have left the room no floor.
      const toward = (signOf(back) * offCentre) / extentOf(footprint.box, axis) || 0;
      scores[i]! += (walls.includes(back) ? 2 : 0) + Math.round(toward * 100) / 100;
    });
  }
  const back = DIRECTIONS[scores.indexOf(Math.max(...scores))]!;
  return walked ? back : OPPOSITE[back];
}

/** The ground from which one steps onto stairs, which is kept as clear as a doorway. */
export function footOf(item: Furnishing, box: Box, footprint: Footprint): Box | null {
  if (!stanceOf(item).walked || traitsOf(item).underfoot) return null;
  return moveBox(box, HEADINGS[OPPOSITE[facingOf(item, [box], footprint)]]);
}

/** The ground from which one tends a fire or opens a cupboard. */
export function groundBefore(item: Furnishing, box: Box, footprint: Footprint): Box {
  return moveBox(box, HEADINGS[facingOf(item, [box], footprint)]);
}

/**
 * Where the copies don't all face one way: a chair faces the table beside it, and a copy at another
 * wall turns its back to that one. Like `facingOf`, it depends on boxes alone.
 */
export function facingsOf(
  index: number,
  items: readonly Furnishing[],
  boxes: readonly (readonly Box[])[],
  footprint: Footprint,
  common: Direction,
): { facings?: Direction[] } {
  const item = items[index]!;
  const { turn, standsBy } = traitsOf(item);
  if (
    item.facing ||
    item.placement.kind === "run" ||
    !turn ||
    turn === "walked" ||
    turn === "pointing"
  )
    return {};
  // Between two kinds, it faces the one that it likes better.
  const supports = (standsBy ?? []).map((kind) =>
    items
      .flatMap((other, i) => (other.kind === kind && other.round <= item.round ? boxes[i]! : []))
      .slice(0, MOST_SUPPORTS),
  );
  const facings = boxes[index]!.map((box) => {
    const walls = wallsBeside(footprint, box);
    const isInLine = walls.length === 0 || walls.includes(OPPOSITE[common]);
    const side = supports.map((ofKind) => sideTowards(box, ofKind)).find(Boolean);
    return side ?? (isInLine ? common : facingOf(item, [box], footprint));
  });
  return facings.some((facing) => facing !== common) ? { facings } : {};
}
