/* Places all that stands in one room. Every box here is from the room's origin. */
import { boxAround, centerOf, overlaps, type Box } from "../../base/geometry/box.js";
import type { Region } from "../../base/geometry/region.js";
import { sum } from "../../base/sum.js";
import { floorOf, liesOn, meetsFloor } from "../shapes/floor.js";
import type { Footprint } from "../shapes/footprint.js";
import { around } from "./around.js";
import { plainBand } from "./bands.js";
import { footOf, groundBefore } from "./facing.js";
import { placeFree } from "./free.js";
import {
  isFixture,
  isGroundCover,
  ROUND,
  traitsOf,
  type Furnishing,
  type FurnishRound,
} from "./item.js";
import { coverOf } from "./partitions.js";
import { along, anchored } from "./patterns.js";
import { inRows, runAlong } from "./rows.js";
import { FloorSpace, type Doorway } from "./space.js";

/** Tests of a box against a side of the outline, for all the rows and rings of a room together. */
const MOST_TESTS = 2_000_000;

const MOST_FIXTURES = 64;

/** The boxes of each item, or null while it has no place. */
type Placed = (Box[] | null)[];

/** Null if its place depends on the doors or on other things. */
export function statedBoxes(footprint: Footprint, item: Furnishing): Box[] | null {
  const { placement, size } = item;
  if (placement.kind === "band" || placement.kind === "verge")
    return [...plainBand(footprint, item, placement).cover];
  if (placement.kind === "line") return coverOf(footprint, item, placement);
  if (placement.kind === "points") return placement.points.map(({ x, y }) => ({ x, y, ...size }));
  if (placement.kind === "anchor") return [anchored(footprint, size, placement.anchor)];
  return placement.kind === "flood" ? [footprint.box] : null;
}

/** The boxes of the first few fixtures. */
export function fixedBoxes(footprint: Footprint, items: readonly Furnishing[]): Box[] {
  const fixtures = items.filter(isFixture).slice(0, MOST_FIXTURES);
  return fixtures.flatMap((item) => statedBoxes(footprint, item)!).slice(0, MOST_FIXTURES);
}

/** Fills the gaps in `placed`, but for those of the free things. */
function placeFixed(space: FloorSpace, items: readonly Furnishing[], placed: Placed): void {
  const waiting = [...items.keys()].filter((i) => !placed[i]);
  const placements = waiting.map((i) => items[i]!.placement);
  const copies = sum(placements.map((placement) => ("count" in placement ? placement.count : 0)));
  // Where there are too many to fit to the outline one by one, rows and rings follow its box.
  const frame = copies * space.sides > MOST_TESTS ? space.boxed() : space;
  const put = (i: number, boxes: Box[] | null): void => {
    placed[i] = boxes;
    takeAll(space, items[i]!, boxes);
  };
  for (const i of waiting) put(i, statedBoxes(space.footprint, items[i]!));
  for (const [i, item] of items.entries()) {
    const box = traitsOf(item).approached && isFixture(item) && placed[i]?.[0];
    if (box) space.keepFront(groundBefore(item, box, space.footprint));
  }
  // Runs take no notice of these: they are never pinned, and must not change when stairs are.
  const feet = items
    .flatMap((item, i) => (placed[i]?.[0] && footOf(item, placed[i][0], space.footprint)) ?? [])
    .slice(0, MOST_FIXTURES);
  for (const i of waiting) {
    const { placement, size } = items[i]!;
    if (placement.kind === "around") put(i, around(frame, size, placement.count));
    if (placement.kind === "along")
      put(i, along(frame, items[i]!, placement.count, placement.wall, feet));
  }
  for (const i of waiting) {
    const item = items[i]!;
    const { placement } = item;
    if (placement.kind === "rows") {
      const boxes = inRows(frame, item, placement.rows, placement.count);
      const clear = placement.fills
        ? boxes.filter((box) => !frame.isTaken(box) && !frame.blocksDoor(box))
        : [];
      put(i, 2 * clear.length > boxes.length ? clear : boxes);
    }
    if (placement.kind !== "run") continue;
    const others = items.flatMap((other, j) => (breaksRun(other, item) ? (placed[j] ?? []) : []));
    put(i, runAlong(frame, item, placement.wall, others));
  }
}

