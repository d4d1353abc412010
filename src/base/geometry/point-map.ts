import type { Point } from "./point.js";

/** Points this much of a unit apart seldom share a hash. */
const GRAIN = 1e-4;

/** Values by their points. A text for each point would take longer to make than all the rest. */
export class PointMap<Value> {
  readonly #byHash = new Map<number, PointEntry<Value>>();
  /** In the order that they were made. */
  readonly values: Value[] = [];
  readonly #make: (point: Point) => Value;

  constructor(make: (point: Point) => Value) {
    this.#make = make;
  }

  /** Makes the value if the point is new. */
  at(point: Point): Value {
    const { x, y } = point;
    const hash = (Math.imul(x / GRAIN, 40_503) + y / GRAIN) & 0x3fffffff;
    const next = this.#byHash.get(hash);
    for (let entry = next; entry; entry = entry.next)
      if (entry.point.x === x && entry.point.y === y) return entry.value;
    const value = this.#make(point);
    this.#byHash.set(hash, { point, value, next });
    this.values.push(value);
    return value;
  }
}

interface PointEntry<Value> {
  readonly point: Point;
  readonly value: Value;
  /** Another with the same hash. */
  readonly next: PointEntry<Value> | undefined;
}
