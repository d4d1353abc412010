import { boundsOf, centerOf, grow, holds, overlaps, type Box, type Size } from "../../geometry/box.js";
import type { Edge } from "../../geometry/edges.js";
import { Finder } from "../../geometry/finder.js";
import { partIn } from "../../geometry/part-in.js";
import { contains, type Region } from "../../geometry/region.js";

/** What a label must keep off. `half` is half a line's width. */
export type Obstacle =
  | { readonly box: Box }
  | { readonly edge: Edge; readonly half: number }
  | { readonly region: Region };

/** The side of the buckets that placed labels are filed in, in points. */
const BUCKET = 48;

/** The free room on a map, in points. It shrinks as labels take their places. */
export class Space {
  readonly frame: Box;
  readonly #fixed: Finder<Obstacle>;
  readonly #taken = new Map<number, Obstacle[]>();

  constructor(size: Size, obstacles: readonly Obstacle[]) {
    this.frame = { x: 0, y: 0, ...size };
    this.#fixed = new Finder(obstacles, boxOf);
  }

  /** Whether a box lies in the frame, and at least `gap` from everything. */
  isFree(box: Box, gap: number): boolean {
    if (!holds(this.frame, box)) return false;
    const padded = grow(box, gap);
    const blocks = (obstacle: Obstacle): boolean => meets(obstacle, padded);
    return !this.#fixed.near(padded).some(blocks) && !this.#labelsNear(padded).some(blocks);
  }

  /** How much a leader would run over: walls count 1, symbols 3, and labels 10. */
  crossings(leader: Edge): number {
    const box = boundsOf(leader);
    const crosses = (obstacle: Obstacle): boolean =>
      "box" in obstacle ? partIn(leader, obstacle.box) !== null : "edge" in obstacle && intersect(leader, obstacle.edge);
    const fixed = this.#fixed.near(box).filter(crosses);
    const labels = new Set(this.#labelsNear(box).filter(crosses));
    return fixed.reduce((sum, obstacle) => sum + ("box" in obstacle ? 3 : 1), 10 * labels.size);
  }

  take(obstacle: Obstacle): void {
    for (const key of this.#bucketsOf(boxOf(obstacle))) {
      const bucket = this.#taken.get(key);
      if (bucket) bucket.push(obstacle);
      else this.#taken.set(key, [obstacle]);
    }
  }

  #labelsNear(box: Box): Obstacle[] {
    return this.#bucketsOf(box).flatMap((key) => this.#taken.get(key) ?? []);
  }

  #bucketsOf({ x, y, width, height }: Box): number[] {
    const keys: number[] = [];
    const [east, south] = [Math.min(x + width, this.frame.width), Math.min(y + height, this.frame.height)];
    for (let row = Math.floor(Math.max(0, y) / BUCKET); row * BUCKET <= south; row++) {
      for (let column = Math.floor(Math.max(0, x) / BUCKET); column * BUCKET <= east; column++)
        keys.push(row * 2 ** 15 + column);
    }
    return keys;
  }
}

function boxOf(obstacle: Obstacle): Box {
  if ("box" in obstacle) return obstacle.box;
  return "edge" in obstacle ? grow(boundsOf(obstacle.edge), obstacle.half) : boundsOf(obstacle.region.flat());
}

function meets(obstacle: Obstacle, box: Box): boolean {
  if ("box" in obstacle) return overlaps(obstacle.box, box);
  if ("edge" in obstacle) return partIn(obstacle.edge, grow(box, obstacle.half)) !== null;
  return contains(obstacle.region, centerOf(box));
}

function intersect([a, b]: Edge, [c, d]: Edge): boolean {
  const side = (p: Edge[0], q: Edge[0], r: Edge[0]): boolean =>
    (q.x - p.x) * (r.y - p.y) > (q.y - p.y) * (r.x - p.x);
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
}
