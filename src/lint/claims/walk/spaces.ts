/* Whether "the chamber" is this room, and what is lost when a sentence strays into another. */
import { isDefinite, isThisRoom, isWay, type Mention } from "../mention.js";
import { textOf, type ProseChunk } from "../noun-phrases.js";
import { isA } from "../terms.js";
import type { SentenceWalk } from "./state.js";

const FURNITURE = /^(?:stove|oven|wardrobe|cabinet|safe)$/;

/** `role` is given for the phrase that the walk has come to. */
export function isHere(
  walk: SentenceWalk,
  chunk: ProseChunk | undefined,
  role?: Mention["role"],
): boolean {
  if (chunk?.is !== "phrase") return isA(chunk, "space", "here");
  const { head, determiners, modifiers, isOwned } = chunk;
  if (!isA(head, "space", "room") || isOwned) return false;
  if (determiners.includes("this")) return true;
  if (walk.discourse.isAdrift || determiners.includes("other")) return false;
  if (modifiers.some((term) => term.is === "bearing" || isA(term, "word", "sham"))) return false;
  if (determiners.includes("the"))
    return (
      head!.name !== undefined ||
      !role ||
      ((role !== "to" || !walk.chain.some(isWay)) && !isSetApart(walk))
    );
  // "Draw this as a square room."
  if (role && textOf(walk.peek(-1)) === "as")
    return (
      walk.clause.chunks.slice(0, walk.at).some((one) => isA(one, "joint", "it")) &&
      !walk.mentions.some((one) => one.head && one.phrase !== chunk)
    );
  // "Here, in a square chamber."
  if (role === "in" && isA(walk.clause.chunks[0], "space", "here"))
    return walk.discourse.isFirst && !walk.verb;
  if (!role || walk.preposition) return false;
  if (walk.verb === "enters" || (walk.verb === "is" && isThisRoom(walk.subject))) return true;
  // "A round room" is this one only where it opens the text, and isn't said to lie somewhere.
  if (!walk.discourse.isFirst || /^(?:area|space|place)$/.test(head!.text)) return false;
  if (role === "subject")
    return (
      !walk.verb &&
      walk.bearings.length === 0 &&
      walk.mentions.every((one) => one.role === "subject" && (!one.head || isThisRoom(one))) &&
      (!isA(walk.peek(1), "verb", "is", "goes") ||
        (determiners.length === 0 && modifiers.length === 0)) &&
      !isSetApart(walk)
    );
  // "Four pillars frame a hall."
  return (
    walk.at === 2 &&
    walk.subject?.head?.is === "thing" &&
    /^(?:frame|line|fill|dominate|divide|ring)s?$/.test(textOf(walk.peek(-1)))
  );
}

/** "The room beyond", and "the chamber to the north". */
function isSetApart(walk: SentenceWalk): boolean {
  const [next, after] = [walk.peek(1), walk.peek(2)];
  if (next?.is !== "preposition" || (walk.preposition && next.means === "to")) return false;
  return next.means === "to"
    ? after?.is === "bearing"
    : /^(?:beyond|behind|above|below|beneath|past|opposite)$/.test(next.text);
}

/** What follows "50 feet deep, which" is a comment on the figure. */
function isInComment({ clause: { chunks }, at }: SentenceWalk): boolean {
  return chunks
    .slice(0, at)
    .some((one, i) => one.is === "extent" && isA(chunks[i + 2], "joint", "which"));
}

/** The clause has come to another space. A way that leads there, or stands by it, is still ours. */
export function leave(walk: SentenceWalk, space: Mention | null): void {
  const way = walk.preposition === "to" ? walk.owner(isWay) : null;
  if (way) way.leadsAstray = true;
  // "The stairs descend into a cold room" may tell how one came in.
  if (way && isA(space?.head, "space", "room") && way.route.length === 0 && isDefinite(way))
    way.isVoid = true;
  // Statues stand in niches, but what lies in them may be no creature of the map's.
  const isNiches = isA(space?.head, "space", "part") && space!.head!.isPlural;
  // Statues that "face the Crypt" are not in it.
  const isFaced =
    !!walk.verb && walk.verb !== "is" && /^(?:near|to)$/.test(walk.preposition ?? "near");
  const isBound = walk.preposition !== "to" || !walk.verb;
  // "The east door of the Crypt."
  const before = walk.peek(walk.preposition ? -2 : -1);
  const isOwner =
    /^(?:in|of)$/.test(walk.preposition ?? "of") &&
    (before?.is === "phrase" || before?.is === "bearing");
  // Goblins who "tend a stove", or are "from the village" and "live here", are in neither.
  const isVisited =
    walk.preposition === "from"
      ? walk.clause.chunks.some((one) => isA(one, "space", "here"))
      : !isOwner && walk.preposition !== "in" && FURNITURE.test(textOf(space?.phrase));
  for (const other of new Set([...walk.chain, ...(walk.subject ? [walk.subject] : [])])) {
    const isPlaced = isWay(other) && other.route.length > 0 && !(other === walk.top && isOwner);
    other.isVoid ||=
      !way &&
      !isPlaced &&
      !(other.figures.length > 0 && isInComment(walk)) &&
      !(isVisited && !other.head) &&
      !((isNiches || isFaced) && other.head?.is === "thing") &&
      !isThisRoom(other) &&
      (isBound || !isWay(other));
  }
  if (space) space.isVoid = true;
  // Those who "flee to the hall by the east door" start from here.
  if (!way && walk.preposition === "to" && isA(walk.peek(1), "preposition", "through", "by")) {
    walk.chain = [];
    return;
  }
  walk.discourse.isAdrift ||= !!space || (walk.preposition !== "to" && walk.preposition !== "from");
  walk.isOver = true;
}
