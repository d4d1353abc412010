/* What labels keep off, filed by where it lies. A map makes tens of thousands of small queries. */
import type { Box } from "../../base/geometry/box.js";
import type { Edge } from "../../base/geometry/edges.js";
import { EPSILON } from "../../base/geometry/point.js";
import { boundsOfRegion, contains, type Region } from "../../base/geometry/region.js";

/** What a label must keep off. `half` is half a line's width; a `flat` one is a shore or a step. */
export type LabelObstacle =
  | { readonly box: Box }
  | { readonly edge: Edge; readonly half: number; readonly flat?: boolean; readonly wall?: true }
  | { readonly region: Region };

export type Excuse = (obstacle: LabelObstacle) => boolean;

/** An obstacle of any sort, in one shape. An edge runs through the middle of its bounds. */
interface FiledObstacle {
  readonly obstacle: LabelObstacle;
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
  /** From one end of an edge to the other, and otherwise 0. */
  readonly dx: number;
  readonly dy: number;
  readonly half: number;
  readonly region: Region | null;
}

/** In points: about the size of a label. */
const LEAST_CELL = 16;
/** Along a side of the frame. */
const MOST_CELLS = 96;
/** How many obstacles are tried before the cells are. */
const REMEMBERED = 3;

/** Each obstacle is in every cell that it reaches. The outermost cells run on beyond the frame. */
export class Obstacles {
  readonly #frame: Box;
  readonly #side: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: (FiledObstacle[] | undefined)[];
  /** The last that were in the way. A search tries many places close together, and meets the same few. */
  readonly #blockers: FiledObstacle[] = [];
  #blocked = 0;

  constructor(frame: Box) {
    this.#frame = frame;
    this.#side = Math.max(LEAST_CELL, frame.width / MOST_CELLS, frame.height / MOST_CELLS);
    this.#columns = Math.max(1, Math.ceil(frame.width / this.#side)) | 0;
    this.#rows = Math.max(1, Math.ceil(frame.height / this.#side)) | 0;
    this.#cells = Array<undefined>(this.#columns * this.#rows).fill(undefined);
  }

  add(obstacle: LabelObstacle): void {
    const one = filed(obstacle);
    const [left, right] = [this.#column(one.west - EPSILON), this.#column(one.east + EPSILON)];
    const bottom = this.#row(one.south + EPSILON);
    for (let row = this.#row(one.north - EPSILON); row <= bottom; row++)
      for (let column = left; column <= right; column++)
        (this.#cells[row * this.#columns + column] ??= []).push(one);
  }

  /** Whether anything that isn't excused lies within `gap` of a box. */
  blocks(box: Box, gap: number, excuses?: Excuse): boolean {
    const [west, north] = [box.x - gap, box.y - gap];
    const [east, south] = [west + (box.width + 2 * gap), north + (box.height + 2 * gap)];
    const known = this.#blockers;
    for (let i = 0; i < known.length; i++)
      if (meets(known[i]!, west, north, east, south) && !excuses?.(known[i]!.obstacle)) return true;
    const [left, right, bottom] = [this.#column(west), this.#column(east), this.#row(south)];
    for (let row = this.#row(north); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = this.#cells[row * this.#columns + column];
        for (let i = 0; cell && i < cell.length; i++) {
          const one = cell[i]!;
          if (!meets(one, west, north, east, south) || excuses?.(one.obstacle)) continue;
          known[this.#blocked++ % REMEMBERED] = one;
          return true;
        }
      }
    }
    return false;
  }

  /** The sum of a measure over those whose bounds reach a box. */
  total({ x, y, width, height }: Box, measure: (obstacle: LabelObstacle) => number): number {
    const [left, right] = [this.#column(x), this.#column(x + width)];
    const [top, bottom] = [this.#row(y), this.#row(y + height)];
    let total = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = this.#cells[row * this.#columns + column];
        for (let i = 0; cell && i < cell.length; i++) {
          const { obstacle, west, north, east, south } = cell[i]!;
          if (west > x + width || east < x || north > y + height || south < y) continue;
          // It counts only in the first of these cells that it is in.
          if (column > left && this.#column(west - EPSILON) < column) continue;
          if (row === top || this.#row(north - EPSILON) === row) total += measure(obstacle);
        }
      }
    }
    return total;
  }

  #column(x: number): number {
    return Math.max(0, Math.min(this.#columns - 1, (x - this.#frame.x) / this.#side)) | 0;
  }

  #row(y: number): number {
    return Math.max(0, Math.min(this.#rows - 1, (y - this.#frame.y) / this.#side)) | 0;
  }
}

function filed(obstacle: LabelObstacle): FiledObstacle {
  if ("edge" in obstacle) {
    const { edge, half } = obstacle;
    const { 0: a, 1: b } = edge;
    const [west, north] = [Math.min(a.x, b.x) - half, Math.min(a.y, b.y) - half];
    const [east, south] = [Math.max(a.x, b.x) + half, Math.max(a.y, b.y) + half];
    return { obstacle, west, north, east, south, dx: b.x - a.x, dy: b.y - a.y, half, region: null };
  }
  const region = "region" in obstacle ? obstacle.region : null;
  const box = "region" in obstacle ? boundsOfRegion(obstacle.region) : obstacle.box;
  // Boxes that only touch don't meet.
  const [west, north] = [box.x + EPSILON, box.y + EPSILON];
  const [east, south] = [box.x + box.width - EPSILON, box.y + box.height - EPSILON];
  return { obstacle, west, north, east, south, dx: 0, dy: 0, half: 0, region };
}

/** A region is in the way only of what has its middle there. */
function meets(
  one: FiledObstacle,
  west: number,
  north: number,
  east: number,
  south: number,
): boolean {
  if (one.west > east || one.east < west || one.north > south || one.south < north) return false;
  const { dx, dy, half, region } = one;
  if (region) return contains(region, { x: (west + east) / 2, y: (north + south) / 2 });
  if (dx === 0 || dy === 0) return true;
  // Twice the distance from the box's middle to the line, and twice its reach that way.
  const aside =
    (west + east - one.west - one.east) * dy - (north + south - one.north - one.south) * dx;
  const reach = (east - west + 2 * half) * Math.abs(dy) + (south - north + 2 * half) * Math.abs(dx);
  return Math.abs(aside) <= reach;
}
