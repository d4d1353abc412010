/* Places all that stands in one room. Every box here is from the room's origin. */
import { boxAround, centerOf, cornersOf, overlaps, type Box } from "../../geometry/box.js";
import { intersect } from "../../geometry/clip.js";
import type { Region } from "../../geometry/region.js";
import { floorOf, liesOn } from "../shapes/floor.js";
import type { Footprint } from "../shapes/footprint.js";
import { isFixture, isTerrain, supportsOf, type Item } from "./item.js";
import { along, anchored, around } from "./patterns.js";
import { isOnFloor, type Space } from "./space.js";
import { COST, crowdingOf, spotsFor, type Spot } from "./spots.js";

/** Of the best places that are still free, how many are weighed against their neighbours. */
const SHORTLIST = 8;

/** Tests of a box against a side of the outline, for all the free things of a room together. */
const MOST_TESTS = 20_000_000;

const MOST_FIXTURES = 64;

/** Null if its place depends on the doors or on other things. */
export function statedBoxes(footprint: Footprint, { placement, size }: Item): Box[] | null {
  if (placement.kind === "points") return placement.points.map(({ x, y }) => ({ x, y, ...size }));
  if (placement.kind === "anchor") return [anchored(footprint, size, placement.anchor)];
  return placement.kind === "flood" ? [footprint.box] : null;
}

/** The boxes of the first few fixtures. */
export function fixedBoxes(footprint: Footprint, items: readonly Item[]): Box[] {
  const fixtures = items.filter(isFixture).slice(0, MOST_FIXTURES);
  return fixtures.flatMap((item) => statedBoxes(footprint, item)!).slice(0, MOST_FIXTURES);
}

/** Puts down all but the free things, which are left null. */
export function placeFixed(space: Space, items: readonly Item[]): (Box[] | null)[] {
  const copies = items.reduce(
    (sum, { placement }) => sum + ("count" in placement ? placement.count : 0),
    0,
  );
  // Where there are too many to fit to the outline one by one, rows and rings follow its box.
  const frame = copies * space.sides > MOST_TESTS / 10 ? space.boxed() : space;
  return items.map((item) => {
    const { placement, size } = item;
    let boxes = statedBoxes(space.footprint, item);
    if (placement.kind === "around") boxes = around(frame, size, placement.count);
    if (placement.kind === "along") boxes = along(frame, size, placement.count, placement.wall);
    if (placement.kind !== "flood") for (const box of boxes ?? []) space.take(box);
    return boxes;
  });
}

/** The boxes of each item. The large free ones go first, as they have the fewest places. */
export function furnish(space: Space, items: readonly Item[]): Box[][] {
  const placed = placeFixed(space, items);
  const free = items.flatMap((item, i) => (placed[i] ? [] : [{ item, i }]));
  const kindOf = ({ kind, size, facing }: Item): string =>
    `${kind} ${size.width} ${size.height} ${facing}`;
  const kinds = new Set(free.map(({ item }) => kindOf(item))).size;
  const places = Math.max(4, Math.min(24, Math.sqrt(MOST_TESTS / 5 / kinds / (space.sides + 20))));
  const queues = new Map<string, Queue>();
  const supports = supportsIn(items);
  const urgency = ({ size, kind }: Item): number =>
    size.width * size.height + (kind === "dais" ? 1e-3 : 0);
  for (const { item, i } of free.sort((a, b) => urgency(b.item) - urgency(a.item))) {
    let queue = queues.get(kindOf(item));
    if (!queue) queues.set(kindOf(item), (queue = new Queue(spotsFor(space, item, places))));
    const box =
      onSupport(space, item, supports, placed) ??
      queue.next(space, item) ??
      boxAround(space.middle, item.size);
    space.take(box);
    placed[i] = [box];
  }
  return placed as Box[][];
}

/** The places for things of one kind and size, the best first. */
class Queue {
  #first = 0;
  #reused = 0;

  constructor(private readonly spots: readonly Spot[]) {}

  next(space: Space, item: Item): Box | null {
    const { spots } = this;
    while (this.#first < spots.length && space.isTaken(spots[this.#first]!.box)) this.#first++;
    let best: Spot | undefined;
    for (const { box, cost } of spots.slice(this.#first, this.#first + SHORTLIST)) {
      const total = cost + crowdingOf(space, item, box);
      if (!best || total < best.cost) best = { box, cost: total };
    }
    if (best && best.cost < COST.door) return best.box;
    // In a full room, a doorway is a better place than on top of something else.
    return (best ?? spots[this.#reused++ % spots.length])?.box ?? null;
  }
}

/** By kind, the items that have nothing on them yet. */
function supportsIn(items: readonly Item[]): Map<Item["kind"], number[]> {
  const supports = new Map<Item["kind"], number[]>();
  items.forEach(({ kind }, i) => {
    if (kind !== "dais" && kind !== "chasm" && kind !== "water") return;
    if (!supports.has(kind)) supports.set(kind, []);
    if (items[i]!.placement.kind !== "flood") supports.get(kind)!.push(i);
  });
  return supports;
}

/** A throne goes on the dais, and a bridge over the chasm. */
function onSupport(
  space: Space,
  item: Item,
  supports: Map<Item["kind"], number[]>,
  placed: readonly (Box[] | null)[],
): Box | null {
  for (const kind of supportsOf(item)) {
    const support = placed[supports.get(kind)?.[0] ?? -1]?.[0];
    const box = support && boxAround(centerOf(support), item.size);
    if (!box || !isOnFloor(space.footprint, box) || space.blocksDoor(box)) continue;
    supports.get(kind)!.shift();
    return box;
  }
  return null;
}

/** The room's floor, once its caves have taken in what stands beyond their bare outlines. */
export function furnishedFloor(
  { shapes, floor }: Footprint,
  items: readonly Item[],
  boxes: readonly (readonly Box[])[],
): Region {
  if (!shapes.some(({ form }) => form === "cave")) return floor;
  const contents = items
    .flatMap((item, i) => {
      if (item.placement.kind === "flood") return [];
      if (!isTerrain(item)) return boxes[i]!;
      const heart = { width: Math.min(1, item.size.width), height: Math.min(1, item.size.height) };
      return boxes[i]!.map((box) => boxAround(centerOf(box), heart));
    })
    .filter((box) => !liesOn(floor, box));
  return contents.length > 0 ? floorOf(shapes, contents) : floor;
}

export function isWhollyOutside(footprint: Footprint, floor: Region, box: Box): boolean {
  if (!overlaps(footprint.box, box)) return true;
  return !footprint.plain && !liesOn(floor, box) && intersect(floor, [cornersOf(box)]).length === 0;
}
