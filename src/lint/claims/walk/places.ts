/* Other rooms: where a way leads, and where it comes from. */
import type { NamedPlace } from "../claim.js";
import { isMark } from "../clauses.js";
import { isDefinite, isThisRoom, isTraveller, isWay, type Mention } from "../mention.js";
import { isWayPhrase, textOf, type NounPhrase } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { isHere, leave } from "./spaces.js";
import type { SentenceWalk } from "./state.js";

export function placeOf(
  walk: SentenceWalk,
  { head, count, modifiers, determiners, start, end }: NounPhrase,
): NamedPlace | null {
  if (head?.is === "place") return head.means;
  const numbered = numberAfter(walk);
  if (numbered) return numbered;
  if (isA(head, "space", "outside")) return { by: "outside", text: "", start, end };
  const way = walk.owner(isWay);
  // "North (3)" and "North exit: 3" name a room, but "Doors: 3" doesn't.
  const isTagged =
    isMark(walk.peek(-1), ":(–—") &&
    (walk.peek(-2)?.is === "bearing" || (way?.route.length === 1 && !way.head!.isPlural)) &&
    (!walk.peek(1) || isMark(walk.peek(1), "),"));
  const isLedTo = walk.preposition === "to" || isTagged || isMark(walk.peek(-1), ":");
  if (!isLedTo || (!way && walk.bearings.length === 0)) return null;
  if (head?.name && modifiers.length === 0 && head.is !== "space") return head.name;
  const isNumber = !head && count !== null && modifiers.length + determiners.length === 0;
  return isNumber && (walk.preposition || isTagged) && end - start === String(count).length
    ? { by: "number", text: String(count), start, end }
    : null;
}

/** In "leads to the cells (room 4)", the number tells what the name doesn't. */
function numberAfter(walk: SentenceWalk): NamedPlace | null {
  const [verb, open, aside, close] = [-2, 1, 2, 3].map((offset) => walk.peek(offset));
  // A door that "opens to the brass key (room 4)" leads elsewhere.
  const isLed =
    isWay(walk.subject) && isA(verb, "verb", "goes") && !textOf(verb).startsWith("open");
  if (!isLed || walk.preposition !== "to") return null;
  if (!isMark(open, "(") || !isMark(close, ")") || aside?.is !== "phrase") return null;
  return aside.head?.is === "place" && aside.head.text === "¶" ? aside.head.means : null;
}

export function takePlace(walk: SentenceWalk, place: NamedPlace): void {
  const [next, after] = [walk.peek(1), walk.peek(2)];
  // The number of "the Crypt (room 2)" is the surer.
  if (walk.place && isMark(walk.peek(-1), "(")) return void (walk.place = place);
  // "Unlike in the Crypt," goes nowhere.
  if (
    /^(?:unlike|as)$/.test(textOf(walk.peek(-2))) &&
    walk.preposition === "in" &&
    (!next || isMark(next, ","))
  )
    return;
  const way = next?.is === "phrase" && next.isOwned ? null : wayTo(walk, place);
  // "To the Tomb via the Gallery."
  if (
    way &&
    isA(next, "preposition", "through") &&
    after?.is === "phrase" &&
    after.head?.is === "place"
  ) {
    way.route.push(after.head.means);
    walk.isOver = true;
  } else if (way) {
    way.route.push(place);
    walk.lead(way === walk.subject || !walk.subject ? way : walk.subject);
    if (walk.top !== way) walk.chain.push(way);
    // "…to room 2, which has a north door."
    walk.isOver =
      [next, after].some((one) => isA(one, "joint", "which") || textOf(one) === "where") ||
      isA(next, "preposition", "with");
  } else if (
    isA(next, "verb", "is") &&
    walk.subject === undefined &&
    !walk.preposition &&
    takeNeighbour(walk, place)
  ) {
    walk.isOver = true;
  } else if (awaitsWay(walk)) {
    walk.place = place;
    if (!walk.preposition && !walk.verb && next?.is !== "phrase") walk.lead(null);
  } else leave(walk, null);
}

