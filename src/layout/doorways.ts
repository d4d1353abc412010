/* Furnishing sees a room upright, with each of its openings in one of four walls. */
import type { CompassPoint } from "../../grammar/vocabulary.js";
import { boundsOf, centerOf } from "../base/geometry/box.js";
import {
  acrossOf,
  directionAlong,
  extentOf,
  isDiagonal,
  sidesOf,
  sidewaysOf,
  turnWay,
} from "../base/geometry/compass.js";
import {
  add,
  dot,
  HEADINGS,
  normalOf,
  OPPOSITE,
  subtract,
  type Point,
} from "../base/geometry/point.js";
import { rotate, turnPoint, undone } from "../base/geometry/turn.js";
import type { EndFacts, LevelFacts } from "./facts.js";
import type { Doorway } from "./furnish/space.js";
import type { LevelArrangement } from "./place/arrange.js";
import { arrivalWallOf } from "./route/route.js";
import type { Footprint } from "./shapes/footprint.js";
import { meetOutline } from "./shapes/walls.js";

/** Each room's doorways are in the order written. */
export function doorwaysOf(
  facts: LevelFacts,
  footprints: readonly Footprint[],
  { routes, slants, contacts, origins }: LevelArrangement,
): Doorway[][] {
  const doorways = origins.map((): Doorway[] => []);
  facts.corridors.forEach(({ start, finish, width, isWindow }, i) => {
    const note = ({ room, unseen }: EndFacts, wall: CompassPoint, lane: number): void => {
      const local = lane - dot(origins[room]!, sidewaysOf(wall));
      for (const doorway of upright(footprints[room]!, wall, local, width))
        doorways[room]!.push({ ...doorway, corridor: i, unseen, isWindow });
    };
    const noteAt = (end: EndFacts, wall: CompassPoint, middle: Point): void =>
      note(end, wall, dot(middle, sidewaysOf(wall)) - width / 2);
    const [route, slant] = [routes[i], slants.get(i)];
    const contact = contacts.get(i);
    for (const end of contact ? [start, finish!] : []) {
      const shift = subtract(origins[start.room]!, origins[end.room]!);
      const jambs = contact!.jambs.map((jamb) => add(jamb, shift));
      const doorway = inSharedWall(
        footprints[end.room]!,
        end === start ? jambs : jambs.toReversed(),
        width,
      );
      doorways[end.room]!.push({ ...doorway, corridor: i, unseen: end.unseen, isWindow });
    }
    if (route) note(start, route.headings[0]!, route.coordinates[1]!);
    if (route && finish) note(finish, arrivalWallOf(route.headings), route.coordinates.at(-2)!);
    if (slant) noteAt(start, slant.headings[0]!, slant.points[0]!);
    if (slant && finish) noteAt(finish, OPPOSITE[slant.headings.at(-1)!], slant.points.at(-1)!);
  });
  return doorways;
}

/** `jambs` are from left to right, as one looks out. */
function inSharedWall(
  { turn }: Footprint,
  jambs: readonly Point[],
  width: number,
): Omit<Doorway, "corridor" | "unseen"> {
  const [left, right] = jambs.map((jamb) => (turn ? turnPoint(jamb, undone(turn)) : jamb)) as [
    Point,
    Point,
  ];
  const [inward, sill] = [normalOf(left, right), boundsOf([left, right])];
  const axis = Math.abs(inward.x) > Math.abs(inward.y) ? "x" : "y";
  const wall = directionAlong(axis, -inward[axis]);
  const skew = { at: centerOf(sill), inward, width };
  return { wall, lane: sill[acrossOf(wall)], width: extentOf(sill, acrossOf(wall)), skew, sill };
}

/** An opening in a corner counts as one in each of its two walls. */
function upright(
  { floor, turn }: Footprint,
  wall: CompassPoint,
  lane: number,
  width: number,
): Omit<Doorway, "corridor" | "unseen">[] {
  if (!turn && !isDiagonal(wall)) return [{ wall, lane, width }];
  const jambs = [meetOutline(floor, wall, lane, 1), meetOutline(floor, wall, lane + width, -1)];
  const box = boundsOf(
    jambs.flatMap((jamb) => (jamb && turn ? turnPoint(jamb, undone(turn)) : (jamb ?? []))),
  );
  const inward = rotate(HEADINGS[OPPOSITE[wall]], -(turn?.angle ?? 0));
  const skew = { at: centerOf(box), inward, width };
  return sidesOf(turnWay(wall, -(turn?.angle ?? 0))).map((side) => {
    return { wall: side, lane: box[acrossOf(side)], width: extentOf(box, acrossOf(side)), skew };
  });
}
