/* Boats and jetties, which find their places by the water's edge. Every box here is from the room's origin. */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import { isAnchor } from "../../../grammar/words.js";
import {
  boxAround,
  centerOf,
  cornersOf,
  enclose,
  grow,
  overlaps,
  type Box,
  type Size,
} from "../../base/geometry/box.js";
import {
  acrossOf,
  AXES,
  axisOf,
  extentOf,
  pointOn,
  sideOf,
  signOf,
} from "../../base/geometry/compass.js";
import { between, distance, OPPOSITE, type Point } from "../../base/geometry/point.js";
import { contains, moveRegion } from "../../base/geometry/region.js";
import { sum } from "../../base/sum.js";
import { traitsOf, type Furnishing } from "./item.js";
import { anchored } from "./patterns.js";
import { apronOf, isOnFloor, type FloorSpace } from "./space.js";

const WATERS = ["river", "water"];

/** Places on each axis, bodies of water, and moorings of one statement. The rest stand on the bank. */
const [MOST_PLACES, MOST_WATERS, MOST_MOORED] = [32, 4, 16];

/** In squares: an unsized jetty that would reach across the water is this long, if that holds its load. */
const SHORT_JETTY = 2;

/** In squares: a boat's breadth. */
const BETWEEN_JETTIES = 1.4;

/** In squares: what is searched closely of a great water's bank. */
const SHORE = { width: 8, height: 8 };

/** How many places are tried for the first of several. */
const BEGINNINGS = 24;

/** What a jetty's makeshifts cost, in squares of distance from the door. */
const [SHORTENED, ALONGSIDE] = [2, 4];

/** Where a side is tested for water. */
const SHARES = [0.1, 0.5, 0.9];

type IsWet = (point: Point) => boolean;
type Berth = { readonly box: Box; readonly cost: number };

/** The kinds that it waits for, if it is to go in the water. A boat lies by the jetty. */
export function mooringsOf(item: Furnishing): readonly string[] | null {
  const { placement } = item;
  const { inWater } = traitsOf(item);
  if (!inWater || (placement.kind !== "free" && placement.kind !== "group")) return null;
  const kinds = inWater === "floats" ? ["jetty", ...WATERS] : WATERS;
  const { on = null, beside = null, near = null } = placement.kind === "group" ? placement : {};
  if (on) return WATERS.includes(on) ? kinds : null;
  // A boat beside the river is drawn up on the bank.
  if (beside) return (inWater === "floats" ? ["jetty"] : WATERS).includes(beside) ? kinds : null;
  return near ? null : kinds;
}

/** As many of `count` places as the water has. */
export function moor(
  space: FloorSpace,
  item: Furnishing,
  count: number,
  items: readonly Furnishing[],
  placed: readonly (readonly Box[] | null)[],
): Box[] {
  const named =
    item.placement.kind === "group" ? (item.placement.on ?? item.placement.beside) : null;
  const kinds: readonly (string | null)[] = items.some(
    ({ kind }) => kind === named && WATERS.includes(kind),
  )
    ? [named]
    : WATERS;
  const waters = items
    .flatMap(({ kind, placement, polygon, rounded }, i) =>
      kinds.includes(kind) && placement.kind !== "flood"
        ? (placed[i] ?? []).map((box) => ({
            box,
            banks: polygon
              ? moveRegion([polygon], box)
              : [rounded ? bevelled(box) : cornersOf(box)],
          }))
        : [],
    )
    .slice(0, MOST_WATERS);
  if (waters.length === 0) return [];
  const isWet: IsWet = (point) => waters.some(({ banks }) => contains(banks, point));
  const boxesOf = (test: (other: Furnishing) => boolean): Box[] =>
    items.flatMap((other, i) => (test(other) ? (other.laid?.cover ?? placed[i] ?? []) : []));
  const standing = boxesOf((other) => !WATERS.includes(other.kind) && !traitsOf(other).covering);
  const jetties = boxesOf((other) => traitsOf(other).inWater === "juts");
  const extent = enclose(waters.map(({ box }) => box));
  const near = item.placement.kind === "group" && item.placement.near;
  const goal =
    typeof near === "string" && isAnchor(near)
      ? centerOf(anchored(space.footprint, item.size, near))
      : null;
  const load = sum(
    items.map(({ placement }) =>
      placement.kind === "group" && placement.on === item.kind ? placement.count : 0,
    ),
  );
  const berths =
    traitsOf(item).inWater === "juts"
      ? jettyBerths(
          space,
          item,
          extent,
          isWet,
          goal ?? landwardOf(space, isWet) ?? centerOf(extent),
          item.swivels === true && load <= count * SHORT_JETTY,
        )
      : boatBerths(space, item, extent, isWet, goal ? [] : jetties, goal ?? centerOf(extent));
  const open = berths
    .sort((a, b) => a.cost - b.cost)
    .map(({ box }) => box)
    .filter((box) => !standing.some((one) => overlaps(one, box)))
    .filter((box) => isOnFloor(space.footprint, box) && !space.blocksDoor(box));
  const gap = traitsOf(item).inWater === "juts" ? BETWEEN_JETTIES : 0;
  return mostApart(open, Math.min(count, MOST_MOORED), gap);
}