/** The way that leads to the room at hand, if the clause says that one does. */
function wayTo(walk: SentenceWalk, place: NamedPlace): Mention | null {
  const { preposition, verb, passed, subject } = walk;
  const before = walk.peek(-1);
  const isLabelled = isMark(before, ":—–(");
  // "Through the arch is the Crypt", and "take the stairs and you end up in room 3".
  const isReached =
    /^(?:is|exists|finds|reaches|goes|enters)$/.test(verb ?? "") &&
    !walk.isDenied &&
    (!preposition || preposition === "to" || (preposition === "in" && verb !== "is"));
  if (passed && isReached && (!subject || isTraveller(subject)) && !walk.chain.includes(passed))
    return passed;
  if (subject === undefined && !walk.top && walk.bearings.length > 0) {
    // "North: Counting Room", and "To the north lies room 2".
    if (!isLabelled && verb !== "is" && preposition !== "to") return null;
    const way = walk.imply("way", verb === "is" ? "neighbour" : "exit");
    way.route.push(...walk.bearings.splice(0));
    return way;
  }
  const isMoving = verb === "goes" || verb === "does" || verb === "reaches" || verb === "takes";
  // A way that runs "past the well" or "down a passage" still leads on.
  const way = walk.owner(
    (one) => isWay(one) && !(one.isVoid && isWay(subject)),
    (one) =>
      isWay(subject) &&
      (isWay(one) ||
        (isMoving && one.role !== "object" && one.role !== "to") ||
        (!verb && /^(?:behind|in)$/.test(one.role) && isDefinite(one))),
  );
  if (
    !way ||
    (way !== subject && /^(?:from|beyond|of)$/.test(way.role)) ||
    (walk.isLoose && !(isMoving && way === subject))
  )
    return null;
  // One who flees through a door to room 7 may pass other rooms on the way.
  const slope = walk.clause.chunks[walk.clause.chunks.indexOf(way.phrase) - 1];
  const isClimbed =
    slope?.is === "vertical" ||
    (slope?.is === "verb" && (slope.means === "up" || slope.means === "down"));
  way.isOnTheWay = way !== subject && (way.role === "through" || isClimbed);
  if (way.isOnTheWay && (way.isGranted || walk.peek(-2)?.is === "joint")) return null;
  if (
    way.isOnTheWay &&
    isClimbed &&
    preposition === "to" &&
    before === walk.clause.chunks[walk.clause.chunks.indexOf(way.phrase) + 1]
  )
    way.said.push({ ...slope, is: "vertical" } as ProseTerm);
  if (preposition)
    return preposition === "to" ||
      (way === subject && preposition === "in" && isA(walk.peek(-2), "joint", "it")) ||
      (verb === "goes" && way === subject && (preposition === "in" || preposition === "with"))
      ? way
      : null;
  const isAfterPlace =
    way.route.some((part) => "by" in part) && (isMark(before, ",(") || isA(before, "joint", "and"));
  const isObject =
    isA(before, "verb", "reaches") || (isA(before, "verb", "goes") && textOf(before).includes(" "));
  return isLabelled || isAfterPlace || isObject || place.by === "outside" ? way : null;
}

/** "The Crypt lies to the north." */
function takeNeighbour(walk: SentenceWalk, place: NamedPlace): boolean {
  const offset = isA(walk.peek(2), "preposition", "to") ? 3 : 2;
  const bearing = walk.peek(offset);
  if (bearing?.is !== "bearing" || isA(walk.peek(offset + 1), "preposition", "of")) return false;
  walk.imply("way", "neighbour").route.push(bearing.means, place);
  return true;
}

/** "The kitchen door", "the Crypt lies through the door", "for the Crypt, take the door". */
function awaitsWay(walk: SentenceWalk): boolean {
  const rest = walk.clause.chunks.slice(walk.at + 1);
  const at = rest.findIndex(isWayPhrase);
  const way = rest[at] as NounPhrase | undefined;
  if (!way || way.isOwned || walk.place) return false;
  const { preposition, verb } = walk;
  if (at === 0)
    return (
      way.determiners.length === 0 &&
      way.modifiers.length === 0 &&
      (!preposition || preposition === "through") &&
      isA(rest[1], "verb", "is")
    );
  const between = rest.slice(0, at);
  const link = between.at(-1);
  if (
    between.some(
      (one) =>
        (one.is === "phrase" && one.head?.is !== "place") ||
        one.is === "doubt" ||
        isA(one, "joint", "and", "which"),
    )
  )
    return false;
  const isTo = preposition === "to" || textOf(walk.peek(-1)) === "for";
  const isAt = between.some((one) => isA(one, "verb", "is", "reaches"));
  if (isA(link, "preposition", "through", "beyond", "behind", "by"))
    return (
      verb === "reaches" ||
      (verb === "goes" && isThisRoom(walk.subject)) ||
      (isAt &&
        !verb &&
        (!preposition || isTo || between.some((one) => isA(one, "verb", "reaches"))))
    );
  const isRoute =
    !walk.subject ||
    isWay(walk.subject) ||
    /^(?:way|route|access)$/.test(textOf(walk.subject.phrase));
  return isTo && !verb && isRoute && isA(link, "verb", "is", "takes");
}

export function takePreposition(walk: SentenceWalk, { means, text }: ProseTerm): void {
  const [{ top }, next] = [walk, walk.peek(1)];
  if (!next || next.is === "mark" || next.is === "verb") {
    // "Beyond, five goblins sleep", and "the five goblins below".
    const isBelow =
      /^(?:below|above)$/.test(text) &&
      (top ? !top.head && top.phrase.count !== null : isMark(next, ":"));
    if ((means === "beyond" && !top?.route.some((part) => "by" in part)) || isBelow)
      leave(walk, null);
    return;
  }
  if (means !== "from" || !top || !isWay(top) || top.route.length > 0) return;
  // "Stairs descend from the loft" go up from here.
  const isOurs =
    isHere(walk, next) ||
    next?.is === "side" ||
    // "From this ward."
    (next?.is === "phrase" && !next.head && next.determiners.includes("this")) ||
    (next?.is === "bearing" && next.means.as !== "heading") ||
    (next?.is === "phrase" && isA(next.head, "thing", "water") && text === "from");
  top.isVoid ||= !isOurs;
}
