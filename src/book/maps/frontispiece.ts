import { boxAround, centerOf, type Box } from "../../base/geometry/box.js";
import type { Item } from "../../graphics/frame.js";
import { moved } from "../../graphics/shapes.js";
import { boxOf, extentOf } from "../../map/draw.js";
import type { Level } from "../../model/dungeon.js";
import { isAboveGround, kindOf } from "../../model/level-kinds.js";
import type { BookContext } from "../context.js";
import { rowOf, type RowPlace, type Row } from "../flow/row.js";
import { slidInto } from "./crops.js";

/** In points. */
const [LEAST_HEIGHT, MARGIN] = [170, 12];
/** Points a square. Of a level that would need less, only a part is shown. */
const [SMALLEST, LARGEST] = [4, 16];
/** Fewer make a poor picture. */
const FEWEST_ROOMS = 4;

/**
 * Where the first page would be left part empty, the first level stands below the title as a
 * picture. With a `least` height of 0, it appears only if there is room.
 */
export function frontispieceRows(context: BookContext, least: number): Row[] {
  if (!hasFrontispiece(context)) return [];
  const { width } = context.format.body;
  const draw = ({ x, y, height }: RowPlace): Item[] =>
    height > 0 ? drawPlayerMap(context, { x, y, width, height: height - MARGIN }, LARGEST) : [];
  return [
    {
      ...rowOf({ panels: [] }, least, draw),
      fills: Math.max(0, LEAST_HEIGHT - least),
      wide: true,
      keep: true,
    },
  ];
}

/** A cover that is made from the map has shown it already. */
export function hasFrontispiece(context: BookContext): boolean {
  const { cover } = context.dungeon.settings.design;
  return cover !== "map" && picturedLevel(context) !== undefined;
}

/** The first level as a picture, at up to `largest` points a square. Players may well see a cover, so it is their map. */
export function drawPlayerMap(context: BookContext, box: Box, largest: number): Item[] {
  const level = picturedLevel(context) ?? picturedLevel(context, 1);
  const plan = level && context.plans("player").get(level)?.();
  if (!plan || plan.rooms.length === 0 || box.height <= 0) return [];
  const extent = extentOf(plan);
  const fitting = Math.min(box.width / extent.width, box.height / extent.height);
  const square = Math.max(SMALLEST, Math.min(largest, fitting));
  const size = {
    width: Math.min(extent.width, box.width / square),
    height: Math.min(extent.height, box.height / square),
  };
  const crop =
    fitting < square
      ? boxAround(centerOf(boxOf(plan, plan.rooms[0]!.room.id) ?? extent), size)
      : undefined;
  const map = context.recallMap("map", plan, {
    fonts: context.fonts,
    theme: context.theme,
    pdf: context.pdf,
    square,
    crop: crop && slidInto(crop, extent),
  });
  const { x, y } = boxAround(centerOf(box), map);
  return [moved(map.items, x, y)];
}

/**
 * The first with so many rooms, but for an upper floor the ground floor. Secret levels and rooms
 * have no say in the choice.
 */
function picturedLevel(context: BookContext, fewest = FEWEST_ROOMS): Level | undefined {
  const { known, secretLevels } = context.dungeon.discovery;
  const drawn = context.dungeon.levels.filter((level) => {
    const { drawing } = kindOf(level);
    return drawing && drawing !== "picture" && !secretLevels.has(level);
  });
  const isUpper = (level: Level): boolean =>
    level.building && !!context.plans("player").get(level)?.().below?.showsAround;
  const first = drawn.find(({ rooms }) => rooms.filter((room) => known.has(room)).length >= fewest);
  if (!first || !isUpper(first)) return first;
  return drawn.find((level) => isAboveGround(level) && !isUpper(level)) ?? first;
}
