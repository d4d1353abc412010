/*
 * Where a lattice's cells lie, in squares. It stands on a corner: cell 1,1 is the northmost, the
 * first number runs south-east and the second south-west.
 */
import { boundsOf, boxAround, enclose, grow, type Box } from "../../geometry/box.js";
import { between, times, type Point } from "../../geometry/point.js";
import type { Room } from "../../model/dungeon.js";
import { hostOf } from "../../model/rooms.js";
import type { Plan } from "../../plan/plan.js";
import { noise } from "../../support/random.js";

/** From corner to corner. */
export const DIAMOND = { width: 12, height: 12 } as const;

/** How far a whole line, and one crossing on it, may stray from its place. In cells. */
const DRIFT = 0.07;
const WOBBLE = 0.035;

const MARGIN = 2;

/** About as many squares as can be read across a page. */
const PAGE = 56;

/** A lattice with more cells than this, and few caves, is drawn only around them. */
const ALWAYS_WHOLE = 400;
const CELLS_A_CAVE = 6;

/** Where line `u` of one family crosses line `v` of the other. Cell x,y has x,y to its south. */
function crossing(u: number, v: number): Point {
  const stray = (a: number, b: number, salt: number): number => 2 * noise(a, b, salt) - 1;
  const along = u + DRIFT * stray(u, 0, 1) + WOBBLE * stray(u, v, 2);
  const across = v + DRIFT * stray(v, 0, 3) + WOBBLE * stray(u, v, 4);
  return { x: ((along - across) * DIAMOND.width) / 2, y: ((along + across) * DIAMOND.height) / 2 };
}

/** Clockwise from the north. */
export function cornersOfCell({ x, y }: Point): Point[] {
  return [crossing(x - 1, y - 1), crossing(x, y - 1), crossing(x, y), crossing(x - 1, y)];
}

/** A place counted in half cells: the middle of cell x,y is 2x,2y, and odd numbers are on lines. */
export function pointAt({ x, y }: Point): Point {
  const [u, v] = [(x - 1) / 2, (y - 1) / 2];
  const across = (line: number): Point =>
    between(crossing(line, Math.floor(v)), crossing(line, Math.ceil(v)));
  return between(across(Math.floor(u)), across(Math.ceil(u)));
}

function boxOfCell(cell: Point): Box {
  return boxAround(pointAt(times(cell, 2)), DIAMOND);
}

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

function cellOf(room: Room): Point | null {
  const { site } = hostOf(room);
  return site.kind === "cell" ? site.cell : null;
}

/** The cells that are drawn, with caves or without. */
export function shownCells({ level, rooms }: Plan): Point[] {
  if (level.map.kind !== "lattice") return [];
  const { width, height } = level.map.size;
  const caves = rooms.flatMap(({ room }) => cellOf(room) ?? []);
  const cells = new Map<string, Point>();
  const take = (west: number, north: number, east: number, south: number): void => {
    for (let y = Math.max(1, north); y <= Math.min(height, south); y++)
      for (let x = Math.max(1, west); x <= Math.min(width, east); x++)
        cells.set(keyOf({ x, y }), { x, y });
  };
  if (width * height <= Math.max(ALWAYS_WHOLE, CELLS_A_CAVE * caves.length))
    take(1, 1, width, height);
  else for (const { x, y } of caves) take(x - 1, y - 1, x + 1, y + 1);
  return [...cells.values()];
}

const extents = new WeakMap<Plan, Box>();

/** All of the lattice, less those of its empty tips that would keep it from fitting a page. */
export function latticeExtent(plan: Plan): Box {
  if (!extents.has(plan)) {
    const whole = grow(boundsOf(shownCells(plan).flatMap(cornersOfCell)), MARGIN);
    const caves = plan.rooms.flatMap(({ room }) => cellOf(room) ?? []).map(boxOfCell);
    const used = caves.length > 0 ? grow(enclose(caves), MARGIN) : whole;
    const [x, width] = shortened(whole.x, whole.width, used.x, used.width);
    const [y, height] = shortened(whole.y, whole.height, used.y, used.height);
    extents.set(plan, { x, y, width, height });
  }
  return extents.get(plan)!;
}

/** The start and length, in whole squares, of a stretch that holds the used part. */
function shortened(
  start: number,
  length: number,
  used: number,
  usedLength: number,
): [number, number] {
  const kept = Math.max(usedLength, Math.min(length, PAGE));
  const from = Math.min(Math.max(start, used - (kept - usedLength) / 2), start + length - kept);
  return [Math.round(from), Math.round(kept)];
}

/** A cave with the labels of its passages. A room that has no cell gets the whole lattice. */
export function latticeBox(plan: Plan, room: Room): Box {
  const cell = cellOf(room);
  return cell ? boxOfCell(cell) : latticeExtent(plan);
}