/** Ground runs on under anything, and a hanging behind all that isn't built against the wall. */
function breaksRun(other: Furnishing, run: Furnishing): boolean {
  const [{ surface, covering, habit }, { area, hung }] = [traitsOf(other), traitsOf(run)];
  return !area && !surface && !covering && other.kind !== "light" && (!hung || habit === "wall");
}

function takeAll(
  space: FloorSpace,
  { placement, kind, laid }: Furnishing,
  boxes: Box[] | null,
): void {
  if (traitsOf({ kind }).covering) return;
  if (boxes && placement.kind !== "flood") for (const box of laid?.cover ?? boxes) space.take(box);
}

/**
 * Furnishes a room as far as the round `last`, and returns the floor as that round leaves it. Free
 * things are placed in the rounds before `freeBefore`, and otherwise left null.
 */
export function furnishRounds(
  footprint: Footprint,
  doorways: readonly Doorway[],
  items: readonly Furnishing[],
  last: FurnishRound,
  freeBefore: number,
): { space: FloorSpace; placed: Placed } {
  const placed: Placed = items.map(() => null);
  let space: FloorSpace | undefined;
  for (const round of Object.values(ROUND)) {
    if (round > last || (round < last && !items.some((item) => item.round === round))) continue;
    const seen = doorways.filter(({ unseen }) => !unseen || round === ROUND.secret);
    space = new FloorSpace(footprint, seen);
    const indices = [...items.keys()].filter((i) => items[i]!.round <= round);
    const [own, boxes] = [indices.map((i) => items[i]!), indices.map((i) => placed[i] ?? null)];
    for (const [i, item] of own.entries()) takeAll(space, item, boxes[i] ?? null);
    // A placed light is no secret, though the player map doesn't show it.
    for (const item of items)
      if (item.round === ROUND.lights && round < item.round)
        takeAll(space, item, statedBoxes(footprint, item));
    placeFixed(space, own, boxes);
    if (round < freeBefore && boxes.includes(null)) placeFree(space, own, boxes);
    indices.forEach((index, i) => (placed[index] = boxes[i] ?? null));
  }
  return { space: space!, placed };
}

/** The boxes of each item. */
export function furnish(
  footprint: Footprint,
  doorways: readonly Doorway[],
  items: readonly Furnishing[],
): Box[][] {
  const last = items.reduce<FurnishRound>(
    (most, { round }) => (round > most ? round : most),
    ROUND.open,
  );
  return furnishRounds(footprint, doorways, items, last, Infinity).placed as Box[][];
}

/** The room's floor, once its caves have taken in what stands beyond their bare outlines. */
export function furnishedFloor(
  { shapes, floor }: Footprint,
  items: readonly Furnishing[],
  boxes: readonly (readonly Box[])[],
): Region {
  if (!shapes.some(({ form }) => form === "cave")) return floor;
  const contents = items
    .flatMap((item, i) => {
      if (item.placement.kind === "flood" || item.band || traitsOf(item).surface === "terrace")
        return [];
      if (traitsOf(item).falls || item.placement.kind === "line") return [];
      if (!isGroundCover(item)) return boxes[i]!;
      const heart = { width: Math.min(1, item.size.width), height: Math.min(1, item.size.height) };
      return boxes[i]!.map((box) => boxAround(centerOf(box), heart));
    })
    .filter((box) => !liesOn(floor, box));
  return contents.length > 0 ? floorOf(shapes, contents) : floor;
}

export function isWhollyOutside(footprint: Footprint, floor: Region, box: Box): boolean {
  if (!overlaps(footprint.box, box)) return true;
  return !footprint.isRectangle && !meetsFloor(floor, box);
}
