/* What a verb or a preposition makes of the nouns on either side of it. */
import { isDefinite, isHollow, isThisRoom, isWay, statesOf, type Mention } from "../mention.js";
import { textOf, type NounPhrase } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { isHedged } from "./predicates.js";
import type { SentenceWalk } from "./state.js";

const ABOUT = /^(?:about|for|like|as|sobre|como|über|wie|comme)$/;
/** A secret door that has one of these is there. */
const TRACES = /^(?:outline|seams?|edges?|mechanism|ouverture|contour)$/;

export function takeObject(walk: SentenceWalk, object: Mention): void {
  const { subject, verb } = walk;
  // "The chest holds three urns" counts nothing on the floor, and one may want a door.
  const isInWall =
    /^(?:in|through)$/.test(textOf(walk.peek(1))) &&
    walk.peek(2)?.is === "bearing" &&
    verb === "does";
  if (
    verb === "has" ||
    (isWay(object) && !isDefinite(object) && !isInWall && /^(?:does|is)$/.test(verb ?? "does"))
  )
    object.isVoid = true;
  // Those who "drink ten barrels a month", or "have ordered ten", put none here.
  const isIndirect =
    walk.peek(-1)?.is === "word" && !/^(?:posted|stationed)$/.test(textOf(walk.peek(-1)));
  object.isVoid ||= object.phrase.count !== null && (walk.peek(1)?.is === "phrase" || isIndirect);
  // "Use five goblins here" is an order.
  object.isVoid ||=
    object.phrase.count !== null && !isDefinite(object) && (!verb || subject === undefined);
  if (verb === "lights" && isThisRoom(object) && walk.isFact && !isHedged(walk)) {
    const { start, end, text } = walk.peek(-1) as ProseTerm;
    object.said.push({ is: "light", means: "lit", isPlural: false, text, start, end });
  }
  if (!subject) return;
  // "Two pillars frame the door".
  subject.isPicked ||=
    subject.head !== null &&
    (subject.phrase.count === 2 || verb === "hides") &&
    !isThisRoom(object);
}

/** There may be "plinths for four statues" and fewer statues, and one may talk of a door. */
export function isOnlySpokenOf(walk: SentenceWalk, object: Mention): boolean {
  const preposition = textOf(walk.peek(-1));
  if (!isWay(object)) return preposition === "for" && object.phrase.count !== null;
  // One may search "for the secret door" in vain.
  if (preposition === "for" && statesOf(object).includes("secret")) return true;
  const isTrace = TRACES.test(textOf(walk.top?.phrase)) && statesOf(object).includes("secret");
  return !isDefinite(object) && (object.role === "of" ? !isTrace : ABOUT.test(preposition));
}

/** What a preposition makes of the mention before it. */
export function relate(walk: SentenceWalk, holder: Mention, object: Mention): void {
  const { role, head, phrase } = object;
  if (isThisRoom(object)) {
    // "Stairs lead down into this room" are seen from their other end.
    holder.isVoid ||= role === "to" && isWay(holder);
    return;
  }
  if (walk.isDetail(object) && (role === "of" || role === "with")) {
    // "The three kobolds with slings."
    holder.isPicked ||= role === "with" && !walk.verb && isDefinite(holder);
    return;
  }
  // "Two pillars flank the altar", and "the two statues by the door".
  const isPair = holder.phrase.count === 2 && holder.head !== null;
  holder.isPicked ||= isPair && (role === "near" || role === "by") && head !== null;
  holder.isPicked ||= isDefinite(holder) && !walk.verb && role !== "of";
  // "You see four statues through the gate."
  holder.isVoid ||=
    role === "through" && isWay(object) && !isWay(holder) && holder.phrase.count !== null;
  if (role === "with" && phrase.count !== null && !isThisRoom(holder))
    object.isVoid ||= isHeldBy(holder, object);
  if (role === "to" && isWay(holder) && !isWay(object)) {
    // Steps up to a dais are no way out. Whatever a way leads to is not in this room.
    holder.isVoid ||= (head?.is === "thing" || isOwnFloor(phrase)) && holder.route.length === 0;
    holder.leadsAstray = object.isVoid = walk.isOver = true;
  } else if (role === "of") {
    // In "let go of" and "behind the largest of", the holder owns nothing.
    if (/^(?:verb|quality)$/.test(walk.peek(-2)?.is ?? "")) return;
    const isOwned = !holder.head && (holder.phrase.count !== null || walk.isFabric(holder.phrase));
    holder.isVoid ||= isWay(holder)
      ? textOf(walk.peek(-1)) !== "made of"
      : phrase.determiners.length > 0 && isOwned;
  } else if (role === "in" && !head && phrase.count !== null && phrase.modifiers.length === 0) {
    // "The east door in 2" is in room 2.
    holder.isVoid ||= phrase.count > 1 && !walk.verb && isWay(holder);
  } else if (role === "in" && isWay(holder) && textOf(phrase) === "floor") {
    holder.isVoid ||= holder.head!.means === "door";
  } else if (role === "in" && !head && isA(holder.head, "thing", "water")) {
    holder.isVoid ||= !walk.isDetail(object) && !walk.verb && textOf(walk.peek(-1)) === "in";
  } else if (role === "in" && head?.is === "thing") {
    holder.isVoid ||= isWay(holder)
      ? holder.route.length === 0
      : isHollow(holder) && holder.head!.means !== head.means;
  }
}

function isOwnFloor(phrase: NounPhrase): boolean {
  return (
    textOf(phrase) === "floor" &&
    !phrase.determiners.includes("other") &&
    !/^(?:next|upper|lower|ground|top)$/.test(phrase.modifiers[0]!.text)
  );
}

/** "A plinth with four doors" and "a tapestry with six orcs", but not "a table with four chairs". */
function isHeldBy(holder: Mention, { head }: Mention): boolean {
  if (!head) return holder.head?.is === "thing";
  return head.is === "way" || (!holder.head && holder.phrase.determiners.includes("a"));
}
