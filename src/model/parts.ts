/* One written statement that stands for several: `3 windows north`, `table with 4 chairs`. */
import { THINGS } from "../../grammar/things.js";
import type { CompassPoint, Direction } from "../../grammar/vocabulary.js";
import { enclose } from "../base/geometry/box.js";
import { acrossOf, extentOf, isDiagonal, turnWay } from "../base/geometry/compass.js";
import { dot, HEADINGS } from "../base/geometry/point.js";
import { rotate } from "../base/geometry/turn.js";
import { describeSquares, toUnits } from "../base/units.js";
import type { Phrase } from "../syntax/phrase.js";
import { copiesSaid } from "../syntax/reader/counts.js";
import { isOf, type Statement } from "../syntax/statement.js";
import { reportLoss, type ResolveContext } from "./context.js";
import type { Room, Shape } from "./dungeon.js";
import { levelScaleOf, squares } from "./measures.js";
import { describeRoom } from "./names.js";
import { turnOf } from "./rooms.js";
import { alcovesOf, countIn } from "./several.js";
import { lacksDiagonalWall } from "./upright.js";

/** A block's statements, with each of those replaced by its parts. */
export function inParts(
  context: ResolveContext,
  room: Room,
  statements: readonly Statement[],
): Statement[] {
  const present = new Set<string>();
  for (const one of statements) present.add(one.noun).add(one.with?.noun ?? "");
  for (const { kind } of room.things) present.add(kind);
  if (room.river) present.add("river");
  return statements.flatMap((statement): Statement | Statement[] => {
    if (lacksAlcoves(context, room, statement)) return [];
    if (!isOf("shape", statement) && lacksDiagonalWall(context, room, statement, turnOf(room)))
      return [];
    const phrases = isOf("exit", statement)
      ? openingsOf(context, room, statement, statements)
      : companionsOf(statement, present, context);
    if (!phrases) return statement;
    const parts: Statement[] = [];
    const { span, places } = statement;
    for (const phrase of phrases) parts.push({ ...phrase, span, places, parts });
    return parts;
  });
}

function lacksAlcoves(
  context: ResolveContext,
  room: Room,
  { corners, count, span }: Statement,
): boolean {
  const alcoves =
    corners === "in the alcoves" && room.site.kind === "shapes" ? alcovesOf(room).length : Infinity;
  if (alcoves >= (count ?? 1)) return false;
  if (!context.incomplete) {
    const message = `There ${alcoves === 1 ? "is" : "are"} ${alcoves ? `only ${alcoves}` : "no"} alcove${alcoves === 1 ? "" : "s"} in ${describeRoom(room)}.`;
    reportLoss(context, {
      code: "no-space",
      span,
      message,
      hint: "Make them in a statement of their own: `3 alcoves along north`.",
    });
  }
  return true;
}

/** What it stands on or beside comes with it, if the room has none. */
function companionsOf(
  statement: Statement,
  present: Set<string>,
  { settings }: ResolveContext,
): Phrase[] | null {
  if (!isOf("feature", statement) || !(statement.with ?? statement.on ?? statement.beside))
    return null;
  const { with: companion, each, ...own } = statement;
  const support = own.on ?? own.beside;
  const phrases: Phrase[] = [own];
  // The water that a boat is in may be a river.
  const isAfloat = THINGS[own.noun].inWater && support === "water" && present.has("river");
  if (support && !present.has(support) && !isAfloat) {
    present.add(support);
    const size = THINGS[support].unsized === "floods" && { size: { width: toUnits(4, settings) } };
    phrases.unshift({ noun: support, ...size });
  }
  if (companion) {
    const relation = THINGS[companion.noun].standsBy?.includes(own.noun) ? "beside" : "on";
    const adjectives = own.adjectives?.filter((word) => word === "secret" || word === "concealed");
    const count = companion.count && companion.count * ((each && copiesSaid(own)) || 1);
    phrases.push({ ...companion, count, [relation]: own.noun, adjectives });
  }
  return phrases.length > 1 ? phrases : null;
}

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
  if (!even || shape.form !== "rectangle" || Math.max(...gaps) >= kept) return even;
  const side = (length - kept) / 2;
  const half = { ...shape, box: { ...shape.box, width: side, height: side } };
  const [near, far] = [Math.ceil(count / 2), Math.floor(count / 2)].map((some) =>
    evenlyAlong(half, wall, some, breadth),
  );
  return near && far && side >= breadth ? [...near, ...far.map((at) => at + side + kept)] : even;
}

function openingsOf(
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
  const widthOf = ({ width, adjectives }: Phrase): number =>
    width === undefined ? (adjectives?.includes("double") ? 2 : 1) : squares(width, scale);
  const width = widthOf(own);
  // A gap that was kept for a hidden door would give it away.
  const singles = block.filter(
    (other) =>
      isOf("exit", other) &&
      other.wall === wall &&
      other.count === undefined &&
      other !== statement &&
      !other.adjectives?.some((word) => word === "secret" || word === "concealed"),
  );
  const kept = singles.reduce((widest, one) => Math.max(widest, widthOf(one)), 0);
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
