import type { CompassPoint, Direction } from "../../../grammar/vocabulary.js";
import { barsAround } from "../../base/geometry/bars.js";
import { boundsOf, centerOf, cornersOf, type Box } from "../../base/geometry/box.js";
import {
  acrossOf,
  axisOf,
  extentOf,
  isDiagonal,
  sideOf,
  signOf,
  stripOn,
} from "../../base/geometry/compass.js";
import { coverOf } from "../../base/geometry/cover.js";
import type { Point } from "../../base/geometry/point.js";
import type { Region } from "../../base/geometry/region.js";
import { turnedSize, turnRegion, type Turn } from "../../base/geometry/turn.js";
import { getOrInsert } from "../../base/once.js";
import type { ShapeFacts } from "../facts.js";
import { faceOf, type RoomFace } from "./faces.js";
import { floorOf, isRounded } from "./floor.js";
import { openingRangesOf, type OpeningRange } from "./opening-ranges.js";
import { FloorRows } from "./rows.js";
import { raycast } from "./walls.js";

/** A room of more pieces than this is kept clear as one box. */
const MAX_SOLIDS = 24;

/** A turned room is covered by this many boxes. */
const TURNED_SOLIDS = 5;

const SPANNING: readonly ShapeFacts["form"][] = ["round", "octagonal", "cave"];

/**
 * A footprint is a room's geometry, measured from the corner of its first shape. A turned room has
 * its middle in the middle of the square at 0,0 instead, so that its corridors keep to the grid.
 */
export class Footprint {
  /** For a bare rectangle, every question has a quick answer. */
  readonly isRectangle: boolean;
  readonly floor: Region;
  readonly box: Box;
  /** These boxes cover the floor closely, and stand for the room in collision tests. */
  readonly solids: readonly Box[];
  /** The turn leads from the upright room to this one. It is null unless the room is turned. */
  readonly turn: Turn | null = null;
  /** Rooms are furnished upright. */
  readonly upright: Footprint = this;
  readonly #faces = new Map<CompassPoint, RoomFace>();
  readonly #ranges = new Map<string, readonly OpeningRange[]>();
  readonly #entries = new Map<string, number>();
  #hull: Region | undefined;
  #rows: FloorRows | undefined;
  /** It is one unturned shape that touches all four sides of its box, and is measured to them. */
  readonly #spansBox: boolean = false;

  /** The shapes are those of the upright room, and `angle` is in degrees clockwise. */
  constructor(
    readonly shapes: readonly ShapeFacts[],
    angle = 0,
  ) {
    if (angle !== 0) {
      const upright = (this.upright = new Footprint(shapes));
      this.turn = turnOfRoom(upright.box, angle);
      this.isRectangle = upright.isRectangle && !this.isAskew;
      this.floor = turnRegion(upright.floor, this.turn);
      this.box = boundsOf(this.floor.flat());
      // A cave may yet swell as far as its box.
      const ground = shapes.some(({ form }) => form === "cave")
        ? turnRegion(upright.hull, this.turn)
        : this.floor;
      this.solids = this.isAskew
        ? coverOf(ground, TURNED_SOLIDS)
        : upright.solids.map((box) => this.turnBox(box));
      this.#hull = this.isAskew ? this.floor : turnRegion(upright.hull, this.turn);
      return;
    }
    const single = shapes.length === 1;
    this.isRectangle = single && shapes[0]!.form === "rectangle";
    this.#spansBox = single && SPANNING.includes(shapes[0]!.form);
    this.floor = floorOf(shapes);
    this.box = single ? shapes[0]!.box : boundsOf(this.floor.flat());
    this.solids = single ? [this.box] : (solidsOf(shapes) ?? [this.box]);
  }

  /** It is turned by something other than a right angle. */
  get isAskew(): boolean {
    return this.turn !== null && this.turn.angle % 90 !== 0;
  }

  /** Its first shape is a circle, and nothing reaches beyond that one's box. */
  get isCircle(): boolean {
    const { form, box } = this.shapes[0]!;
    const sides = [box.height, this.box.width, this.box.height];
    return form === "round" && sides.every((side) => Math.abs(side - box.width) < 0.01);
  }

  /** `at` places this point. */
  get corner(): Point {
    return this.turn ? { x: this.box.x, y: this.box.y } : { x: 0, y: 0 };
  }

  /** Returns the box round one of the upright room's, once that is turned. */
  turnBox(box: Box): Box {
    return this.turn ? boundsOf(turnRegion([cornersOf(box)], this.turn).flat()) : box;
  }

