import { THINGS } from "../../../grammar/things.js";
import type { Traits } from "../../../grammar/traits.js";
import type { Direction } from "../../../grammar/vocabulary.js";
import { isAnchor } from "../../../grammar/words.js";
import { boundsOf, type Box, type Size } from "../../base/geometry/box.js";
import type { Point } from "../../base/geometry/point.js";
import { turnWay } from "../../base/geometry/compass.js";
import { turnedSize } from "../../base/geometry/turn.js";
import { oncePer } from "../../base/once.js";
import type { BandPlacement, Placement, Room, Thing } from "../../model/dungeon.js";
import { isCave } from "../../model/caves.js";
import { turnOf, wallingOf } from "../../model/rooms.js";
import { sizeOfRoom } from "../../model/several.js";
import { uprightFacing, uprightPlacement, type ThingTurn } from "./upright.js";

const ONE_SQUARE = { width: 1, height: 1 };

/** In squares: how far a square must stand off a tower's wall for its corners to be on the floor. */
export const CURVE = 0.125;

/** What placing a thing or a spot reads, as plain data. */
export interface Furnishing {
  readonly kind: Thing["kind"] | "spot";
  readonly size: Size;
  readonly polygon: readonly Point[] | null;
  readonly placement: Placement;
  readonly facing: Direction | null;
  /** If it is turned within its room, `size` is that of the box round it. */
  readonly turned?: ThingTurn;
  /** It is in the ceiling. */
  readonly overhead: boolean;
  /** A bridge whose size is left open. */
  readonly spans: boolean;
  readonly round: FurnishRound;
  /** What was said of a band, whose `placement` becomes a point once it is laid. */
  readonly band?: BandPlacement;
  readonly inCave?: boolean;
  /** Its room is an area, with no walls. */
  readonly inTheOpen?: boolean;
  readonly laid?: LaidBand;
  /** Its size is left open and is no square, so it may lie either way. */
  readonly swivels?: boolean;
  /** It stands on, or leads to, a ring round a void, where there may be no whole square. */
  readonly onRing?: boolean;
  /** It is a pool that doesn't reach into the corners of its box. */
  readonly rounded?: boolean;
  /** Others will stand beside it. */
  readonly isHost?: boolean;
  /** It may stand off the grid, to be in the very middle of its rug. */
  readonly isCentral?: boolean;
  /** The things of one statement, such as `table with 4 chairs`, share this number. */
  readonly party?: number;
}

export interface LaidBand {
  /** Its centre line, downstream, from the room's origin. A strip along a wall has none. */
  readonly course: readonly Point[];
  /** Boxes that cover it closely. */
  readonly cover: readonly Box[];
  readonly width: number;
  /** The ids of the corridors that it goes on through. */
  readonly through: readonly string[];
}

/**
 * A room is furnished in rounds, each blind to the later ones, so that nothing makes way for what
 * its viewers can't see: first what is on the player map, then the lights that a virtual tabletop
 * adds, then what is for the GM alone.
 */
export const ROUND = { open: 0, lights: 1, secret: 2 } as const;
export type FurnishRound = (typeof ROUND)[keyof typeof ROUND];

const SPOT: Traits = { size: [1, 1], habit: "open", underfoot: true };

export function traitsOf({ kind }: Pick<Furnishing, "kind">): Traits {
  return kind === "spot" ? SPOT : THINGS[kind];
}

/** The item is for the thing's room as that stands upright. */
export function itemOf(thing: Thing): Furnishing {
  const angle = turnOf(thing.room);
  const item = plainItemOf(thing, uprightPlacement(placementOf(thing), angle));
  const { size } = item;
  const { facing = null, turn = 0 } = thing.facing
    ? uprightFacing(thing.facing, angle, size, stanceOf(item).endOn)
    : {};
  const turned = { angle: thing.turned + turn, size };
  if (turned.angle === 0) return { ...item, facing };
  // A figure that only looks another way keeps to its square.
  const keepsSquare = thing.turned === 0 && size.width === size.height;
  const bounds = keepsSquare ? size : turnedSize(size, turned.angle);
  return { ...item, facing, turned, size: bounds, swivels: false };
}

function plainItemOf(thing: Thing, placement: Placement): Furnishing {
  const { kind, size, polygon, down, unseen } = thing;
  const { size: usual, unsized } = THINGS[kind];
  const { width, height } = size ?? (polygon ? boundsOf(polygon) : usualSizeOf(thing, placement));
  const swivels = !size && !polygon && !thing.facing && usual[0] !== usual[1];
  const seemsShut = !down || (down.hidden !== null && !unseen);
  const overhead = kind === "chimney" || (kind === "trapdoor" && seemsShut);
  const spans = unsized === "spans" && !size && !polygon;
  const isBand = placement.kind === "band" || placement.kind === "verge";
  const band = isBand && {
    band: placement,
    inCave: isCave(thing.room),
    inTheOpen: wallingOf(thing.room) === "none",
  };
  const ends = [thing, ...thing.links.flatMap(({ from, to }) => [from, to])];
  const round = kind === "light" ? ROUND.lights : unseen ? ROUND.secret : ROUND.open;
  return {
    kind,
    size: { width, height },
    polygon,
    placement,
    facing: null,
    overhead,
    spans,
    round,
    swivels,
    ...band,
    ...(thing.statement.parts && { party: partiesIn(thing.room).get(thing.statement.parts) }),
    ...(THINGS[kind].surface === "liquid" &&
      (thing.adjectives.has("round") || isCave(thing.room)) && { rounded: true }),
    ...(ends.some((end) => end && roundVoidsIn(end.room).length > 0) && { onRing: true }),
  };
}

