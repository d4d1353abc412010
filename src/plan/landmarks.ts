/* Where a token stands that is placed by a feature: `behind the bar`, `in the pool`. */
import { THINGS } from "../../grammar/things.js";
import { DIRECTIONS, type Direction } from "../../grammar/vocabulary.js";
import { boxAround, centerOf, overlaps, type Box } from "../base/geometry/box.js";
import { acrossOf, axisOf, middleOf, pointOn, sideOf, signOf } from "../base/geometry/compass.js";
import { add, distance, HEADINGS, OPPOSITE, times, type Point } from "../base/geometry/point.js";
import { poleOf } from "../base/geometry/pole.js";
import { contains, moveRegion, type Region } from "../base/geometry/region.js";
import type { Layout } from "../layout/layout.js";
import { landmarkOf } from "../model/creatures.js";
import type { Creature } from "../model/dungeon.js";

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
  const box = placed.boxes.reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
  const band = placed.band && moveRegion([placed.band.outline], box);
  const middle = band ? poleOf(band) : centerOf(box);
  if (relation === "on") return middle;
  const back = OPPOSITE[placed.facings?.[placed.boxes.indexOf(box)] ?? placed.facing];
  const taken = thing.room.things
    .filter(({ kind }) => !THINGS[kind].covering && !THINGS[kind].surface)
    .flatMap(({ id }) => layout.things.get(id)?.boxes ?? []);
  const isTaken = (point: Point): boolean =>
    taken.some((other) => overlaps(other, boxAround(point, { width: 0.5, height: 0.5 })));
  const places = DIRECTIONS.map((side) => ({
    side,
    point: band ? squareOnBank(band, middle, side) : squareBeyond(box, side),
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
  return places[0]?.point ?? middle;
}

function squareBeyond(box: Box, side: Direction): Point {
  return pointOn(axisOf(side), sideOf(box, side) + signOf(side) / 2, middleOf(box, acrossOf(side)));
}

function squareOnBank(band: Region, from: Point, side: Direction): Point {
  const step = times(HEADINGS[side], 0.5);
  let point = from;
  while (contains(band, point)) point = add(point, step);
  return add(point, step);
}
