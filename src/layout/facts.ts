/*
 * The facts are all that placing a level reads. They are plain data with no source positions, so
 * their JSON is the key under which the result is remembered. Rooms and corridors go by their
 * indices in these lists.
 */
import type { CompassPoint } from "../../grammar/vocabulary.js";
import type { Box } from "../base/geometry/box.js";
import type { Point } from "../base/geometry/point.js";
import { reachable } from "../base/graph.js";
import { groupBy } from "../base/group.js";
import { hash } from "../base/random.js";
import type { Corridor, Exit, Leg, Level, Room, Shape } from "../model/dungeon.js";
import { hasAdjective, otherEnd } from "../model/ends.js";
import { hasDrawbridge } from "../model/moats.js";
import { enclosingRoomOf, wallingOf } from "../model/rooms.js";
import { isFixture, itemOf, type Furnishing } from "./furnish/item.js";
import type { Misfit } from "./nest/guests.js";
import { nestRooms } from "./nest/nest.js";

export interface LevelFacts {
  readonly rooms: readonly RoomFacts[];
  readonly corridors: readonly CorridorFacts[];
}

export interface RoomFacts {
  readonly shapes: readonly ShapeFacts[];
  readonly at: Point | null;
  readonly turned: number;
  /**
   * These things have stated places, and players see them. The list is empty if no door is free to move away from them.
   */
  readonly fixtures: readonly Furnishing[];
  /** Its origin lies at `offset` from that of `room`, which is tied to no other. */
  readonly tie?: { readonly room: number; readonly offset: Point };
  /** Where it stands in its host, as `at` would state it, or why it can't. */
  readonly inside?: Point;
  readonly misfit?: Misfit;
  /** Nothing is put where the moats of its guests lie. */
  readonly flooded?: readonly ShapeFacts[];
}

export interface ShapeFacts extends Pick<Shape, "form" | "cut" | "box" | "points"> {
  /** The seed is 0 for all shapes but caves. */
  readonly seed: number;
  /** Another room stands there. */
  readonly isGuest?: boolean;
}

export interface EndFacts {
  readonly room: number;
  readonly wall: CompassPoint | null;
  readonly offset: number | null;
  readonly unseen: boolean;
}

/** `start` is the end that the legs are walked from. A stub has no `finish`. */
export interface CorridorFacts {
  readonly start: EndFacts;
  readonly finish: EndFacts | null;
  readonly legs: readonly Leg[] | null;
  readonly width: number;
  /** Where the layout chooses the corridor's length, it is at least this. */
  readonly shortest: number;
  /** It should have no length at all, if its rooms can be put wall to wall. */
  readonly sharesWall?: true;
  /** The corridor is secret or concealed, at either end. */
  readonly hidden: boolean;
  readonly under: boolean;
  readonly isWindow?: true;
}

/** An alignment says where a room's origin must lie for a stair or shaft to meet its other end. */
export interface StairAlignment {
  readonly room: number;
  readonly range: Box;
  /**
   * With the origin inside one of these, but not on its edge, an end would land on some other
   * thing.
   */
  readonly avoid: readonly Box[];
  /**
   * The level is shifted to fit the `first` link. A `shaft` runs straight up; `stairs` need not.
   */
  readonly kind: "first" | "shaft" | "stairs";
  /** On an upper floor, the first alignment has the rooms of the floor that it stands on. */
  readonly support?: readonly RoomBox[];
}

/** The box round a room. A circle's floor is a `ring` if it has a void. */
export interface RoomBox extends Box {
  readonly circle?: "disc" | "ring";
}

/** Free doors keep clear of this box, measured from its room's origin, so that a stair can land there. */
export interface ReservedLanding {
  readonly room: number;
  readonly box: Box;
}

/**
 * The input holds a level's facts, and the parts of the model that they stand for, in the same
 * order.
 */
export interface LevelInput {
  readonly facts: LevelFacts;
  readonly rooms: readonly Room[];
  readonly ends: readonly { readonly start: Exit; readonly finish: Exit | null }[];
  readonly indexOf: ReadonlyMap<Room, number>;
}

