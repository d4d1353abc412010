/** x runs east and y south. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Lengths that differ by less than this are equal. Far above rounding, far below any wall. */
export const EPSILON = 1e-5;

export function near(a: number, b: number): boolean {
  return Math.abs(a - b) < EPSILON;
}

export function samePoint(a: Point, b: Point): boolean {
  return near(a.x, b.x) && near(a.y, b.y);
}

export function add(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function times(vector: Point, factor: number): Point {
  return { x: vector.x * factor, y: vector.y * factor };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** `a` at 0, `b` at 1. */
export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The unit vector to the right of the way from `a` to `b`. */
export function normalOf(a: Point, b: Point): Point {
  const length = distance(a, b) || 1;
  return { x: (a.y - b.y) / length, y: (b.x - a.x) / length };
}

/** The same as the distance to `nearestOnSegment`, for loops that try every edge. */
export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1);
  const share = Math.min(1, Math.max(0, along));
  const [dx, dy] = [point.x - (a.x + x * share), point.y - (a.y + y * share)];
  return Math.sqrt(dx * dx + dy * dy);
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const { x, y } = subtract(b, a);
  const share = ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1);
  return between(a, b, Math.min(1, Math.max(0, share)));
}

/** Unit vectors. */
export const HEADINGS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  northeast: { x: Math.SQRT1_2, y: -Math.SQRT1_2 },
  southeast: { x: Math.SQRT1_2, y: Math.SQRT1_2 },
  southwest: { x: -Math.SQRT1_2, y: Math.SQRT1_2 },
  northwest: { x: -Math.SQRT1_2, y: -Math.SQRT1_2 },
} as const;

export const OPPOSITE = {
  north: "south",
  east: "west",
  south: "north",
  west: "east",
  northeast: "southwest",
  southeast: "northwest",
  southwest: "northeast",
  northwest: "southeast",
} as const;
