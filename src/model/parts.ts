/* One written statement that stands for several: `3 windows north`, `table with 4 chairs`. */
import { THINGS } from "../../grammar/things.js";
import { NOUNS } from "../../grammar/vocabulary.js";
import { toUnits } from "../base/units.js";
import type { Phrase } from "../syntax/phrase.js";
import { copiesSaid } from "../syntax/reader/counts.js";
import { isOf, type Statement } from "../syntax/statement.js";
import { reportLoss, type ResolveContext } from "./context.js";
import type { Room } from "./dungeon.js";
import { describeRoom } from "./names.js";
import { openingsOf } from "./openings.js";
import { turnOf } from "./rooms.js";
import { alcovesOf } from "./several.js";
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
    if (lacksAlcoves(context, room, statement) || lacksMark(context, room, statement, present))
      return [];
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

/** A mark is nothing without the author's words, so it can't be added as other supports are. */
function lacksMark(
  context: ResolveContext,
  room: Room,
  statement: Statement,
  present: ReadonlySet<string>,
): boolean {
  const support = isOf("feature", statement) && (statement.on ?? statement.beside);
  if (!support || present.has(support) || NOUNS[support].text !== "needed") return false;
  reportLoss(context, {
    code: "syntax",
    span: statement.span,
    message: `There is no \`${support}\` in ${describeRoom(room)}.`,
    hint: `Add it in a statement of its own, such as \`${NOUNS[support].example}\`.`,
  });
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
