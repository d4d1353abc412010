import { getOrInsert } from "../base/once.js";
import type { Plan } from "../plan/plan.js";
import type { Theme } from "./theme.js";

/**
 * Keeps drawings for the views of one level, in each theme. Levels are drawn in order, so all is
 * dropped as soon as another is asked about, and a long book holds no more than a short one.
 */
export function keptForLevel<Key, Drawn>(): (
  plan: Plan,
  theme: Theme,
  key: Key,
  draw: () => Drawn,
) => Drawn {
  let latest = new WeakMap<Plan, WeakMap<Theme, Map<Key, Drawn>>>();
  return (plan, theme, key, draw) => {
    if (!latest.has(plan)) latest = new WeakMap([[plan, new WeakMap()]]);
    return getOrInsert(
      getOrInsert(latest.get(plan)!, theme, () => new Map<Key, Drawn>()),
      key,
      draw,
    );
  };
}
