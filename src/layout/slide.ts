/* Slides a free level so that its ways up and down meet their other ends. */
import type { Box } from "../geometry/box.js";
import { add, type Point } from "../geometry/point.js";
import type { Space } from "./furnish/space.js";
import { COST } from "./furnish/spots.js";
import type { Storey } from "./storey.js";
import { tiesOf, type Way } from "./ties.js";

/** What a way costs that doesn't line up. Neither would land on a thing, and stairs wouldn't block a door. */
const MISALIGNED = { stairs: COST.door, shaft: COST.taken } as const;

/** Below this, both ends have good places and there is no need to look further. */
const CONTENT = 30;

/** Doors that add more than this put an end in a doorway, or on the room's number. */
const IN_THE_WAY = 20;

const MOST_WEIGHED = 8;

/** The nearest first. */
const NUDGES: readonly Point[] = [0, -1, 1, -2, 2]
  .flatMap((y, _, steps) => steps.map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** One way needs only a slide. More shape the level too, counted from the first of them. */
export function slide(storey: Storey, ways: readonly Way[]): void {
  const [first] = ways;
  const base = first ? rounded(first.near.area()) : { x: 0, y: 0 };
  storey.arrange(ways.length > 1 ? tiesOf(storey, ways, base) : []);
  if (!first) return;
  const weighed = ways.slice(0, MOST_WEIGHED);
  const spaces = new Map<number, Space>();
  const doorless = weighed.map((way) => ({ ...way, far: way.far.doorless(spaces) }));
  // Doors have a say only if they are in the way, so that a new one seldom slides the level.
  const hoped = slideBest(storey, doorless, base);
  if (costOf(weighed) > hoped + IN_THE_WAY) slideBest(storey, weighed, base);
}

/** Returns what the ways then cost. */
function slideBest(storey: Storey, ways: readonly Way[], base: Point): number {
  storey.shift = { x: 0, y: 0 };
  const natural = naturalShift(ways[0]!);
  const nudged = ways.length > 1 ? NUDGES.map((nudge) => add(base, nudge)) : [];
  let best = { shift: natural, cost: Infinity };
  for (const shift of [natural, ...nudged]) {
    storey.shift = shift;
    const cost = costOf(ways);
    if (cost < best.cost) best = { shift, cost };
    if (cost < CONTENT * ways.length) break;
  }
  storey.shift = best.shift;
  return best.cost;
}

function costOf(ways: readonly Way[]): number {
  return ways.reduce(
    (sum, way, i) => sum + (meetingOf(way)?.cost ?? (i === 0 ? 10 : 1) * misalignment(way)),
    0,
  );
}

/** Brings together the places that the two ends would each take by themselves. */
function naturalShift(way: Way): Point {
  const [near, far] = [way.near, way.far].map((end) => end.spots()[0]?.box ?? end.area()) as [
    Box,
    Box,
  ];
  const x = near.x - far.x + Math.trunc((near.width - far.width) / 2);
  return rounded({ x, y: near.y - far.y + Math.trunc((near.height - far.height) / 2) });
}

/** The best place that both ends can share; null if they are better off apart. */
export function meetingOf(way: Way): { box: Box; cost: number } | null {
  const { near, far } = way;
  const [leader, follower] = far.box() && !near.box() ? [far, near] : [near, far];
  let best: { box: Box; cost: number } | null = null;
  for (const spot of leader.spots()) {
    const limit: number = best?.cost ?? misalignment(way);
    if (spot.cost >= limit) break;
    const cost = follower.costOver(spot.box) + leader.costOver(spot.box);
    if (cost < limit) best = { box: spot.box, cost };
  }
  return best;
}

export function misalignment({ shaft }: Way): number {
  return shaft ? MISALIGNED.shaft : MISALIGNED.stairs;
}

export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}
