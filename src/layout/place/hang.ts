/* Adds dead ends and loose openings to a finished map, without moving anything on it. */
import type { Direction } from "../../../grammar/vocabulary.js";
import { commonBox } from "../../geometry/bars.js";
import { grow, moveBox, overlaps, type Box } from "../../geometry/box.js";
import {
  acrossOf,
  axisOf,
  extentOf,
  gapBeyond,
  pointOn,
  sideOf,
  signOf,
} from "../../geometry/compass.js";
import { EPSILON, near, OPPOSITE, subtract, type Point } from "../../geometry/point.js";
import { arrivalOf, moveCourse, stridesOf, walk, type Course } from "../route/course.js";
import type { Stride } from "../route/course.js";
import { doorsOf } from "./doors.js";
import { legsOnGround, mouthsOf, stripOutside, type Ground, type Mouth } from "./ground.js";
import { isAfterthought, roomBeyond, sharesWall } from "./problem.js";
import type { Chamber, Passage } from "./problem.js";
import type { Shelf } from "./shelf.js";

const DOORS_TRIED = 24;

/** How many squares longer than the shortest a corridor may be, for its room still to "fit". */
const STRETCH = 4;

const COST = { length: 1.5, blocked: 100, cramped: 10 } as const;

interface Place {
  readonly origin: Point;
  readonly course: Course;
}

/** False if there is no place for it. The ground is then spoilt, and must be solved afresh. */
export function hang(ground: Ground, shelf: Shelf, room: Chamber): boolean {
  const earlier = (passage: Passage): boolean =>
    passage.finish !== null && roomBeyond(passage, room)!.index < room.index;
  const entry = room.passages.find(earlier);
  if (entry) {
    const spaced = sharesWall(entry) ? null : placeBy(ground, room, entry, 1);
    const place = spaced ?? (entry.legs && placeBy(ground, room, entry, 0));
    if (!place) return false;
    ground.addRoom(room, place.origin);
    ground.addCourse(entry, place.course);
  } else {
    const { box } = room.footprint;
    const corner = { x: Math.floor(box.x), y: Math.floor(box.y) };
    ground.addRoom(room, ground.bounds ? subtract(shelf.take(box), corner) : { x: 0, y: 0 });
  }
  const stubs = room.passages.filter((passage) => !passage.finish && !isAfterthought(passage));
  return stubs.every((stub) => hangStub(ground, stub));
}

function placeBy(ground: Ground, room: Chamber, passage: Passage, rock: number): Place | null {
  const { start, width } = passage;
  const finish = passage.finish!;
  const parent = roomBeyond(passage, room)!;
  const ends = doorsOf(ground, passage, finish).slice(0, DOORS_TRIED);
  const starts = doorsOf(ground, passage, start).slice(0, DOORS_TRIED);
  const options = starts.flatMap((from) =>
    waysOut(passage, from.wall).flatMap((legs, longer) => {
      const wall = arrivalOf(legs.map((leg) => leg.direction));
      const doors = ends.filter((to) => to.wall === wall);
      return doors.map((to) => ({
        from,
        to,
        legs,
        cost: from.cost + to.cost + COST.length * longer,
      }));
    }),
  );
  let excused: Place | null = null;
  for (const { from, to, legs } of options.sort((a, b) => a.cost - b.cost)) {
    const local = walk(legs, from.line, from.lane, width);
    const span = pointOn(
      axisOf(to.wall),
      local.stops.at(-1)! - to.line,
      local.stops.at(-2)! - to.lane,
    );
    const base = ground.origins.get(parent)!;
    const sign = parent === start.room ? 1 : -1;
    const origin = { x: base.x + sign * span.x, y: base.y + sign * span.y };
    const course = moveCourse(local, parent === start.room ? base : origin);
    const box = moveBox(room.footprint.box, origin);
    if (!fits(ground, room, origin, passage, course, rock)) continue;
    const row = rowOf(ground, room, passage, course, box);
    if (row === "kept") return { origin, course };
    if (row === "excused") excused ??= { origin, course };
  }
  return excused;
}

/** The legs that it might take, the shortest first. */
function waysOut(passage: Passage, wall: Direction): Stride[][] {
  const { legs, finish, width } = passage;
  if (legs) return [stridesOf(legs, wall)];
  const last = finish?.wall ? OPPOSITE[finish.wall] : wall;
  if (last === OPPOSITE[wall]) return [];
  return Array.from({ length: last === wall ? STRETCH + 1 : 3 * STRETCH }, (_, i) =>
    last === wall
      ? [{ direction: wall, length: lengthOnGrid(passage, wall) + i }]
      : [
          { direction: wall, length: width + 1 + i },
          { direction: last, length: 1 },
        ],
  );
}

