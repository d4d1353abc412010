/* A river may end in a lake, and have waterfalls in it. */
import {
  boxAround,
  centerOf,
  cornersOf,
  holds,
  moveBox,
  overlaps,
  type Box,
} from "../../base/geometry/box.js";
import { directionAlong } from "../../base/geometry/compass.js";
import { stationsOn, type Station } from "../../base/geometry/line.js";
import { add, distance, times, type Point } from "../../base/geometry/point.js";
import { contains } from "../../base/geometry/region.js";
import type { Footprint } from "../shapes/footprint.js";
import { fixedBoxes } from "./furnish.js";
import { traitsOf, type Furnishing } from "./item.js";
import { anchored } from "./patterns.js";

/** Of half a square: how far a lake may move on each axis. */
const MOST_STEPS = 8;

export function lakeFor(items: readonly Furnishing[], river: Furnishing): Furnishing | undefined {
  return items.find(({ kind, round }) => kind === "water" && round <= river.round);
}

/** A lake with no place lies in the middle, where its river can find it. */
export function settled(
  lake: Furnishing,
  items: readonly Furnishing[],
  footprint: Footprint,
): Furnishing {
  return lake.placement.kind === "free"
    ? movedAside({ ...lake, placement: { kind: "anchor", anchor: "center" } }, items, footprint)
    : lake;
}

/**
 * A lake that took the middle moves off what the author placed, by as little as will do. It still
 * covers the middle, where a river that runs through the room meets it.
 */
export function movedAside(
  lake: Furnishing,
  items: readonly Furnishing[],
  footprint: Footprint,
): Furnishing {
  const onLand = items.filter((item) => {
    const { surface, inWater, inStream } = traitsOf(item);
    return item.round <= lake.round && !surface && !inWater && !inStream && !item.overhead;
  });
  const fixtures = fixedBoxes(footprint, onLand);
  const isClear = (box: Box): boolean => !fixtures.some((other) => overlaps(other, box));
  const middle = anchored(footprint, lake.size, "center");
  if (isClear(middle)) return lake;
  const stepsIn = (length: number): number[] => {
    const most = Math.max(0, Math.min(MOST_STEPS, Math.ceil(length) - 2));
    return Array.from({ length: 2 * most + 1 }, (_, i) => (i - most) / 2);
  };
  const box = stepsIn(middle.width)
    .flatMap((x) => stepsIn(middle.height).map((y) => moveBox(middle, { x, y })))
    .sort((a, b) => distance(a, middle) - distance(b, middle))
    .find((one) => holds(footprint.box, one) && isClear(one));
  return box ? { ...lake, placement: { kind: "points", points: [{ x: box.x, y: box.y }] } } : lake;
}

/** A waterfall with no place goes where the river leaves a ledge, or else well upstream. */
export function inRiver(item: Furnishing, index: number, items: readonly Furnishing[]): Furnishing {
  const isInSight = ({ round }: Furnishing): boolean => round <= item.round;
  const river = items.find(
    (other) => other.kind === "river" && other.laid && isInSight(other),
  )?.laid;
  const stations = stationsOn(river?.course ?? [], 0.25);
  if (!river || stations.length === 0) return item;
  const [usual] = traitsOf(item).size;
  // It is cut to the banks when it is drawn, so it may be wider than the river.
  const side = Math.round(river.width * 5.4) / 4;
  const isUnsized = item.size.width === usual && item.size.height === usual;
  const size = isUnsized ? { width: side, height: side } : item.size;
  const { placement } = item;
  let point: Point | undefined = placement.kind === "points" ? placement.points[0] : undefined;
  if (placement.kind === "free") {
    const ledges = items.flatMap((other) =>
      traitsOf(other).surface === "terrace" && isInSight(other) ? outlinesOf(other) : [],
    );
    const isOnLedge = (station: Station): boolean =>
      ledges.some((ring) => contains([ring], station));
    const brinks = stations.filter(
      (station, i) =>
        i > 2 && i < stations.length - 3 && isOnLedge(station) !== isOnLedge(stations[i - 1]!),
    );
    const earlier = items
      .slice(0, index)
      .filter((other) => other.kind === item.kind && isInSight(other)).length;
    const upstream = stations[Math.floor(stations.length * ((0.27 + 0.38 * earlier) % 1))]!;
    const { x, y } = boxAround(brinks[earlier] ?? upstream, size);
    point = times({ x: Math.round(x * 10), y: Math.round(y * 10) }, 1 / 10);
  }
  if (!point) return item;
  const middle = centerOf({ ...point, ...size });
  const { ahead } = stations.reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a));
  const downstream =
    Math.abs(ahead.x) > Math.abs(ahead.y)
      ? directionAlong("x", ahead.x)
      : directionAlong("y", ahead.y);
  const points = placement.kind === "points" ? placement.points : [point];
  return {
    ...item,
    size,
    facing: item.facing ?? downstream,
    placement: { kind: "points", points },
  };
}

function outlinesOf({ placement, polygon, size }: Furnishing): Point[][] {
  if (placement.kind !== "points") return [];
  const corners = polygon ?? cornersOf({ x: 0, y: 0, ...size });
  return placement.points.map((point) => corners.map((corner) => add(corner, point)));
}
