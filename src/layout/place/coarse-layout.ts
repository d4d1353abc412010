/*
 * The coarse layout gives each room one cell, as an author's sketch would. It picks the walls that
 * nobody stated, and says on which side of each other two rooms belong when they collide.
 */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import { centerOf } from "../../base/geometry/box.js";
import { acrossOf, axisOf, pointOn, signOf, stepOf } from "../../base/geometry/compass.js";
import {
  add,
  distance,
  HEADINGS,
  OPPOSITE,
  samePoint,
  subtract,
  times,
  type Point,
} from "../../base/geometry/point.js";
import type { Guide } from "../planar/guide.js";
import { arrivalWallOf } from "../route/route.js";
import type { ConnectedComponent } from "./components.js";
import {
  bearingOf,
  isSlant,
  otherRoom,
  type CorridorEdge,
  type RoomNode,
  type SlantEdge,
} from "./problem.js";
import type { Strategy } from "./strategy.js";

/** Where rooms are pinned, a cell stands for this many squares. */
const CELL = 7;

/** The layout looks this many rooms ahead for a loop that a new room should help to close. */
const LOOKAHEAD = 24;

export class CoarseLayout {
  readonly cells = new Map<RoomNode, Point>();
  /** These are the corridors out of each wall of each room, as far as they are known. */
  readonly #walls = new Map<RoomNode, Record<Direction, CorridorEdge[]>>();
  readonly #bearings = new Map<CorridorEdge, Direction>();
  readonly #taken = new Set<string>();
  /** Each of these corridors gave a room its cell. */
  readonly #entries = new Set<CorridorEdge>();
  /** These free corridors close a loop, between cells that don't lie in line. */
  readonly crooked = new Set<CorridorEdge>();
  /** No two rooms share a cell and every corridor is straight, so following it can't go wrong. */
  consistent = true;
  /** Where there is a guide, the cells and walls are read from that. */
  readonly guide: Guide | undefined;

  constructor(
    private readonly component: ConnectedComponent,
    order: readonly RoomNode[],
    private readonly strategy: Strategy,
  ) {
    for (const room of order) this.#walls.set(room, { north: [], east: [], south: [], west: [] });
    this.guide = strategy.guides?.get(component);
    if (this.guide) {
      this.#trace(this.guide);
      return;
    }
    for (const corridor of strategy.shuffled(component.corridors)) {
      if (!corridor.slant) this.#setBearing(corridor, bearingOf(corridor));
      for (const end of corridor.slant ? [corridor.start, corridor.finish] : [])
        if (end?.wall) this.#walls.get(end.room)![end.wall].push(corridor);
    }
    for (const room of order) {
      if (!room.at) continue;
      if (this.cells.size > 0) this.consistent = false;
      this.#put(room, times(add(room.at, centerOf(room.footprint.box)), 1 / CELL));
    }
    for (const room of order) {
      if (!this.cells.has(room)) this.#put(room, { x: 0, y: 0 });
      for (const other of room.tied) if (!this.cells.has(other)) this.#putBeside(other, room);
      const corridors = room.corridors.filter((corridor) => component.holds(corridor));
      for (const corridor of corridors)
        if (this.#bearings.has(corridor)) this.#follow(corridor, room);
      for (const corridor of corridors.filter(isSlant)) this.#followSlant(corridor, room);
      for (const corridor of corridors)
        if (!this.#bearings.has(corridor) && !corridor.slant) this.#follow(corridor, room);
    }
  }

  /** Returns the corridor's direction from start to finish. */
  bearing(corridor: CorridorEdge): Direction {
    return this.#bearings.get(corridor)!;
  }

  corridorsInWall(room: RoomNode, wall: Direction): readonly CorridorEdge[] {
    return this.#walls.get(room)![wall];
  }

  #trace({ origins, routes }: Guide): void {
    for (const [room, origin] of origins)
      this.cells.set(room, times(add(origin, centerOf(room.footprint.box)), 1 / CELL));
    const doors = [...routes].flatMap(([corridor, { headings, coordinates }]) => [
      { corridor, end: corridor.start, wall: headings[0]!, lane: coordinates[1]! },
      { corridor, end: corridor.finish, wall: arrivalWallOf(headings), lane: coordinates.at(-2)! },
    ]);
    for (const { corridor, end, wall } of doors.sort((a, b) => a.lane - b.lane))
      if (end) this.#walls.get(end.room)![wall].push(corridor);
    for (const corridor of this.component.corridors)
      this.#bearings.set(
        corridor,
        routes.get(corridor)?.headings[0] ?? bearingOf(corridor) ?? "east",
      );
  }

