/* Who is in a room. Creatures are no things: nothing is laid out around them. */
import { mentionsOf, spanOf, type StatementOf } from "../syntax/statement.js";
import type { ResolveContext, RoomDraft } from "./context.js";
import type { Creature, Thing } from "./dungeon.js";
import { FREE, fitsLevel, lengthsOf, levelScaleOf, placementOf } from "./measures.js";
import { describeRoom, findRoom } from "./names.js";
import { hostOf } from "./rooms.js";
import { nameOfMention } from "./targets.js";
import { ambiguousRoom, unknownRoom } from "./unknown.js";

const RELATIONS = ["on", "beside", "behind"] as const;

export function addCreature(
  context: ResolveContext,
  room: RoomDraft,
  statement: StatementOf<"creature">,
): void {
  const { level } = room;
  const patrols = mentionsOf(statement).flatMap(({ mention, span }) => {
    const name = nameOfMention(mention);
    const { room: stop, candidates } = findRoom(context, name, level);
    if (stop) return [{ room: stop, span }];
    // A lost stop costs the dungeon no route, so the other rules go on.
    if (candidates.length > 0) context.faults.push(ambiguousRoom(name, candidates, span));
    else if (!context.document.incomplete)
      context.faults.push(unknownRoom(context, name, level, span));
    return [];
  });
  const relation = RELATIONS.find((one) => statement[one]);
  room.creatures.push({
    kind: statement.noun,
    name: statement.text!,
    count: statement.headcount ?? "1",
    room,
    placement: fitsLevel(context, lengthsOf(statement), statement, level)
      ? placementOf(statement, levelScaleOf(context.settings, level))
      : FREE,
    landmark: relation ? { relation, kind: statement[relation]! } : null,
    patrols,
    statement,
  });
}

/** The first of that kind, of its own entry's if it has one. The water that it is in may be a river. */
export function landmarkOf({ room, landmark }: Creature): Thing | undefined {
  if (!landmark) return undefined;
  const { things } = hostOf(room);
  const named = things.filter(({ kind }) => kind === landmark.kind);
  if (named.length > 0) return named.find(({ owner }) => owner === room) ?? named[0];
  return landmark.kind === "water" ? things.find(({ kind }) => kind === "river") : undefined;
}

/** A missing one isn't added, as it is for a feature: the players' map owes nothing to creatures. */
export function checkLandmarks(context: ResolveContext): void {
  // It may be in a statement that couldn't be read.
  const blocks = context.document.sections.flatMap((section) => section.blocks);
  if (context.incomplete || blocks.some(({ unread }) => unread.length > 0)) return;
  for (const creature of context.rooms.flatMap((room) => room.creatures)) {
    const { landmark, statement } = creature;
    const host = hostOf(creature.room);
    if (!landmark || landmarkOf(creature) || (landmark.kind === "river" && host.river)) continue;
    context.faults.push({
      code: "syntax",
      span: spanOf(statement, landmark.relation),
      message: `There is no \`${landmark.kind}\` in ${describeRoom(host)}.`,
      hint: "Add it in a statement of its own, or give a place such as `at north`.",
    });
  }
}
