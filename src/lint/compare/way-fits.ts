/* Whether a way on the map could be the one that a sentence speaks of, part by part. */
import type { CompassPoint } from "../../../grammar/kinds.js";
import { isDiagonal, sidesOf, turnWay } from "../../base/geometry/compass.js";
import { reachable } from "../../base/graph.js";
import type { Room } from "../../model/dungeon.js";
import { ceilingOf, connectionsOf, neighboursOf } from "../../model/rooms.js";
import type { Bearing, DoorState, WayClaim, WayNoun } from "../claims/claim.js";
import type { Stated } from "../claims/index.js";
import { hasHiddenState, isInWall, type MappedWay } from "./ways.js";

const FLIGHTS = ["stairs", "steps", "ramp"];
const VIEWS = ["window", "bars"];
/** The map's nouns that prose may mean by each of these. Any other means any way through a wall. */
const MEANINGS: Partial<Record<WayNoun, readonly string[]>> = {
  door: ["door", "gate", "drawbridge"],
  gate: ["gate", "door", "portcullis", "bars", "drawbridge", "arch"],
  portcullis: ["portcullis", "bars", "gate"],
  window: VIEWS,
  stairs: FLIGHTS,
  steps: FLIGHTS,
  ramp: FLIGHTS,
  ladder: ["ladder", "trapdoor", "chimney", "pit", "well"],
  trapdoor: ["trapdoor", "ladder", "pit", "chimney"],
};
const MATERIALS = ["wooden", "iron", "stone"];
/** A numbered room of such a name is only on the way to somewhere. */
const THOROUGHFARE =
  /corridor|passage|tunnel|hallway|stair|landing|gang\b|flur|treppe|couloir|escalier|pasillo|escalera/i;

export function nounFits(noun: WayNoun, way: MappedWay): boolean {
  const meanings = MEANINGS[noun];
  if (meanings) return way.nouns.some((one) => meanings.includes(one));
  return noun === "neighbour" || noun === "exit" || isInWall(way);
}

export function isView({ nouns }: MappedWay): boolean {
  return VIEWS.includes(nouns[0]!);
}

export function bearingsFit(bearings: readonly Bearing[], way: MappedWay): boolean {
  const { wall, nears, headings } = way;
  if (bearings.length === 0 || wall === null) return true;
  // A wall is surer than a heading: "the east door leads north" is of the east door.
  const walls = bearings.filter(({ as }) => as === "wall" || as === "name");
  return (walls.length > 0 ? walls : bearings).some(({ point, as }) => {
    if (!isInWall(way)) return as === "heading" || !isNear(turnWay(point, 180), wall);
    if (isNear(point, wall)) return true;
    const others = as === "heading" ? headings : as === "wall" ? [] : nears;
    return others.some((other) => isNear(point, other));
  });
}

/** A diagonal passes for either of its sides. */
function isNear(a: CompassPoint, b: CompassPoint): boolean {
  if (isDiagonal(a) === isDiagonal(b)) return a === b;
  return sidesOf(a).some((side) => sidesOf(b).includes(side));
}

/** The rooms that a claim's way is said to lead to; null if it names none that is known. */
export function targetsOf({
  targets,
  resolve,
}: Stated<WayClaim>): readonly Room[] | "outside" | null {
  const rooms = targets
    .toSorted((a, b) => +(a.by === "name") - +(b.by === "name"))
    .flatMap(resolve);
  if (rooms.length > 0) return rooms;
  return targets.length > 0 && targets.every(({ by }) => by === "outside") ? "outside" : null;
}

export function targetFits(claim: Stated<WayClaim>, { leads, end }: MappedWay): boolean {
  const targets = targetsOf(claim);
  if (targets === null) return true;
  if (typeof leads === "string") {
    const isNumbered = claim.targets.some(({ by }) => by === "number" || by === "reference");
    if (claim.isOnTheWay || leads === "none" || leads === "broken" || targets === "outside")
      return true;
    // A name may be that of the place off the map, unless it is a neighbour's.
    return (
      !isNumbered &&
      !neighboursOf(end.room).some((room) => targets.includes(room)) &&
      (leads === "unexplored" ||
        (end.statement?.to?.kind === "outside" && !!end.statement.to.label))
    );
  }
  const onward = (room: Room): Room[] =>
    room !== end.room &&
    ((claim.isOnTheWay && !claim.vertical) || room.hall || THOROUGHFARE.test(room.name))
      ? neighboursOf(room)
      : [];
  const reached = reachable(leads, onward);
  if (targets === "outside")
    return reached.some((room) => isOpenAir(room) || (onward(room).length > 0 && isEntrance(room)));
  const entries = new Set(reached.flatMap((room) => [room.hall ? room : room.entry, room.shows]));
  return targets.some((room) => {
    const host = room.site.kind === "spot" ? room.site.host : room;
    return entries.has(host.hall ? host : host.entry) || reached.includes(room);
  });
}

function isOpenAir(room: Room): boolean {
  return room.level.outdoors || ceilingOf(room)?.form === "open";
}

function isEntrance(room: Room): boolean {
  return connectionsOf(room).some(({ target }) => target.kind === "outside");
}

/** The map needn't say what a door is made of, so only another material disagrees. */
export function stateFits(state: DoorState, { nouns, states, anyStates }: MappedWay): boolean {
  if (state === "secret") return hasHiddenState(anyStates);
  if (state === "unlocked") return !states.has("locked");
  if (MATERIALS.includes(state))
    return anyStates.has(state) || !MATERIALS.some((other) => states.has(other));
  // Any portcullis that is down holds fast.
  if (nouns[0] === "portcullis" && state !== "trapped") return true;
  // Prose calls a bar a lock, and a lock a bolt.
  if (state === "barred") return anyStates.has("barred") || anyStates.has("locked");
  return anyStates.has(state) || (state === "locked" && anyStates.has("barred"));
}
