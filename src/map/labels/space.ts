import { boundsOf, holds, overlaps, type Box } from "../../base/geometry/box.js";
import type { Edge } from "../../base/geometry/edges.js";
import { partIn } from "../../base/geometry/part-in.js";
import type { Point } from "../../base/geometry/point.js";
import { Obstacles, type Excuse, type LabelObstacle } from "./obstacles.js";

export type { LabelObstacle };

/** The free room on a map, in points. It shrinks as labels take their places. */
export class FreeSpace {
  readonly frame: Box;
  readonly #solid: Obstacles;
  /** Those of them that are labels and leaders. */
  readonly #taken = new Set<LabelObstacle>();
  #wanted: Obstacles | undefined;

  constructor(frame: Box, obstacles: readonly LabelObstacle[]) {
    this.frame = frame;
    this.#solid = new Obstacles(frame);
    for (const obstacle of obstacles) this.#solid.add(obstacle);
  }

  /** Whether a box lies in the frame, and at least `gap` from everything that isn't excused. */
  isFree(box: Box, gap: number, excuses?: Excuse): boolean {
    return holds(this.frame, box) && !this.#solid.blocks(box, gap, excuses);
  }

  /** How much a leader would run over: walls count 1, symbols 3, and labels 10. */
  crossings(leader: Edge): number {
    return this.#solid.total(boundsOf(leader), (obstacle) => {
      const crosses =
        "box" in obstacle
          ? partIn(leader, obstacle.box) !== null
          : "edge" in obstacle && intersect(leader, obstacle.edge);
      return !crosses ? 0 : this.#taken.has(obstacle) ? 10 : "box" in obstacle ? 3 : 1;
    });
  }

  /** How many other symbols and labels within a box could be taken for a label's subject. */
  rivals(box: Box, subject: Box): number {
    return this.#solid.total(box, (other) =>
      Number("box" in other && !overlaps(other.box, subject)),
    );
  }

  take(obstacle: LabelObstacle): void {
    this.#solid.add(obstacle);
    this.#taken.add(obstacle);
  }

  /** Marks a place that others should leave free if they can. */
  want(obstacle: LabelObstacle): void {
    (this.#wanted ??= new Obstacles(this.frame)).add(obstacle);
  }

  /** Whether such a place lies within `gap` of a box. */
  isWanted(box: Box, gap: number): boolean {
    return this.#wanted?.blocks(box, gap) ?? false;
  }
}

function intersect({ 0: a, 1: b }: Edge, { 0: c, 1: d }: Edge): boolean {
  return turns(a, b, c) !== turns(a, b, d) && turns(c, d, a) !== turns(c, d, b);
}

function turns(p: Point, q: Point, r: Point): boolean {
  return (q.x - p.x) * (r.y - p.y) > (q.y - p.y) * (r.x - p.x);
}
