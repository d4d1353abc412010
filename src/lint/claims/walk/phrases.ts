/* A noun phrase becomes a mention, and takes its place in the chain. */
import { isMark } from "../clauses.js";
import { isThisRoom, isWay, type Mention } from "../mention.js";
import { textOf, type NounPhrase } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { takeEarlier } from "./bearings.js";
import { isUnderLabel, takeNote } from "./labels.js";
import { takeEarlierLength } from "./lengths.js";
import { placeOf, takePlace } from "./places.js";
import { isOnlySpokenOf, relate, takeObject } from "./relations.js";
import { roleOf } from "./roles.js";
import { isHere, leave } from "./spaces.js";
import type { SentenceWalk } from "./state.js";

export function takePhrase(walk: SentenceWalk, phrase: NounPhrase): void {
  const place = placeOf(walk, phrase);
  if (place) return takePlace(walk, place);
  if (takeNote(walk, phrase)) return;
  const { top: holder, subject, preposition } = walk;
  const role = roleOf(walk, phrase);
  const mention = walk.add(phrase, role, phrase.head ?? nounFor(walk, phrase));
  // Those who "have made their den here" have gone nowhere.
  const isTheirs =
    phrase.determiners.includes("its") &&
    !preposition &&
    (role === "near" || isHere(walk, walk.peek(1)));
  if (phrase.head?.is === "space" && !isTheirs && !isHere(walk, phrase, role))
    return leave(walk, mention);
  if (preposition && holder) relate(walk, holder, mention);
  if (role === "object") takeObject(walk, mention);
  mention.isVoid ||= preposition ? isOnlySpokenOf(walk, mention) : isUnderLabel(walk, mention);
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
  // The 3 of "2 (north, door), 3 (east)" is a room.
  if (phrase.count !== null && isMark(next, "(")) return null;
  const earlier = walk.mentions.at(-1)?.head;
  if (earlier?.is === "way") return { ...earlier, isPlural: false };
  const isWay =
    after?.is === "bearing" && after.means.as === "wall" && isA(walk.peek(3), "verb", "goes");
  return isWay ? { ...after, is: "way", means: "exit", text: "exit", isPlural: false } : null;
}

function takeWay(walk: SentenceWalk, way: Mention): void {
  const { role, head } = way;
  const before = walk.peek(-1);
  // "The door opens on a passage to room 3" tells of one way.
  if (
    isWay(walk.subject) &&
    !(walk.verb === "is" && role === "through") &&
    role !== "subject" &&
    role !== "near" &&
    (walk.verb || role !== "behind")
  ) {
    way.isVoid = true;
    return;
  }
  takeEarlier(walk, way);
  const isClimbed = before?.is === "vertical";
  way.isTried = /^tr(?:y|ies)$/.test(textOf(before));
  const isTaken =
    role === "object" &&
    (walk.verb === "takes" ||
      walk.verb === "goes" ||
      /^(?:open|force|try|raise|unlock)s?$/.test(textOf(before)));
  if (
    isTaken ||
    /^(?:through|beyond|behind|by|of)$/.test(role) ||
    (walk.at === 1 && (isClimbed || isA(before, "verb", "up", "down") || textOf(before) === "über"))
  )
    [walk.passed, walk.steps] = [way, 0];
  const isTransit = isA(head, "way", "passage", "stairs", "steps", "ladder");
  const isFar =
    role === "beyond" ||
    (role === "behind" && !/^(?:under|beneath|unter|sous|bajo)/.test(textOf(before))) ||
    (role === "through" && walk.at === 1);
  const isInside = isTransit && (role === "in" || role === "of" || (isClimbed && walk.at === 1));
  if (!isFar && !isInside) return;
  // A way is in this room, but nothing on its far side is.
  for (const other of walk.chain) other.isVoid = true;
  walk.discourse.isAdrift = true;
  walk.far = way;
}
