/* The part that a noun phrase plays in its clause. */
import type { Bearing } from "../claim.js";
import type { NounPhrase } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { isThisRoom, type Mention } from "../mention.js";
import { leave, placeOf, takePlace } from "./places.js";
import { isHedged } from "./predicates.js";
import { WALL_REACH, type SentenceWalk } from "./state.js";

const ABOUT = /^(?:about|for|like|as|sobre|como|über|wie|comme)$/;

export function takePhrase(walk: SentenceWalk, phrase: NounPhrase): void {
  const place = placeOf(walk, phrase);
  if (place) return takePlace(walk, place, phrase);
  const [focus, preposition] = [walk.focus, walk.preposition];
  const isBare = !phrase.head && phrase.determiners.length === 0 && phrase.count === null;
  // "Of black iron" and "with brass studs" only describe the focus.
  if (isBare && (preposition === "of" || preposition === "with")) {
    walk.distance = WALL_REACH;
    // "The three kobolds with slings."
    if (focus && preposition === "with" && !walk.verb)
      focus.isPicked ||= focus.phrase.determiners.includes("the");
    return;
  }
  const mention = walk.addMention(phrase);
  const { head, role } = mention;
  if (head?.is === "space" && !walk.isHere(phrase, mention)) return leave(walk, mention);
  if (focus && isThisRoom(mention) && preposition) {
    // "Stairs lead down into this room" are seen from their other end.
    if (preposition === "to") focus.isVoid = true;
    return;
  }
  if (focus && preposition) relate(walk, focus, mention);
  // "The chest holds three urns" counts nothing on the floor.
  if (role === "object" && walk.verb === "has") mention.isVoid = true;
  // There may be "plinths for four statues" and fewer statues.
  const before = walk.peek(-1);
  if (phrase.count !== null && before?.is === "preposition" && before.text === "for")
    mention.isVoid = true;
  // One may want a door, or paint a picture of one.
  const isDoneTo =
    role === "of" ||
    (before?.is === "preposition" && ABOUT.test(before.text)) ||
    (role === "object" && (walk.verb ?? "unknown") === "unknown");

  if (head?.is === "way" && isDoneTo && !phrase.determiners.includes("the")) mention.isVoid = true;
  // "Two pillars frame the door", and "twenty goblins attacked the abbey".
  if (role === "object" && walk.subject && walk.distance <= 1) {
    const {
      head: noun,
      phrase: { count, modifiers },
    } = walk.subject;
    walk.subject.isPicked ||=
      noun !== null &&
      (count === 2 || walk.verb === "hides") &&
      !isThisRoom(mention) &&
      walk.verb !== "is";
    walk.subject.isVoid ||=
      noun === null && walk.verb === null && /[^e]ed$/.test(modifiers.at(-1)?.text ?? "");
  }
  const isTransit = isA(head ?? undefined, "way", "passage", "stairs", "steps", "ladder");
  const isAlong = walk.at === 1 && walk.peek(-1)!.is === "vertical";
  if (isTransit && (role === "in" || role === "of" || isAlong)) return leave(walk, mention);
  const isBeyond = role === "beyond" || role === "behind" || (role === "through" && walk.at === 1);
  if (head?.is === "way" && isBeyond) lookBeyond(walk, mention);
  if (role === "subject") {
    mention.route.push(...walk.waiting.splice(0));
    if (!mention.isListed || walk.subject === undefined) walk.subject = mention;
  } else if (role === "object") {
    if (walk.verb === "hides") mention.route.push(...wallsOf(walk.subject));
    if (walk.verb === "lights" && isThisRoom(mention) && !isHedged(walk))
      lightUp(mention, walk.peek(-1) as ProseTerm);
    walk.verb ??= "unknown";
  }
  [walk.focus, walk.distance] = [mention, 0];
}

/** What a preposition makes of the mention before it. */
function relate(walk: SentenceWalk, focus: Mention, object: Mention): void {
  const { role, head, phrase } = object;
  const isWay = focus.head?.is === "way";
  // "Two pillars flank the altar", and "the two statues by the door".
  const isPair = focus.phrase.count === 2 && focus.head !== null;
  focus.isPicked ||= isPair && (role === "near" || role === "by") && head !== null;
  focus.isPicked ||= focus.phrase.determiners.includes("the") && !walk.verb && role !== "of";
  // "You see four statues through the gate."
  focus.isVoid ||=
    role === "through" && head?.is === "way" && !isWay && focus.phrase.count !== null;
  if (role === "with" && phrase.count !== null && !isThisRoom(focus))
    object.isVoid ||= isHeldBy(focus, object);
  if (role === "to" && isWay) {
    // Steps up to a dais are no way out. Whatever a way leads to is not in this room.
    const isInside = head?.is === "thing" || phrase.modifiers.some(({ text }) => text === "floor");
    focus.isVoid ||= isInside && focus.route.length === 0;
    focus.leadsAstray = object.isVoid = walk.isOver = true;
  } else if (role === "of") {
    focus.isVoid ||=
      isWay || (phrase.determiners.length > 0 && focus.phrase.count !== null && !focus.head);
  } else if (role === "in" && head?.is === "thing") {
    focus.isVoid ||= isWay
      ? focus.route.length === 0
      : focus.head?.means === "water" && head.means !== "water";
  }
  // "The passage ends at a door."
  if (head?.is === "way" && walk.subject?.head?.is === "way" && role !== "near")
    object.isVoid = true;
}

/** "A plinth with four doors" and "a tapestry with six orcs", but not "a table with four chairs". */
function isHeldBy(holder: Mention, { head }: Mention): boolean {
  if (!head) return holder.head?.is === "thing";
  return head.is === "way" || (!holder.head && holder.phrase.determiners.includes("a"));
}

/** A way is in this room, but nothing on its far side is. */
function lookBeyond(walk: SentenceWalk, way: Mention): void {
  for (const other of walk.mentions.slice(walk.clause)) other.isVoid ||= other !== way;
  const after = walk.chunks.slice(walk.at + 1);
  const [verb, phrase] = after;
  const place = isA(verb, "verb", "is") && phrase?.is === "phrase" && placeOf(walk, phrase);
  if (place) way.route.push(place);
  walk.discourse.isAdrift = walk.isOver = true;
}

function lightUp(room: Mention, { start, end, text }: ProseTerm): void {
  room.said.push({ is: "light", means: "lit", isPlural: false, text, start, end });
}

function wallsOf(mention: Mention | null | undefined): Bearing[] {
  return mention?.route.filter((part): part is Bearing => "as" in part && part.as === "wall") ?? [];
}
