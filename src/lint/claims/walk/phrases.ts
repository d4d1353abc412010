/* The part that a noun phrase plays in its clause. */
import { isFinite, isMark } from "../clauses.js";
import { isDefinite, isHollow, isThisRoom, isWay, type Mention } from "../mention.js";
import { textOf, type NounPhrase } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { takeEarlierLength } from "./lengths.js";
import { placeOf, takeEarlier, takePlace } from "./places.js";
import { isHedged } from "./predicates.js";
import { isHere, leave } from "./spaces.js";
import type { SentenceWalk } from "./state.js";
import { ASPECTS, isPlural } from "./subjects.js";

const ABOUT = /^(?:about|for|like|as|sobre|como|über|wie|comme)$/;
/** Whoever does one of these to others is with them. */
const COMPANY = /^(?:leads|oversees|directs|drills|supervises|harangues|bullies)$/;
const OCCUPANTS =
  /^(?:(?:creature|monster|occupant|inhabitant|resident|denizen|foe|guard|threat|encounter|defender|opponent|hazard|npc|local|content)s?|enem(?:y|ies)|opposition|garrison|combat|fight|danger|present|staff|crew|gegner|bewohner|kreaturen|créatures|monstres|adversaires|criaturas|enemigos|monstruos)$/;
const TOUCHES = /^(?:covers?|coats?|shrouds?|drapes?|stacked|piled|arranged|picks)$/;

export function takePhrase(walk: SentenceWalk, phrase: NounPhrase): void {
  const place = placeOf(walk, phrase);
  if (place) return takePlace(walk, place);
  if (takeNumber(walk, phrase) || isRemark(walk, phrase)) return;
  if (
    walk.subject === undefined &&
    !phrase.head &&
    ASPECTS.test(textOf(phrase)) &&
    phrase.modifiers.length === 1 &&
    phrase.determiners.length === 0 &&
    !walk.preposition
  )
    return walk.lead(walk.imply("space", "here"));
  const [holder, subject] = [walk.top, walk.subject];
  const role = roleOf(walk, phrase);
  const head = phrase.head ?? nounFor(walk, phrase);
  const mention = walk.add(phrase, role, head);
  if (head?.is === "space" && !isHere(walk, phrase, role)) return leave(walk, mention);
  if (walk.preposition && holder) relate(walk, holder, mention);
  if (isUnderLabel(walk, mention)) mention.isVoid = true;
  if (role === "object") takeObject(walk, mention);
  // There may be "plinths for four statues" and fewer statues, and one may paint a picture of a door.
  const isTrace =
    /^(?:outline|seams?|edges?|mechanism|ouverture|contour)$/.test(textOf(holder?.phrase)) &&
    mention.said.some((term) => isA(term, "state", "secret"));
  const isAbout =
    (role === "of" && !isTrace) || (!!walk.preposition && ABOUT.test(textOf(walk.peek(-1))));
  if (
    isAbout &&
    (isWay(mention)
      ? !isDefinite(mention)
      : textOf(walk.peek(-1)) === "for" && phrase.count !== null)
  )
    mention.isVoid = true;
  if (isWay(mention)) takeWay(walk, mention);
  takeEarlierLength(walk, mention);
  if (role !== "subject") {
    walk.chain.push(mention);
    walk.isLoose = false;
    return;
  }
  mention.isListed =
    walk.verb === "exists" ||
    (isThisRoom(subject) && (walk.verb === "has" || walk.verb === "is")) ||
    (subject === undefined && walk.verb === "has");
  if (!walk.verb && subject && isMark(walk.peek(-1), ",(—–")) walk.outer ??= subject;
  if (mention.isListed && isThisRoom(subject))
    [walk.chain, walk.isLoose] = [[subject!, mention], false];
  else walk.lead(mention);
}