const partiesIn = oncePer(
  ({ things }: Room) => new Map(things.map(({ statement }, i) => [statement.parts, i])),
);

export const roundVoidsIn = oncePer(({ things }: Room): Thing[] =>
  things.filter(
    ({ kind, adjectives, unseen }) => THINGS[kind].showsBelow && adjectives.has("round") && !unseen,
  ),
);

/** It turns its back to the wall that it stands at, and is no larger than its room. */
function usualSizeOf({ kind, facing, room, adjectives }: Thing, placement: Placement): Size {
  const [across, deep] = THINGS[kind].size;
  const most = sizeOfRoom(room);
  if (THINGS[kind].showsBelow && (placement.kind === "free" || placement.kind === "anchor")) {
    const rim = adjectives.has("round") ? 2 * (1 + CURVE) : 2;
    const within = (length: number): number => Math.max(3 - rim, length - rim);
    return { width: within(most.width), height: within(most.height) };
  }
  const [point] = placement.kind === "points" ? placement.points : [];
  const isAtSide =
    point &&
    point.y > 0 &&
    point.y + deep < most.height &&
    (point.x === 0 || point.x + deep === most.width);
  const wall =
    "wall" in placement
      ? placement.wall
      : "anchor" in placement
        ? placement.anchor
        : "near" in placement
          ? placement.near
          : null;
  const heading = (facing && turnWay(facing, -turnOf(room))) ?? (isAtSide ? "west" : wall);
  const [width, height] =
    heading === "east" || heading === "west" ? [deep, across] : [across, deep];
  return {
    width: Math.min(width, Math.max(1, most.width)),
    height: Math.min(height, Math.max(1, most.height)),
  };
}

/** Its size when it faces this way, or the opposite way. */
export function turnedTo({ size, swivels, kind }: Furnishing, heading: Direction): Size {
  const [across, deep] = traitsOf({ kind }).size;
  const isWide = across > deep === (heading === "north" || heading === "south");
  return swivels && isWide !== size.width > size.height
    ? { width: size.height, height: size.width }
    : size;
}

/** A chasm from wall to wall, or a river's lake, takes the middle, and the doors make way. */
function placementOf({ kind, size, placement, room }: Thing): Placement {
  const isOnlyVoid =
    THINGS[kind].showsBelow &&
    room.things.filter((other) => other.kind === kind && !other.unseen).length === 1;
  if (placement.kind === "free" && isOnlyVoid) return { kind: "anchor", anchor: "center" };
  // Rows fill the floor before any group is placed, so a platform must claim its wall first.
  if (placement.kind === "group" && placement.count === 1 && THINGS[kind].surface === "platform") {
    const { near } = placement;
    const hasRows = room.things.some((other) => other.placement.kind === "rows" && !other.unseen);
    if (hasRows && typeof near === "string" && isAnchor(near))
      return { kind: "anchor", anchor: near };
  }
  if (placement.kind !== "free" || !size || room.site.kind !== "shapes") return placement;
  const { box } = room.site.shapes[0];
  const { surface } = THINGS[kind];
  const isAlone = room.things.filter((other) => other.kind === kind && !other.unseen).length === 1;
  const divides =
    surface === "gap" &&
    (size.width >= box.width || size.height >= box.height) &&
    room.exits.every(({ offset, unseen }) => offset === null || unseen);
  const isLake = kind === "water" && room.river;
  return isAlone && (divides || isLake) ? { kind: "anchor", anchor: "center" } : placement;
}

export function itemOfSpot(spot: Room): Furnishing {
  const { site } = spot;
  const placement =
    site.kind === "spot"
      ? uprightPlacement(site.placement, turnOf(spot))
      : ({ kind: "free" } as const);
  const plain = { polygon: null, facing: null, overhead: false, spans: false };
  return { ...plain, kind: "spot", size: ONE_SQUARE, placement, round: ROUND.secret };
}

/** It has a stated place, and a door had better not open onto it. */
export function isFixture(item: Pick<Furnishing, "kind" | "placement">): boolean {
  const { kind } = item.placement;
  return (
    (kind === "points" ||
      kind === "line" ||
      kind === "anchor" ||
      kind === "band" ||
      kind === "verge") &&
    !traitsOf(item).underfoot
  );
}

/** Ground cover, which may run on into the rock. */
export function isGroundCover(item: Furnishing): boolean {
  const { surface } = traitsOf(item);
  return surface !== undefined && surface !== "platform";
}

/** Whether one walks into the wall by it, and whether its end or its side goes against the wall. */
export function stanceOf(item: Furnishing): { walked: boolean; endOn: boolean } {
  const { turn } = traitsOf(item);
  return { walked: turn === "walked", endOn: turn === "walked" || turn === "along" };
}
