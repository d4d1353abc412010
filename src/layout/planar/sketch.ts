/*
 * The sketch gives each vertex a point, as far from the others as it is corridors away, and beyond
 * the walls that lead to it. It is found by stochastic descent on that stress. Lines in it may
 * cross: it only says which way each corridor would like to leave. It knows no room's size, so to
 * change one leaves it as it was.
 */
import { add, subtract, times, type Point } from "../../base/geometry/point.js";
import { groupBy } from "../../base/group.js";
import type { Random } from "../../base/random.js";
import { shortestTurn, wrapped, type Dart, type PlanarGraph, type Vertex } from "./graph.js";

/** Each vertex is held by this many of the nearest, and by this many that stand for all the rest. */
const [NEIGHBOURS, PIVOTS] = [20, 24];

const SWEEPS = 24;

/** Stated walls alone make the first draft, if this share of the corridors has one. */
const MOSTLY_DIRECTED = 0.6;

/** A spring between two joined rooms weighs 1. A corridor with one stated wall may well bend. */
const STIFFNESS = { along: 6, across: 2 } as const;

/** In quarter turns, a dart leans at most this far from its stated wall. */
export const MAX_LEAN = 0.4;

export interface Sketch {
  readonly points: readonly Point[];
  /** Each dart's angle is in quarter turns, clockwise from north. */
  readonly angles: readonly number[];
}

interface MovingPoint {
  x: number;
  y: number;
}

interface Spring {
  readonly moved: MovingPoint;
  readonly other: MovingPoint;
  readonly length: number;
  readonly weight: number;
}

/** The dart's far end should lie at `step` from its near one. */
interface SketchBearing {
  readonly near: MovingPoint;
  readonly far: MovingPoint;
  readonly step: Point;
}

export function sketchOf(graph: PlanarGraph, random: Random): Sketch {
  const points = graph.vertices.map(() => ({
    x: random.int(0, 1000) / 1e4,
    y: random.int(0, 1000) / 1e4,
  }));
  const isTree = graph.darts.length < 2 * graph.vertices.length;
  const springs = isTree ? [] : random.shuffled(springsOf(graph, points, random));
  const bearings = graph.darts.flatMap((dart) => {
    const step = dart.end === "start" && stepOf(dart);
    const [near, far] = [points[dart.from.index]!, points[dart.twin.from.index]!];
    return step ? [{ near, far, step }] : [];
  });
  if (2 * bearings.length >= MOSTLY_DIRECTED * graph.darts.length) {
    for (const [vertex, { entry }] of breadthFirst(graph.vertices[0]!, Infinity)) {
      if (!entry) continue;
      const point = points[vertex.index]!;
      const step = stepOf(entry) ?? { x: 0, y: 0 };
      Object.assign(point, add(point, add(points[entry.from.index]!, step)));
    }
    for (let sweep = 0; sweep < 2 * SWEEPS; sweep++) for (const it of bearings) steer(it, 0.2);
  } else {
    const longest = springs.reduce((most, { length }) => Math.max(most, length), 1);
    if (isTree) fanOut(graph, points);
    else descend(springs, [], longest ** 2);
    orient(graph, points, bearings);
  }
  if (bearings.length > 0) descend(springs, bearings, 0.3);
  const angles = graph.darts.map((dart) => angleOf(dart, points));
  return { points, angles: inWrittenOrder(graph, angles) };
}

/**
 * The dead ends off one wall swap their angles, so that they lie in the order written, from the
 * wall's north or west end. No order of theirs can cause a crossing.
 */
export function inWrittenOrder({ branches }: PlanarGraph, angles: readonly number[]): number[] {
  const ordered = [...angles];
  const sliding = branches.filter(
    (it) =>
      it.wall !== null && it.corridor[it.end]!.offset === null && it.from.room!.tied.length === 0,
  );
  for (const row of groupBy(sliding, ({ from, wall }) => 4 * from.index + wall!).values()) {
    const wall = row[0]!.wall!;
    const places = row.map(({ index }) => angles[index]!);
    places.sort((a, b) => (wall < 2 ? 1 : -1) * (shortestTurn(a - wall) - shortestTurn(b - wall)));
    row.sort((a, b) => a.index - b.index).forEach(({ index }, i) => (ordered[index] = places[i]!));
  }
  return ordered;
}

/** Returns null where the walls say nothing of where the far room lies. */
function stepOf({ heading, twin }: Dart): Point | null {
  const { x, y } = subtract(heading ?? { x: 0, y: 0 }, twin.heading ?? { x: 0, y: 0 });
  const length = Math.sqrt(x * x + y * y);
  return length < 0.1 ? null : times({ x, y }, 1 / length);
}

function breadthFirst(
  first: Vertex,
  most: number,
): Map<Vertex, { depth: number; entry: Dart | null }> {
  const reached = new Map([[first, { depth: 0, entry: null as Dart | null }]]);
  reached.forEach(({ depth }, { darts }) => {
    for (let i = 0; i < darts.length && reached.size <= most; i++) {
      const entry = darts[i]!;
      if (!reached.has(entry.twin.from)) reached.set(entry.twin.from, { depth: depth + 1, entry });
    }
  });
  return reached;
}

