/* Several things that nobody placed one by one: `4 pillars`, `3 barrels in the ne corner`. */
import { boxAround, centerOf, grow, overlaps, type Box } from "../../base/geometry/box.js";
import { BoxIndex } from "../../base/geometry/box-index.js";
import { distance, type Point } from "../../base/geometry/point.js";
import type { GroupPlacement } from "../../model/dungeon.js";
import { candidatesFor, COST, crowdingOf, type Candidate } from "./candidates.js";
import { traitsOf, type Furnishing } from "./item.js";
import { anchored, partlyOnFloor } from "./patterns.js";
import { inRows } from "./rows.js";
import { isOnFloor, type FloorSpace } from "./space.js";

/** What the distance to the nearest of the group adds to the cost of a place. */
type Company = (gap: number) => number;

const HUDDLED: Company = (gap) => 4 * gap;
const APART: Company = (gap) => 5 / gap;
const SCATTERED: Company = (gap) => 22 / gap;
const PACKED: Company = () => 0;

const CORNERS = ["nw", "se", "ne", "sw"] as const;

/** `most` bounds the places that are tried on each axis. Those that find none are piled up. */
export function placeGroup(
  space: FloorSpace,
  item: Furnishing,
  group: GroupPlacement,
  most: number,
): Box[] {
  const { count, near } = group;
  const { habit, grouping, covering } = traitsOf(item);
  const isClear = (box: Box): boolean =>
    isOnFloor(space.footprint, box) && (!!covering || !space.isTaken(box));
  if (!near && habit === "quarter" && count >= 4 && count % 2 === 0) {
    const rows = inRows(space, item, 2, count);
    const isRoomy = rows.every((box, i) =>
      rows.slice(0, i).every((other) => !overlaps(i === 1 ? grow(other, 0.25) : other, box)),
    );
    if (isRoomy && rows.every((box) => isClear(box) && !space.blocksDoor(box))) return rows;
  }
  if (near === "in the corners" && count > CORNERS.length) {
    const heaps = CORNERS.flatMap((corner, i) => {
      const share = Math.ceil((count - i) / CORNERS.length);
      return placeGroup(space, item, { ...group, count: share, near: corner }, most);
    });
    const index = new BoxIndex(heaps, (box) => box);
    if (heaps.every((box) => index.within(box).length === 1)) return heaps;
  }
  const isCornered = near === "in a corner" || near === "in the corners";
  const places = Math.max(
    most,
    Math.min(96, 3 * Math.ceil(Math.sqrt(count) * Math.max(1, item.size.width))),
  );
  const target =
    near && !isCornered
      ? typeof near === "string"
        ? anchored(space.footprint, item.size, near)
        : { ...near, ...item.size }
      : null;
  const free = (
    target
      ? around(space, item, target, count)
      : candidatesFor(space, item, places, isCornered ? "corner" : habit)
  )
    .filter(({ box }) => isClear(box))
    .map(({ box, cost }) => ({ box, cost: cost + (target ? 0 : crowdingOf(space, item, box)) }));
  const isHuddled = near ? near !== "in the corners" : grouping === "huddled";
  const company = isHuddled
    ? HUDDLED
    : near || habit === "wild" || habit === "open"
      ? SCATTERED
      : APART;
  const mirror = grouping === "mirrored" && !near ? mirrorOf(space) : null;
  let boxes = choose(free, count, company, mirror);
  if (boxes.length < count) {
    // Row upon row, with no thought for looks.
    const ordered = free.map(({ box, cost }) => ({
      box,
      cost: (cost >= COST.door ? 1e9 : 0) + box.y * 1e3 + box.x,
    }));
    const packed = choose(ordered, count, PACKED, null);
    if (packed.length > boxes.length) boxes = packed;
  }
  const spare = boxes[0] ?? partlyOnFloor(space.footprint, boxAround(space.middle, item.size));
  return Array.from({ length: count }, (_, i) => boxes[i] ?? spare);
}

/** Places edge to edge about a target, the nearest best. */
function around(space: FloorSpace, item: Furnishing, target: Box, count: number): Candidate[] {
  const { fitsUnderWindow } = traitsOf(item);
  const reach = Math.min(40, 2 * Math.ceil(Math.sqrt(count)) + 2);
  const steps = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
  return steps.flatMap((down) =>
    steps.map((across) => {
      const box = {
        ...target,
        x: target.x + across * target.width,
        y: target.y + down * target.height,
      };
      return {
        box,
        cost: 6 * distance(box, target) + (space.blocksDoor(box, fitsUnderWindow) ? COST.door : 0),
      };
    }),
  );
}

/** Across the line that runs from the first door to the head of the room. */
function mirrorOf({ middle, doorways }: FloorSpace): (point: Point) => Point {
  const wall = doorways[0]?.wall;
  return wall === "east" || wall === "west"
    ? ({ x, y }) => ({ x, y: 2 * middle.y - y })
    : ({ x, y }) => ({ x: 2 * middle.x - x, y });
}

/** The best place each time, until there are enough or none is left. */
function choose(
  candidates: readonly Candidate[],
  count: number,
  company: Company,
  mirror: ((point: Point) => Point) | null,
): Box[] {
  let open = candidates.map(({ box, cost }) => ({ box, cost, at: centerOf(box), gap: NaN }));
  const chosen: Box[] = [];
  let twin: Point | null = null;
  while (chosen.length < count && open.length > 0) {
    const wantsPair: boolean | null = mirror && !twin && count - chosen.length > 1;
    const totalOf = ({ box, cost, at, gap }: (typeof open)[number]): number => {
      if (twin && cost < COST.door && distance(at, twin) < 0.01) return -1;
      const isLone = wantsPair && mirror && overlaps(grow(box, 0.25), boxAround(mirror(at), box));
      return cost + (chosen.length > 0 ? company(gap) : 0) + (isLone ? 9 : 0);
    };
    let [best, least] = [open[0]!, Infinity];
    for (const one of open) {
      const total = totalOf(one);
      if (total < least) [best, least] = [one, total];
    }
    chosen.push(best.box);
    twin = wantsPair && mirror ? mirror(best.at) : null;
    open = open.filter((one) => !overlaps(one.box, best.box));
    for (const one of open) {
      const gap = distance(one.at, best.at);
      if (!(one.gap <= gap)) one.gap = gap;
    }
  }
  return chosen;
}
