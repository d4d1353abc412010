/*
 * An opening on the grid is half a square off the middle of a wall of even length. That shows in a
 * small round room, or one with a symmetry of its own, so there it is centred once all is placed.
 */
import { acrossOf, axisOf } from "../../base/geometry/compass.js";
import { EPSILON, near } from "../../base/geometry/point.js";
import { crossesItself, legsOf, type CorridorRoute } from "../route/route.js";
import { isBlocked } from "./openings.js";
import { openingsOf, type PlacedLevel, type WallOpening } from "./placed-level.js";
import type { CorridorEdge, RoomNode } from "./problem.js";

/** In a round room that is wider than this many squares, half a square is not noticed. */
const SMALL_ROUND = 6;

export function centreDoors(level: PlacedLevel): void {
  for (const [corridor, route] of Array.from(level.routes)) {
    for (const { end, room } of openingsOf(corridor, route)) {
      if (corridor[end]!.offset !== null || !showsOffCentre(room)) continue;
      const now = level.routes.get(corridor)!;
      const moved = centred(level, corridor, now, end);
      if (moved) level.replaceRoute(corridor, moved);
    }
  }
}

function showsOffCentre({ footprint, corridors }: RoomNode): boolean {
  const { shapes, box, isAskew, isRectangle } = footprint;
  const has = (form: string): boolean => shapes.some((shape) => shape.form === form);
  if (isRectangle || has("cave")) return false;
  if (isAskew || has("hexagonal") || has("half round") || corridors.some(({ slant }) => slant))
    return true;
  return shapes.length === 1 && has("round") && Math.max(box.width, box.height) <= SMALL_ROUND;
}

/** Returns how far the opening is from the middle of its wall. */
function offCentre(level: PlacedLevel, { room, wall, lane, corridor }: WallOpening): number {
  const middle = level.origins.get(room)![acrossOf(wall)] + room.footprint.face(wall).middle;
  return lane + corridor.width / 2 - middle;
}

/** Returns null unless the corridor can follow its opening with no fact bent. */
function centred(
  level: PlacedLevel,
  corridor: CorridorEdge,
  route: CorridorRoute,
  end: WallOpening["end"],
): CorridorRoute | null {
  const before = openingsOf(corridor, route);
  const opening = before.find((it) => it.end === end)!;
  const by = -offCentre(level, opening);
  const isAlone = level.openingsIn(opening.room, opening.wall).length === 1;
  if (!isAlone || near(by, 0) || Math.abs(by) > 0.5 + EPSILON) return null;
  const coordinates = route.coordinates.with(end === "start" ? 1 : -2, opening.lane + by);
  const moved = { ...route, coordinates };
  for (const [i, it] of openingsOf(corridor, moved).entries()) {
    const { room, wall, lane } = it;
    if (lane === before[i]!.lane) continue;
    const offset = lane - level.laneAt(room, wall, 0);
    const [range] = room.footprint.openingRanges(wall, offset, route.width);
    const wasCentred = showsOffCentre(room) && near(offCentre(level, before[i]!), 0);
    if (
      !range ||
      wasCentred ||
      corridor[it.end]!.offset !== null ||
      isBlocked(room, corridor, wall, offset)
    )
      return null;
    coordinates[i === 0 ? 0 : coordinates.length - 1] =
      level.origins.get(room)![axisOf(wall)] + range.line;
  }
  if (!corridor.finish && !corridor.legs)
    return { ...moved, coordinates: coordinates.with(-1, coordinates[0]!) };
  const [old, fresh] = [legsOf(route), legsOf(moved)];
  const isKept = fresh.every(
    ({ length }, i) => near(length, old[i]!.length) || (!corridor.legs && length > 0.5 - EPSILON),
  );
  return isKept && !crossesItself(moved) ? moved : null;
}