  #setBearing(corridor: CorridorEdge, bearing: Direction | null): void {
    if (!bearing) return;
    const { start, finish } = corridor;
    this.#bearings.set(corridor, bearing);
    this.#walls.get(start.room)![bearing].push(corridor);
    if (finish) this.#walls.get(finish.room)![finish.wall ?? OPPOSITE[bearing]].push(corridor);
  }

  #put(room: RoomNode, cell: Point): void {
    this.cells.set(room, cell);
    if (this.#taken.has(keyOf(cell))) this.consistent = false;
    this.#taken.add(keyOf(cell));
  }

  #putBeside(room: RoomNode, tied: RoomNode): void {
    const middleOf = ({ tie, footprint }: RoomNode): Point =>
      add(tie?.offset ?? { x: 0, y: 0 }, centerOf(footprint.box));
    const step = times(subtract(middleOf(room), middleOf(tied)), 1 / CELL);
    this.#put(room, add(this.cells.get(tied)!, step));
    this.consistent = false;
  }

  #follow(corridor: CorridorEdge, room: RoomNode): void {
    const outward = (heading: Direction): Direction =>
      corridor.start.room === room ? heading : OPPOSITE[heading];
    if (!this.#bearings.has(corridor))
      this.#setBearing(corridor, outward(this.#choose(corridor, room)));
    const [here, other] = [this.cells.get(room)!, otherRoom(corridor, room)];
    if (!other) return;
    const heading = outward(this.bearing(corridor));
    const there = this.cells.get(other);
    if (!there) {
      this.#entries.add(corridor);
      return this.#put(other, add(here, this.#step(corridor, room, heading)));
    }
    const [axis, across] = [axisOf(heading), acrossOf(heading)];
    const straight = there[across] === here[across];
    if (straight && (there[axis] - here[axis]) * signOf(heading) > 0) return;
    this.consistent = false;
    if (!this.#entries.has(corridor) && !corridor.legs) this.crooked.add(corridor);
  }

  #followSlant(corridor: SlantEdge, room: RoomNode): void {
    const other = otherRoom(corridor, room);
    if (!other) return;
    const { start, finish } = corridor.slant;
    const { x, y } = subtract(stepOf(start.wall), stepOf(finish!.wall));
    const step = times({ x: Math.sign(x), y: Math.sign(y) }, corridor.start.room === room ? 1 : -1);
    const [cell, there] = [add(this.cells.get(room)!, step), this.cells.get(other)];
    if (!there) this.#put(other, cell);
    else if (!samePoint(there, cell)) this.consistent = false;
  }

  /** Rooms off one wall stand side by side, and one entered from its side stands round a corner. */
  #step(corridor: CorridorEdge, room: RoomNode, heading: Direction): Point {
    const far = corridor.start.room === room ? corridor.finish! : corridor.start;
    const wall = (far === corridor.start ? corridor.finish! : corridor.start).wall ?? heading;
    const siblings = this.corridorsInWall(room, wall);
    const aside = siblings.length > 1 ? siblings.indexOf(corridor) - (siblings.length - 1) / 2 : 0;
    const step = pointOn(axisOf(wall), signOf(wall), aside);
    const turns = far.wall !== null && axisOf(far.wall) !== axisOf(wall);
    if (aside !== 0 || turns) this.consistent = false;
    return turns ? add(step, HEADINGS[OPPOSITE[far.wall]]) : step;
  }

  #choose(corridor: CorridorEdge, room: RoomNode): Direction {
    const [here, other] = [this.cells.get(room)!, otherRoom(corridor, room)];
    const there = other && this.cells.get(other);
    const pulls = other && !there ? this.#pullsOn(other, corridor) : [];
    const costOf = (wall: Direction): number => {
      const cell = add(here, HEADINGS[wall]);
      const crowding =
        this.#crowding(room, wall) + (other ? this.#crowding(other, OPPOSITE[wall]) : 0);
      if (there) return 0.4 * crowding + distance(cell, there);
      let cost = 6 * crowding + (this.#taken.has(keyOf(cell)) ? 5 : 0);
      for (const { to, steps } of pulls) {
        const blocks = Math.abs(cell.x - to.x) + Math.abs(cell.y - to.y);
        cost += 2 * Math.max(0, blocks - steps) + distance(cell, to) / steps;
      }
      // All else being equal, the map grows round its first room, and wider than it is tall.
      return cost + 0.1 * Math.hypot(0.8 * cell.x - 0.1, cell.y + 0.05) + this.strategy.jitter(1);
    };
    const costs = DIRECTIONS.map(costOf);
    return DIRECTIONS[costs.indexOf(Math.min(...costs))]!;
  }

  /** Returns how full a wall would be with one more opening, or 0 if it has none. */
  #crowding(room: RoomNode, wall: Direction): number {
    const count = this.corridorsInWall(room, wall).length;
    const share = (count + 1) / room.footprint.wallLength(wall);
    return count === 0 ? 0 : 1 + share + (share > 1 ? 100 : 0);
  }

  /**
   * Returns the cells of placed rooms that a new room leads on to, and how many corridors away they
   * are.
   */
  #pullsOn(room: RoomNode, entry: CorridorEdge): { to: Point; steps: number }[] {
    const pulls = [];
    const steps = new Map([[room, 0]]);
    for (const [next, far] of steps) {
      const to = this.cells.get(next);
      if (to) pulls.push({ to, steps: far });
      for (const corridor of to ? [] : next.corridors) {
        if (steps.size >= LOOKAHEAD) break;
        const other =
          corridor !== entry && this.component.holds(corridor) && otherRoom(corridor, next);
        if (other && !steps.has(other)) steps.set(other, far + 1);
      }
    }
    return pulls;
  }
}

function keyOf({ x, y }: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}
