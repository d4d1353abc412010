/* What is said after a noun: a lock, a slope, a shape, or light. */
import { isThisRoom, isWay, type Mention } from "../mention.js";
import { textOf, type ProseChunk } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { isHere } from "./spaces.js";
import { isChangeable, isSaid, type SentenceWalk } from "./state.js";

const LITERAL = /^(?:frame|jambs?|tracks?|hinges|inside|outside|within)$/;
const HEDGES =
  /^(?:barely|scarcely|hardly|faintly|poorly|nearly|almost|mostly|partly|rather|enough|despite|apart|your|party|rarely|seldom|easily|half)$/;

export function takeAdjective(walk: SentenceWalk, term: ProseTerm): void {
  const [before, next] = [walk.peek(-1), walk.peek(1)];
  if (walk.preposition && !(walk.preposition === "of" && term.is === "state")) return;
  if (!isSaid(term, before, next) || (isChangeable(term) && !walk.isFact)) return;
  const owner = term.is === "vertical" ? walk.owner((one) => !walk.isDetail(one)) : walk.described;
  // A way whose collapse can't be pinned on it may be no way at all.
  if (term.means === "collapsed" && (walk.isLoose || !isWay(owner)))
    for (const one of walk.mentions) one.isVoid = true;
  if (!owner || (term.is === "state" && !isState(walk, term, owner))) return;
  if (term.means === "rough" && !isThisRoom(owner)) return;
  if (term.is === "vertical" && !isSlope(walk, owner)) return;
  // In "a trapdoor with chain to ring in the ceiling", the ring is there.
  const isOfFitting = walk.top?.role === "to" && walk.chain.at(-2)?.role === "with";
  if (term.is === "vertical" && isOfFitting && term.text.startsWith("in ")) return;
  if (
    term.is === "form" &&
    (next?.is === "phrase" ||
      (isA(next, "preposition", "in") && !/^(?:plan|outline)$/.test(textOf(walk.peek(2)))) ||
      next?.is === "word" ||
      (isThisRoom(owner) && next?.is === "verb" && !walk.verb))
  )
    return;
  if (
    term.is === "quality" ? walk.verb && walk.verb !== "is" : walk.isLoose && term.is !== "vertical"
  )
    return;
  owner.said.push(term);
  walk.isLoose = false;
}

function isState(walk: SentenceWalk, { means, text }: ProseTerm, { role }: Mention): boolean {
  const [before, next, after] = [walk.peek(-1), walk.peek(1), walk.peek(2)];
  if (
    (walk.verb === "has" && means !== "stuck" && means !== "collapsed") ||
    HEDGES.test(textOf(before))
  )
    return false;
  // A door may be hidden by a pillar, or kept locked on orders, and be neither on the map.
  if (role === "object" && before?.is === "phrase") return false;
  if (/^(?:hidden|concealed)$/.test(text) && next?.is === "preposition") return false;
  if (/^(?:wooden|iron|stone|collapsed)$/.test(means as string)) return true;
  // "Locked on Sundays" is a time, and "stuck in the past" a figure of speech.
  const isPlace =
    after?.is === "side" ||
    after?.is === "bearing" ||
    isHere(walk, after) ||
    LITERAL.test(textOf(after));
  if (
    isA(next, "preposition", "in", "near", "to") &&
    !isPlace &&
    !(means === "locked" && /^(?:against|as|like|for)$/.test(textOf(next)))
  )
    return false;
  // A door "stuck with arrows" or "barred with iron" may open freely.
  return !/^(?:stuck|barred)$/.test(means as string) || !/^(?:with|full)$/.test(textOf(next));
}

/** "The stairs twist up", but not "are piled up" or "use up the corner". */
function isSlope(walk: SentenceWalk, { role }: Mention): boolean {
  const next = walk.peek(1);
  if (hasObject(walk) || isSwinging(walk, walk.peek(-1))) return false;
  if (!walk.isLoose && walk.verb !== "does") return true;
  return (
    role === "subject" &&
    walk.verb !== "is" &&
    walk.verb !== "has" &&
    next?.is !== "phrase" &&
    !isA(next, "preposition", "with")
  );
}

/** "Rise a step" and "lead down here" don't say which way the stairs leave this room. */
export function hasObject(walk: SentenceWalk): boolean {
  const next = walk.peek(1);
  return (
    isA(next, "space", "here") ||
    (next?.is === "phrase" && next.determiners.length > 0 && next.head?.is !== "place")
  );
}

/** A trapdoor that "opens upward", or a ladder that "hangs down", may lead either way. */
export function isSwinging({ top }: SentenceWalk, verb: ProseChunk | undefined): boolean {
  const noun = top?.head?.means;
  return noun === "trapdoor"
    ? /^(?:open|lift|drop|fall|rise|fold|hinge|pull|push)/.test(textOf(verb))
    : noun === "ladder" && /^(?:hang|dangle|drop)/.test(textOf(verb));
}

export function takeLight(walk: SentenceWalk, term: ProseTerm): void {
  const [next, object] = [walk.peek(1), walk.peek(2)];
  if (isWay(walk.top) && !walk.preposition) walk.isLoose = true;
  const isLocal =
    (isA(next, "preposition", "in", "near", "behind", "beyond") &&
      !isHere(walk, object) &&
      !(textOf(next) === "as" && walk.verb !== "does")) ||
    (/^(?:dark|bright)$/.test(term.text) &&
      (isA(next, "preposition", "with", "by") || next?.is === "quality"));
  if (isLocal || !walk.isFact || isHedged(walk) || walk.discourse.isAdrift) return;
  const room =
    (walk.verb === "enters" ||
      (walk.verb === "exists" && term.text.startsWith("no ") && (!next || next.is === "mark"))) &&
    !walk.subject
      ? walk.imply("space", "here")
      : isThisRoom(walk.described)
        ? walk.described
        : undefined;
  const isBathed =
    walk.verb === "is" && (walk.preposition === "in" || term.text.startsWith("with "));
  // A room that "falls dark" was not so before.
  const isOfRoom =
    room &&
    (!walk.isLoose || isBathed) &&
    walk.verb !== "goes" &&
    (room.role === "subject"
      ? !!walk.verb || !/^(?:verb|word|phrase|doubt|side)$/.test(next?.is ?? "")
      : room.role === "object" && room === walk.top);
  // "Darkness fills the room", and "lamps cast bright light across it".
  const isShed =
    !walk.preposition &&
    next?.is !== "doubt" &&
    !/^(?:dark|bright)$/.test(term.text) &&
    (walk.mentions.every(isThisRoom) ||
      /^(?:cast|shed|throw|spill|pour)s?$/.test(textOf(walk.peek(-1))));
  const fills =
    isShed &&
    [next, object, term.text === "no light" ? walk.peek(3) : undefined].some((chunk) =>
      isHere(walk, chunk),
    );
  if (isOfRoom) room.said.push(term);
  else if (fills) walk.imply("space", "here").said.push(term);
  if (!isOfRoom && !walk.verb && !walk.preposition && (!walk.top || walk.top === room))
    walk.lead(null);
}

/** "Barely lit", "dark enough to hide in", and the party's own torchlight. */
export function isHedged({ clause }: SentenceWalk): boolean {
  return clause.chunks.some((chunk) =>
    (chunk.is === "phrase" ? chunk.modifiers : [chunk]).some(({ text }) => HEDGES.test(text)),
  );
}
