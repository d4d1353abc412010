/* Where the openings of `3 windows north` lie in their wall. */
import type { CompassPoint, Direction } from "../../grammar/vocabulary.js";
import { enclose } from "../base/geometry/box.js";
import { acrossOf, extentOf, isDiagonal, turnWay } from "../base/geometry/compass.js";
import { dot, HEADINGS } from "../base/geometry/point.js";
import { rotate } from "../base/geometry/turn.js";
import { describeSquares, toUnits } from "../base/units.js";
import type { Phrase } from "../syntax/phrase.js";
import { isOf, type Statement } from "../syntax/statement.js";
import { reportLoss, type ResolveContext } from "./context.js";
import type { Room, Shape } from "./dungeon.js";
import { levelScaleOf, squares, type LevelScale } from "./measures.js";
import { describeRoom } from "./names.js";
import { turnOf } from "./rooms.js";
import { isHidden } from "./secrets.js";
import { countIn } from "./several.js";

/** The places of several things of one breadth, evenly along a wall of a room's first shape, from its start. */
export function evenlyAlong(
  { box, form }: Shape,
  wall: Direction,
  count: number,
  breadth: number,
): number[] | null {
  const length = extentOf(box, acrossOf(wall));
  // The ends of a curved wall face another way.
  const usable =
    form === "rectangle" || form === "polygon" ? length : Math.max(breadth, length * 0.75);
  const pitch = usable / count;
  if (count > 1 && pitch <= breadth) return null;
  const neat =
    [1, 0.5].map((step) => Math.floor(pitch / step) * step).find((one) => one > breadth) ?? pitch;
  return Array.from(
    { length: count },
    (_, i) => (length - breadth) / 2 + (i - (count - 1) / 2) * neat,
  );
}

export function reportCrowdedWall(
  context: ResolveContext,
  room: Room,
  statement: Statement,
  wall: CompassPoint,
  length: number,
): void {
  reportLoss(context, {
    code: "no-space",
    span: statement.span,
    message: `These don't fit in the ${wall} wall of ${describeRoom(room)}, which is ${describeSquares(length, context.settings)} long.`,
    hint: "Give fewer, or narrower ones, or make the room larger. Some wall must stand between each and the next.",
  });
}

/** As `evenlyAlong`; but if that leaves no gap of `kept` for a door, on both sides of one in the middle. */
function aboutGap(
  shape: Shape,
  wall: Direction,
  count: number,
  breadth: number,
  kept: number,
): number[] | null {
  const even = evenlyAlong(shape, wall, count, breadth);
  const length = extentOf(shape.box, acrossOf(wall));
  const gaps = [...(even ?? []), length].map((at, i) => at - (i > 0 ? even![i - 1]! + breadth : 0));
  if (!even || count < 2 || shape.form !== "rectangle" || Math.max(...gaps) >= kept) return even;
  const side = (length - kept) / 2;
  const half = { ...shape, box: { ...shape.box, width: side, height: side } };
  const [near, far] = [Math.ceil(count / 2), Math.floor(count / 2)].map((some) =>
    evenlyAlong(half, wall, some, breadth),
  );
  return near && far && side >= breadth ? [...near, ...far.map((at) => at + side + kept)] : even;
}

function widthOf({ width, adjectives }: Phrase, scale: LevelScale): number {
  return width === undefined ? (adjectives?.includes("double") ? 2 : 1) : squares(width, scale);
}

/** Null if the statement stands for itself alone, and the layout finds its place. */
export function openingsOf(
  context: ResolveContext,
  room: Room,
  statement: Statement,
  block: readonly Statement[],
): Phrase[] | null {
  if (statement.count === undefined && !statement.further && !statement.backFrom) return null;
  const { count, further, backFrom, ...own } = statement;
  const { wall = own.via?.[0]?.direction, offset } = own;
  if (further) return [offset, ...further].map((one) => ({ ...own, offset: one }));
  if (!wall) return null;
  const { site } = room;
  // The wall as it lies before its room is turned.
  const upright = turnWay(wall, -turnOf(room));
  // In a bevel or a curve, the layout spaces them.
  if (site.kind !== "shapes" || isDiagonal(upright))
    return Array.from({ length: count === null ? 2 : (count ?? 1) }, () => own);
  const scale = levelScaleOf(context.settings, room.level);
  const width = widthOf(own, scale);
  // A gap that was kept for a hidden door would give it away.
  const kept = block
    .filter((other) => other !== statement && other.wall === wall && other.count === undefined)
    .filter((other) => isOf("exit", other) && !isHidden({ adjectives: new Set(other.adjectives) }))
    .reduce((widest, door) => Math.max(widest, widthOf(door, scale)), 0);
  const [first] = site.shapes;
  const across = acrossOf(upright);
  const whole = enclose(site.shapes.filter(({ cut }) => !cut).map(({ box }) => box));
  const length = extentOf(first.box, across);
  const offsets = backFrom
    ? [extentOf(whole, across) - width - squares(offset!, scale)]
    : aboutGap(first, upright, count ?? countIn(length, width), width, kept)?.map(
        (one) => one - whole[across],
      );
  if (!offsets || offsets[0]! < 0) {
    reportCrowdedWall(context, room, statement, wall, length);
    return [];
  }
  // Offsets are measured square to the corridor, which may meet the wall at a slant.
  const slant = dot(HEADINGS[wall], rotate(HEADINGS[upright], turnOf(room)));
  return offsets.map((one) => ({
    ...own,
    offset: toUnits(Math.max(0, (one + width / 2) * slant - width / 2), scale),
  }));
}
