/*
 * Clustered hatching. The rock is divided into irregular cells, and those near a wall are filled
 * with a few parallel strokes. A cell depends on its position alone, so an edit in one place
 * redraws no other.
 */
import type { Segment } from "../../frame/frame.js";
import { grow, type Box } from "../../geometry/box.js";
import type { Edge } from "../../geometry/edges.js";
import { partIn } from "../../geometry/part-in.js";
import { between, distance, nearestOnSegment, subtract, type Point } from "../../geometry/point.js";
import { edgesOf, type Region } from "../../geometry/region.js";
import { noise } from "../../support/random.js";

/** Lengths are in the frame's points. */
export interface Weave {
  /** Where the level's 0,0 lies. */
  readonly origin: Point;
  /** From one cluster to the next. */
  readonly pitch: number;
  /** Nothing is drawn far outside it. */
  readonly frame: Box;
  /** Whether a cluster may have its middle here. */
  readonly allows?: (point: Point) => boolean;
}

interface Cell extends Point {
  readonly column: number;
  readonly row: number;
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
const STROKES = 4;
const STROKE_GAP = 0.245;

/** The strokes about a floor. Some reach onto it, so the floor is to be painted over them. */
export function hatch(floor: Region, weave: Weave): Segment[] {
  const { origin, pitch, frame, allows } = weave;
  const toLattice = (point: Point): Point => ({
    x: (point.x - origin.x) / pitch,
    y: (point.y - origin.y) / pitch,
  });
  const chosen = new Map<number, Cell>();
  for (const ring of floor) {
    for (const edge of edgesOf(ring)) {
      const part = partIn(edge, grow(frame, 2 * pitch));
      if (part) chooseAlong([toLattice(part[0]), toLattice(part[1])], chosen);
    }
  }
  const segments: Segment[] = [];
  for (const cell of chosen.values()) {
    const middle = { x: origin.x + cell.x * pitch, y: origin.y + cell.y * pitch };
    if (allows?.(middle) ?? true) fill(cell, middle, pitch, segments);
  }
  return segments;
}

function cellAt(column: number, row: number): Cell {
  const x = column + row / 2 + (noise(column, row, 1) - 0.5) * 0.5;
  const y = row * ROW + (noise(column, row, 2) - 0.5) * 0.5;
  return { x, y, column, row };
}

/** The rock lies to the left of each edge. */
function chooseAlong([a, b]: Edge, chosen: Map<number, Cell>): void {
  const pieces = Math.ceil(distance(a, b) / 6);
  const along = subtract(b, a);
  for (let i = 0; i < pieces; i++) {
    const [from, to] = [between(a, b, i / pieces), between(a, b, (i + 1) / pieces)];
    const reach = MOST + 0.25;
    const lastRow = (Math.max(from.y, to.y) + reach) / ROW;
    for (let row = Math.ceil((Math.min(from.y, to.y) - reach) / ROW); row <= lastRow; row++) {
      const last = Math.max(from.x, to.x) + reach - row / 2;
      for (
        let column = Math.ceil(Math.min(from.x, to.x) - reach - row / 2);
        column <= last;
        column++
      ) {
        const key = row * 2 ** 24 + column;
        if (chosen.has(key)) continue;
        const cell = cellAt(column, row);
        const inRock = (cell.x - a.x) * along.y - (cell.y - a.y) * along.x >= 0;
        const limit = inRock ? SURE + (MOST - SURE) * noise(column, row, 3) : INSIDE;
        if (distance(cell, nearestOnSegment(cell, a, b)) <= limit) chosen.set(key, cell);
      }
    }
  }
}

/** Strokes that stop halfway to each neighbouring seed. */
function fill(cell: Cell, middle: Point, pitch: number, segments: Segment[]): void {
  const { column, row } = cell;
  // Three families of angles, dealt so that no two neighbours share one.
  const family = (((column - row) % 3) + 3) % 3;
  const angle = ((family + 0.25 + (noise(column, row, 4) - 0.5) * 0.62) * Math.PI) / 3;
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const others = NEIGHBOURS.map(([i, j]) => subtract(cellAt(column + i, row + j), cell));
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const aside = (stroke - (STROKES - 1) / 2) * STROKE_GAP;
    const [x, y] = [-dy * aside, dx * aside];
    let [from, to] = [-0.75, 0.75];
    for (const other of others) {
      const room = (other.x ** 2 + other.y ** 2) * 0.53 - x * other.x - y * other.y;
      const approach = dx * other.x + dy * other.y;
      if (approach > 0) to = Math.min(to, room / approach);
      else from = Math.max(from, room / approach);
    }
    if (!(to - from > 0.18)) continue;
    segments.push(
      ["M", tenths(middle.x + (x + dx * from) * pitch), tenths(middle.y + (y + dy * from) * pitch)],
      ["L", tenths(middle.x + (x + dx * to) * pitch), tenths(middle.y + (y + dy * to) * pitch)],
    );
  }
}

/** Finer would only lengthen the file. */
function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