/** Each branch of a tree has a wedge of its own, as wide as its share of the rooms. */
function fanOut({ vertices }: PlanarGraph, points: MovingPoint[]): void {
  const sizesFrom = (root: Vertex): Map<Vertex, number> => {
    const sizes = new Map(vertices.map((vertex) => [vertex, 1]));
    for (const [vertex, { entry }] of [...breadthFirst(root, Infinity)].reverse())
      if (entry) sizes.set(entry.from, sizes.get(entry.from)! + sizes.get(vertex)!);
    return sizes;
  };
  const [middle] = [...sizesFrom(vertices[0]!)]
    .filter(([, size]) => 2 * size > vertices.length)
    .sort((a, b) => a[1] - b[1])[0]!;
  const sizes = sizesFrom(middle);
  const taken = new Map([[middle, 0]]);
  for (const [vertex, { entry }] of breadthFirst(middle, Infinity)) {
    if (!entry) continue;
    const [first, size] = [taken.get(entry.from)!, sizes.get(vertex)!];
    taken.set(entry.from, first + size).set(vertex, first + 0.5);
    const angle = (2 * Math.PI * (first + size / 2)) / (vertices.length - 1);
    const step = { x: Math.cos(angle), y: Math.sin(angle) };
    Object.assign(points[vertex.index]!, add(points[entry.from.index]!, step));
  }
}

function springsOf({ vertices }: PlanarGraph, points: MovingPoint[], random: Random): Spring[] {
  const springs: Spring[] = [];
  const tie = (moved: Vertex, other: Vertex, length: number, share: number): void => {
    const weight = share / length ** 2;
    springs.push({ moved: points[moved.index]!, other: points[other.index]!, length, weight });
  };
  const near = vertices.map((vertex) => breadthFirst(vertex, NEIGHBOURS));
  for (const vertex of vertices)
    near[vertex.index]!.forEach(({ depth }, other) => depth > 0 && tie(vertex, other, depth, 1));
  const pivots = random.shuffled(vertices).slice(0, PIVOTS);
  for (const pivot of vertices.length > NEIGHBOURS ? pivots : []) {
    breadthFirst(pivot, Infinity).forEach(({ depth }, vertex) => {
      if (!near[vertex.index]!.has(pivot))
        tie(vertex, pivot, depth, vertices.length / pivots.length);
    });
  }
  return springs;
}

/** The rate falls by a constant factor in each sweep. */
function descend(
  springs: readonly Spring[],
  bearings: readonly SketchBearing[],
  first: number,
): void {
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const rate = first * (0.02 / first) ** (sweep / (SWEEPS - 1));
    for (let i = 0; i < springs.length; i++) {
      const { moved, other, length, weight } = springs[i]!;
      const x = moved.x - other.x;
      const y = moved.y - other.y;
      const apart = Math.sqrt(x * x + y * y) + 1e-9;
      const pull = (Math.min(1, rate * weight) * (length - apart)) / apart / 2;
      moved.x += pull * x;
      moved.y += pull * y;
    }
    for (const bearing of bearings) steer(bearing, rate);
  }
}

function steer({ near, far, step }: SketchBearing, rate: number): void {
  const x = far.x - near.x;
  const y = far.y - near.y;
  const along = (Math.min(1, rate * STIFFNESS.along) * (1 - x * step.x - y * step.y)) / 2;
  const across = (Math.min(1, rate * STIFFNESS.across) * (x * step.y - y * step.x)) / 2;
  const dx = along * step.x - across * step.y;
  const dy = along * step.y + across * step.x;
  far.x += dx;
  far.y += dy;
  near.x -= dx;
  near.y -= dy;
}

/** Turns and mirrors the sketch to suit the stated walls, or else so that most lines lie square. */
function orient(
  { darts }: PlanarGraph,
  points: MovingPoint[],
  bearings: readonly SketchBearing[],
): void {
  const angleTo = ({ x, y }: Point): number => Math.atan2(y, x);
  const resultant = (angles: number[]): Point =>
    angles.reduce((all, it) => add(all, { x: Math.cos(it), y: Math.sin(it) }), { x: 0, y: 0 });
  const [plain, mirrored] = [1, -1].map((hand) =>
    resultant(bearings.map((it) => angleTo(it.step) - hand * angleTo(subtract(it.far, it.near)))),
  );
  const hand = Math.hypot(mirrored!.x, mirrored!.y) > Math.hypot(plain!.x, plain!.y) ? -1 : 1;
  const slopes = darts.map(({ from, twin }) =>
    angleTo(subtract(points[twin.from.index]!, points[from.index]!)),
  );
  const turn =
    bearings.length > 0
      ? angleTo(hand > 0 ? plain! : mirrored!)
      : -angleTo(resultant(slopes.map((it) => 4 * it))) / 4;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  for (const point of points) {
    const [x, y] = [point.x, hand * point.y];
    Object.assign(point, { x: x * cos - y * sin, y: x * sin + y * cos });
  }
}

/** A dart in a stated wall leans toward its far room, or toward its stated place in the wall. */
function angleOf({ from, twin, wall, corridor, end }: Dart, points: readonly Point[]): number {
  const { x, y } = subtract(points[twin.from.index]!, points[from.index]!);
  const angle = Math.atan2(x, -y) / (Math.PI / 2);
  if (wall === null) return wrapped(angle);
  const { offset, room } = corridor[end]!;
  if (offset === null) return wrapped(wall + (MAX_LEAN * shortestTurn(angle - wall)) / 2);
  const share = offset / room.footprint.wallLength(corridor[end]!.wall!);
  return wrapped(wall + MAX_LEAN * (wall < 2 ? 1 : -1) * (2 * share - 1));
}