/** One square, and whatever more keeps both rooms on the grid. */
function lengthOnGrid({ start, finish }: Passage, wall: Direction): number {
  const walls =
    sideOf(start.room.footprint.box, wall) - sideOf(finish!.room.footprint.box, OPPOSITE[wall]);
  const span = signOf(wall) * walls;
  return Math.ceil(span + 1 - EPSILON) - span;
}

/**
 * Rooms off one wall stand in the order written, and those that share the wall don't overhang it.
 * A row of dead ends is worth solving again for; the corridors of the wider map are not.
 */
function rowOf(
  ground: Ground,
  room: Chamber,
  passage: Passage,
  course: Course,
  box: Box,
): "kept" | "excused" | "broken" {
  const parent = roomBeyond(passage, room)!;
  const { wall, lane, end } = mouthsOf(passage, course).find((it) => it.room === parent)!;
  const slides = (it: Passage, at: Mouth["end"]): boolean => !!it.finish && it[at]!.offset === null;
  const row = ground.mouthsIn(parent, wall).filter((it) => slides(it.passage, it.end));
  if (row.length === 0 || !slides(passage, end)) return "kept";
  const ordered = row.every((it) => it.lane < lane === it.passage.index < passage.index);
  if (sharesWall(passage)) {
    const [axis, bounds] = [acrossOf(wall), ground.boxOf(parent)];
    const within = extentOf(commonBox(bounds, box), axis) > extentOf(box, axis) - EPSILON;
    return ordered && within ? "kept" : "broken";
  }
  if (ordered) return "kept";
  const leadsOn = ({ passage: way }: Mouth): boolean =>
    roomBeyond(way, parent)!.passages.some(
      (it) => it !== way && it.finish && ground.courses.has(it),
    );
  return row.every(leadsOn) ? "excused" : "broken";
}

function fits(
  ground: Ground,
  room: Chamber,
  origin: Point,
  passage: Passage,
  course: Course,
  rock: number,
): boolean {
  const parent = roomBeyond(passage, room)!;
  const boxOf = (of: Chamber): Box =>
    of === room ? moveBox(room.footprint.box, origin) : ground.boxOf(of);
  if (!passage.legs) {
    const [from, to] = [passage.start, passage.finish!].map((end) => boxOf(end.room));
    const wall = passage.start.wall ?? course.headings[0]!;
    if (gapBeyond(from!, wall, to!) < 1 - EPSILON) return false;
    const { x, y } = subtract(origin, ground.origins.get(parent)!);
    if (!near(x, Math.round(x)) || !near(y, Math.round(y))) return false;
  }
  const legs = legsOnGround(passage, course).filter((leg) => !leg.rooms.includes(room));
  const free = room.footprint.solids.every((solid) => {
    const box = moveBox(solid, origin);
    const blocked = ground.obstacles.find(grow(box, rock), (other) =>
      other.kind === "room" && other.room === parent ? overlaps(box, other.box) : true,
    );
    return !blocked && !legs.some((leg) => overlaps(leg.box, box));
  });
  return free && ground.isClear(passage, course, rock) && !ground.shouldMove(passage, course);
}

function stubsOf(ground: Ground, passage: Passage): { course: Course; cost: number }[] {
  const { start, legs, width } = passage;
  return doorsOf(ground, passage, start)
    .slice(0, DOORS_TRIED)
    .map(({ wall, line, lane, cost }) => {
      const strides = stridesOf(legs ?? [{ direction: wall, length: 1 }], wall);
      return {
        course: moveCourse(walk(strides, line, lane, width), ground.origins.get(start.room)!),
        cost,
      };
    });
}

function hangStub(ground: Ground, passage: Passage): boolean {
  const stubs = stubsOf(ground, passage);
  const clear = (rock: number): Course | undefined =>
    stubs.find(({ course }) => ground.isClear(passage, course, rock))?.course;
  const course = clear(1) ?? clear(0);
  if (course) ground.addCourse(passage, course);
  return course !== undefined;
}

/** Puts an opening where the most open ground lies outside. False if no wall has room for it. */
export function hangOpening(ground: Ground, passage: Passage): boolean {
  const costOf = ({ course, cost }: { course: Course; cost: number }): number => {
    const [line, lane] = course.stops;
    const outlook = stripOutside(course.headings[0]!, line!, 8, lane!, course.width);
    const facing = ground.obstacles.find(
      outlook,
      (it) => it.kind !== "room" || it.room !== passage.start.room,
    );
    const cramped = facing || !ground.isClear(passage, course, 1) ? COST.cramped : 0;
    return cost + cramped + (ground.isClear(passage, course, 0) ? 0 : COST.blocked);
  };
  const [best] = stubsOf(ground, passage)
    .map((stub) => ({ course: stub.course, cost: costOf(stub) }))
    .sort((a, b) => a.cost - b.cost);
  if (best) ground.addCourse(passage, best.course);
  return best !== undefined;
}
