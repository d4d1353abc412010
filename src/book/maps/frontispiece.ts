import type { Item } from "../../frame/frame.js";
import { moved } from "../../frame/shapes.js";
import { drawMap, extentOf } from "../../map/draw.js";
import { rowOf, type Place, type Row } from "../flow/row.js";
import type { Kit } from "../kit.js";

/** In points. */
const [LEAST_HEIGHT, MARGIN] = [170, 12];
/** Points a square. */
const [SMALLEST, LARGEST] = [2.5, 16];

/**
 * Where the first page would be left part empty, the first level stands below the title as a
 * picture. It is the players' map, since they may well see the cover.
 */
export function frontispieceRows(kit: Kit): Row[] {
  const level = kit.dungeon.levels.find(({ map }) => map.kind === "plan");
  if (!level) return [];
  const draw = ({ x, y, height }: Place): Item[] => {
    const plan = height > 0 && kit.plans("player").get(level)?.();
    if (!plan) return [];
    const { width } = kit.format.body;
    const extent = extentOf(plan);
    const square = Math.min(LARGEST, width / extent.width, (height - MARGIN) / extent.height);
    if (square < SMALLEST) return [];
    const map = drawMap(plan, { fonts: kit.fonts, theme: kit.theme, square });
    return [moved(map.items, x + (width - map.width) / 2, y + (height - MARGIN - map.height) / 2)];
  };
  return [{ ...rowOf({ panels: [] }, 0, draw), fills: LEAST_HEIGHT, wide: true, keep: true }];
}
