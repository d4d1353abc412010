import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import {
  cornersOf,
  enclose,
  grow,
  holds,
  moveBox,
  overlaps,
  type Box,
} from "../../base/geometry/box.js";
import { BoxIndex } from "../../base/geometry/box-index.js";
import { intersect } from "../../base/geometry/clip.js";
import { acrossOf, axisOf, signOf, stripOn, type Axis } from "../../base/geometry/compass.js";
import { EPSILON, type Point } from "../../base/geometry/point.js";
import { areaOf, moveRegion, type Region } from "../../base/geometry/region.js";
import { sum } from "../../base/sum.js";
import type { Clash } from "../clash.js";
import { arrivalWallOf, boxesOf, type CorridorRoute } from "../route/route.js";
import { isRounded } from "../shapes/floor.js";
import { slantBoxesOf, type SlantBox, type SlantRoute } from "../slant/route.js";
import type { CorridorEdge, RoomNode, SlantEdge } from "./problem.js";

/** This many openings, counted from a corner, might be in the way of one round that corner. */
const CORNER = 8;

/** An overlap of less area than this, in squares, is rounding where two slanted walls lie together. */
export const SLIVER = 0.005;

export type LevelObstacle =
  | { readonly kind: "room"; readonly box: Box; readonly room: RoomNode }
  | { readonly kind: "clearance"; readonly box: Box; readonly corridor: CorridorEdge }
  | ({ readonly kind: "slant"; readonly corridor: CorridorEdge } & SlantBox)
  | LegObstacle;

export interface LegObstacle {
  readonly kind: "leg";
  readonly box: Box;
  readonly corridor: CorridorEdge;
  readonly axis: Axis;
  /** The leg opens into these rooms. */
  readonly rooms: readonly RoomNode[];
}

/** An opening's `lane` is its north or west side. */
export interface WallOpening {
  readonly corridor: CorridorEdge;
  readonly end: "start" | "finish";
  readonly room: RoomNode;
  readonly wall: Direction;
  readonly lane: number;
}

/** This is a level as far as it has been placed. Nothing on it moves. */
export class PlacedLevel {
  readonly origins = new Map<RoomNode, Point>();
  readonly routes = new Map<CorridorEdge, CorridorRoute>();
  readonly slants = new Map<CorridorEdge, SlantRoute>();
  readonly obstacles = new BoxIndex<LevelObstacle>([], ({ box }) => box);
  readonly clashes: Clash[] = [];
  bounds: Box | null = null;
  /** Each list is in order of lane. */
  readonly #openings = new Map<RoomNode, Record<Direction, WallOpening[]>>();

  addRoom(room: RoomNode, origin: Point): void {
    this.origins.set(room, origin);
    this.#openings.set(room, { north: [], east: [], south: [], west: [] });
    for (const solid of room.footprint.solids) {
      this.#add({ kind: "room", box: moveBox(solid, origin), room });
    }
  }

  /**
   * An opening with no corridor comes with the square outside it, and keeps that as its clearance.
   */
  addRoute(corridor: CorridorEdge, route: CorridorRoute): void {
    for (const opening of openingsOf(corridor, route)) this.addOpening(opening);
    if (corridor.finish || corridor.legs) {
      this.routes.set(corridor, route);
      for (const leg of legObstaclesOf(corridor, route)) this.#add(leg);
      return;
    }
    const [line, lane] = route.coordinates;
    this.routes.set(corridor, { ...route, coordinates: [line!, lane!, line!] });
    this.addClearance(corridor, boxesOf(route)[0]!);
  }

  /** Moves a corridor a little, unless that would bring it within half a square of anything. */
  replaceRoute(corridor: CorridorEdge, route: CorridorRoute): void {
    const old = this.routes.get(corridor)!;
    const own = openingsOf(corridor, old).map(({ room, wall, end }) =>
      this.openingsIn(room, wall).find((it) => it.corridor === corridor && it.end === end)!,
    );
    for (const opening of own) this.removeOpening(opening);
    if (!this.isClear(corridor, route, 0.5)) return own.forEach((it) => this.addOpening(it));
    for (const box of boxesOf(old)) {
      for (const it of this.obstacles.within(box))
        if (it.kind === "leg" && it.corridor === corridor) this.obstacles.remove(it);
    }
    this.addRoute(corridor, route);
  }

