/* Things that are placed by others: a throne on the dais, chairs round a table. */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import {
  boxAround,
  centerOf,
  grow,
  moveBox,
  overlaps,
  type Box,
  type Size,
} from "../../base/geometry/box.js";
import {
  acrossOf,
  axisOf,
  extentOf,
  middleOf,
  pointOn,
  sideOf,
  signOf,
} from "../../base/geometry/compass.js";
import { distance, HEADINGS, OPPOSITE, times } from "../../base/geometry/point.js";
import { tidy } from "../../base/units.js";
import { traitsOf, turnedTo, type Furnishing } from "./item.js";
import { anchored } from "./patterns.js";
import { isOnFloor, wallsBeside, type FloorSpace } from "./space.js";

export const MOST_SUPPORTS = 64;
const MOST_A_SIDE = 32;
/** In squares: a wider gap is no longer right beside. */
const BESIDE = 0.3;

/** The kinds that it would stand on or beside, the best first. */
export function supportsOf(item: Furnishing): readonly string[] {
  const { placement } = item;
  if (placement.kind !== "group")
    return placement.kind === "free" ? (traitsOf(item).standsBy ?? []) : [];
  const named = placement.on ?? placement.beside;
  return named ? [named] : placement.near ? [] : (traitsOf(item).standsBy ?? []);
}

/** As many of `count` places as there are, on or beside the things that are already placed. */
export function placeByOthers(
  space: FloorSpace,
  item: Furnishing,
  count: number,
  items: readonly Furnishing[],
  placed: readonly (readonly Box[] | null)[],
): Box[] {
  const placeBy = (counts: (support: Furnishing) => boolean): Box[] =>
    placeBySome(space, item, count, items, placed, counts);
  // Seats that came with no table go first to those that came with no seats.
  const own = placeBy(({ party }) => party === item.party);
  if (own.length === count || (own.length > 0 && item.party !== undefined)) return own;
  const shared = placeBy(() => true);
  return shared.length > own.length ? shared : own;
}

function placeBySome(
  space: FloorSpace,
  item: Furnishing,
  count: number,
  items: readonly Furnishing[],
  placed: readonly (readonly Box[] | null)[],
  counts: (support: Furnishing) => boolean,
): Box[] {
  const boxesOf = (test: (other: Furnishing) => boolean): Box[] =>
    items.flatMap((other, i) => (test(other) ? (other.laid?.cover ?? placed[i] ?? []) : []));
  const kind = supportsOf(item).find((one) =>
    items.some((other, i) => other.kind === one && placed[i]),
  );
  if (!kind) return [];
  const supports = boxesOf((other) => other.kind === kind && counts(other)).slice(0, MOST_SUPPORTS);
  if (supports.length === 0) return [];
  const { placement } = item;
  const isOn = placement.kind === "group" && placement.on !== null;
  const standing = boxesOf((other) => {
    const { surface, covering } = traitsOf(other);
    return (
      !covering &&
      (isOn
        ? other.kind !== kind && !surface
        : surface !== "platform" && other.placement.kind !== "flood")
    );
  });
  const share = Math.ceil(count / supports.length);
  const near = placement.kind === "group" && placement.near;
  const pull =
    typeof near === "string" && !near.startsWith("in ")
      ? anchored(space.footprint, item.size, near as Direction)
      : null;
  const isFree = (box: Box): boolean =>
    isOnFloor(space.footprint, box) &&
    (isOn || !space.blocksDoor(box, traitsOf(item).fitsUnderWindow)) &&
    !standing.some((other) => overlaps(other, box));
  const pick = (placesBy: (support: Box) => Box[]): Box[] =>
    shareOut(supports.map(placesBy), count, isFree);
  if (isOn) return pick((box) => placesOn(space, item, box, share, pull));
  const front = frontOf(items.filter((other) => other.kind === kind));
  const roomy = pick((box) => placesBeside(item, box, share, 0, front));
  if (roomy.length === count || item.size.width !== item.size.height) return roomy;
  const snug = pick((box) => placesBeside(item, box, share, 1, front));
  return snug.length > roomy.length ? snug : roomy;
}

/** The customers' side of a bar along a wall. */
function frontOf(supports: readonly Furnishing[]): Direction | undefined {
  const { placement } = supports[0]!;
  const isBar = supports.length === 1 && traitsOf(supports[0]!).aisle && placement.kind === "run";
  return isBar ? OPPOSITE[placement.wall] : undefined;
}

