import type { Direction } from "../../../grammar/vocabulary.js";
import { boundsOf, type Size } from "../../geometry/box.js";
import type { Point } from "../../geometry/point.js";
import type { Placement, Room, Thing } from "../../model/dungeon.js";

const ONE_SQUARE = { width: 1, height: 1 };

/** What placing a thing or a spot reads, as plain data. */
export interface Item {
  readonly kind: Thing["kind"] | "spot";
  readonly size: Size;
  readonly polygon: readonly Point[] | null;
  readonly placement: Placement;
  readonly facing: Direction | null;
  /** It is in the ceiling. */
  readonly overhead: boolean;
  /** A bridge whose size is left open. */
  readonly spans: boolean;
}

/** Where a thing belongs when nobody has said. */
export type Habit = "corner" | "wall" | "head" | "quarter" | "open";

const HABITS = new Map<Item["kind"], Habit>([
  ["bed", "corner"],
  ["chest", "corner"],
  ["barrel", "corner"],
  ["rubble", "corner"],
  ["ladder", "corner"],
  ["stairs", "corner"],
  ["shelf", "wall"],
  ["steps", "wall"],
  ["altar", "head"],
  ["throne", "head"],
  ["dais", "head"],
  ["statue", "head"],
  ["sarcophagus", "head"],
  ["pillar", "quarter"],
  ["brazier", "quarter"],
]);

const SUPPORTS = new Map<Item["kind"], readonly Item["kind"][]>([
  ["throne", ["dais"]],
  ["altar", ["dais"]],
  ["statue", ["dais"]],
  ["sarcophagus", ["dais"]],
  ["bridge", ["chasm", "water"]],
]);

const UNDERFOOT = new Set<Item["kind"]>([
  "trap",
  "label",
  "light",
  "bridge",
  "steps",
  "water",
  "spot",
]);

export function itemOf({ kind, size, polygon, placement, facing, down }: Thing): Item {
  const { width, height } = size ?? (polygon ? boundsOf(polygon) : ONE_SQUARE);
  const overhead = kind === "chimney" || (kind === "trapdoor" && !down);
  const spans = kind === "bridge" && !size && !polygon;
  return { kind, size: { width, height }, polygon, placement, facing, overhead, spans };
}

export function itemOfSpot({ site }: Room): Item {
  const placement = site.kind === "spot" ? site.placement : ({ kind: "free" } as const);
  const plain = { polygon: null, facing: null, overhead: false, spans: false };
  return { ...plain, kind: "spot", size: ONE_SQUARE, placement };
}

export function habitOf({ kind }: Item): Habit {
  return HABITS.get(kind) ?? "open";
}

/** Several of a kind look best in pairs that mirror each other. */
export function comesInPairs({ kind }: Item): boolean {
  return kind === "pillar" || kind === "brazier" || kind === "statue";
}

/** The kinds of thing that it would rather stand on than beside. */
export function supportsOf({ kind }: Item): readonly Item["kind"][] {
  return SUPPORTS.get(kind) ?? [];
}

/** It has a stated place, and a door had better not open onto it. */
export function isFixture({ kind, placement }: Pick<Item, "kind" | "placement">): boolean {
  return (placement.kind === "points" || placement.kind === "anchor") && !UNDERFOOT.has(kind);
}

/** Ground cover, which may run on into the rock. */
export function isTerrain({ kind }: Item): boolean {
  return kind === "water" || kind === "chasm" || kind === "rubble";
}