  addSlant(corridor: SlantEdge, route: SlantRoute): void {
    this.slants.set(corridor, route);
    for (const opening of slantOpeningsOf(corridor, route)) this.addOpening(opening);
    for (const box of slantBoxesOf(route, corridor.finish || corridor.slant.legs ? 0 : 1))
      this.#add({ kind: "slant", corridor, ...box });
  }

  hasRoute(corridor: CorridorEdge): boolean {
    return this.routes.has(corridor) || this.slants.has(corridor);
  }

  addOpening(opening: WallOpening): void {
    const others = this.#openings.get(opening.room)![opening.wall];
    others.splice(insertionIndex(opening.lane, others), 0, opening);
  }

  removeOpening(opening: WallOpening): void {
    const others = this.#openings.get(opening.room)![opening.wall];
    others.splice(others.indexOf(opening), 1);
  }

  /** Keeps other doors out of the places that are stated for a corridor with no route yet. */
  reserveStatedOpenings(corridor: CorridorEdge): WallOpening[] {
    return (["start", "finish"] as const).flatMap((end) => {
      const { room, wall, offset } = corridor[end]!;
      if (!wall || offset === null) return [];
      const opening = { corridor, end, room, wall, lane: this.laneAt(room, wall, offset) };
      if (!this.isVacant(room, wall, opening.lane, corridor.width, 0)) return [];
      this.addOpening(opening);
      return [opening];
    });
  }

  addClearance(corridor: CorridorEdge, box: Box): LevelObstacle {
    const clearance = { kind: "clearance", box, corridor } as const;
    this.#add(clearance);
    return clearance;
  }

  boxOf(room: RoomNode): Box {
    return moveBox(room.footprint.box, this.origins.get(room)!);
  }

  floorOf(room: RoomNode): Region {
    return moveRegion(room.footprint.floor, this.origins.get(room)!);
  }

  /** Returns the lane of an opening at that offset. */
  laneAt(room: RoomNode, wall: Direction, offset: number): number {
    return this.origins.get(room)![acrossOf(wall)] + room.footprint.wallStart(wall) + offset;
  }

  /** The openings are in order from the wall's north or west end. */
  openingsIn(room: RoomNode, wall: Direction): readonly WallOpening[] {
    return this.#openings.get(room)?.[wall] ?? [];
  }

  /** Tells whether an opening there would stand `spacing` clear of the others in its wall. */
  isVacant(room: RoomNode, wall: Direction, lane: number, width: number, spacing: number): boolean {
    const openings = this.openingsIn(room, wall);
    const place = insertionIndex(lane, openings);
    const [before, after] = [openings[place - 1], openings[place]];
    if (before && before.lane + before.corridor.width + spacing > lane + EPSILON) return false;
    return !after || lane + width + spacing < after.lane + EPSILON;
  }

  /**
   * Tells whether an opening would hit a room or another opening, on its way in to a curved or
   * slanted outline.
   */
  conflictsAtCorner(room: RoomNode, wall: Direction, lane: number, width: number): boolean {
    const origin = this.origins.get(room);
    if (!origin || room.footprint.isRectangle) return false;
    const hasCorner = DIRECTIONS.some(
      (side) => axisOf(side) !== axisOf(wall) && this.openingsIn(room, side).length > 0,
    );
    if (!hasCorner && !room.at && this.slants.size === 0) return false;
    const entryBoxOf = (side: Direction, at: number, wide: number): Box =>
      room.footprint.entryBox(side, at - origin[acrossOf(side)], wide);
    const entryBox = entryBoxOf(wall, lane, width);
    if (this.cutsSlant(moveBox(entryBox, origin))) return true;
    if (room.at && this.intruderIn(room, wall, lane, width)) return true;
    return DIRECTIONS.some((side) => {
      const openings = axisOf(side) === axisOf(wall) ? [] : this.openingsIn(room, side);
      const nearest = signOf(wall) < 0 ? openings.slice(0, CORNER) : openings.slice(-CORNER);
      return nearest.some((it) => overlaps(entryBox, entryBoxOf(side, it.lane, it.corridor.width)));
    });
  }

  /**
   * Finds a room that stands in the corner of a rounded room's box, between that opening and the
   * outline.
   */
  intruderIn(
    room: RoomNode,
    wall: Direction,
    lane: number,
    width: number,
  ): { room: RoomNode; entryBox: Box } | null {
    const { footprint } = room;
    if (footprint.shapes.length > 1 || !isRounded(footprint.shapes[0]!)) return null;
    const isOther = (it: LevelObstacle): boolean => it.kind === "room" && it.room !== room;
    if (!this.obstacles.find(this.boxOf(room), isOther)) return null;
    const origin = this.origins.get(room)!;
    const entryBox = moveBox(
      footprint.entryBox(wall, lane - origin[acrossOf(wall)], width),
      origin,
    );
    const other = this.obstacles.find(entryBox, isOther);
    return other?.kind === "room" ? { room: other.room, entryBox } : null;
  }

