/*
 * A rough plan with one cell a room, such as an author has in mind. It picks the walls that nobody
 * stated, and says on which side of each other two rooms belong when they collide.
 */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import { centerOf } from "../../geometry/box.js";
import { acrossOf, axisOf, pointOn, signOf } from "../../geometry/compass.js";
import { add, distance, HEADINGS, OPPOSITE, times, type Point } from "../../geometry/point.js";
import type { Group } from "./groups.js";
import { bearingOf, roomBeyond, type Chamber, type Passage } from "./problem.js";
import type { Tactic } from "./tactic.js";

/** The squares that a cell stands for, where rooms are pinned. */
const CELL = 7;

/** How many rooms ahead it looks for a loop that a new room should help to close. */
const FORESIGHT = 24;

export class Sketch {
  readonly cells = new Map<Chamber, Point>();
  /** The passages out of each wall, as far as they are known, by room and wall. */
  readonly #walls = new Map<Chamber, Record<Direction, Passage[]>>();
  readonly #bearings = new Map<Passage, Direction>();
  readonly #taken = new Set<string>();
  /** No two rooms share a cell and every corridor is straight, so following it can't go wrong. */
  sound = true;

  constructor(
    private readonly group: Group,
    order: readonly Chamber[],
    private readonly tactic: Tactic,
  ) {
    for (const room of order) this.#walls.set(room, { north: [], east: [], south: [], west: [] });
    for (const passage of tactic.shuffled(group.passages)) this.#bear(passage, bearingOf(passage));
    for (const room of order) {
      if (!room.at) continue;
      if (this.cells.size > 0) this.sound = false;
      this.#put(room, times(add(room.at, centerOf(room.footprint.box)), 1 / CELL));
    }
    for (const room of order) {
      if (!this.cells.has(room)) this.#put(room, { x: 0, y: 0 });
      const passages = room.passages.filter((passage) => group.holds(passage));
      for (const passage of passages) if (this.#bearings.has(passage)) this.#follow(passage, room);
      for (const passage of passages) if (!this.#bearings.has(passage)) this.#follow(passage, room);
    }
  }

  /** From start to finish. */
  bearing(passage: Passage): Direction {
    return this.#bearings.get(passage)!;
  }

  sharing(room: Chamber, wall: Direction): readonly Passage[] {
    return this.#walls.get(room)![wall];
  }

  #bear(passage: Passage, bearing: Direction | null): void {
    if (!bearing) return;
    const { start, finish } = passage;
    this.#bearings.set(passage, bearing);
    this.#walls.get(start.room)![bearing].push(passage);
    if (finish) this.#walls.get(finish.room)![finish.wall ?? OPPOSITE[bearing]].push(passage);
  }

  #put(room: Chamber, cell: Point): void {
    this.cells.set(room, cell);
    if (this.#taken.has(keyOf(cell))) this.sound = false;
    this.#taken.add(keyOf(cell));
  }

  #follow(passage: Passage, room: Chamber): void {
    const outward = (heading: Direction): Direction =>
      passage.start.room === room ? heading : OPPOSITE[heading];
    if (!this.#bearings.has(passage)) this.#bear(passage, outward(this.#choose(passage, room)));
    const [here, other] = [this.cells.get(room)!, roomBeyond(passage, room)];
    if (!other) return;
    const heading = outward(this.bearing(passage));
    const there = this.cells.get(other);
    if (!there) return this.#put(other, add(here, this.#step(passage, room, heading)));
    const [axis, across] = [axisOf(heading), acrossOf(heading)];
    const straight = there[across] === here[across];
    if (!straight || (there[axis] - here[axis]) * signOf(heading) <= 0) this.sound = false;
  }

  /** Rooms off one wall stand side by side, and one entered from its side stands round a corner. */
  #step(passage: Passage, room: Chamber, heading: Direction): Point {
    const far = passage.start.room === room ? passage.finish! : passage.start;
    const wall = (far === passage.start ? passage.finish! : passage.start).wall ?? heading;
    const siblings = this.sharing(room, wall);
    const aside = siblings.length > 1 ? siblings.indexOf(passage) - (siblings.length - 1) / 2 : 0;
    const step = pointOn(axisOf(wall), signOf(wall), aside);
    const turns = far.wall !== null && axisOf(far.wall) !== axisOf(wall);
    if (aside !== 0 || turns) this.sound = false;
    return turns ? add(step, HEADINGS[OPPOSITE[far.wall]]) : step;
  }

  #choose(passage: Passage, room: Chamber): Direction {
    const [here, other] = [this.cells.get(room)!, roomBeyond(passage, room)];
    const there = other && this.cells.get(other);
    const pulls = other && !there ? this.#pullsOn(other, passage) : [];
    const costOf = (wall: Direction): number => {
      const cell = add(here, HEADINGS[wall]);
      const crowd = this.#crowd(room, wall) + (other ? this.#crowd(other, OPPOSITE[wall]) : 0);
      if (there) return 0.4 * crowd + distance(cell, there);
      let cost = 6 * crowd + (this.#taken.has(keyOf(cell)) ? 5 : 0);
      for (const { to, steps } of pulls) {
        const blocks = Math.abs(cell.x - to.x) + Math.abs(cell.y - to.y);
        cost += 2 * Math.max(0, blocks - steps) + distance(cell, to) / steps;
      }
      // All else being equal, the map grows round its first room, and wider than it is tall.
      return cost + 0.1 * Math.hypot(0.8 * cell.x - 0.1, cell.y + 0.05) + this.tactic.jitter(1);
    };
    const costs = DIRECTIONS.map(costOf);
    return DIRECTIONS[costs.indexOf(Math.min(...costs))]!;
  }

  /** How full a wall would be with one more opening: 0 if it has none. */
  #crowd(room: Chamber, wall: Direction): number {
    const count = this.sharing(room, wall).length;
    const share = (count + 1) / room.footprint.wallLength(wall);
    return count === 0 ? 0 : 1 + share + (share > 1 ? 100 : 0);
  }

  /** The cells of placed rooms that a new room leads on to, and how many corridors away they are. */
  #pullsOn(room: Chamber, entry: Passage): { to: Point; steps: number }[] {
    const pulls = [];
    const steps = new Map([[room, 0]]);
    for (const [next, far] of steps) {
      const to = this.cells.get(next);
      if (to) pulls.push({ to, steps: far });
      for (const passage of to ? [] : next.passages) {
        if (steps.size >= FORESIGHT) break;
        const other = passage !== entry && this.group.holds(passage) && roomBeyond(passage, next);
        if (other && !steps.has(other)) steps.set(other, far + 1);
      }
    }
    return pulls;
  }
}

function keyOf({ x, y }: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}
