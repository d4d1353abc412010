/* Where a token stands that is placed by a feature: `behind the bar`, `in the pool`. */
import { THINGS } from "../../grammar/things.js";
import { DIRECTIONS, type Direction } from "../../grammar/vocabulary.js";
import { boxAround, centerOf, overlaps, type Box } from "../base/geometry/box.js";
import { acrossOf, axisOf, middleOf, pointOn, sideOf, signOf } from "../base/geometry/compass.js";
import { add, distance, HEADINGS, OPPOSITE, times, type Point } from "../base/geometry/point.js";
import { poleOf } from "../base/geometry/pole.js";
import { contains, moveRegion, type Region } from "../base/geometry/region.js";
import { turnPoint } from "../base/geometry/turn.js";
import type { Layout, PlacedThing } from "../layout/layout.js";
import { boxesInRoom, pointInRoom, type RoomFrame } from "../layout/turned.js";
import { landmarkOf } from "../model/creatures.js";
import type { Creature, Thing } from "../model/dungeon.js";

/** The middle of its square, or null if the feature is on no plan. */
export function placeByLandmark(creature: Creature, layout: Layout): Point | null {
  const thing = landmarkOf(creature);
  const [placed, room] = [
    thing && layout.things.get(thing.id),
    thing && layout.rooms.get(thing.room.id),
  ];
  if (!thing || !placed?.boxes[0] || !room) return null;
  const { relation } = creature.landmark!;
  // A bar is in several pieces, and the longest is served from.
  const areas = boxesInRoom(room, placed).map(({ width, height }) => width * height);
  const copy = areas.reduce((best, area, i) => (area > areas[best]! ? i : best), 0);
  const { box, outline, turn } = uprightCopy(thing, placed, copy);
  const middle = outline ? poleOf(outline) : centerOf(box);
  if (relation === "on") return turn(middle);
  const back = OPPOSITE[placed.facings?.[copy] ?? placed.facing];
  const isTaken = takenIn(room, thing.room.things, layout);
  const places = DIRECTIONS.map((side) => ({
    side,
    point: turn(outline ? squareOnBank(outline, middle, side) : squareBeyond(box, side)),
  }))
    .filter(({ point }) => contains(room.floor, point))
    .map(({ side, point }) => ({
      point,
      isWrongSide: (side === back) !== (relation === "behind"),
      isTaken: isTaken(point),
      reach: distance(point, centerOf(room.box)),
    }))
    .sort(
      (a, b) => +a.isWrongSide - +b.isWrongSide || +a.isTaken - +b.isTaken || a.reach - b.reach,
    );
  return places[0]?.point ?? turn(middle);
}

interface UprightCopy {
  readonly box: Box;
  readonly outline: Region | null;
  /** Takes a point of it to its place on the level. */
  readonly turn: (point: Point) => Point;
}

/** A copy as it is before it is turned about its middle, which is when its `facing` holds. */
function uprightCopy(
  thing: Thing,
  { boxes, band, turned }: PlacedThing,
  copy: number,
): UprightCopy {
  const middle = centerOf(boxes[copy]!);
  const box = turned ? boxAround(middle, turned.size) : boxes[copy]!;
  const ring = band?.outline ?? thing.polygon;
  const turn = (point: Point): Point =>
    turned ? turnPoint(point, { angle: turned.angle, from: middle, to: middle }) : point;
  return { box, outline: ring && moveRegion([ring], box), turn };
}

/** Whether furniture stands at a point of the level. */
function takenIn(
  room: RoomFrame,
  things: readonly Thing[],
  layout: Layout,
): (point: Point) => boolean {
  const boxes = things
    .filter(({ kind }) => !THINGS[kind].covering && !THINGS[kind].surface)
    .flatMap(({ id }) => layout.things.get(id) ?? [])
    .flatMap((placed) => boxesInRoom(room, placed));
  return (point: Point): boolean => {
    const square = boxAround(pointInRoom(room, point), { width: 0.5, height: 0.5 });
    return boxes.some((box) => overlaps(box, square));
  };
}

function squareBeyond(box: Box, side: Direction): Point {
  return pointOn(axisOf(side), sideOf(box, side) + signOf(side) / 2, middleOf(box, acrossOf(side)));
}

function squareOnBank(outline: Region, from: Point, side: Direction): Point {
  const step = times(HEADINGS[side], 0.5);
  let point = from;
  while (contains(outline, point)) point = add(point, step);
  return add(point, step);
}
