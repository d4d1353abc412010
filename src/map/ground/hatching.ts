/*
 * Clustered hatching. The rock is divided into irregular cells, and those near a wall are filled
 * with a few parallel strokes. A cell depends on its position alone, so an edit in one place
 * redraws no other.
 */
import { grow, type Box } from "../../base/geometry/box.js";
import { partIn } from "../../base/geometry/part-in.js";
import { add, subtract, type Point } from "../../base/geometry/point.js";
import type { Region } from "../../base/geometry/region.js";
import { noise } from "../../base/random.js";
import type { Colour, Motifs, Scatter } from "../../graphics/frame.js";
import { motifsOf } from "../../graphics/motifs.js";

/** Lengths are in the frame's points. */
export interface HatchPattern {
  /** Where the level's 0,0 lies. */
  readonly origin: Point;
  /** From one cluster to the next. */
  readonly pitch: number;
  /** Nothing is drawn far outside it. */
  readonly frame: Box;
  /** Whether a cluster may have its middle here. */
  readonly allows?: (point: Point) => boolean;
}

/** A seed, as it lies from its point of the lattice, and its strokes from there: x, y, x, y each, in units. */
interface Cluster extends Point {
  /** How far from a wall it is still drawn. */
  readonly reach: number;
  readonly strokes: readonly number[];
}

/** The cells' seeds lie near the points of a triangular lattice, whose rows are this far apart. */
const ROW = Math.sqrt(3) / 2;
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

/** In pitches: how far from a wall a seed may lie, always and sometimes. */
const [SURE, MOST] = [1.25, 1.38];
/** A cell whose seed is this far inside the floor still shows beyond the wall. */
const INSIDE = 0.3;
const JITTER = 0.25;
const WEIGHT = 0.062;
/** How far to the side of its seed each stroke runs. */
const STROKES = [-0.37, -0.12, 0.12, 0.37];

/** In pitches: no stroke strays farther from its seed. */
const STRAY = 0.9;

/** The pattern repeats after this many cells each way: too far to notice in a narrow band, and a multiple of 3. */
const PERIOD = 18;
let pattern: readonly Cluster[] | undefined;
let motifs: Motifs | undefined;

/** How many of the motifs' units make a pitch. */
const UNITS = 100;

/** A cell's key holds its row and its column, each counted from the frame's first. */
interface HatchCells {
  readonly firstRow: number;
  readonly firstColumn: number;
  readonly columns: number;
  readonly keys: Set<number>;
}

/** The strokes about a floor. Some reach onto it, so the floor is to be painted over them. */
export function hatch(floor: Region, where: HatchPattern, colour: Colour): Scatter {
  pattern ??= Array.from({ length: PERIOD ** 2 }, (_, i) =>
    clusterAt(i % PERIOD, Math.floor(i / PERIOD)),
  );
  motifs ??= motifsOf(
    "H",
    pattern.map(({ strokes }) => strokes),
  );
  return {
    type: "scatter",
    motifs,
    unit: where.pitch / UNITS,
    places: placesOf(cellsAbout(floor, where), where),
    stroke: { colour, width: where.pitch * WEIGHT, cap: "round" },
  };
}

function cellsAbout(floor: Region, { origin, pitch, frame }: HatchPattern): HatchCells {
  const reach = grow(frame, 2 * pitch);
  const outer = grow(reach, (MOST + JITTER + 1) * pitch);
  const firstRow = Math.floor((outer.y - origin.y) / pitch / ROW);
  const rows = Math.ceil(outer.height / pitch / ROW) + 1;
  const columns = Math.ceil(outer.width / pitch + rows / 2) + 2;
  const cells: HatchCells = {
    firstRow,
    firstColumn: Math.floor((outer.x - origin.x) / pitch - (firstRow + rows) / 2),
    columns,
    keys: new Set(),
  };
  const inPitches = ({ x, y }: Point): Point => ({
    x: (x - origin.x) / pitch,
    y: (y - origin.y) / pitch,
  });
  for (const ring of floor) {
    for (let i = 0; i < ring.length; i++) {
      const part = partIn([ring[i]!, ring[(i + 1) % ring.length]!], reach);
      if (part) gather(inPitches(part[0]), inPitches(part[1]), cells);
    }
  }
  return cells;
}

