import type { Layout } from "../layout/layout.js";
import type { Dungeon, Level } from "../model/dungeon.js";
import type { Audience, Plan } from "./plan.js";

/** A plan of each level that has a map for this audience, in order. Each is derived when first asked for. */
export function planLevels(
  _dungeon: Dungeon,
  _layout: Layout,
  _audience: Audience,
): Map<Level, () => Plan> {
  throw new Error("not built yet");
}
