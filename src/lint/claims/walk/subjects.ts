/* What a stretch is about when it doesn't say: after a label, a pronoun, a comma or a bracket. */
import { isMark } from "../clauses.js";
import { isDefinite, isHollow, isThisRoom, isWay, type Mention } from "../mention.js";
import { textOf, type ProseChunk } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import type { SentenceWalk } from "./state.js";

/** What follows one of these in a note is said of it, and not of its door: "Latch, stuck". */
export const FITTINGS =
  /^(?:latch|handle|knob|hinge|knocker|bolt|bar|key|keyhole|peephole|spyhole|grille|shutter|flap|slot|letterbox|wicket|bell|lever|winch|chain|drawer|lid|box)(?:e?s)?$/;

/** A note such as "Leads down to room 2." or "Cold, 60 feet deep." goes on with the topic. */
export function takeTopic(walk: SentenceWalk): void {
  const first = walk.peek(0);
  if (!first) return;
  if (!walk.discourse.isFirst) {
    const topic = labelFor(walk) ?? topicFor(walk, first);
    if (topic && lacksSubject(walk.clause.chunks, topic)) walk.lead(topic);
  } else if (
    (/^(?:quality|form|light|length)$/.test(first.is) ||
      (first.is === "word" && walk.peek(1)?.is !== "preposition")) &&
    !walk.clause.chunks.some(isOtherSubject)
  )
    walk.lead(walk.imply("space", "here"));
}

/** A depth is the pit's and a target the door's, whatever other notes follow their label. */
function labelFor({
  discourse: { label, isUnderLabel },
  clause,
}: SentenceWalk): Mention | undefined {
  const [first, second] = clause.chunks;
  const isOwn = isHollow(label)
    ? first?.is === "length" && isA(second, "extent", "deep")
    : isWay(label) && isA(first, "verb", "goes", "up", "down");
  return isOwn && isUnderLabel ? label! : undefined;
}

/** What follows the adjectives of "square, flat stones pave the floor" and "low, dark tunnel". */
function isOtherSubject(chunk: ProseChunk, at: number, chunks: readonly ProseChunk[]): boolean {
  if (chunk.is !== "phrase" || chunk.count !== null) return false;
  if (chunk.determiners.length > 0)
    return (
      !chunk.head &&
      chunks.slice(at).some(({ is }) => is === "verb") &&
      chunks[at - 1]?.is !== "preposition"
    );
  return chunks[at - 1]?.is !== "preposition" && (!!chunk.head || chunks[at + 1]?.is === "verb");
}

function topicFor(
  { discourse: { topics } }: SentenceWalk,
  verb: ProseChunk | undefined,
): Mention | undefined {
  const [subject] = topics;
  const isOwn = isA(verb, "verb", "goes", "up", "down") && (isWay(subject) || isHollow(subject));
  return isOwn ? subject : topics.at(-1);
}

function lacksSubject([first, second, third]: readonly ProseChunk[], topic: Mention): boolean {
  if (!first) return false;
  const endsThere = !second || second.is === "mark";
  switch (first.is) {
    // "Go down" is an order to the reader, and "climbs take a check" has a noun.
    case "verb":
      return (
        (isA(first, "verb", "goes", "up", "down") &&
          first.text.split(" ")[0]!.endsWith("s") !== isPlural(topic) &&
          (endsThere ||
            /^(?:vertical|bearing|length)$/.test(second.is) ||
            isTarget(third) ||
            first.text.includes(" "))) ||
        (first.text.startsWith("leads") && isWay(topic))
      );
    // "Oak, with studs" describes the topic, but "drain in the floor" is a new one.
    case "phrase":
      return (
        !first.head &&
        // "A dozen" is a note, and "celle du nord" is one of several.
        (first.determiners.length === 0 || first.count !== null) &&
        first.modifiers.filter(({ is }) => is === "word").length ===
          (first.count === null ? 1 : 0) &&
        !isThisRoom(topic) &&
        !FITTINGS.test(textOf(first)) &&
        !/^(?:celle|celui)$/.test(textOf(first)) &&
        (!second ||
          isA(second, "preposition", "with", "of") ||
          second.is === "joint" ||
          (endsThere && (third?.is !== "length" || textOf(first).endsWith("y"))))
      );
    case "preposition":
      return first.means === "to"
        ? isTarget(second)
        : second?.is === "bearing" &&
            first.means === "in" &&
            isWay(topic) &&
            topic.route.length === 0;
    case "bearing":
      return endsThere && !isMark(second, ":") && isWay(topic) && topic.route.length === 0;
    case "vertical":
      return endsThere || isTarget(third);
    default:
      return /^(?:state|quality|form|light|length|word|extent)$/.test(first.is);
  }
}

