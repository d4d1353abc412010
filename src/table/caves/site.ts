/* The lattice while a system grows on it: which cells hold caves, and which ways are taken. */
import { add, type Point } from "../../geometry/point.js";
import type { Dice } from "./roll.js";

/** Clockwise from the north. The even ones cross a corner, and the odd ones a border. */
export const COMPASS = [
  { name: "north", x: -1, y: -1 },
  { name: "north-east", x: 0, y: -1 },
  { name: "east", x: 1, y: -1 },
  { name: "south-east", x: 1, y: 0 },
  { name: "south", x: 1, y: 1 },
  { name: "south-west", x: 0, y: 1 },
  { name: "west", x: -1, y: 1 },
  { name: "north-west", x: -1, y: 0 },
] as const;

/** Of the first, second and third exit, as indexes into `COMPASS`; a way that is taken gives way. */
export function bearingsOf([d4, d6, d8]: Dice): number[] {
  const bearings: number[] = [];
  for (const counted of [d8 - 1, d8 - 1 + d4, d8 - 1 + d4 + d6]) {
    let bearing = counted % COMPASS.length;
    while (bearings.includes(bearing)) bearing = (bearing + 1) % COMPASS.length;
    bearings.push(bearing);
  }
  return bearings;
}

export class Site<Cave> {
  readonly #side: number;
  readonly #caves = new Map<string, Cave>();
  /** The borders and corners that a passage crosses. */
  readonly #crossed = new Set<string>();

  constructor(side: number) {
    this.#side = side;
  }

  at({ x, y }: Point): Cave | undefined {
    return this.#caves.get(`${x},${y}`);
  }

  put({ x, y }: Point, cave: Cave): void {
    this.#caves.set(`${x},${y}`, cave);
  }

  cross(from: Point, to: Point): void {
    this.#crossed.add(midway(from, to));
  }

  /** The cells that a new passage could reach, clockwise from `bearing`. */
  reachable(from: Point, bearing: number): Point[] {
    const inside = (value: number): boolean => value >= 1 && value <= this.#side;
    return COMPASS.map((_, turn) => add(from, COMPASS[(bearing + turn) % COMPASS.length]!)).filter(
      (to) => inside(to.x) && inside(to.y) && !this.#crossed.has(midway(from, to)),
    );
  }
}

/** The two passages that could cross at a corner share their middle, so only one is dug. */
function midway(a: Point, b: Point): string {
  return `${a.x + b.x},${a.y + b.y}`;
}