  /** Tells whether the box overlaps the true floor of a slant, where that can't be crossed. */
  cutsSlant(box: Box): boolean {
    const cuts = (it: LevelObstacle): boolean =>
      it.kind === "slant" &&
      !it.crossable &&
      sum(intersect([it.piece.ring], [cornersOf(box)]).map(areaOf)) > SLIVER;
    return this.slants.size > 0 && this.obstacles.find(box, cuts) !== undefined;
  }

  /** Tells whether the route has an opening that is free to move and conflicts at a corner. */
  shouldMove(corridor: CorridorEdge, route: CorridorRoute): boolean {
    return openingsOf(corridor, route).some(
      ({ end, room, wall, lane }) =>
        corridor[end]!.offset === null && this.conflictsAtCorner(room, wall, lane, corridor.width),
    );
  }

  /**
   * Tells whether the route would meet nothing, and stay `spacing` away from what isn't its own.
   */
  isClear(corridor: CorridorEdge, route: CorridorRoute, spacing: number): boolean {
    const vacant = ({ room, wall, lane }: WallOpening): boolean =>
      this.isVacant(room, wall, lane, corridor.width, spacing);
    const blocks = (leg: LegObstacle, other: LevelObstacle): boolean => {
      if (other.kind === "room") return !leg.rooms.includes(other.room);
      if (other.corridor === corridor) return false;
      const { start, finish } = other.corridor;
      const sharesRoom = leg.rooms.some((room) => room === start.room || room === finish?.room);
      return !sharesRoom || overlaps(leg.box, other.box);
    };
    return (
      openingsOf(corridor, route).every(vacant) &&
      legObstaclesOf(corridor, route).every(
        (leg) => !this.obstacles.find(grow(leg.box, spacing), (other) => blocks(leg, other)),
      )
    );
  }

  #add(obstacle: LevelObstacle): void {
    this.obstacles.add(obstacle);
    const { box } = obstacle;
    if (!this.bounds || !holds(this.bounds, box)) this.bounds = enclose([this.bounds ?? box, box]);
  }
}

/** Counts the openings that lie before that lane, or on it. */
function insertionIndex(lane: number, openings: readonly WallOpening[]): number {
  return openings.findLastIndex((opening) => opening.lane <= lane) + 1;
}

export function openingsOf(
  corridor: CorridorEdge,
  { headings, coordinates }: CorridorRoute,
): WallOpening[] {
  const { start, finish } = corridor;
  const first: WallOpening = {
    corridor,
    end: "start",
    room: start.room,
    wall: headings[0]!,
    lane: coordinates[1]!,
  };
  if (!finish) return [first];
  const wall = arrivalWallOf(headings);
  return [first, { corridor, end: "finish", room: finish.room, wall, lane: coordinates.at(-2)! }];
}

/** Returns those of a slant's openings that are in one of the four walls. */
export function slantOpeningsOf(corridor: SlantEdge, { points, width }: SlantRoute): WallOpening[] {
  return (["start", "finish"] as const).flatMap((end, i) => {
    const { room, wall } = corridor[end] ?? {};
    if (!room || !wall) return [];
    return [{ corridor, end, room, wall, lane: points.at(-i)![acrossOf(wall)] - width / 2 }];
  });
}

/** Legs that cover no area are left out. */
export function legObstaclesOf(corridor: CorridorEdge, route: CorridorRoute): LegObstacle[] {
  return boxesOf(route).flatMap((box, i) => {
    if (box.width < EPSILON || box.height < EPSILON) return [];
    const rooms = i === 0 ? [corridor.start.room] : [];
    if (corridor.finish && i === route.headings.length - 1) rooms.push(corridor.finish.room);
    return [{ kind: "leg" as const, box, corridor, axis: axisOf(route.headings[i]!), rooms }];
  });
}

/** Returns the strip from a wall's line to `depth` outside it. */
export function stripOutside(
  wall: Direction,
  line: number,
  depth: number,
  lane: number,
  width: number,
): Box {
  return stripOn(axisOf(wall), line, line + signOf(wall) * depth, lane, width);
}