/** "One leads north, and another east" repeats the noun, and "the one in the east wall" is a way. */
function nounFor(walk: SentenceWalk, phrase: NounPhrase): ProseTerm | null {
  const [next, after] = [walk.peek(1), walk.peek(2)];
  if (phrase.modifiers.length > 0 || isA(next, "preposition", "of")) return null;
  const earlier = walk.mentions.at(-1)?.head;
  if (earlier?.is === "way") return { ...earlier, isPlural: false };
  const isWay =
    after?.is === "bearing" && after.means.as === "wall" && isA(walk.peek(3), "verb", "goes");
  return isWay ? { ...after, is: "way", means: "exit", text: "exit", isPlural: false } : null;
}

function roleOf(walk: SentenceWalk, phrase: NounPhrase): Mention["role"] {
  const { subject, verb, top, preposition } = walk;
  const before = walk.peek(-1);
  if (preposition) return preposition;
  if (!before) return "subject";
  // "The door's bolt" plays the part that the door seemed to.
  if (top && before === top.phrase && phrase.isOwned) return walk.chain.pop()!.role;
  if (before?.is === "mark" || isA(before, "joint", "and")) {
    // The next in a list plays the part of the one before, unless it is "…, and an arch east".
    const isListed =
      top &&
      top.role !== "subject" &&
      !isMark(before, ":—–(") &&
      (verb || (before?.is === "joint" && !isMark(walk.peek(-2), ",")));
    const isGapped = isWay(subject) && (!phrase.head || phrase.head.is === "way");
    const isHad = walk.chain.some((one) => one.isListed);
    if (!isListed || isGapped || isHad) return "subject";
    const first = walk.chain.find(({ role }) => role === "object") ?? top;
    if (first.role === "object" || !isMark(before, ","))
      walk.chain.length = walk.chain.indexOf(first);
    return first.role === "object" || !isMark(before, ",") ? first.role : "near";
  }
  // An order to the reader has no subject: "take the stairs".
  const isOrder = verb === "takes" || (walk.at === 1 && (verb === "goes" || verb === "does"));
  if (subject === undefined && !isOrder) return "subject";
  if (verb === "exists" || verb === "enters" || verb === "finds" || verb === "is")
    return before?.is === "word" && subject ? "object" : "subject";
  if (verb === "has" && isThisRoom(subject)) return "subject";
  // "The chief has five kobolds with him."
  if (verb === "has" && walk.isFact && /^(?:him|her)$/.test(textOf(walk.peek(2)))) return "with";
  if (!verb && isThisRoom(subject) && subject!.phrase.modifiers.length === 0) return "subject";
  // "Dust covers five tables" puts them here as surely as "dust lies on five tables".
  const touch = walk.peek(isA(before, "vertical") ? -2 : -1);
  if (phrase.head?.is === "thing" && TOUCHES.test(textOf(touch))) return "near";
  return !phrase.head && !isWay(subject) && phrase.count !== null && COMPANY.test(textOf(before))
    ? "with"
    : "object";
}

/** In "Braziers. Six", "goblins (5)" and "Pillars: 6", the number counts the noun before it. */
function takeNumber(walk: SentenceWalk, phrase: NounPhrase): boolean {
  const [before, next] = [walk.peek(-1), walk.peek(1)];
  const noun = walk.top;
  if (
    phrase.count === null ||
    phrase.head ||
    phrase.determiners.length > 0 ||
    phrase.modifiers.length > 0
  )
    return false;
  if (!noun || noun !== walk.subject || walk.verb || noun.phrase.count !== null) return false;
  // "Goblins (5, 4 and 7 hp)."
  if (
    isMark(next, ",") &&
    walk.peek(2)?.is === "phrase" &&
    (walk.peek(2) as NounPhrase).count !== null &&
    textOf(walk.peek(2)) === ""
  )
    return false;
  const isTimes = isMark(before, "×");
  const isAlone = !next || isMark(next, before ? ",()" : ",(");
  if (!isTimes && !(isAlone && isPlural(noun) && (!before || isMark(before, "(:—–")))) return false;
  const counted = walk.add(
    { ...noun.phrase, count: phrase.count, isTimes, end: phrase.end },
    "subject",
  );
  counted.route.splice(0, Infinity, ...noun.route);
  walk.lead(counted);
  return true;
}

