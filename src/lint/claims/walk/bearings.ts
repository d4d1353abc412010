/* Directions: the wall that a way stands in, and the way that it runs. */
import type { Bearing } from "../claim.js";
import { isMark } from "../clauses.js";
import { isDefinite, isThisRoom, isWay, type Mention } from "../mention.js";
import { isWayPhrase, textOf } from "../noun-phrases.js";
import { isA } from "../terms.js";
import { isHere } from "./spaces.js";
import type { SentenceWalk } from "./state.js";

export function takeBearing(walk: SentenceWalk, bearing: Bearing): void {
  const [before, next] = [walk.peek(-1), walk.peek(1)];
  const { preposition, verb } = walk;
  const isWall = bearing.as !== "heading";
  // "The north one" is one of those just counted, and tells nothing of the rest.
  if (
    next?.is === "phrase" &&
    next.count === 1 &&
    next.modifiers.length === 0 &&
    walk.top?.head?.isPlural &&
    !isWall
  )
    return walk.lead(null);
  const start = walk.peek(preposition ? -2 : -1);
  // In "secret door, south wall: push", the wall is the door's.
  const isWaysWall = isWall && isWay(walk.top) && walk.top!.route.length === 0;
  // "…, and to the east an arch", and "South: room 3".
  const isFronted =
    (isMark(next, ":") && !preposition && before !== walk.top?.phrase && !isWaysWall) ||
    ((isMark(start, ",") || isA(start, "joint", "and")) &&
      !!verb &&
      (isWayPhrase(next ?? before!) ||
        (!!preposition && isMark(next, ",") && isWayPhrase(walk.peek(2) ?? before!))));
  // In "west through the door, or north to room 8", north is another way.
  const isOther =
    textOf(start) === "or"
      ? isA(next, "preposition", "to")
      : start?.is === "joint" && walk.top?.role !== "subject";
  if (isOther && !walk.top?.head?.isPlural) {
    walk.chain = walk.chain.filter((one) => one === walk.subject && one !== walk.top);
    walk.passed = null;
  }
  if (isFronted)
    [walk.subject, walk.outer, walk.verb, walk.chain, walk.bearings] = [
      undefined,
      undefined,
      null,
      [],
      [],
    ];
  if (isA(next, "preposition", "of")) {
    if (walk.peek(2)?.is === "bearing") return;
    if (!isHere(walk, walk.peek(2))) {
      // "North of the altar" names no wall, and "the north wall of the chapel" none of ours.
      if (isWall) leaveWall(walk);
      walk.chain = [];
      return;
    }
    walk.at += 2;
  }
  const isPlacing =
    !preposition ||
    /^(?:in|to|of|through|by)$/.test(preposition) ||
    (preposition === "from" && isWall) ||
    (textOf(before) === "faces" && walk.top?.head?.means === "window");
  // "Against the west wind."
  if (
    !isPlacing ||
    (!isWall &&
      preposition &&
      (next?.is === "word" ||
        textOf(before) === "against" ||
        (next?.is === "phrase" && !next.head && next.determiners.length === 0)) &&
      walk.subject !== undefined)
  ) {
    walk.chain = [];
    return;
  }
  // A door behind a tapestry is in the tapestry's wall.
  const way = walk.owner(
    (one) => isWay(one) && !(one.isVoid && isWay(walk.subject)),
    (one) => (isWall && one.role === "behind") || (isWay(one) && isWay(walk.subject)),
  );
  const isFar = walk.isLoose && !isWall && way?.role !== "subject";
  // "A draught from the arch blows south", but not "from the tunnel that leads south".
  const isSource = way?.role === "from" && way !== walk.subject;
  if (way && !isFar && (isWall || !isSource) && !(walk.isLoose && verb === "is" && !isWall))
    way.route.push(bearing);
  else if (!way) {
    // "Secret door. A panel in the east wall pivots."
    const { label } = walk.discourse;
    if (
      isWall &&
      label &&
      isWay(label) &&
      label.route.length === 0 &&
      walk.top === walk.subject &&
      /^(?:panel|section|slab|block)$/.test(textOf(walk.top?.phrase))
    )
      label.route.push(bearing);
    walk.top?.route.push(bearing);
    // "From the east wall, a door is visible", and "with your back to the east wall".
    const isViewpoint =
      isWall && (preposition === "from" ? isMark(next, ",") : preposition === "to" && !!walk.top);
    if (
      !isViewpoint &&
      (isWall || walk.subject === undefined || (verb === "goes" && isThisRoom(walk.subject)))
    )
      walk.bearings.push(bearing);
  }
  walk.isLoose = false;
}

function leaveWall(walk: SentenceWalk): void {
  for (const one of walk.chain) one.isVoid = true;
  walk.isOver = true;
}

/** A way that its clause presents takes the wall and the room that came before it. */
export function takeEarlier(walk: SentenceWalk, way: Mention): void {
  const isPresented =
    way.role === "subject" ||
    (way.role === "through" && walk.verb === "goes" && isThisRoom(walk.subject)) ||
    (way.role === "object" && (walk.verb === "hides" || walk.verb === "has"));
  if (isPresented) {
    const hasWall = way.route.length > 0;
    // In "pressing a stud in the east wall reveals the door", the wall is the stud's.
    const isOthers =
      walk.verb === "finds" &&
      isDefinite(way) &&
      walk.mentions.slice(walk.first).some((one) => one !== way && one.route.length > 0);
    const bearings = walk.bearings.splice(0);
    if (!hasWall && !isOthers) way.route.push(...bearings);
    way.isVoid &&= !(walk.verb === "has" && bearings.length > 0 && !walk.subject);
  }
  if (walk.place) way.route.push(walk.place);
  walk.place = null;
}
