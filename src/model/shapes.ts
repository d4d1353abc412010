/* From shape statements to the boxes of a room. */
import type { Anchor, CompassPoint, Direction } from "../../grammar/vocabulary.js";
import { compassPointOf, isDirection } from "../../grammar/words.js";
import type { Size } from "../base/geometry/box.js";
import { acrossOf, axisOf, extentOf, signOf } from "../base/geometry/compass.js";
import { add, OPPOSITE, subtract, type Point } from "../base/geometry/point.js";
import type { Ring } from "../base/geometry/region.js";
import { tidy } from "../base/units.js";
import type { Statement } from "../syntax/statement.js";
import type { Shape, Site } from "./dungeon.js";
import { angleOf, pointOf, polygonOf, sizeOf, type LevelScale } from "./measures.js";
import { halfRoundIn, halfRoundSize, hexagonIn, hexagonSize } from "./outlines.js";
import { evenlyAlong } from "./openings.js";
import { countIn } from "./several.js";
import { uprightAnchor, uprightWall } from "./upright.js";

const ROOM_SIZE: Size = { width: 4, height: 4 };
const JUNCTION: Size = { width: 1, height: 1 };
const ORIGIN: Point = { x: 0, y: 0 };

const DEFAULT_SHAPE: Shape = {
  form: "rectangle",
  cut: false,
  box: { ...ORIGIN, ...ROOM_SIZE },
  points: [],
  seed: null,
  statement: null,
};

/** How far across a box each anchor lies, east and south. */
export const SHARES: Record<Anchor, Point> = {
  nw: { x: 0, y: 0 },
  north: { x: 0.5, y: 0 },
  ne: { x: 1, y: 0 },
  west: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  east: { x: 1, y: 0.5 },
  sw: { x: 0, y: 1 },
  south: { x: 0.5, y: 1 },
  se: { x: 1, y: 1 },
};

/** `first` is the room's `room`, `cave` or `hall`; `others` are its `add`s and `cut`s. */
export function shapesOf(
  first: Statement | undefined,
  others: readonly Statement[],
  scale: LevelScale,
  reportCrowding: (statement: Statement, wall: CompassPoint, length: number) => void,
): Site {
  const turned = first ? angleOf(first) : 0;
  const base = first ? shapeAt(first, scale, bulgeOf(first, turned), () => ORIGIN) : DEFAULT_SHAPE;
  const rest = others.flatMap((statement) => {
    const { spread } = statement;
    const wall = spread?.wall && uprightWall(spread.wall, turned);
    const anchor = wall ?? anchorOf(statement, turned);
    const shape = shapeAt(statement, scale, bulgeOf(statement, turned, anchor), (size, written) => {
      if (anchor) return anchored(statement, anchor, size, base);
      return statement.at ? pointOf(statement.at[0]!, scale) : written;
    });
    if (!spread?.wall || !wall) return [shape];
    const row = rowOf(shape, base, wall, spread.count);
    if (!row) reportCrowding(statement, spread.wall, extentOf(base.box, acrossOf(wall)));
    return row ?? [];
  });
  return {
    kind: "shapes",
    shapes: [base, ...rest],
    at: first?.at ? pointOf(first.at[0]!, scale) : null,
    turned,
  };
}

/** In the upright room. Only a cut can lie in a corner. */
function anchorOf(statement: Statement, turned: number): Anchor | undefined {
  const { noun, anchor } = statement;
  const way = anchor && compassPointOf(anchor);
  if (!way) return anchor;
  const needsWall = noun !== "cut" || formOf(statement) === "half round";
  return needsWall ? uprightWall(way, turned) : uprightAnchor(anchor, turned);
}

/** Copies of a shape that stands in the middle of a wall. In a curved wall, each follows the curve. */
function rowOf(shape: Shape, base: Shape, wall: Direction, count: number | null): Shape[] | null {
  const [across, axis] = [acrossOf(wall), axisOf(wall)];
  const [length, breadth] = [extentOf(base.box, across), extentOf(shape.box, across)];
  const isCurved = base.form !== "rectangle" && base.form !== "polygon";
  const offsets = evenlyAlong(base, wall, count ?? countIn(length, breadth), breadth);
  return (
    offsets?.map((offset) => {
      const off = (2 * offset + breadth) / length - 1;
      const sag = isCurved ? ((1 - Math.sqrt(1 - off ** 2)) * extentOf(base.box, axis)) / 2 : 0;
      const place = { [across]: offset, [axis]: tidy(shape.box[axis] - signOf(wall) * sag, 2) };
      const box = { ...shape.box, ...place };
      const step = subtract(box, shape.box);
      return { ...shape, box, points: shape.points.map((point) => add(point, step)) };
    }) ?? null
  );
}

