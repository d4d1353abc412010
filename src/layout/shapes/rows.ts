/* A curved outline has dozens of sides, of which a small box lies level with only a few. */
import type { Box } from "../../base/geometry/box.js";
import type { Point } from "../../base/geometry/point.js";
import type { Region } from "../../base/geometry/region.js";
import { cuts, withinWalls } from "./floor.js";

/** A row is one square deep, or more where the floor would have over this many. */
const MAX_ROWS = 64;

/** These are the sides of a floor, filed by the rows that they run through. */
export class FloorRows {
  /** Each row lists the two ends of each of its sides in turn. */
  readonly #rows: Point[][] = [];
  readonly #top: number;
  readonly #depth: number;

  constructor(floor: Region, { y, height }: Box) {
    this.#top = y - 1;
    this.#depth = Math.max(1, height / MAX_ROWS);
    for (const ring of floor) {
      for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
        const [from, to] = [this.#rowAt(ring[j]!.y), this.#rowAt(ring[i]!.y)];
        for (let row = Math.min(from, to); row <= from || row <= to; row++)
          (this.#rows[row] ??= []).push(ring[j]!, ring[i]!);
      }
    }
  }

  /** Gives the same answer as `liesOn`. */
  holds(box: Box): boolean {
    const inner = withinWalls(box);
    const { x, y } = inner;
    const [first, last] = [this.#rowAt(y), this.#rowAt(y + inner.height)];
    const level = this.#rows[first] ?? [];
    let isInside = false;
    for (let i = 0; i < level.length; i += 2) {
      const [b, a] = [level[i]!, level[i + 1]!];
      if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y))
        isInside = !isInside;
    }
    for (let row = first; isInside && row <= last; row++) {
      const ends = this.#rows[row] ?? [];
      for (let i = 0; i < ends.length; i += 2)
        if (cuts(ends[i]!, ends[i + 1]!, inner)) return false;
    }
    return isInside;
  }

  #rowAt(y: number): number {
    return Math.floor((y - this.#top) / this.#depth);
  }
}
