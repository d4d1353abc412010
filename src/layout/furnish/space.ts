import type { Direction } from "../../../grammar/vocabulary.js";
import { commonArea, largestOf } from "../../base/geometry/bars.js";
import {
  boxAround,
  centerOf,
  enclose,
  grow,
  holds,
  moveBox,
  overlaps,
} from "../../base/geometry/box.js";
import type { Box } from "../../base/geometry/box.js";
import { BoxIndex } from "../../base/geometry/box-index.js";
import { HEADINGS, times, type Point } from "../../base/geometry/point.js";
import { sum } from "../../base/sum.js";
import { Footprint } from "../shapes/footprint.js";

/** The squares that a room's number and its legend need. */
const LABEL = { width: 3, height: 2.2 };

/** A wall that is nearer than this, in squares, is beside a thing. */
const REACH = 0.9;

/** Each is tested for every place that is tried. */
const MOST_CLEARED = 16;

/** An opening, from its room's origin. */
export interface Doorway {
  readonly wall: Direction;
  readonly lane: number;
  readonly width: number;
  /** Its corridor's place among the level's. */
  readonly corridor: number;
  /** One that isn't square to `wall` has its true middle, its way into the room, and its width. */
  readonly skew?: { readonly at: Point; readonly inward: Point; readonly width: number };
  /** Round the jambs of one that may lie anywhere in the room, such as the door of a building in it. */
  readonly sill?: Box;
  /** Players see only wall there. */
  readonly unseen: boolean;
  readonly isWindow?: boolean;
}

/** The floor of one room and what is on it so far, from the room's origin. */
export class FloorSpace {
  readonly middle: Point;
  readonly label: Box;
  /** The square inside each opening, and the one beyond that. */
  readonly #aprons: { near: Box; far: Box; isWindow?: boolean }[];
  readonly #fronts: Box[] = [];
  readonly #taken = new BoxIndex<Box>([], (box) => box);

  constructor(
    readonly footprint: Footprint,
    readonly doorways: readonly Doorway[],
  ) {
    this.middle = centerOf(innerBoxOf(footprint));
    this.label = boxAround(this.middle, LABEL);
    this.#aprons = doorways.map((doorway) => {
      const [near, far] = [apronOf(footprint, doorway, 1), apronOf(footprint, doorway, 2)];
      return { near, far, isWindow: doorway.isWindow };
    });
  }

  /** What testing a box against the outline and the doors costs. */
  get sides(): number {
    return this.footprint.floor.reduce((sum, ring) => sum + ring.length, this.doorways.length);
  }

  /** A bare rectangle with the same bounds. */
  boxed(): FloorSpace {
    const shape = {
      form: "rectangle",
      cut: false,
      box: this.footprint.box,
      points: [],
      seed: 0,
    } as const;
    return new FloorSpace(new Footprint([shape]), []);
  }

  take(box: Box): void {
    this.#taken.add(box);
  }

  /** Things keep off it as they do off a doorway. */
  keepClear(box: Box): void {
    if (this.#aprons.length < this.doorways.length + MOST_CLEARED)
      this.#aprons.push({ near: box, far: box });
  }

  /** Things would rather keep off it, but for those that belong there, such as a chair by the fire. */
  keepFront(box: Box): void {
    if (this.#fronts.length < MOST_CLEARED) this.#fronts.push(box);
  }

  blocksFront(box: Box): boolean {
    return this.#fronts.some((front) => overlaps(front, box));
  }

  isTaken(box: Box): boolean {
    return this.#taken.find(box) !== undefined;
  }

  shareTaken(box: Box): number {
    const areas = this.#taken.within(box).map((other) => commonArea(box, other));
    return sum(areas) / (box.width * box.height);
  }

  countOn(box: Box): number {
    return this.#taken.within(box).length;
  }

  blocksDoor(box: Box, fitsUnderWindow = false): boolean {
    return this.#aprons.some(
      ({ near, isWindow }) => !(fitsUnderWindow && isWindow) && overlaps(near, box),
    );
  }

  crowdsDoor(box: Box): boolean {
    return this.#aprons.some(({ far }) => overlaps(far, box));
  }
}

export function isOnFloor(footprint: Footprint, box: Box): boolean {
  return holds(footprint.box, box) && (footprint.isRectangle || footprint.holds(box));
}

/** The sides on which a box has a wall beside it. */
export function wallsBeside(footprint: Footprint, box: Box): Direction[] {
  const { box: bounds, isRectangle } = footprint;
  const { x, y, width, height } = box;
  const isWall = (room: number, dx: number, dy: number): boolean =>
    room < REACH || (!isRectangle && !footprint.holds({ x: x + dx, y: y + dy, width, height }));
  const walls: Direction[] = [];
  if (isWall(y - bounds.y, 0, -REACH)) walls.push("north");
  if (isWall(bounds.x + bounds.width - (x + width), REACH, 0)) walls.push("east");
  if (isWall(bounds.y + bounds.height - (y + height), 0, REACH)) walls.push("south");
  if (isWall(x - bounds.x, -REACH, 0)) walls.push("west");
  return walls;
}

/** A large box that is all floor, or nearly so. */
export function innerBoxOf(footprint: Footprint): Box {
  if (footprint.isRectangle) return footprint.box;
  const largest = largestOf(footprint.solids);
  const side = Math.min(largest.width, largest.height);
  const step = Math.ceil(side / 16);
  let inner = largest;
  for (let inset = step; 2 * inset < side && !footprint.holds(inner); inset += step) {
    inner = grow(largest, -inset);
  }
  return inner;
}

/** The ground inside an opening, to `depth` squares. */
export function apronOf(
  footprint: Footprint,
  { wall, lane, width, sill }: Pick<Doorway, "wall" | "lane" | "width" | "sill">,
  depth: number,
): Box {
  if (sill) return enclose([sill, moveBox(sill, times(HEADINGS[wall], 0.05 - depth))]);
  // On a curve the door stands part of the way across a square, and the rest of that is enough.
  return footprint.entryBox(wall, lane, width, footprint.isRectangle ? depth : depth - 0.3);
}