/** The earliest that keep `gap` between them. The best may leave no space for the next, so others may lead. */
function mostApart(open: readonly Box[], count: number, gap: number): Box[] {
  let best: Box[] = [];
  for (const first of open.slice(0, BEGINNINGS)) {
    const chosen = [first];
    for (const box of open) {
      if (chosen.length === count) break;
      // Copies share one size.
      const isLike = first.width === box.width && first.height === box.height;
      if (isLike && !chosen.some((one) => overlaps(grow(one, gap), box))) chosen.push(box);
    }
    if (chosen.length === count) return chosen;
    if (chosen.length > best.length) best = chosen;
  }
  return best;
}

/** Near enough to the outline of a round pool. */
function bevelled(box: Box): Point[] {
  const middle = centerOf(box);
  return cornersOf(box).flatMap(({ x, y }, i) => {
    const [dx, dy] = [0.6 * (middle.x - x), 0.6 * (middle.y - y)];
    const pair = [
      { x, y: y + dy },
      { x: x + dx, y },
    ];
    return i % 2 ? pair.reverse() : pair;
  });
}

/** Inside the first door that one comes through on foot. */
function landwardOf({ footprint, doorways }: FloorSpace, isWet: IsWet): Point | undefined {
  return doorways.map((one) => centerOf(apronOf(footprint, one, 1))).find((point) => !isWet(point));
}

/** On the half squares, or more thinly on a great water. */
function placesIn({ footprint }: FloorSpace, extent: Box, size: Size): Box[] {
  const [xs, ys] = AXES.map((axis) => {
    const length = extentOf(size, axis);
    const from = Math.ceil(Math.max(footprint.box[axis], extent[axis] - length / 2) * 2) / 2;
    const to = Math.min(
      footprint.box[axis] + extentOf(footprint.box, axis) - length,
      extent[axis] + extentOf(extent, axis) - length / 2,
    );
    const step = Math.max(1, Math.ceil((2 * (to - from)) / MOST_PLACES)) / 2;
    return Array.from(
      { length: Math.max(0, Math.floor((to - from) / step) + 1) },
      (_, i) => from + i * step,
    );
  });
  return ys!.flatMap((y) => xs!.map((x) => ({ x, y, ...size })));
}

function sizesOf({ size, swivels }: Furnishing): Size[] {
  return swivels ? [size, { width: size.height, height: size.width }] : [size];
}

function shareWet(box: Box, isWet: IsWet): number {
  const points = SHARES.flatMap((down) =>
    SHARES.map((across) => ({ x: box.x + across * box.width, y: box.y + down * box.height })),
  );
  return points.filter(isWet).length / points.length;
}

