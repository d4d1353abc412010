/* The part that a noun phrase plays in its clause. */
import { isMark } from "../clauses.js";
import { isThisRoom, isTraveller, isWay, type Mention } from "../mention.js";
import { textOf, type NounPhrase } from "../noun-phrases.js";
import { isA } from "../terms.js";
import type { SentenceWalk } from "./state.js";

/** Whoever does one of these to others is with them. */
const COMPANY =
  /^(?:(?:lead|oversee|direct|drill|supervis|harangu|bull[iy]|mind|tend|lectur|scold|herd)(?:e?s|ing)|beside|among|next to)$/;
/** What "is heard by" others may be far from them. */
const REMOTE =
  /^(?:heard|seen|noticed|used|visited|owned|feared|answered|supplied|shared|split|divided)$/;
const TOUCHES = /^(?:covers?|coats?|shrouds?|drapes?|stacked|piled|arranged|picks)$/;

export function roleOf(walk: SentenceWalk, phrase: NounPhrase): Mention["role"] {
  const { subject, verb, top, preposition } = walk;
  const before = walk.peek(-1);
  if (!phrase.head && phrase.count !== null && subject && !isWay(subject)) {
    if (preposition && REMOTE.test(textOf(walk.peek(-2)))) return "object";
    // One who "leads five goblins on raids" may be alone today.
    const isAtHand = COMPANY.test(textOf(before)) && textOf(walk.peek(1)) !== "on";
    // "Custodian la sala siete ahogados" has its subject last.
    const isInverted = walk.table.headFirst && isThisRoom(top) && before === top!.phrase;
    if (isAtHand || isInverted) return "with";
  }
  if (preposition) return preposition;
  if (!before) return "subject";
  // "The door's bolt" plays the part that the door seemed to.
  if (top && before === top.phrase && phrase.determiners.includes("its"))
    return walk.chain.pop()!.role;
  if (before.is === "mark" || isA(before, "joint", "and")) return roleInList(walk, phrase);
  // German has its verb second, so a phrase straight after another is its owner.
  if (walk.table.compounds && before.is === "phrase" && !verb) return "of";
  // An order to the reader has no subject: "take the stairs".
  const isOrder = verb === "takes" || (walk.at === 1 && (verb === "goes" || verb === "does"));
  if (subject === undefined && !isOrder) return "subject";
  // "The north door is the entrance to the Crypt" tells of one way.
  if (
    verb === "is" &&
    isWay(subject) &&
    subject!.head!.means !== "exit" &&
    isA(phrase.head, "way", "exit")
  )
    return "object";
  if (verb === "exists" || verb === "enters" || verb === "finds" || verb === "is")
    return before?.is === "word" && subject ? "object" : "subject";
  if (verb === "has" && isThisRoom(subject)) return "subject";
  // "The chief has five kobolds with him."
  if (verb === "has" && walk.isFact && /^(?:him|her)$/.test(textOf(walk.peek(2)))) return "with";
  if (!verb && isThisRoom(subject) && subject!.phrase.modifiers.length === 0) return "subject";
  // "Dust covers five tables" puts them here as surely as "dust lies on five tables".
  const touch = walk.peek(isA(before, "vertical") ? -2 : -1);
  if (phrase.head?.is === "thing" && TOUCHES.test(textOf(touch))) return "near";
  const isMet =
    verb === "hides" || (verb === "does" && !!subject && isTraveller(subject) && walk.isFact);
  return !phrase.head && !isWay(subject) && phrase.count !== null && isMet ? "with" : "object";
}

/** The next in a list plays the part of the one before, unless it is "…, and an arch east". */
function roleInList(walk: SentenceWalk, { head }: NounPhrase): Mention["role"] {
  const { subject, verb, top, chain } = walk;
  const before = walk.peek(-1)!;
  const isJoined = verb || (before.is === "joint" && !isMark(walk.peek(-2), ","));
  const isGapped = isWay(subject) && (!head || head.is === "way");
  if (!top || top.role === "subject" || !isJoined || isGapped || isMark(before, ":—–("))
    return "subject";
  if (chain.some((one) => one.isListed)) return "subject";
  const first = chain.find(({ role }) => role === "object") ?? top;
  if (first.role !== "object" && isMark(before, ",")) return "near";
  chain.length = chain.indexOf(first);
  return first.role;
}
