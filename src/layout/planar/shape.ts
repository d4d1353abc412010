/*
 * The shape says which wall each corridor leaves by, and how it bends. With the embedding fixed,
 * the fewest bends are the solution of a system of difference constraints on the darts' directions.
 * This is the dual of Tamassia's flow network, in which a stated wall is simply a fixed value.
 */
import { groupBy } from "../../base/group.js";
import { sum } from "../../base/sum.js";
import { ConstraintSolver, shifted, valueOf, type Term } from "../solve/solver.js";
import { wrapped, type Dart, type PlanarGraph, type Vertex } from "./graph.js";
import type { DartRings } from "./rings.js";
import type { Windings } from "./windings.js";

/**
 * Each is the cost of one quarter turn. `doubling` and `winding` add to the bends after the first.
 * Two corridors that are `sharing` a wall may have to jog.
 */
const COST = { bend: 10, doubling: 6, winding: 30, sharing: 9, offSketch: 2 } as const;

/** Round a room with more corridors than this, the sketch alone shares them among the walls. */
const MAX_SPREAD = 8;

/** The lists are by dart. */
export interface OrthogonalShape {
  /** Directions rise along each ring, so they are numbers of walls only once they are wrapped. */
  readonly directions: readonly number[];
  /** Right turns count up, and left turns down. */
  readonly bends: readonly number[];
  readonly cost: number;
  readonly steps: number;
}

/** Returns null if stated walls leave the rings no shape. */
export function shapeOf(
  { vertices, darts }: PlanarGraph,
  rings: DartRings,
  { directions, turns }: Windings,
): OrthogonalShape | null {
  const solver = new ConstraintSolver<null>();
  const zero = solver.variable();
  const terms = darts.map(({ index, wall }) => {
    const direction = Math.round(directions[index]!);
    return wall === null ? solver.variable(direction) : shifted(zero, direction);
  });
  const termOf = ({ index }: Dart): Term => terms[index]!;
  const directionOf = (dart: Dart): number => valueOf(termOf(dart)) - valueOf(zero);
  const straightOn = (dart: Dart): Term => {
    const { index, twin } = dart;
    const lap = turns[index]! - directions[twin.index]! + directions[index]!;
    return shifted(termOf(twin), Math.round(lap));
  };
  for (const vertex of vertices) {
    const ring = rings.of(vertex);
    for (const [i, dart] of ring.entries()) {
      const next = i + 1 < ring.length ? termOf(ring[i + 1]!) : shifted(termOf(ring[0]!), 4);
      if (solver.require(termOf(dart), next, 0, null)) return null;
      if (ring.length <= MAX_SPREAD) solver.prefer(termOf(dart), next, 1, COST.sharing, null);
      const wanted = shifted(zero, Math.round(directions[dart.index]!));
      if (vertex.room) solver.attract(termOf(dart), wanted, COST.offSketch, null);
    }
  }
  const embedded = vertices.flatMap((it) => rings.of(it)).filter(({ end }) => end === "start");
  for (const dart of embedded) {
    const [near, far] = [termOf(dart), straightOn(dart)];
    const isStated = dart.corridor.legs !== null || !dart.corridor.finish;
    solver.attract(near, far, COST.bend * (isStated ? 10 : 1), null);
    solver.prefer(near, far, -1, doublingOf(dart), null);
    solver.prefer(far, near, -1, doublingOf(dart), null);
  }
  // A wall that is too full passes its first or its last dart round the corner.
  const relieve = (vertex: Vertex): boolean => {
    const ring = rings.of(vertex);
    for (const [wall, sharing] of groupBy(ring, (dart) => wrapped(directionOf(dart)))) {
      if (sum(sharing.map(({ width }) => width)) <= vertex.capacities[wall]!) continue;
      const lean = (dart: Dart): number => directions[dart.index]! - directionOf(dart);
      const movable = sharing.filter((it) => it.wall === null);
      for (const dart of movable.sort((a, b) => Math.abs(lean(b)) - Math.abs(lean(a)))) {
        const [term, now] = [termOf(dart), directionOf(dart)];
        const onward = (): boolean => !solver.require(zero, term, now + 1, null);
        const back = (): boolean => !solver.require(term, zero, 1 - now, null);
        if (lean(dart) > 0 ? onward() || back() : back() || onward()) return true;
      }
    }
    return false;
  };
  for (let round = 0; round < darts.length; round++)
    if (vertices.filter(relieve).length === 0) break;
  const bends = darts.map((dart) => valueOf(straightOn(dart)) - valueOf(termOf(dart)));
  const costs = embedded.map((dart) => {
    const count = Math.abs(bends[dart.index]!);
    return COST.bend * count + doublingOf(dart) * Math.max(0, count - 1);
  });
  return { directions: darts.map(directionOf), bends, cost: sum(costs), steps: solver.steps };
}

/** A corridor that doubles back from a stated wall may leave its room on the wrong side. */
function doublingOf({ wall, twin }: Dart): number {
  return wall === null && twin.wall === null ? COST.doubling : COST.winding;
}
