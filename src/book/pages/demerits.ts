import { arrange } from "./arrange.js";
import type { Filled } from "./fill.js";
import type { Strip } from "./strip.js";

/** For a page left wholly empty; for a level that starts below the last few lines of something else. */
const [EMPTINESS, STUB] = [3, 0.5];
/** In points of one column. */
const FEW_LINES = 240;

/** How poor a set of pages is, counted in pages: for choosing between ways to set one book. */
export function demeritsOf(strip: Strip, pages: readonly Filled[]): number {
  const { body } = strip.format;
  return pages.reduce((sum, filled, index) => {
    const { from, to } = filled;
    const empty = 1 - arrange(strip, filled, index + 1).height / body.height;
    const opening = from + strip.parts.slice(from, to).findIndex(({ opens }) => opens);
    const stub =
      index > 0 &&
      opening > from &&
      !strip.parts[from]!.entry &&
      strip.height(from, opening) < FEW_LINES;
    return sum + 1 + EMPTINESS * empty ** 2 + (stub ? STUB : 0);
  }, 0);
}
