/* Where several things stand, and how many there are where the author leaves that open. */
import { THINGS } from "../../grammar/things.js";
import { boxAround, centerOf, type Size } from "../base/geometry/box.js";
import { acrossOf, extentOf } from "../base/geometry/compass.js";
import { LIMITS } from "../base/limits.js";
import type { Placement, Room, Shape } from "./dungeon.js";
import { pointOf, sizeOf, type LevelScale } from "./measures.js";
import { turnOf } from "./rooms.js";
import { isHidden } from "./secrets.js";
import type { ThingDraft, ThingStatement } from "./things.js";
import { squareNameOf, uprightWall } from "./upright.js";

/** For a room that isn't drawn to scale. */
const UNMEASURED: Size = { width: 4, height: 4 };

export function sizeOfRoom({ site }: Room): Size {
  return site.kind === "shapes" ? site.shapes[0].box : UNMEASURED;
}

/** As many as go into a length with a square between each and the next. */
export function countIn(length: number, breadth: number): number {
  return Math.min(LIMITS.points / 10, Math.max(2, Math.floor(length / (breadth + 1))));
}

/** Null for a statement that places each copy itself, or gives a count along a wall or around. */
export function placementOfSeveral(
  statement: ThingStatement,
  room: Room,
  scale: LevelScale,
): Placement | null {
  const {
    noun,
    size,
    polygon,
    spread,
    count,
    rows,
    corners,
    at,
    anchor,
    on = null,
    beside = null,
  } = statement;
  const { size: usual, runs, standsBy, partition } = THINGS[noun];
  if (partition) return null;
  const own = size ? sizeOf(size, scale) : { width: usual[0], height: usual[0] };
  const { width, height } = sizeOfRoom(room);
  if (rows) {
    const each =
      count ?? countIn(Math.max(width, height), size ? Math.min(own.width, own.height) : usual[1]);
    return { kind: "rows", rows, count: rows * each, ...(!count && { fills: true }) };
  }
  if (spread?.count === null) {
    const wall = spread.wall && squareNameOf(spread.wall);
    if (!wall)
      return { kind: "around", count: 2 * countIn((width + height) * 0.7, own.width + 0.5) };
    if (runs && !size && !polygon) return { kind: "run", wall };
    const across = acrossOf(uprightWall(wall, turnOf(room)));
    return {
      kind: "along",
      wall,
      count: countIn(extentOf({ width, height }, across), extentOf(own, across)),
    };
  }
  if (corners === "in the alcoves" && room.site.kind === "shapes") {
    const points = alcovesOf(room)
      .slice(0, count ?? Infinity)
      .map(({ box }) => boxAround(centerOf(box), size ? own : { width: 1, height: 1 }));
    return { kind: "points", points: points.map(({ x, y }) => ({ x, y })) };
  }
  if (count === undefined && !corners && !on && !beside) return null;
  if (spread || (at?.length ?? 0) > 1) return null;
  const hosts = Math.max(1, beside ? copiesOf(room, beside) : 1);
  const some = !beside ? 3 : hosts * (standsBy && usual[0] === 1 ? 4 : 2);
  const near =
    (corners === "in the alcoves" ? null : corners) ??
    anchor ??
    (at ? pointOf(at[0]!, scale) : null);
  return {
    kind: "group",
    count: count === null ? Math.min(some, LIMITS.points) : (count ?? 1),
    near,
    on,
    beside,
  };
}

/** Whatever is added to the room's first shape. */
export function alcovesOf({ site }: Room): Shape[] {
  const added = site.kind === "shapes" ? site.shapes.slice(1).filter(({ cut }) => !cut) : [];
  const alcoves = added.filter(({ statement }) => statement?.noun === "alcove");
  return alcoves.length > 0 ? alcoves : added;
}

export function copiesIn(placement: Placement): number {
  return "count" in placement
    ? placement.count
    : "points" in placement
      ? placement.points.length
      : 1;
}

function copiesOf({ things }: Room, kind: string): number {
  return things.reduce(
    (all, one) => all + (one.kind === kind && !isHidden(one) ? copiesIn(one.placement) : 0),
    0,
  );
}

/** Benches and more than eight chairs need an oval, and so do five in a room under six squares. */
function staysRound({ adjectives, room }: ThingDraft, seat: ThingDraft, share: number): boolean {
  const { width, height } = sizeOfRoom(room);
  const most = Math.min(width, height) >= 6 ? 8 : 4;
  return adjectives.has("round") && seat.kind !== "bench" && share <= most;
}

/**
 * What others stand on or beside is made large enough for them, unless it is sized, and in
 * `throne on dais north` it goes north.
 */
export function suitSupports(things: readonly ThingDraft[]): void {
  for (const thing of things) {
    const { placement } = thing;
    if (placement.kind !== "group" || isHidden(thing)) continue;
    const [usualHost] = (!placement.near && THINGS[thing.kind].standsBy) || [];
    const kind = placement.on ?? placement.beside ?? usualHost;
    const supports = things.filter((one) => one.kind === kind && !isHidden(one));
    const { parts } = thing.statement;
    const support = supports.find((one) => one.statement.parts === parts) ?? supports[0];
    if (!support) continue;
    const { near, count } = placement;
    if (near && support.placement.kind === "free") {
      support.placement = { kind: "group", count: 1, near, on: null, beside: null };
      thing.placement = { ...placement, near: null };
    }
    const { size: usual, surface, area } = THINGS[support.kind];
    if (support.size || support.placement.kind === "flood" || support.placement.kind === "run")
      continue;
    const share = Math.ceil(count / copiesIn(support.placement));
    const isSeating = !placement.on && usualHost === support.kind;
    const seats = thing.kind === "bench" ? 2 * Math.ceil(share / 2) : Math.ceil((share - 2) / 2);
    const [length, depth] =
      placement.on && (surface ?? area) && usual[0] === 1
        ? [share + 2, 2]
        : isSeating && support.kind === "table"
          ? staysRound(support, thing, share)
            ? [share > 4 ? 2 : 1, 2]
            : [seats, 1]
          : [0, 0];
    if (length <= 1) continue;
    const place = support.placement;
    const side =
      place.kind === "anchor" ? place.anchor : place.kind === "group" ? place.near : null;
    const room = sizeOfRoom(support.room);
    const isUpright =
      side === "east" || side === "west" || (depth === 1 && !side && room.height > room.width);
    const [width, height] = isUpright ? [depth, length] : [length, depth];
    support.size = { width: Math.min(width, room.width), height: Math.min(height, room.height) };
  }
}
