/* Finding a free place for a label. Everything is in points. */
import { centerOf, grow, type Box, type Size } from "../../base/geometry/box.js";
import type { Edge } from "../../base/geometry/edges.js";
import { partIn } from "../../base/geometry/part-in.js";
import { between, type Point } from "../../base/geometry/point.js";
import { getOrInsert } from "../../base/once.js";
import type { LabelObstacle, FreeSpace } from "./space.js";

/** The places tried are at least this many points apart, and at most this many lie each way. */
const [LEAST_STEP, MOST_STEPS] = [1.4, 10];
const spirals = new Map<number, Point[]>();

/** The widest lattice, from the middle outwards. Any other is part of it, in the same order. */
let widest: readonly Point[] | undefined;

function stepsIn(range: number): number {
  return Math.min(MOST_STEPS, Math.ceil(range / LEAST_STEP)) || 1;
}

/** A lattice of so many steps each way, from the middle outwards. */
function spiral(columns: number, rows: number): Point[] {
  const side = 2 * MOST_STEPS + 1;
  widest ??= Array.from({ length: side * side }, (_, i) => ({
    x: (i % side) - MOST_STEPS,
    y: Math.floor(i / side) - MOST_STEPS,
  })).sort(
    (a, b) => a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y || Math.abs(a.x) - Math.abs(b.x),
  );
  return getOrInsert(spirals, columns * 100 + rows, () =>
    widest!.filter(({ x, y }) => Math.abs(x) <= columns && Math.abs(y) <= rows),
  );
}

export interface NearbySearch {
  readonly middle: Point;
  /** The label must lie wholly in this. */
  readonly bounds: Box;
  readonly gap: number;
  readonly allows?: (center: Point) => boolean;
  /** It keeps off the places that others want. */
  readonly polite?: boolean;
  /** The obstacles that it may lie on. */
  readonly excuses?: (obstacle: LabelObstacle) => boolean;
}

/** The free place nearest to `middle`. */
export function nearest(space: FreeSpace, size: Size, where: NearbySearch): Box | null {
  const { gap, allows, polite, excuses } = where;
  return firstPlace(
    size,
    where,
    (box) =>
      space.isFree(box, gap, excuses) &&
      !(polite && space.isWanted(box, gap)) &&
      (allows?.(centerOf(box)) ?? true),
  );
}

/** Tries places in `bounds` from `middle` outwards, until one passes. */
export function firstPlace(
  { width, height }: Size,
  { middle, bounds }: Pick<NearbySearch, "middle" | "bounds">,
  passes: (box: Box) => boolean,
): Box | null {
  const [west, north] = [bounds.x + width / 2, bounds.y + height / 2];
  const [east, south] = [west + bounds.width - width, north + bounds.height - height];
  if (west > east || north > south) return null;
  const [startX, startY] = [clamp(middle.x, west, east), clamp(middle.y, north, south)];
  const reach = Math.max(startX - west, east - startX, startY - north, south - startY);
  // Look closely near the middle before ranging over a large room.
  const close = Math.max(width, height) * 1.2;
  for (const range of reach > 2 * close ? [close, reach] : [reach]) {
    const across = Math.min(range, Math.max(startX - west, east - startX));
    const down = Math.min(range, Math.max(startY - north, south - startY));
    const [columns, rows] = [stepsIn(across), stepsIn(down)];
    const steps = spiral(columns, rows);
    for (let i = 0; i < steps.length; i++) {
      const x = startX + (steps[i]!.x / columns) * across;
      const y = startY + (steps[i]!.y / rows) * down;
      if (x < west || x > east || y < north || y > south) continue;
      const box = { x: x - width / 2, y: y - height / 2, width, height };
      if (passes(box)) return box;
    }
  }
  return null;
}

/** One way to show a label: a size, and what it costs to stand at a place, or null if it can't. */
export interface LabelOption {
  readonly size: Size;
  /** It has a leader however near it stands, and a plate that hides where the leader starts. */
  readonly led?: boolean;
  /** The least that `cost` gives. */
  readonly least?: number;
  /** The obstacles that it may lie on. */
  readonly excuses?: NearbySearch["excuses"];
  readonly cost: (center: Point) => number | null;
}

export interface PlaceBeside<T extends LabelOption> {
  readonly option: T;
  readonly box: Box;
  /** From the label to its subject; null if they are close enough to need none. */
  readonly leader: Edge | null;
}

/** In ems, like costs. The first is close enough to need no leader. */
const GAPS = [0.22, 0.5, 1.1, 1.8, 2.6, 3.6, 4.8, 6.2, 8, 10, 13, 16];
const LEADER_COST = 1;
const CROSSING_COST = 0.8;
const RIVAL_COST = 0.6;

/** Around a box, from −1 to 1 each way: the middles of its sides, then along them, then its corners. */
const AROUND = [0, 0.3, -0.3, 0.6, -0.6, 0.85, -0.85].flatMap((along) => {
  const skew = Math.abs(along) * 0.9;
  return [
    { x: 1, y: along, skew },
    { x: along, y: 1, skew: skew + 0.05 },
    { x: -1, y: along, skew: skew + 0.1 },
    { x: along, y: -1, skew: skew + 0.15 },
  ];
});

/** The cheapest free place around `subject`, if it costs under `most`. `em` is the size of the map's text. */
export function beside<T extends LabelOption>(
  space: FreeSpace,
  options: readonly T[],
  subject: Box,
  em: number,
  leaders: "always" | "never" | "if needed" = "if needed",
  most = Infinity,
): PlaceBeside<T> | null {
  const middle = centerOf(subject);
  let best: PlaceBeside<T> | null = null;
  let least = most;
  for (const gap of GAPS) {
    const led = gap > 1;
    const base = gap + (led ? LEADER_COST : 0);
    if (base >= least || (led && leaders === "never")) break;
    for (const option of options) {
      if (!led && (leaders === "always" || option.led)) continue;
      const { size, excuses, least: floor = 0 } = option;
      if (base + floor >= least) continue;
      const { width, height } = size;
      const across = (subject.width + width) / 2 + gap * em;
      const down = (subject.height + height) / 2 + gap * em;
      for (let i = 0; i < AROUND.length; i++) {
        const { x, y, skew } = AROUND[i]!;
        if (base + skew + floor >= least) continue;
        const [centerX, centerY] = [middle.x + x * across, middle.y + y * down];
        const box = { x: centerX - width / 2, y: centerY - height / 2, width, height };
        if (!space.isFree(box, em * 0.12, excuses)) continue;
        const own = option.cost({ x: centerX, y: centerY });
        if (own === null || base + skew + own >= least) continue;
        const leader = led ? leaderFrom(option.led ? grow(box, -0.3 * em) : box, subject) : null;
        const muddle = leader
          ? CROSSING_COST * space.crossings(trimmed(leader))
          : RIVAL_COST * space.rivals(grow(box, (gap + 0.35) * em), subject);
        const cost = base + skew + own + muddle;
        if (!(cost < least)) continue;
        best = { option, box, leader };
        least = cost;
      }
    }
  }
  return best;
}

/** It points at the subject's middle, and stops at its edge. */
function leaderFrom(label: Box, subject: Box): Edge {
  const middle = centerOf(subject);
  const start = {
    x: clamp(middle.x, label.x, label.x + label.width),
    y: clamp(middle.y, label.y, label.y + label.height),
  };
  return [start, partIn([start, middle], grow(subject, 0.5))?.[0] ?? middle];
}

/** Short of its subject, which it would otherwise count as crossing. */
function trimmed({ 0: a, 1: b }: Edge): Edge {
  return [a, between(a, b, 0.97)];
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