/** Each support gets one in turn, at the first of its places that is still free. */
function shareOut(choices: Box[][], count: number, isFree: (box: Box) => boolean): Box[] {
  const chosen: Box[] = [];
  const isOpen = (box: Box): boolean => isFree(box) && !chosen.some((one) => overlaps(one, box));
  while (chosen.length < count && choices.some((places) => places.length > 0)) {
    for (const places of choices) {
      while (places.length > 0 && !isOpen(places[0]!)) places.shift();
      if (places.length > 0 && chosen.length < count) chosen.push(places.shift()!);
    }
  }
  return chosen;
}

/** The middles of `many` things that stand edge to edge about `middle`, the innermost first. */
function abreast(middle: number, many: number, breadth: number): number[] {
  const offsets = Array.from({ length: Math.min(MOST_A_SIDE, Math.max(1, many)) }, (_, i) => i);
  return offsets
    .map((i) => (i - (offsets.length - 1) / 2) * breadth)
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .map((offset) => middle + offset);
}

function boxAt(middle: { x: number; y: number }, size: Size): Box {
  const { x, y } = boxAround(middle, size);
  return { ...size, x: tidy(x, 2), y: tidy(y, 2) };
}

/** In a row across its middle if they fit so, and then wherever there is room. */
function placesOn(
  space: FloorSpace,
  item: Furnishing,
  support: Box,
  share: number,
  pull: Box | null,
): Box[] {
  const back = wallsBeside(space.footprint, support)[0];
  const heading =
    support.width === support.height
      ? (back ?? "north")
      : support.width > support.height
        ? "north"
        : "west";
  const [axis, across] = [axisOf(heading), acrossOf(heading)];
  const size = turnedTo(item, heading);
  const fitting = (side: "x" | "y"): number =>
    Math.floor(extentOf(support, side) / extentOf(size, side) + 1e-6);
  const lanes = (side: "x" | "y", many: number): number[] =>
    abreast(middleOf(support, side), many, extentOf(size, side));
  const row =
    share <= fitting(across) && !pull
      ? lanes(across, share).map((lane) => pointOn(axis, middleOf(support, axis), lane))
      : [];
  const all = lanes("x", fitting("x")).flatMap((x) =>
    lanes("y", fitting("y")).map((y) => ({ x, y })),
  );
  const target = centerOf(pull ?? support);
  return [...row, ...all.sort((a, b) => distance(a, target) - distance(b, target))].map((middle) =>
    boxAt(middle, size),
  );
}

/**
 * Evenly down its long sides, then at its ends; what is left of each side comes last. `extra` more
 * are squeezed into each long side, so that the outer ones overhang its corners. If it has a `front`,
 * all are there.
 */
export function placesBeside(
  item: Furnishing,
  support: Box,
  share: number,
  extra: number,
  front?: Direction,
): Box[] {
  const sides =
    support.height > support.width
      ? (["west", "east", "north", "south"] as const)
      : (["south", "north", "west", "east"] as const);
  // Copies share one size, so a long thing keeps to the long sides.
  const size = turnedTo(item, front ?? sides[0]);
  const seats = (side: Direction, most: number): Box[] => {
    const [axis, across] = [axisOf(side), acrossOf(side)];
    const many = Math.min(
      most,
      Math.floor(extentOf(support, across) / extentOf(size, across) + 1e-6) +
        (front || sides.indexOf(side) < 2 ? extra : 0),
    );
    const line = sideOf(support, side) + (signOf(side) * extentOf(size, axis)) / 2;
    return abreast(middleOf(support, across), many, extentOf(size, across)).map((lane) =>
      boxAt(pointOn(axis, line, lane), size),
    );
  };
  if (front) return [...seats(front, extra > 0 ? Infinity : share), ...seats(front, Infinity)];
  const inTurn = (lists: Box[][]): Box[] =>
    lists
      .flatMap((list) => list.map((box, i) => ({ box, i })))
      .sort((a, b) => a.i - b.i)
      .map(({ box }) => box);
  const [long, ends] = [sides.slice(0, 2), size.width === size.height ? sides.slice(2) : []];
  const first = inTurn(
    long.map((side) => seats(side, extra > 0 ? Infinity : Math.ceil(share / 2))),
  );
  return [
    ...first,
    ...inTurn(ends.map((side) => seats(side, Math.ceil((share - first.length) / 2)))),
    ...inTurn(long.map((side) => seats(side, Infinity))),
  ];
}

/** The way to the support that it stands right beside. */
export function sideTowards(box: Box, supports: readonly Box[]): Direction | undefined {
  const around = grow(box, BESIDE);
  const near = supports.filter((support) => overlaps(around, support) && !overlaps(box, support));
  if (near.length === 0) return undefined;
  return DIRECTIONS.find((side) => {
    const reach = moveBox(box, times(HEADINGS[side], BESIDE));
    return near.some((support) => overlaps(reach, support));
  });
}
