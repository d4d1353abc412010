import type { Room } from "../../model/dungeon.js";

/** So many labels find a place on a map of any size. */
const FEW = 30;
/** In square points, for a label's note below the map and its key on it. */
const NOTE_AREA = 2_200;

/**
 * The height that a map of these rooms needs for its labels, whatever its scale. It is a guess:
 * which labels become notes is known only once the map is drawn, and the pages are fixed by then.
 */
export function heightForLabels(rooms: readonly Room[], width: number): number {
  let labels = 0;
  for (const { things } of rooms)
    for (const { kind, links, depth, height } of things)
      if (kind === "label" || links.length > 0 || (depth ?? height) !== null) labels++;
  return (Math.max(0, labels - FEW) * NOTE_AREA) / width;
}