function isTarget(chunk: ProseChunk | undefined): boolean {
  return (
    chunk?.is === "phrase" &&
    (chunk.head?.is === "place" ||
      (chunk.count !== null && chunk.modifiers.length === 0) ||
      chunk.determiners.length > 0)
  );
}

export function isPlural({ phrase }: Mention): boolean {
  return !!phrase.head?.isPlural || /[^sui]s$/.test(textOf(phrase));
}

export function takeJoint(walk: SentenceWalk, joint: ProseTerm): void {
  const next = walk.peek(1);
  if (isA(joint, "joint", "it")) return takePronoun(walk, joint);
  if (isA(joint, "joint", "which")) {
    if (!walk.verb) walk.outer ??= walk.subject ?? undefined;
    if (walk.isLoose) walk.chain = [];
    return;
  }
  walk.isLoose = false;
  if (isMark(joint, "(")) {
    if (next?.is === "phrase" && !next.head && next.count === null) skipBrackets(walk);
    return;
  }
  if (isMark(joint, ",") || joint.is === "joint") leaveBrackets(walk);
  // "The west wall is bare, and a door is ajar" puts no door in that wall.
  const isNew = isA(joint, "joint", "and")
    ? next?.is === "phrase" && next.determiners.length > 0
    : !isMark(joint, ":") &&
      (walk.subject === undefined
        ? !!walk.verb
        : next?.is === "phrase" && next.determiners.includes("the"));
  if (isNew && !isA(next, "verb", "finds")) walk.bearings = [];
}

/** In "north (portcullis), east (door)", a way that is named in brackets takes nothing from the next item. */
function leaveBrackets(walk: SentenceWalk): void {
  const [open, close] = ["(", ")"].map((mark) =>
    walk.clause.chunks.findLast((chunk, i) => i < walk.at && isMark(chunk, mark)),
  );
  if (!open || !close) return;
  const isInside = (one: Mention | null | undefined): boolean =>
    isWay(one) && one!.phrase.start > open.start && one!.phrase.end <= close.start;
  if (isInside(walk.subject)) [walk.subject, walk.bearings] = [undefined, []];
  if (walk.chain.some(isInside)) walk.chain = [];
}

/** "(DC 15 to spot)" says nothing of the map, unless it names a wall or a lock. */
function skipBrackets(walk: SentenceWalk): void {
  const { chunks } = walk.clause;
  const close = chunks.findIndex((chunk, i) => i > walk.at && isMark(chunk, ",)"));
  if (close > 0) walk.at = close;
}

function takePronoun(walk: SentenceWalk, { text }: ProseTerm): void {
  // "Takes you to room 3" and "splits it in two" stand between nothing.
  const before = walk.peek(-1);
  const isObject = before?.is === "verb" && (text !== "it" || walk.subject !== undefined);
  const tried = text === "it" && wayJustTried(walk);
  if (isObject && !(tried && isA(before, "verb", "finds"))) return;
  if (walk.preposition) return void (walk.chain = []);
  if (tried) {
    walk.verb = null;
    return walk.lead(tried);
  }
  const { isFirst } = walk.discourse;
  const isDummy =
    text === "it" &&
    (isFirst ||
      isA(walk.clause.chunks.at(-1), "space", "here") ||
      isA(walk.peek(3), "space", "here") ||
      (textOf(walk.peek(2)).startsWith("pitch") && walk.discourse.topics.length === 0));
  const topic = walk.subject ?? topicFor(walk, walk.peek(1));
  const agrees =
    topic &&
    !/^(?:you|he|she|er|il|ils)$/.test(text) &&
    /^(?:they|elles)$/.test(text) === isPlural(topic);
  walk.verb = null;
  walk.lead(
    isDummy && !(agrees && walk.subject) ? walk.imply("space", "here") : agrees ? topic : null,
  );
}

/** In "you try the door, but it is locked" and "finds that it leads to", only the door can be "it". */
function wayJustTried(walk: SentenceWalk): Mention | undefined {
  const [way, verb, state] = [walk.mentions.at(-1), walk.peek(1), walk.peek(2)];
  if (!way || !isWay(way) || way.role !== "object" || !isDefinite(way)) return undefined;
  const isTried = way.isTried || isA(walk.peek(-1), "verb", "finds");
  const isOfWay = isA(verb, "verb", "goes") || (isA(verb, "verb", "is") && state?.is === "state");
  return isTried && isOfWay ? way : undefined;
}