/** Adds each cell near an edge, which is in pitches. The rock lies to its left. */
function gather(a: Point, b: Point, { firstRow, firstColumn, columns, keys }: HatchCells): void {
  const { x: startX, y: startY } = a;
  const [across, down] = [b.x - startX, b.y - startY];
  const length = Math.sqrt(across * across + down * down);
  const [dx, dy] = [across / length, down / length];
  const [toWest, toEast] = [reachTowards(-dy, dx), reachTowards(dy, dx)];
  const [toNorth, toSouth] = [reachTowards(dx, dy), reachTowards(-dx, dy)];
  const pieces = length > 0 && dx * dy === 0 ? 1 : Math.ceil(length / 6);
  for (let i = 0; i < pieces; i++) {
    const west = startX + (across * i + Math.min(0, across)) / pieces - toWest;
    const east = startX + (across * i + Math.max(0, across)) / pieces + toEast;
    const north = startY + (down * i + Math.min(0, down)) / pieces - toNorth;
    const south = startY + (down * i + Math.max(0, down)) / pieces + toSouth;
    // Whole numbers that stay integers keep this loop, the map's hottest, several times faster.
    for (let row = Math.ceil(north / ROW) | 0; row * ROW <= south; row++) {
      const rowStart = wrapped(row) * PERIOD;
      for (let column = Math.ceil(west - row / 2) | 0; column + row / 2 <= east; column++) {
        const cluster = pattern![rowStart + wrapped(column)]!;
        const x = column + row / 2 + cluster.x - startX;
        const y = row * ROW + cluster.y - startY;
        const along = x * dx + y * dy;
        const beyond = Math.max(0, -along, along - length);
        const aside = x * dy - y * dx;
        const reach = aside >= 0 ? cluster.reach : INSIDE;
        if (aside * aside + beyond * beyond <= reach * reach)
          keys.add((row - firstRow) * columns + column - firstColumn);
      }
    }
  }
}

/** How far beyond an edge to look in a direction, given its parts towards the rock and along the edge. */
function reachTowards(rock: number, along: number): number {
  return JITTER + (rock >= 0 ? MOST : Math.max(INSIDE, MOST * Math.abs(along)));
}

function placesOf(
  { firstRow, firstColumn, columns, keys }: HatchCells,
  { origin, pitch, frame, allows }: HatchPattern,
): number[] {
  const { x: west, y: north, width, height } = grow(frame, STRAY * pitch);
  const places: number[] = [];
  for (const key of keys) {
    const row = (firstRow + Math.floor(key / columns)) | 0;
    const column = (firstColumn + (key % columns)) | 0;
    const motif = wrapped(row) * PERIOD + wrapped(column);
    const cluster = pattern![motif]!;
    const x = origin.x + (column + row / 2 + cluster.x) * pitch;
    const y = origin.y + (row * ROW + cluster.y) * pitch;
    if (x < west || x > west + width || y < north || y > north + height) continue;
    if (allows && !allows({ x, y })) continue;
    places.push(motif, Math.round((x / pitch) * UNITS) | 0, Math.round((y / pitch) * UNITS) | 0);
  }
  return places;
}

function wrapped(index: number): number {
  return (index + (PERIOD << 20)) % PERIOD;
}

function jitterAt(column: number, row: number): Point {
  const [i, j] = [wrapped(column), wrapped(row)];
  return { x: (2 * noise(i, j, 1) - 1) * JITTER, y: (2 * noise(i, j, 2) - 1) * JITTER };
}

/** Its strokes stop halfway to each neighbouring seed. */
function clusterAt(column: number, row: number): Cluster {
  const seed = jitterAt(column, row);
  const others = NEIGHBOURS.map(({ 0: i, 1: j }) =>
    subtract(add({ x: i + j / 2, y: j * ROW }, jitterAt(column + i, row + j)), seed),
  );
  // Three families of angles, dealt so that no two neighbours share one.
  const family = wrapped(column - row) % 3;
  const angle = ((family + 0.25 + (noise(column, row, 4) - 0.5) * 0.62) * Math.PI) / 3;
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const strokes: number[] = [];
  for (const aside of STROKES) {
    const [x, y] = [-dy * aside, dx * aside];
    let [from, to] = [-0.75, 0.75];
    for (const other of others) {
      const room = (other.x ** 2 + other.y ** 2) * 0.56 - x * other.x - y * other.y;
      const approach = dx * other.x + dy * other.y;
      if (approach > 0) to = Math.min(to, room / approach);
      else from = Math.max(from, room / approach);
    }
    if (to - from <= 0.18) continue;
    for (const along of [from, to])
      strokes.push((x + dx * along) * UNITS, (y + dy * along) * UNITS);
  }
  return { x: seed.x, y: seed.y, reach: SURE + (MOST - SURE) * noise(column, row, 3), strokes };
}