/** "Corpses: five goblins" and "Hard mode: five goblins" tell of none that live here. */
function isUnderLabel(walk: SentenceWalk, { head, phrase }: Mention): boolean {
  const { chunks } = walk.clause;
  if (head || phrase.count === null || chunks.some(isFinite)) return false;
  const isInline = walk.at > 1 && isMark(chunks[1], ":(") && !isA(walk.peek(-1), "joint", "and");
  const label = isInline ? chunks[0] : walk.at === 0 && walk.discourse.topics[0]?.phrase;
  return (
    !!label &&
    label.is === "phrase" &&
    !label.head &&
    (isInline || label.determiners.length === 0) &&
    !OCCUPANTS.test(textOf(label)) &&
    textOf(label) !== textOf(phrase)
  );
}

/** A bare word in a list of notes, such as "Oak" or "lukewarm", describes the subject. */
function isRemark(walk: SentenceWalk, { head, determiners, count }: NounPhrase): boolean {
  const [before, next] = [walk.peek(-1), walk.peek(1)];
  return (
    !head &&
    determiners.length === 0 &&
    count === null &&
    !!walk.subject &&
    (!walk.verb || (walk.verb === "is" && walk.top === walk.subject)) &&
    (!before || isMark(before, ",:—–") || isA(before, "joint", "and")) &&
    (!next || isMark(next, ",") || next.is === "joint" || isA(next, "preposition", "with", "of"))
  );
}

function takeObject(walk: SentenceWalk, object: Mention): void {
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

function takeWay(walk: SentenceWalk, way: Mention): void {
  const { role, head } = way;
  const before = walk.peek(-1);
  // "The door opens on a passage to room 3" tells of one way.
  if (
    isWay(walk.subject) &&
    role !== "subject" &&
    role !== "near" &&
    (walk.verb || role !== "behind")
  ) {
    way.isVoid = true;
    return;
  }
  takeEarlier(walk, way);
  const isClimbed = before?.is === "vertical";
  const isTaken = role === "object" && (walk.verb === "takes" || walk.verb === "goes");
  if (
    isTaken ||
    /^(?:through|beyond|behind|by|of)$/.test(role) ||
    (walk.at === 1 && (isClimbed || isA(before, "verb", "up", "down") || textOf(before) === "über"))
  )
    [walk.passed, walk.steps] = [way, 0];
  const isTransit = isA(head, "way", "passage", "stairs", "steps", "ladder");
  const isFar = role === "beyond" || role === "behind" || (role === "through" && walk.at === 1);
  const isInside = isTransit && (role === "in" || role === "of" || (isClimbed && walk.at === 1));
  if (!isFar && !isInside) return;
  // A way is in this room, but nothing on its far side is.
  for (const other of walk.chain) other.isVoid = true;
  walk.discourse.isAdrift = true;
  walk.far = way;
}

/** What a preposition makes of the mention before it. */
function relate(walk: SentenceWalk, holder: Mention, object: Mention): void {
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
    holder.isVoid ||=
      (head?.is === "thing" || textOf(phrase) === "floor") && holder.route.length === 0;
    holder.leadsAstray = object.isVoid = walk.isOver = true;
  } else if (role === "of") {
    const isOwned = !holder.head && (holder.phrase.count !== null || walk.isFabric(holder.phrase));
    holder.isVoid ||= isWay(holder) || (phrase.determiners.length > 0 && isOwned);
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

/** "A plinth with four doors" and "a tapestry with six orcs", but not "a table with four chairs". */
function isHeldBy(holder: Mention, { head }: Mention): boolean {
  if (!head) return holder.head?.is === "thing";
  return head.is === "way" || (!holder.head && holder.phrase.determiners.includes("a"));
}