/** `corridors` are in file order. Those with no end on the level are left out. */
export function levelInputOf(level: Level, corridors: readonly Corridor[]): LevelInput {
  const rooms = level.rooms.filter((room) => room.site.kind === "shapes");
  const indexOf = new Map(rooms.map((room, i) => [room, i]));
  const here = (exit: Exit | null): Exit | null => (exit && indexOf.has(exit.room) ? exit : null);
  const touching = corridors.filter(({ from, to }) => here(from) ?? here(to));
  const ends = touching.map(({ from, to, via }) => {
    const [first, second] = via?.origin === "to" ? [here(to), here(from)] : [here(from), here(to)];
    return { start: (first ?? second)!, finish: first && second };
  });
  const endFacts = ({ room, wall, offset, unseen }: Exit): EndFacts => {
    return { room: indexOf.get(room)!, wall, offset, unseen };
  };
  const moats = moatsAround(rooms);
  const facts = {
    rooms: nestRooms(rooms, rooms.map(roomFacts)),
    corridors: ends.map(({ start, finish }): CorridorFacts => {
      const { corridor } = start;
      const walkedFromHere = corridor.via && corridor[corridor.via.origin] === start;
      return {
        start: endFacts(start),
        finish: finish && endFacts(finish),
        legs: walkedFromHere ? corridor.via.legs : finish ? null : stubLegsOf(corridor),
        width: corridor.width,
        shortest: Math.max(level.spacing, shortestOf(corridor), crossingOf(corridor, moats)),
        ...(joinsHouse(corridor) && { sharesWall: true }),
        hidden: hasAdjective(corridor, "secret") || hasAdjective(corridor, "concealed"),
        under: hasAdjective(corridor, "under"),
        ...(start.kind === "window" && { isWindow: true }),
      };
    }),
  };
  return { facts, rooms, ends, indexOf };
}

/** Returns the seed that a room's shape is drawn from, whether or not it is stated. */
export function seedOf(room: Room, shape: Shape, index: number): number {
  return shape.seed ?? 1 + (hash(`${room.id}/${index}`) % 9999);
}

function roomFacts(room: Room): RoomFacts {
  if (room.site.kind !== "shapes") return { shapes: [], at: null, turned: 0, fixtures: [] };
  const shapes = room.site.shapes.map((shape, i): ShapeFacts => {
    const { form, cut, box, points } = shape;
    return { form, cut, box, points, seed: form === "cave" ? seedOf(room, shape, i) : 0 };
  });
  const sliding = room.exits.some(({ offset }) => offset === null);
  return {
    shapes,
    at: room.site.at,
    turned: room.site.turned,
    fixtures: sliding
      ? room.things
          .filter((thing) => !thing.unseen)
          .map(itemOf)
          .filter(isFixture)
      : [],
  };
}

/** In squares: stairs, rubble and meanders need some length to be seen at all. */
function shortestOf(corridor: Corridor): number {
  if (hasAdjective(corridor, "winding")) return 8;
  const isFlight = corridor.flight && corridor.flight.kind !== "steps";
  return isFlight || hasAdjective(corridor, "collapsed") || hasAdjective(corridor, "flooded")
    ? 2
    : 1;
}

/** In a building it is a door in a wall, unless it needs some length, or leads out over open ground. */
function joinsHouse(corridor: Corridor): boolean {
  const { from, to } = corridor;
  const { building, outdoors } = from.room.level;
  if (!building || !to || shortestOf(corridor) > 1 || hasDrawbridge(corridor)) return false;
  return !outdoors || [from, to].every(({ room }) => wallingOf(room) !== "none");
}

/** The width of the moat round each room, as far as the statements tell which share their walls. */
function moatsAround(rooms: readonly Room[]): Map<Room, number> {
  if (rooms.every(({ moat }) => !moat)) return new Map();
  const guests = groupBy(rooms, enclosingRoomOf);
  const isWall = (corridor: Corridor): boolean =>
    corridor.via ? corridor.via.legs.every(({ length }) => length === 0) : joinsHouse(corridor);
  const beside = (room: Room): Room[] =>
    [
      ...room.exits.flatMap((exit) => (isWall(exit.corridor) && otherEnd(exit)?.room) || []),
      ...(guests.get(room) ?? []),
      enclosingRoomOf(room) ?? room,
    ].filter((other) => wallingOf(other) !== "none");
  return new Map(
    rooms.flatMap((room) => {
      const { moat } = room;
      return moat ? reachable([room], beside).map((one) => [one, moat.width] as const) : [];
    }),
  );
}

/** A way off an island reaches the far bank, and a drawbridge is never shorter than its deck. */
function crossingOf(corridor: Corridor, moats: ReadonlyMap<Room, number>): number {
  const [near, far] = [corridor.from, corridor.to].map((end) => (end && moats.get(end.room)) ?? 0);
  if (near !== far) return Math.ceil(Math.max(near!, far!)) + 1;
  return hasDrawbridge(corridor) ? 2 : 0;
}

/** So does a stub, unless its `via` says otherwise. */
function stubLegsOf(corridor: Corridor): Leg[] | null {
  const length = shortestOf(corridor);
  return length > 1 ? [{ direction: null, length }] : null;
}
