/*
 * A level with no pins is shifted as a whole, so that its stairs and shafts meet their other ends.
 */
import type { Box } from "../../base/geometry/box.js";
import { add, type Point } from "../../base/geometry/point.js";
import { sum } from "../../base/sum.js";
import { COST } from "../furnish/candidates.js";
import { supportCost } from "../house/support.js";
import type { LevelBuilder } from "../level-builder.js";
import { alignmentsOf, type LevelLink } from "./alignments.js";
import type { LandingSpaces } from "./landing.js";
import { supportOf } from "./storey.js";

/**
 * A link that doesn't line up costs this. Neither kind would land on a thing, and stairs wouldn't
 * block a door.
 */
const MISALIGNED = { stairs: COST.door, shaft: COST.taken } as const;

/** Below this cost, both ends have good places and there is no need to look further. */
const GOOD_ENOUGH = 30;

/** Doors that add more cost than this put an end in a doorway, or on the room's number. */
const MAX_DOOR_COST = 20;

const MAX_LINKS_COMPARED = 8;

/** In squares, each way. */
const MAX_SLIDE = 10;

/** The smallest nudges come first. */
const NUDGES: readonly Point[] = [0, -1, 1, -2, 2]
  .flatMap((y, _, steps) => steps.map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/**
 * One link needs only a shift. Further links also constrain the rooms, relative to the first link.
 */
export function arrangeAndShift(builder: LevelBuilder, links: readonly LevelLink[]): void {
  const [first] = links;
  const base = first ? rounded(first.near.area()) : { x: 0, y: 0 };
  builder.arrange(links.length > 1 || first?.storey ? alignmentsOf(builder, links, base) : []);
  if (!first) return;
  // A storey was arranged where it stands, and stays there unless its stairs find no place.
  builder.shift = base;
  // Two galleries of different sizes may share no place, and no shift would give them one.
  if (first.storey && first.far.isOnRing) return;
  if (first.storey && bestSharedSpot({ ...first, far: first.far.doorless(new Map()) })) return;
  const compared = links.slice(0, MAX_LINKS_COMPARED);
  const spaces: LandingSpaces = new Map();
  const doorless = compared.map((link) => ({ ...link, far: link.far.doorless(spaces) }));
  if (first.storey && slideOnSupport(builder, first.storey, doorless, base)) return;
  // Doors have a say only if they are in the way, so that a new one seldom shifts the level.
  const costWithoutDoors = applyBestShift(builder, doorless, base);
  if (costOf(compared) > costWithoutDoors + MAX_DOOR_COST) applyBestShift(builder, compared, base);
}

/** Slides a storey to where its stairs meet and it overhangs least. Returns whether they do meet. */
function slideOnSupport(
  builder: LevelBuilder,
  below: LevelBuilder,
  links: readonly LevelLink[],
  base: Point,
): boolean {
  const support = supportOf(below, base);
  const storey = { boxes: supportOf(builder, base) };
  const steps = Array.from({ length: 2 * MAX_SLIDE + 1 }, (_, i) => i - MAX_SLIDE);
  const stands = steps
    .flatMap((y) => steps.map((x) => ({ x, y })))
    .map((slide) => ({ shift: add(base, slide), cost: supportCost(storey, slide, support) }))
    .sort((a, b) => a.cost - b.cost);
  let best = { shift: base, cost: Infinity };
  for (const stand of stands) {
    if (stand.cost >= best.cost) break;
    builder.shift = stand.shift;
    const cost = bestSharedSpot(links[0]!) ? stand.cost + costOf(links) : Infinity;
    if (cost < best.cost) best = { shift: stand.shift, cost };
  }
  builder.shift = best.shift;
  return best.cost < Infinity;
}

/** Returns what the links cost after the shift. */
function applyBestShift(builder: LevelBuilder, links: readonly LevelLink[], base: Point): number {
  builder.shift = { x: 0, y: 0 };
  const natural = naturalShift(links[0]!);
  const nudged = links.length > 1 ? NUDGES.map((nudge) => add(base, nudge)) : [];
  let best = { shift: natural, cost: Infinity };
  for (const shift of [natural, ...nudged]) {
    builder.shift = shift;
    const cost = costOf(links);
    if (cost < best.cost) best = { shift, cost };
    if (cost < GOOD_ENOUGH * links.length) break;
  }
  builder.shift = best.shift;
  return best.cost;
}

function costOf(links: readonly LevelLink[]): number {
  const apart = (link: LevelLink, i: number): number => (i === 0 ? 10 : 1) * misalignment(link);
  return sum(links.map((link, i) => bestSharedSpot(link)?.cost ?? apart(link, i)));
}

/** Brings together the places that the two ends would each take by themselves. */
function naturalShift(link: LevelLink): Point {
  const [near, far] = [link.near, link.far].map((end) => end.spots()[0]?.box ?? end.area()) as [
    Box,
    Box,
  ];
  const x = near.x - far.x + Math.trunc((near.width - far.width) / 2);
  return rounded({ x, y: near.y - far.y + Math.trunc((near.height - far.height) / 2) });
}

/** Returns the best place that both ends can share, or null if they are better off apart. */
export function bestSharedSpot(link: LevelLink): { box: Box; cost: number } | null {
  const { near, far } = link;
  const [leader, follower] = far.box() && !near.box() ? [far, near] : [near, far];
  let best: { box: Box; cost: number } | null = null;
  for (const spot of leader.spots()) {
    const limit: number = best?.cost ?? misalignment(link);
    if (spot.cost >= limit) break;
    const cost = follower.costOver(spot.box) + leader.costOver(spot.box);
    if (cost < limit) best = { box: spot.box, cost };
  }
  return best;
}

export function misalignment({ shaft }: LevelLink): number {
  return shaft ? MISALIGNED.shaft : MISALIGNED.stairs;
}

export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}
