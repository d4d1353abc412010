/* These functions give the darts of each wall their first places in it, in the order of the ring. */
import type { Direction } from "../../../grammar/vocabulary.js";
import { acrossOf, extentOf } from "../../base/geometry/compass.js";
import { EPSILON } from "../../base/geometry/point.js";
import { openingRangesAt } from "../place/problem.js";
import { offsetsNear, preferredRanges, type OpeningRange } from "../shapes/opening-ranges.js";
import { offsetOf, wrapped, type Dart } from "./graph.js";
import type { OrthogonalShape } from "./shape.js";

/** Lanes are in whole squares, from the origin of the dart's vertex. */
export interface DraftDoor {
  readonly lane: number;
  /** The door can slide between these lanes. */
  readonly min: number;
  readonly max: number;
  /** This is null if the wall has no place for it. */
  readonly range: OpeningRange | null;
}

/** Returns the darts of each wall, from its north or west end. */
export function dartsByWall(ring: readonly Dart[], { directions }: OrthogonalShape): Dart[][] {
  const walls: Dart[][] = [[], [], [], []];
  for (const dart of ring) walls[wrapped(directions[dart.index]!)]!.push(dart);
  return walls.map((own, wall) => {
    if (own.length < 2) return own;
    // The ring may start in the middle of a wall, whose earlier darts then come a lap later.
    own.sort((a, b) => directions[b.index]! - directions[a.index]!);
    return wall < 2 ? own : own.reverse();
  });
}

/** Doors stand a square apart, and off the shoulders of a curve, if the wall allows. */
export function doorsIn(darts: readonly Dart[], wall: Direction): DraftDoor[] {
  const placesOf = (pick: typeof preferredRanges): DraftDoor[][] =>
    darts.map((dart) => placesFor(dart, wall, pick));
  const good = placesOf(preferredRanges);
  const doors =
    spread(darts, good, 1) ??
    spread(darts, good, 0) ??
    spread(
      darts,
      placesOf((all) => all),
      0,
    );
  if (doors) return doors;
  let next = darts[0]!.from.box[acrossOf(wall)];
  return darts.map(({ width }) => {
    const lane = next;
    next += width;
    return { lane, min: lane, max: lane, range: null };
  });
}

/** The places of the best range come first, from the middle outward. */
function placesFor(dart: Dart, wall: Direction, pick: typeof preferredRanges): DraftDoor[] {
  const end = dart.corridor[dart.end];
  if (!end) return [{ lane: 0, min: 0, max: 0, range: null }];
  const across = acrossOf(wall);
  const start = offsetOf(end.room)[across] + end.room.footprint.wallStart(wall);
  const middle = (extentOf(end.room.footprint.box, across) - dart.width) / 2;
  const laneAt = (offset: number): number => Math.floor(start + offset + EPSILON);
  const places: DraftDoor[] = [];
  for (const range of pick(openingRangesAt(end, wall, dart.corridor.width))) {
    const lanes = offsetsNear(middle, range, Infinity).map(laneAt);
    const [min, max] = [Math.min(...lanes), Math.max(...lanes)];
    lanes.forEach((lane) => places.push({ lane, min, max, range }));
  }
  return places;
}

/** Each door takes its best place that leaves room for those after it. */
function spread(
  darts: readonly Dart[],
  places: readonly DraftDoor[][],
  spacing: number,
): DraftDoor[] | null {
  const latest: number[] = [];
  for (let i = darts.length - 1; i >= 0; i--) {
    const bound = (latest[i + 1] ?? Infinity) - spacing - darts[i]!.width;
    latest[i] = Math.max(...places[i]!.map(({ lane }) => (lane <= bound ? lane : -Infinity)));
  }
  if (latest[0] === -Infinity) return null;
  let earliest = -Infinity;
  return darts.map(({ width }, i) => {
    const door = places[i]!.find(({ lane }) => lane >= earliest && lane <= latest[i]!)!;
    earliest = door.lane + width + spacing;
    return door;
  });
}