/** `place` gives the box's corner, from its size and the corner that a polygon's own points give. */
function shapeAt(
  statement: Statement,
  scale: LevelScale,
  bulge: Direction,
  place: (size: Size, written: Point) => Point,
): Shape {
  const { noun, polygon, seed = null } = statement;
  const form = formOf(statement);
  const outline = polygon && polygonOf(polygon, scale);
  const { width, height } = outline?.box ?? sizeOfShape(statement, scale, bulge);
  const { x, y } = place({ width, height }, outline?.box ?? ORIGIN);
  const box = { x, y, width, height };
  let points: Ring = outline?.points.map((point) => add(point, box)) ?? [];
  if (form === "hexagonal") points = hexagonIn(box);
  if (form === "half round") points = halfRoundIn(box, bulge);
  return { form, cut: noun === "cut", box, points, seed, statement };
}

/** One number is a diameter, whatever the shape. */
function sizeOfShape(statement: Statement, scale: LevelScale, bulge: Direction): Size {
  const { noun, size } = statement;
  const stated = size
    ? sizeOf(size, scale)
    : noun === "hall" || noun === "alcove"
      ? JUNCTION
      : ROOM_SIZE;
  const form = size?.height === undefined ? formOf(statement) : null;
  if (form === "hexagonal") return hexagonSize(stated.width);
  return form === "half round" ? halfRoundSize(stated.width, bulge) : stated;
}

/** A half round has its flat side on the wall that it is added to, or cut from. */
function bulgeOf(
  { noun, facing }: Statement,
  turned: number,
  anchor: Anchor = "center",
): Direction {
  if (facing) return uprightWall(facing, turned);
  if (!isDirection(anchor)) return "north";
  return noun === "cut" ? OPPOSITE[anchor] : anchor;
}

function formOf({ noun, polygon, adjectives = [] }: Statement): Shape["form"] {
  if (polygon) return "polygon";
  if (noun === "cave") return "cave";
  if (adjectives.includes("half")) return "half round";
  if (adjectives.includes("square") || adjectives.includes("rectangular")) return "rectangle";
  return (
    (["round", "octagonal", "hexagonal", "cave"] as const).find((form) =>
      adjectives.includes(form),
    ) ?? (noun === "tower" ? "round" : "rectangle")
  );
}

/**
 * A cut lies inside the first shape's box, and an addition outside it. Where either is no
 * rectangle they would barely touch, so the addition straddles the wall, as an apse does.
 */
function anchored(statement: Statement, anchor: Anchor, size: Size, base: Shape): Point {
  const square = base.form === "rectangle" && formOf(statement) === "rectangle";
  const isApse = formOf(statement) === "half round" && isDirection(anchor);
  const outside = isApse ? 1 - sunkenShare(size, anchor, base) : square ? 1 : 0.5;
  const beyond = statement.noun === "cut" ? 0 : outside;
  const along = (share: number, room: number, own: number): number =>
    share * (room - own) + (2 * share - 1) * beyond * own;
  const { x, y } = SHARES[anchor];
  return { x: along(x, base.box.width, size.width), y: along(y, base.box.height, size.height) };
}

/** How much of a half round's depth lies within the first shape's box, for its ends to meet the wall. */
function sunkenShare(size: Size, wall: Direction, { form, box }: Shape): number {
  if (form === "rectangle" || form === "polygon") return 0;
  const across = Math.min(1, extentOf(size, acrossOf(wall)) / extentOf(box, acrossOf(wall)));
  const sag = (extentOf(box, axisOf(wall)) / 2) * (1 - Math.sqrt(1 - across ** 2));
  return Math.min(1, sag / extentOf(size, axisOf(wall)) + (form === "cave" ? 0.5 : 0));
}
