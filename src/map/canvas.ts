import type { Point } from "../base/geometry/point.js";
import type { Group, Item } from "../graphics/frame.js";
import { group } from "../graphics/shapes.js";
import { shifted, type Stamp } from "./stamp.js";

/** From the bottom up. */
export const LAYERS = [
  "rock",
  "floor",
  "grid",
  "walls",
  "doors",
  "features",
  "details",
  "numbers",
  "legend",
] as const;

export type Layer = (typeof LAYERS)[number];

const OVERLAY: readonly Layer[] = ["details", "numbers"];

/** A map's layers while they are being drawn. */
export class Canvas {
  readonly #layers = new Map<string, Item[]>(LAYERS.map((layer) => [layer, []]));

  add(layer: Layer, items: readonly Item[]): void {
    const known = this.#layers.get(layer)!;
    for (const item of items) known.push(item);
  }

  /** With its corner at `at`. */
  stamp(stamp: Stamp, at: Point): void {
    this.add("details", shifted(stamp.items, at.x, at.y));
    if (stamp.numbers) this.add("numbers", shifted(stamp.numbers, at.x, at.y));
  }

  /** Takes in the layers of another map, with its corner at `at`. */
  merge(layers: readonly Group[], at: Point): void {
    for (const { layer, items, clip } of layers)
      if (items.length > 0)
        this.add(layer as Layer, shifted([group(items, undefined, clip)], at.x, at.y));
  }

  /** `clip` bounds every layer that may reach beyond a crop. */
  groups(overlay = false, clip?: Group["clip"]): Group[] {
    return (overlay ? OVERLAY : LAYERS).map((layer) => {
      const items = this.#layers.get(layer)!;
      return { type: "group", layer, items, clip: items.length > 0 ? clip : undefined };
    });
  }
}