function boatBerths(
  space: FloorSpace,
  item: Furnishing,
  extent: Box,
  isWet: IsWet,
  jetties: readonly Box[],
  goal: Point,
): Berth[] {
  const goals = jetties.length > 0 ? jetties.slice(0, MOST_MOORED).map(centerOf) : [goal];
  // Beside a jetty are the places that matter, however great the water.
  const zones = [extent, ...jetties.slice(0, MOST_WATERS).map((jetty) => grow(jetty, 2))];
  const boxes = sizesOf(item).flatMap((size) =>
    zones.flatMap((zone) => placesIn(space, zone, size)),
  );
  return boxes.flatMap((box) => {
    const wet = isWet(centerOf(box)) ? shareWet(box, isWet) : 0;
    const away = Math.min(...goals.map((one) => distance(one, centerOf(box))));
    if (wet <= 0.5) return [];
    // With water ahead and astern, it lies along a river.
    const keel = grow(box, 0.6);
    const ends = [0, 1].map((end) =>
      box.width > box.height
        ? { ...centerOf(box), x: keel.x + end * keel.width }
        : { ...centerOf(box), y: keel.y + end * keel.height },
    );
    return [{ box, cost: 20 * (1 - wet) + away + (ends.some(isWet) ? 0 : 3) }];
  });
}

/** The places on a great water are too thin to meet its bank, so a stretch of that is searched closely. */
function shoreNear(goal: Point, extent: Box, isWet: IsWet): Box[] {
  if (2 * Math.max(extent.width, extent.height) <= MOST_PLACES) return [];
  const wet = Array.from({ length: MOST_PLACES ** 2 }, (_, i) => ({
    x: extent.x + (extent.width * ((i % MOST_PLACES) + 0.5)) / MOST_PLACES,
    y: extent.y + (extent.height * (Math.floor(i / MOST_PLACES) + 0.5)) / MOST_PLACES,
  })).filter(isWet);
  if (wet.length === 0) return [];
  let [dry, shore] = [goal, wet.reduce((a, b) => (distance(b, goal) < distance(a, goal) ? b : a))];
  while (distance(dry, shore) > 0.5) {
    const half = between(dry, shore);
    if (isWet(half)) shore = half;
    else dry = half;
  }
  return [boxAround(shore, SHORE)];
}

/** It juts out from the bank or, where that would block the water, lies along it. */
function jettyBerths(
  space: FloorSpace,
  item: Furnishing,
  extent: Box,
  isWet: IsWet,
  goal: Point,
  mayShorten: boolean,
): Berth[] {
  const usual = sizesOf(item);
  const short = (mayShorten ? usual : []).map(({ width, height }) => ({
    width: Math.min(width, SHORT_JETTY),
    height: Math.min(height, SHORT_JETTY),
  }));
  const berth = (box: Box, heading: Direction, flaw: number): Berth[] => {
    const [axis, across] = [axisOf(heading), acrossOf(heading)];
    const [reach, breadth] = [extentOf(box, axis), extentOf(box, across)];
    const foot = sideOf(box, OPPOSITE[heading]);
    const at = (out: number, share = 0.5): Point =>
      pointOn(axis, foot + signOf(heading) * out, box[across] + share * breadth);
    const wetAt = (out: number): number => SHARES.filter((share) => isWet(at(out, share))).length;
    if (isWet(at(0.1)) || wetAt(0.1) > 1 || wetAt(reach - 0.1) < 2) return [];
    const aground = 3 - wetAt(Math.min(1, reach - 0.1));
    const blocking = 6 - wetAt(reach + 0.4) - wetAt(reach + 1);
    const offGrid = Number(!Number.isInteger(box[across]));
    const flaws =
      2 * (wetAt(0.1) + aground + blocking) + (reach < breadth ? ALONGSIDE : 0) + offGrid;
    return [{ box, cost: flaw + flaws + distance(at(0), goal) }];
  };
  const headings = DIRECTIONS.filter((way) => !item.facing || way === item.facing);
  const zones = [extent, ...shoreNear(goal, extent, isWet)];
  return [...usual, ...short].flatMap((size, i) =>
    zones
      .flatMap((zone) => placesIn(space, zone, size))
      .flatMap((box) =>
        headings.flatMap((way) => berth(box, way, i < usual.length ? 0 : SHORTENED)),
      ),
  );
}
