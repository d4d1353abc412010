/*
 * The sketch can be wrong about which way round a loop goes, and the embedding then has a corridor
 * that winds about, or one that must cross. So the angles round such a corridor are shaken, and the
 * graph is embedded again, for as long as that gives a better shape.
 */
import type { Random } from "../../base/random.js";
import { embed } from "./embed.js";
import { wrapped, type Dart, type PlanarGraph } from "./graph.js";
import type { DartRings } from "./rings.js";
import { shapeOf, type OrthogonalShape } from "./shape.js";
import { inWrittenOrder, MAX_LEAN, sketchOf, type Sketch } from "./sketch.js";
import { windingsOf, type Windings } from "./windings.js";

/** The search ends after this many steps, or this many fruitless shakes for each awkward corridor. */
const [MAX_STEPS, PATIENCE] = [600_000, 12];

/** To sketch a vertex, and to shape it, cost this many steps. */
const STEPS = { sketch: 300, shape: 60 } as const;

/** A corridor that must cross costs as much as thirty bends. */
const CROSSING = 300;

/** A shake reaches the rooms up to this many corridors away. */
const MAX_REACH = 3;

export interface Topology {
  readonly sketch: Sketch;
  readonly rings: DartRings;
  readonly windings: Windings;
  readonly shape: OrthogonalShape | null;
  /** These corridors cross, or bend more than their walls suggest. */
  readonly awkward: readonly Dart[];
  readonly cost: number;
  readonly steps: number;
}

export function bestTopology(graph: PlanarGraph, random: Random): Topology {
  let best = topologyOf(graph, sketchOf(graph, random));
  let steps = best.steps + STEPS.sketch * graph.vertices.length;
  for (let idle = 0; idle < PATIENCE * best.awkward.length && steps < MAX_STEPS; idle++) {
    const dart = best.awkward[idle % best.awkward.length]!;
    const next = topologyOf(graph, shaken(graph, best.sketch, dart, random));
    steps += next.steps;
    if (next.cost < best.cost) [best, idle] = [next, -1];
  }
  return { ...best, steps };
}

function topologyOf(graph: PlanarGraph, sketch: Sketch): Topology {
  const { rings, crossing, steps } = embed(graph, sketch.angles);
  const windings = windingsOf(graph, rings, sketch);
  const shape = shapeOf(graph, rings, windings);
  const isWinding = (dart: Dart): boolean =>
    dart.end === "start" &&
    !crossing.includes(dart) &&
    Math.abs(shape?.bends[dart.index] ?? 0) > fewestBends(dart) + Number(isOpen(dart));
  return {
    sketch,
    rings,
    windings,
    shape,
    awkward: [...crossing, ...graph.darts.filter(isWinding)],
    cost: (shape?.cost ?? Infinity) + CROSSING * crossing.length,
    steps: steps + (shape?.steps ?? 0) + STEPS.shape * graph.vertices.length,
  };
}

function isOpen({ wall, twin }: Dart): boolean {
  return wall === null || twin.wall === null;
}

function fewestBends(dart: Dart): number {
  return isOpen(dart) ? 0 : Math.abs(wrapped(dart.wall! - dart.twin.wall!) - 2);
}

function shaken(graph: PlanarGraph, sketch: Sketch, { from, twin }: Dart, random: Random): Sketch {
  const near = new Set([from, twin.from]);
  for (let reach = random.int(0, MAX_REACH); reach > 0; reach--)
    for (const { darts } of Array.from(near)) for (const dart of darts) near.add(dart.twin.from);
  const angles = [...sketch.angles];
  for (const { index, wall, corridor, end } of [...near].flatMap(({ darts }) => darts)) {
    const swing = random.int(-100, 100) / 100;
    if (wall === null) angles[index] = wrapped(angles[index]! + swing);
    else if (corridor[end]!.offset === null) angles[index] = wrapped(wall + MAX_LEAN * swing);
  }
  return { ...sketch, angles: inWrittenOrder(graph, angles) };
}
