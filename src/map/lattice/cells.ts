/*
 * Where a lattice's cells lie, in squares. It stands on a corner: cell 1,1 is the northmost, the
 * first number runs south-east and the second south-west.
 */
import { boundsOf, boxAround, grow, type Box } from "../../geometry/box.js";
import type { Point } from "../../geometry/point.js";
import type { Room } from "../../model/dungeon.js";
import type { Plan } from "../../plan/plan.js";
import { noise } from "../../support/random.js";

/** From corner to corner. */
export const DIAMOND = { width: 12, height: 11 } as const;

/** How far a whole line, and one crossing on it, may stray from its place. In cells. */
const DRIFT = 0.07;
const WOBBLE = 0.035;

const MARGIN = 1;

/** A lattice with more cells than this, and few caves, is drawn only around them. */
const ALWAYS_WHOLE = 400;
const CELLS_A_CAVE = 6;

/** Where line `u` of one family crosses line `v` of the other. Cell x,y has x,y to its south. */
export function crossing(u: number, v: number): Point {
  const stray = (a: number, b: number, salt: number): number => 2 * noise(a, b, salt) - 1;
  const along = u + DRIFT * stray(u, 0, 1) + WOBBLE * stray(u, v, 2);
  const across = v + DRIFT * stray(v, 0, 3) + WOBBLE * stray(u, v, 4);
  return { x: ((along - across) * DIAMOND.width) / 2, y: ((along + across) * DIAMOND.height) / 2 };
}

/** Clockwise from the north. */
export function cornersOfCell({ x, y }: Point): Point[] {
  return [crossing(x - 1, y - 1), crossing(x, y - 1), crossing(x, y), crossing(x - 1, y)];
}

export function centerOfCell(cell: Point): Point {
  const corners = cornersOfCell(cell);
  const mean = (axis: "x" | "y"): number => corners.reduce((sum, at) => sum + at[axis], 0) / 4;
  return { x: mean("x"), y: mean("y") };
}

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

/** A spot shares its host's. */
export function cellOf({ site }: Room): Point | null {
  if (site.kind === "spot") return cellOf(site.host);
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

export function latticeExtent(plan: Plan): Box {
  const { x, y, width, height } = grow(boundsOf(shownCells(plan).flatMap(cornersOfCell)), MARGIN);
  const [west, north] = [Math.floor(x), Math.floor(y)];
  return {
    x: west,
    y: north,
    width: Math.ceil(x + width) - west,
    height: Math.ceil(y + height) - north,
  };
}

/** A cave with the labels of its passages. A room that has no cell gets the whole lattice. */
export function latticeBox(plan: Plan, room: Room): Box {
  const cell = cellOf(room);
  return cell ? boxAround(centerOfCell(cell), DIAMOND) : latticeExtent(plan);
}