  /** Legs are measured to the hull, which is the floor with rounded shapes squared off. */
  get hull(): Region {
    const squared = (shape: ShapeFacts): ShapeFacts =>
      isRounded(shape) ? { ...shape, form: "rectangle" } : shape;
    return (this.#hull ??= floorOf(this.shapes.map(squared)));
  }

  /** Tells whether all of the box is floor. It may touch the walls. */
  holds(box: Box): boolean {
    return (this.#rows ??= new FloorRows(this.floor, this.box)).holds(box);
  }

  face(wall: CompassPoint): RoomFace {
    return getOrInsert(this.#faces, wall, () => faceOf(this, wall));
  }

  /** Offsets are counted from this lane. */
  wallStart(wall: CompassPoint): number {
    return isDiagonal(wall) || this.isAskew ? this.face(wall).start : this.box[acrossOf(wall)];
  }

  wallLength(wall: CompassPoint): number {
    return isDiagonal(wall) || this.isAskew
      ? this.face(wall).length
      : extentOf(this.box, acrossOf(wall));
  }

  /**
   * Returns the line that a corridor from this opening is measured from, or null if it meets no
   * floor.
   */
  lineAt(wall: Direction, offset: number, width: number): number | null {
    if (this.isRectangle) return sideOf(this.box, wall);
    const [edge, middle] = [offset + this.wallStart(wall), width / 2];
    const inset = Math.min(0.01, width / 4);
    if (this.#spansBox) {
      const fits = offset + inset >= 0 && offset + width - inset < this.wallLength(wall);
      return fits ? sideOf(this.box, wall) : null;
    }
    const meets = (lane: number): boolean => raycast(this.floor, wall, lane) !== null;
    if (!meets(edge + inset) || !meets(edge + middle) || !meets(edge + width - inset)) return null;
    return raycast(this.hull, wall, edge + middle);
  }

  /**
   * Returns the strip that an opening takes, from the room's box to `depth` squares inside its
   * outline.
   */
  entryBox(wall: Direction, lane: number, width: number, depth = 0): Box {
    const [sign, side] = [signOf(wall), sideOf(this.box, wall)];
    const lineIn = (at: number): number => sign * (raycast(this.floor, wall, at) ?? side);
    const inner = this.isRectangle
      ? sign * side
      : getOrInsert(this.#entries, `${wall} ${lane} ${width}`, () =>
          Math.min(
            sign * side,
            ...[lane + 0.01, lane + width / 2, lane + width - 0.01].map(lineIn),
          ),
        );
    return stripOn(axisOf(wall), side, sign * (inner - depth), lane, width);
  }

  /** Returns the places in a wall for an opening of that width, with the best first. */
  openingRanges(wall: Direction, offset: number | null, width: number): readonly OpeningRange[] {
    if (this.isRectangle) return openingRangesOf(this, wall, offset, width);
    const key = `${wall} ${offset} ${width}`;
    let found = this.#ranges.get(key);
    if (!found) this.#ranges.set(key, (found = this.#ownRanges(wall, offset, width)));
    return found;
  }

  /** The upright room, as it would be if no other stood in it. */
  withoutGuests(): Footprint {
    const own = this.shapes.filter(({ isGuest }) => !isGuest);
    return own.length < this.shapes.length ? new Footprint(own) : this.upright;
  }

  /** A free opening keeps off the walls of the rooms that stand in this one. */
  #ownRanges(wall: Direction, offset: number | null, width: number): readonly OpeningRange[] {
    const ranges = openingRangesOf(this, wall, offset, width);
    if (offset !== null || !this.shapes.some(({ isGuest }) => isGuest)) return ranges;
    const bare = this.withoutGuests();
    const whole = this.turn ? turnRegion(bare.floor, this.turn) : bare.floor;
    const isOwn = (at: number): boolean =>
      [0.01, width - 0.01].every((side) => {
        const lane = this.wallStart(wall) + at + side;
        return (
          Math.abs((raycast(this.floor, wall, lane) ?? NaN) - (raycast(whole, wall, lane) ?? NaN)) <
          0.01
        );
      });
    const own = ranges.filter(({ min, max }) => isOwn(min) && isOwn(max));
    return own.length > 0 ? own : ranges;
  }
}

function turnOfRoom(box: Box, angle: number): Turn {
  const { width, height } = angle % 90 === 0 ? turnedSize(box, angle) : { width: 1, height: 1 };
  return { angle, from: centerOf(box), to: { x: width / 2, y: height / 2 } };
}

function solidsOf(shapes: readonly ShapeFacts[]): Box[] | null {
  let solids: Box[] = [];
  for (const { form, cut, box } of shapes) {
    if (!cut) solids.push(box);
    else if (form === "rectangle") solids = solids.flatMap((solid) => barsAround(solid, box));
    if (solids.length > MAX_SOLIDS) return null;
  }
  return solids.length > 0 ? solids : null;
}
