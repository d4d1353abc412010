/* `pillar 2 rows of 4`, and `shelves along west`. Every box here is from the room's origin. */
import type { Direction } from "../../../grammar/vocabulary.js";
import { boxAround, enclose, moveBox, overlaps, type Box } from "../../base/geometry/box.js";
import {
  acrossOf,
  axisOf,
  extentOf,
  middleOf,
  pointOn,
  sideOf,
  signOf,
  stripOn,
} from "../../base/geometry/compass.js";
import { HEADINGS, near, times } from "../../base/geometry/point.js";
import { sum } from "../../base/sum.js";
import { tidy } from "../../base/units.js";
import { traitsOf, turnedTo, type Furnishing } from "./item.js";
import { anchored, firstOnFloor } from "./patterns.js";
import { innerBoxOf, isOnFloor, type FloorSpace } from "./space.js";

/** For each thing, and for each square that the rows are drawn in or pushed out by. */
const COST = { rock: 300, door: 100, taken: 30, approach: 1, change: 2 } as const;

/** At either end, in squares. */
const MARGINS = [0, 1, 2, 3];

const MOST_PIECES = 200;

/** In squares: a smaller room has no space for an aisle. */
const ROOMY = 4;

/** Along the room's length, and drawn in from whichever end has something in the way. */
export function inRows(space: FloorSpace, item: Furnishing, rows: number, count: number): Box[] {
  const { footprint, doorways } = space;
  const [first] = footprint.shapes;
  const isPlain = first!.form === "rectangle" && !footprint.shapes.some(({ cut }) => cut);
  const bounds = isPlain ? first!.box : innerBoxOf(footprint);
  const longer = bounds.width > bounds.height ? "east" : "north";
  const heading = near(bounds.width, bounds.height) ? (doorways[0]?.wall ?? "north") : longer;
  const [axis, across] = [axisOf(heading), acrossOf(heading)];
  const size = turnedTo(item, heading);
  const spaced = (middle: number, length: number, many: number, breadth: number): number[] => {
    const even = length / many;
    // The grid is not worth a row that bunches up in the middle of the room.
    const least = Math.max(breadth, many > 2 ? (2 * even) / 3 : 0);
    const pitch = [Math.floor(even), Math.floor(2 * even) / 2].find((one) => one >= least) ?? even;
    return Array.from({ length: many }, (_, i) => middle + (i - (many - 1) / 2) * pitch);
  };
  const margins = count > MOST_PIECES ? [0] : MARGINS;
  const [length, breadth] = [extentOf(size, axis), extentOf(size, across)];
  const trials = [0, -1, 1].flatMap((wider) =>
    margins.flatMap((start) =>
      margins.flatMap((end) => {
        const span = extentOf(bounds, axis) - start - end;
        const width = extentOf(bounds, across) + wider * rows;
        if (
          (start + end > 0 && span < (length * count) / rows) ||
          (wider && width < breadth * rows)
        )
          return [];
        const stations = spaced(
          middleOf(bounds, axis) + (start - end) / 2,
          span,
          count / rows,
          length,
        );
        const boxes = spaced(middleOf(bounds, across), width, rows, breadth).flatMap((lane) =>
          stations.map((at) => tidied(boxAround(pointOn(axis, at, lane), size))),
        );
        const cost =
          COST.change * (start + end + 2 * Math.abs(wider)) +
          sum(boxes.map((box) => costOf(space, box)));
        return [{ boxes, cost }];
      }),
    ),
  );
  return trials.reduce((best, trial) => (trial.cost < best.cost ? trial : best)).boxes;
}

function tidied(box: Box): Box {
  return { ...box, x: tidy(box.x, 2), y: tidy(box.y, 2) };
}

function costOf(space: FloorSpace, box: Box): number {
  return (
    (isOnFloor(space.footprint, box) ? 0 : COST.rock) +
    (space.blocksDoor(box) ? COST.door : space.crowdsDoor(box) ? COST.approach : 0) +
    (space.isTaken(box) ? COST.taken : 0)
  );
}

/** From end to end of a wall, in as few pieces as the doors and `others` allow. */
export function runAlong(
  space: FloorSpace,
  item: Furnishing,
  wall: Direction,
  others: readonly Box[],
): Box[] {
  const { footprint } = space;
  const [axis, across] = [axisOf(wall), acrossOf(wall)];
  const [first] = footprint.shapes;
  const isStraight = first!.form === "rectangle" && !footprint.shapes.some(({ cut }) => cut);
  const bounds = isStraight ? first!.box : footprint.box;
  const length = extentOf(bounds, across);
  const steps = Math.min(MOST_PIECES, Math.max(1, Math.round(isStraight ? 2 * length : length)));
  const depth = Math.min(1, extentOf(bounds, axis));
  const aisle =
    traitsOf(item).aisle && isStraight && extentOf(bounds, axis) >= ROOMY && length >= ROOMY
      ? 1
      : 0;
  const outer = sideOf(bounds, wall) - signOf(wall) * aisle;
  const inner = outer - signOf(wall) * depth;
  const { underfoot, fitsUnderWindow } = traitsOf(item);
  const runs: Box[] = [];
  const ways: Box[] = [];
  for (let i = 0; i < steps; i++) {
    const lane = bounds[across] + (i * length) / steps;
    const flush = stripOn(
      axis,
      Math.min(outer, inner),
      Math.max(outer, inner),
      lane,
      length / steps,
    );
    const inland = { ...flush, [axis]: middleOf(bounds, axis) };
    const piece = firstOnFloor(footprint, flush, inland);
    // Where a curved wall has turned to face another way, the run is over.
    const isAside =
      !isStraight &&
      first!.form !== "polygon" &&
      first!.form !== "rectangle" &&
      Math.abs((2 * i + 1) / steps - 1) > 0.7;
    if (!piece || isAside || others.some((other) => overlaps(other, piece))) continue;
    if (!underfoot && space.blocksDoor(piece, fitsUnderWindow)) continue;
    const behind = moveBox(piece, times(HEADINGS[wall], aisle));
    if (aisle && space.blocksDoor(behind, fitsUnderWindow)) {
      ways.push(piece);
      continue;
    }
    const last = runs.at(-1);
    const goesOn =
      last && near(last[axis], piece[axis]) && near(last[across] + extentOf(last, across), lane);
    if (goesOn) runs[runs.length - 1] = enclose([last, piece]);
    else runs.push(piece);
  }
  const whole = runs.filter((run) => extentOf(run, across) > 0.75);
  if (aisle) {
    // One must be able to get behind it, and nothing else is to wander there.
    const [only] = whole;
    if (only && near(extentOf(only, across), length)) {
      const side = across === "x" ? "width" : "height";
      whole[0] = { ...only, [side]: length - 1 };
      ways.push({ ...only, [across]: only[across] + length - 1, [side]: 1 });
    }
    for (const way of ways) space.keepClear(way);
    for (const run of whole) space.take(moveBox(run, HEADINGS[wall]));
  }
  return whole.length > 0 ? whole : [anchored(footprint, item.size, wall)];
}
