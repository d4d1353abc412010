/* What is said after a noun: a lock, a slope, a depth, or light. */
import type { ProseChunk } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { isThisRoom } from "../mention.js";
import { isMark, isSaid, WALL_REACH, type SentenceWalk } from "./state.js";

const HEDGES =
  /^(?:barely|scarcely|hardly|faintly|poorly|nearly|almost|mostly|partly|rather|enough|despite|apart|your|party)$/;

export function takeAdjective(walk: SentenceWalk, term: ProseTerm): void {
  const focus = walk.focus;
  const next = walk.peek(1);
  // "The stairs twist up", but not "are piled up" or "use up the corner".
  const isVerbs =
    walk.verb !== "is" &&
    walk.verb !== "has" &&
    next?.is !== "phrase" &&
    !isA(next, "preposition", "with");
  const reach = term.is === "vertical" && focus?.role === "subject" && isVerbs ? 1 : 0;
  if (walk.preposition && !(walk.preposition === "of" && term.is === "state")) return;
  if (term.is === "vertical" && (hasObject(walk) || isSwinging(walk, walk.peek(-1)))) return;
  if (term.is === "state" && walk.verb === "has" && term.means === "secret") return;
  // "Locked on Sundays" and "open to members", but not "barred on the inside".
  const isSometimes =
    isA(term, "state", "locked", "unlocked", "barred", "stuck") &&
    isA(next, "preposition", "in", "near", "to") &&
    isOccasion(walk.peek(2));
  // A door "stuck with arrows" or "barred with iron" may open freely.
  const isAdorned =
    isA(term, "state", "stuck", "barred") &&
    /^(?:with|full)$/.test(next?.is === "phrase" ? "" : (next?.text ?? ""));
  if (isSometimes || isAdorned) return;
  // A door may be hidden by a pillar, or kept locked on orders, and be neither on the map.
  if (
    term.is === "state" &&
    (focus?.role === "object"
      ? walk.peek(-1)?.is === "phrase"
      : /^(?:hidden|concealed)$/.test(term.text) && next?.is === "preposition")
  )
    return;
  if (focus && walk.distance <= reach && isSaid(term, walk.peek(-1), next)) {
    focus.said.push(term);
    walk.distance = 0;
  }
}

function isOccasion(chunk: ProseChunk | undefined): boolean {
  return chunk?.is === "phrase" && !chunk.head;
}

/** "Rise a step" and "lead down here" don't say which way the stairs leave this room. */
export function hasObject(walk: SentenceWalk): boolean {
  const next = walk.peek(1);
  return (
    isA(next, "space", "here") ||
    (next?.is === "phrase" && next.determiners.length > 0 && !next.head)
  );
}

/** A trapdoor that "opens upward", or a ladder that "hangs down", may lead either way. */
export function isSwinging({ focus }: SentenceWalk, verb: ProseChunk | undefined): boolean {
  if (verb?.is !== "verb" && verb?.is !== "word") return false;
  const noun = focus?.head?.means;
  return noun === "trapdoor"
    ? /^(?:open|lift|drop|fall|rise|fold|hinge|pull|push)/.test(verb.text)
    : noun === "ladder" && /^(?:hang|dangle|drop)/.test(verb.text);
}

/** Only the depth of the whole counts: not "2 feet deep at the edge". */
export function takeLength(walk: SentenceWalk, length: ProseTerm): void {
  const [before, next, after] = [walk.peek(-1), walk.peek(1), walk.peek(2)];
  const isFall = isA(before, "verb", "down") || isA(before, "vertical", "down");
  const isDepth =
    isA(next, "extent", "deep") ||
    isA(before, "extent", "depth") ||
    (isFall &&
      next?.is !== "bearing" &&
      walk.focus?.head?.means !== "water" &&
      walk.focus?.head?.means !== "river");
  const isLocal =
    isA(after, "preposition", "in", "near", "by") &&
    !walk.isHere(walk.peek(3)) &&
    !isMiddle(walk.peek(3));
  // "Drops 20 feet to a ledge", and "filled 5 feet deep with salt".
  const [onto, landing] = walk.chunks
    .slice(walk.at + 1, walk.at + 5)
    .filter(({ is }) => is !== "extent" && is !== "mark");
  const ledge = isA(onto, "preposition", "to") && landing?.is === "phrase" && landing.head;
  const isPart =
    (ledge &&
      isA(ledge, "thing", "ledge", walk.focus?.head?.means === "well" ? "water" : "shelf")) ||
    (before?.is === "word" && /^(?:fill|start|begin)/.test(before.text));
  const isFronted =
    walk.chunks[0]!.is === "preposition" && walk.focus?.phrase.determiners.includes("the");
  const isRising = walk.focus?.said.some((term) => isA(term, "vertical", "up"));
  if (isDepth && !isLocal && !isPart && !isFronted && !isRising && walk.distance <= 1)
    walk.focus?.said.push(length);
}

export function takeLight(walk: SentenceWalk, term: ProseTerm): void {
  const focus = walk.focus;
  const [next, object] = [walk.peek(1), walk.peek(2)];
  const isLocal =
    (isA(next, "preposition", "in", "near", "behind", "beyond") && !walk.isHere(object)) ||
    (/^(?:dark|bright)$/.test(term.text) && isA(next, "preposition", "with", "by"));
  if (focus?.head?.is === "way") walk.distance += WALL_REACH;
  if (isLocal || isHedged(walk) || walk.discourse.isAdrift) return;
  const isFragment =
    walk.at === 0 &&
    (!next || isMark(next, ",") || isA(next, "joint", "and") || isA(next, "preposition", "by"));
  const fills =
    walk.mentions.length === 0 &&
    !walk.preposition &&
    [next, object, term.text === "no light" ? walk.peek(3) : undefined].some((chunk) =>
      walk.isHere(chunk),
    );
  const subject = walk.subject;
  // A room that "falls dark" was not so before.
  const isChange = walk.verb === "goes";
  const isOfSubject =
    subject && isThisRoom(subject) && focus === subject && walk.distance <= 1 && !isChange;
  if (isOfSubject) subject.said.push(term);
  else if ((isFragment && walk.discourse.isFirst) || fills) walk.addHere(term).said.push(term);
}

/** "Barely lit", "dark enough to hide in", and the party's own torchlight. */
export function isHedged({ chunks }: SentenceWalk): boolean {
  return chunks.some((chunk) =>
    (chunk.is === "phrase" ? chunk.modifiers : [chunk]).some(({ text }) => HEDGES.test(text)),
  );
}

/** "At its deepest" and "in the middle" give the figure that a map would. */
function isMiddle(chunk: ProseChunk | undefined): boolean {
  return (
    chunk?.is === "phrase" &&
    chunk.modifiers.some(({ text }) => /^(?:deepest|cent|middle)/.test(text))
  );
}
