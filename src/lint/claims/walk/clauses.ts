/* Verbs, and the words and marks that may start a clause. */
import type { NounPhrase, ProseChunk } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { hasObject, isSwinging } from "./predicates.js";
import { isMark, WALL_REACH, type SentenceWalk } from "./state.js";

export function takeVerb(walk: SentenceWalk, verb: ProseTerm & { is: "verb" }): void {
  const before = walk.peek(-1);
  const { means } = verb;
  // "The floor has split" owns nothing.
  const participle = walk.peek(1);
  if (
    /^ha(?:s|ve)$/.test(verb.text) &&
    participle?.is === "word" &&
    /e[dn]$/.test(participle.text)
  ) {
    if (walk.subject) walk.subject.isPicked = true;
    [walk.verb, walk.focus] = ["unknown", null];
    return;
  }
  if (means === "exists" || means === "enters") walk.subject = undefined;
  if (means === "going") {
    if (walk.distance > 0) walk.focus = null;
  } else if (!isA(before, "joint", "which")) {
    const isResumed = isMark(before, ",") || isA(before, "joint", "and");
    // "The stair rail rises."
    const isCompound =
      before?.is === "word" &&
      walk.peek(-2)?.is === "phrase" &&
      !/(?:ly|ed|ing)$/.test(before.text);
    const isFirst =
      !walk.verb &&
      ((walk.distance <= 1 && !isCompound) ||
        (walk.preposition === null && walk.peek(-1)?.is !== "word"));
    walk.focus = isResumed || isFirst ? (walk.subject ?? null) : null;
    if (walk.focus && (means === "is" || means === "has")) walk.focus.isDescribed = true;
    const next = walk.peek(1);
    const isQuality =
      (next?.is === "word" && !next.text.endsWith("ing")) ||
      // "Two goblins are the chief's sons."
      (next?.is === "phrase" && !next.head && /^(?:is|are)$/.test(verb.text)) ||
      next?.is === "state" ||
      next?.is === "quality";
    const isPlacing =
      /^(?:stand|wait|loom|hold|supp|take|are )/.test(verb.text) && next?.is === "word";
    const isRoof =
      next?.is === "phrase" &&
      next.modifiers.some(({ text }) => /^(?:roof|ceiling|vault|dome|weight)$/.test(text));
    const isPicking = (means === "has" && !isRoof) || (means === "is" && isQuality && !isPlacing);
    if (walk.focus && isPicking && !walk.focus.phrase.determiners.includes("the"))
      walk.focus.isPicked = true;
    if (walk.focus && means === "goes") walk.focus.isGoing = true;
  }
  walk.verb = means === "going" ? (walk.verb ?? null) : means;
  walk.distance = 0;
  if (means === "up" || means === "down") {
    const isSwing = isSwinging(walk, verb) && !isA(walk.peek(1), "preposition", "to");
    if (!hasObject(walk) && !isSwing) walk.focus?.said.push({ ...verb, is: "vertical", means });
    walk.verb = "goes";
  }
}

export function takeJoint(walk: SentenceWalk, joint: ProseTerm): void {
  const next = walk.peek(1);
  if (isA(joint, "joint", "it")) {
    const { topic, isFirst } = walk.discourse;
    const isDummy = isFirst || walk.chunks.some((chunk) => isA(chunk, "space", "here"));
    const earlier = walk.mentions.findLast(({ role }) => role === "subject");
    if (walk.preposition || walk.subject !== undefined) walk.focus = null;
    else walk.subject = walk.focus = earlier ?? (isDummy ? walk.addHere(joint) : topic);
    return;
  }
  if (isA(joint, "joint", "which")) {
    if (walk.distance > 0) walk.focus = null;
    return;
  }
  if (isMark(joint, "(") && next?.is !== "phrase") return;
  const isAnd = isA(joint, "joint", "and");
  if (isA(next, "joint", "and")) return;
  // "The west wall is bare, and the door is ajar" puts no door in that wall.
  const isOfWall = walk.verb ? isAnd || isMark(joint, ",") : isAnd && walk.distance > 0;
  if (walk.subject === undefined && isOfWall) walk.waiting = [];
  const opensClause =
    isA(next, "joint", "it") ||
    isA(next, "verb", "exists") ||
    (next?.is === "phrase" && !continuesRoute(walk, joint, next)) ||
    (walk.verb !== null && frontsClause(walk));
  if (opensClause && (walk.subject !== undefined || !isAnd)) {
    const isList = walk.mentions.at(-1)?.isListed && !isA(walk.peek(2), "verb");
    const isObject =
      isAnd &&
      walk.focus &&
      walk.focus.role !== "subject" &&
      !isMark(walk.peek(-1), ",") &&
      !isA(walk.peek(2), "verb");
    const waiting = walk.subject === undefined ? walk.waiting : [];
    if (isObject) return;
    walk.startClause();
    walk.waiting = waiting;
    if (isList) walk.verb = "exists";
  } else if (next?.is === "word" && !isMark(joint, ":")) {
    if (isAnd || walk.verb) walk.subject &&= null;
    walk.distance += isAnd ? WALL_REACH : 0;
  } else if (isAnd && walk.verb === "is" && walk.focus === walk.subject) walk.distance = 0;
}

function continuesRoute(
  walk: SentenceWalk,
  joint: ProseTerm,
  { head, count, modifiers }: NounPhrase,
): boolean {
  const isNumber = !head && count !== null && modifiers.length === 0;
  if (isNumber && isMark(joint, ":–—(") && walk.focus?.route.length) return true;
  return (
    head?.is === "place" &&
    walk.focus?.head?.is === "way" &&
    (isMark(joint, ":—–(") || !isA(walk.peek(2), "verb"))
  );
}

/** "…, and to the east is an arch": the direction belongs to the noun after it. */
function frontsClause(walk: SentenceWalk): boolean {
  const offset = isA(walk.peek(1), "preposition") ? 2 : 1;
  if (walk.peek(offset)?.is !== "bearing") return false;
  const [next, after] = [walk.peek(offset + 1), walk.peek(offset + 2)];
  const isWay = (chunk?: ProseChunk): boolean =>
    chunk?.is === "phrase" && chunk.head?.is !== "place";
  return isA(next, "verb") || isWay(next) || (offset === 2 && isMark(next, ",") && isWay(after));
}
