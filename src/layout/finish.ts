/* From an arrangement to what the later stages draw: floors, openings, centre lines and things. */
import type { Direction } from "../../grammar/vocabulary.js";
import { centerOf, moveBox, type Box } from "../geometry/box.js";
import { acrossOf, axisOf, directionAlong, pointOn, sideOf } from "../geometry/compass.js";
import { add, OPPOSITE, samePoint, subtract, type Point } from "../geometry/point.js";
import { moveRegion } from "../geometry/region.js";
import type { Memo } from "../support/memo.js";
import { tidy } from "../support/units.js";
import type { CorridorFacts, EndFacts, LevelFacts } from "./facts.js";
import { facingOf } from "./furnish/facing.js";
import { furnish, furnishedFloor, isWhollyOutside } from "./furnish/furnish.js";
import type { Item } from "./furnish/item.js";
import { Space, type Doorway } from "./furnish/space.js";
import type { Opening, PlacedCorridor, PlacedRoom, PlacedThing } from "./layout.js";
import type { Arrangement } from "./place/arrange.js";
import { arrivalOf, legsOf, moveCourse, type Course } from "./route/course.js";
import { middleOffset } from "./shapes/berths.js";
import type { Footprint } from "./shapes/footprint.js";
import { meeting } from "./shapes/walls.js";

/** A jamb is looked for this far inside its opening, so that it can't slip past a corner. */
const HAIR = 1e-7;

interface Parts {
  readonly facts: LevelFacts;
  readonly footprints: readonly Footprint[];
  readonly arrangement: Arrangement;
  readonly doorways: readonly (readonly Doorway[])[];
  readonly items: readonly (readonly Item[])[];
  readonly shift: Point;
}

/** In level coordinates, in the order of the facts. Corridors run from start to finish. */
export interface Finished {
  readonly rooms: readonly PlacedRoom[];
  readonly corridors: readonly (PlacedCorridor | null)[];
  readonly items: readonly (readonly PlacedThing[])[];
  /** Items with a copy, at `box` from the room's origin, that lies wholly beyond the room. */
  readonly strays: readonly { readonly room: number; readonly item: number; readonly box: Box }[];
}

export function finish(
  { facts, footprints, arrangement, doorways, items, shift }: Parts,
  memo: Memo,
): Finished {
  const rooms: PlacedRoom[] = [];
  const strays: Finished["strays"][number][] = [];
  const placed = footprints.map((footprint, room) => {
    const own = items[room]!;
    const origin = add(arrangement.origins[room]!, shift);
    const key = (): string => JSON.stringify([facts.rooms[room]!.shapes, doorways[room], own]);
    const place = (): Box[][] => furnish(new Space(footprint, doorways[room]!), own);
    const boxes = own.length > 0 ? memo.recall("furnished", key(), place) : [];
    const floor = furnishedFloor(footprint, own, boxes);
    rooms.push({ origin, box: moveBox(footprint.box, origin), floor: moveRegion(floor, origin) });
    return own.map((item, i): PlacedThing => {
      const stated = item.placement.kind === "points" ? boxes[i]! : [];
      const stray = stated.find((box) => isWhollyOutside(footprint, floor, box));
      if (stray) strays.push({ room, item: i, box: stray });
      const facing = facingOf(item, boxes[i]!, footprint);
      return { boxes: boxes[i]!.map((box) => moveBox(box, origin)), facing };
    });
  });
  const corridors = facts.corridors.map((corridor, i) => {
    const course = arrangement.courses[i];
    if (course) return routed(corridor, moveCourse(course, shift), rooms);
    return arrangement.dropped.has(i) ? null : dashed(corridor, rooms);
  });
  return { rooms, corridors, items: placed, strays };
}

function routed(
  facts: CorridorFacts,
  course: Course,
  rooms: readonly PlacedRoom[],
): PlacedCorridor {
  const { headings, stops, width } = course;
  const [first, last] = [headings[0]!, headings.at(-1)!];
  const from = doorOf(rooms[facts.start.room]!, first, stops[1]!, width);
  const to =
    facts.finish && doorOf(rooms[facts.finish.room]!, arrivalOf(headings), stops.at(-2)!, width);
  const corners = headings
    .slice(1)
    .map((heading, i) =>
      pointOn(axisOf(heading), stops[i + 1]! + width / 2, stops[i + 2]! + width / 2),
    );
  const tip = facts.legs
    ? pointOn(axisOf(last), stops.at(-1)!, stops.at(-2)! + width / 2)
    : from.middle;
  const end = to?.middle ?? tip;
  const path = [from.middle, ...corners, samePoint(end, from.middle) ? from.middle : end];
  const via = { legs: legsOf(course), origin: "from" } as const;
  return { routed: true, path, from: from.opening, to: to?.opening ?? null, under: [], via };
}

/** A straight line between the doors that are stated, or else the walls that face each other. */
function dashed(
  { start, finish: end, width }: CorridorFacts,
  rooms: readonly PlacedRoom[],
): PlacedCorridor {
  const { x, y } = subtract(
    centerOf(rooms[(end ?? start).room]!.box),
    centerOf(rooms[start.room]!.box),
  );
  const bearing = Math.abs(x) > Math.abs(y) ? directionAlong("x", x) : directionAlong("y", y);
  const doorAt = ({ room, wall, offset }: EndFacts, otherwise: Direction): Door => {
    const { box } = rooms[room]!;
    const across = acrossOf(wall ?? otherwise);
    const middle = middleOffset(across === "x" ? box.width : box.height, width);
    return doorOf(rooms[room]!, wall ?? otherwise, box[across] + (offset ?? middle), width);
  };
  const [from, to] = [doorAt(start, bearing), end && doorAt(end, OPPOSITE[bearing])];
  const path = [from.middle, (to ?? from).middle];
  return { routed: false, path, from: from.opening, to: to?.opening ?? null, under: [], via: null };
}

interface Door {
  readonly opening: Opening;
  /** Where the centre line meets the outline. */
  readonly middle: Point;
}

function doorOf({ box, floor }: PlacedRoom, wall: Direction, lane: number, width: number): Door {
  const meet = (at: number, nudge: number): Point => {
    // A wall that is off the lane by a rounding error is met a little further in.
    const line = meeting(floor, wall, at + nudge * HAIR) ?? meeting(floor, wall, at + nudge / 1000);
    return pointOn(axisOf(wall), tidy(line ?? sideOf(box, wall), 9), at);
  };
  const offset = tidy(lane - box[acrossOf(wall)], 9);
  return {
    opening: { wall, offset, jambs: [meet(lane, 1), meet(lane + width, -1)] },
    middle: meet(lane + width / 2, 1),
  };
}
