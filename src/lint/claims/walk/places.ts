/* Rooms and directions: where a way stands and leads, and when a sentence has left this room. */
import type { Bearing, NamedPlace } from "../claim.js";
import type { NounPhrase } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import type { Mention } from "../mention.js";
import { EMPTY, isMark, WALL_REACH, type SentenceWalk } from "./state.js";

const PASSED = new Set(["through", "from", "beyond", "of"]);

/** The sentence has come to another space. A way that leads there, or stands by it, is still ours. */
export function leave(walk: SentenceWalk, mention: Mention | null): void {
  const focus = walk.focus;
  const isLedTo = walk.preposition === "to" && focus?.head?.is === "way";
  if (isLedTo) focus.leadsAstray = true;
  // "The stairs descend into a cold room" may tell how one came in.
  const isArrival = isLedTo && !!mention && isA(mention.head ?? undefined, "space", "room");
  if (isArrival && focus.route.length === 0 && focus.phrase.determiners.includes("the"))
    focus.isVoid = true;
  for (const other of walk.mentions.slice(walk.clause)) {
    const isPlaced =
      other.head?.is === "way" &&
      other.route.length > 0 &&
      (walk.verb !== null || walk.distance > 0) &&
      other.role === "subject";
    other.isVoid ||= !isLedTo && !isPlaced;
  }
  if (mention) mention.isVoid = walk.discourse.isAdrift = true;
  walk.isOver = true;
}

export function placeOf(
  walk: SentenceWalk,
  { head, count, modifiers, determiners, start, end }: NounPhrase,
): NamedPlace | null {
  if (head?.is === "place") return head.means;
  if (isA(head ?? undefined, "space", "outside")) return { by: "outside", text: "", start, end };
  // "North (3)" and "North exit: 3" name a room, but "Doors: 3" doesn't.
  const isTagged =
    isMark(walk.peek(-1), ":(–—") &&
    (walk.peek(-2)?.is === "bearing" ||
      (walk.focus?.route.length === 1 && !walk.focus.head?.isPlural)) &&
    (!walk.peek(1) || isMark(walk.peek(1), "),"));
  const isLedTo = walk.preposition === "to" || isTagged || isMark(walk.peek(-1), ":");
  if (!isLedTo || (walk.focus?.head?.is !== "way" && walk.waiting.length === 0)) return null;
  if (head?.name && modifiers.length === 0 && head.is !== "space") return head.name;
  const isNumber = !head && count !== null && modifiers.length + determiners.length === 0;
  return isNumber && (walk.preposition || isTagged) && !isWord(walk, start)
    ? { by: "number", text: String(count), start, end }
    : null;
}

function isWord(walk: SentenceWalk, start: number): boolean {
  return walk.peek(0)!.end - start > String((walk.peek(0) as NounPhrase).count).length;
}

export function takePlace(walk: SentenceWalk, place: NamedPlace, phrase: NounPhrase): void {
  const [before, after] = [walk.peek(-1), walk.peek(1)];
  const isLabelled = isMark(before, ":—–(");
  if (walk.subject === undefined && !walk.focus && walk.waiting.length > 0) {
    // "North: Counting Room", and "To the north lies room 2".
    const means = walk.verb === "is" ? "neighbour" : "exit";
    if (isLabelled || means === "neighbour" || walk.preposition === "to")
      imply(walk, means, phrase);
  } else if (walk.subject === undefined && !walk.preposition && isA(after, "verb", "is")) {
    const bearing = isA(walk.peek(2), "preposition", "to") ? walk.peek(3) : walk.peek(2);
    const isPlaced =
      bearing?.is === "bearing" &&
      !isA(walk.peek(walk.chunks.indexOf(bearing) - walk.at + 1), "preposition", "of");
    if (isPlaced) imply(walk, "neighbour", phrase).route.push(bearing.means, place);
    walk.isOver = true;
    return;
  }
  const focus = walk.focus;
  const isAfterPlace =
    focus?.route.some((part) => "by" in part) &&
    (isMark(before, ",(") || isA(before, "joint", "and"));
  const isLedTo = walk.preposition
    ? walk.preposition === "to" ||
      (walk.verb === "goes" &&
        isA(before, "preposition", "in", "with") &&
        focus?.role === "subject")
    : isLabelled ||
      isAfterPlace ||
      (before?.is === "verb" && before.text.includes(" ") && before.means === "goes") ||
      place.by === "outside";
  // One who flees through a door to room 7 may pass other rooms on the way.
  const takesTarget =
    focus?.head?.is === "way" &&
    !PASSED.has(focus.role) &&
    !isClimbed(walk, focus) &&
    walk.distance <= (walk.verb === "is" ? 0 : 1);
  const isOwner = after?.is === "phrase" && after.isOwned;
  if (isLedTo && takesTarget && !isOwner) {
    focus.route.push(place);
    walk.distance = 0;
    // "…to room 2, which has a north door."
    walk.isOver =
      [after, walk.peek(2)].some((next) => isA(next, "joint", "which")) ||
      isA(after, "preposition", "with");
  } else {
    leave(walk, null);
    walk.discourse.isAdrift ||= walk.preposition !== "to" && walk.preposition !== "from";
  }
}

/** "They drag it up the stairs." */
function isClimbed(walk: SentenceWalk, { phrase }: Mention): boolean {
  return walk.chunks[walk.chunks.indexOf(phrase) - 1]?.is === "vertical";
}

function imply(
  walk: SentenceWalk,
  means: "exit" | "neighbour",
  { start, end }: NounPhrase,
): Mention {
  const head: ProseTerm = { is: "way", means, isPlural: true, text: means, start, end };
  walk.preposition = null;
  const mention = walk.addMention({ ...EMPTY, head, start, end });
  mention.route.push(...walk.waiting.splice(0));
  walk.preposition = "to";
  walk.distance = 0;
  return (walk.subject = walk.focus = mention);
}

export function takeBearing(walk: SentenceWalk, bearing: Bearing): void {
  const next = walk.peek(1);
  const isOfWay = walk.peek(-1) === walk.focus?.phrase && walk.focus?.head?.is === "way";
  if (isMark(next, ":") && !walk.preposition && !isOfWay) walk.startClause();
  const focus = walk.focus;
  if (isA(next, "preposition", "of") && walk.peek(2)?.is !== "bearing") {
    if (!walk.isHere(walk.peek(2))) {
      // "North of the altar" names no wall, and "the north wall of the chapel" none of ours.
      if (bearing.as !== "heading") leave(walk, null);
      walk.focus = null;
      return;
    }
    walk.at += 2;
  } else if (isA(next, "preposition", "of")) return;
  const preposition = walk.preposition;
  const isFromWall = preposition === "from" && bearing.as === "wall";
  if (preposition && !isFromWall && !["in", "to", "of", "through", "by"].includes(preposition)) {
    walk.focus = null;
    return;
  }
  const isWall = bearing.as !== "heading";
  const reach = isWall ? WALL_REACH : focus?.role === "subject" ? 1 : 0;
  const isFronted = walk.subject === undefined && (!focus || (focus.role === "behind" && isWall));
  // "Against the west wind."
  if (
    !isFronted &&
    !isWall &&
    preposition &&
    (next?.is === "word" || (walk.verb === "is" && preposition === "in" && next?.is === "verb"))
  )
    return;
  if (isFronted) walk.waiting.push(bearing);
  else if (focus && walk.distance <= reach) {
    focus.route.push(bearing);
    // A door behind a tapestry is in the tapestry's wall.
    if (focus.role === "behind" && isWall) walk.subject?.route.push(bearing);
    walk.distance = 0;
  }
}
