/*
 * The reader's fourth step: each noun phrase becomes a mention, and takes what is said of it.
 *
 * A sentence is walked once. The focus is the mention that a wall, a target or a lock would now
 * belong to: the latest one, until a verb hands it back to the clause's subject. Words that the
 * tables lack put the focus at a distance, and then lose it. A wall that comes before any subject
 * waits for it. As soon as the sentence strays into another space, the walk ends.
 */
import type { ProseChunk } from "../noun-phrases.js";
import { isThisRoom, type Discourse, type Mention } from "../mention.js";
import { isA } from "../terms.js";
import { takeJoint, takeVerb } from "./clauses.js";
import { takePhrase } from "./phrases.js";
import { takeBearing } from "./places.js";
import { takeAdjective, takeLength, takeLight } from "./predicates.js";
import { isMark, SentenceWalk } from "./state.js";

/** Verbs of a way that are no orders to the reader, as "go down" is. */
const ONWARD = /^(?:leads?|opens|goes|connects?|descends?|ascends?|climbs|rises|returns)\b/;

export function mentionsIn(chunks: readonly ProseChunk[], discourse: Discourse): Mention[] {
  const walk = new SentenceWalk(chunks, discourse);
  const { topic } = discourse;
  if (topic && lacksSubject(chunks, topic)) walk.subject = walk.focus = topic;
  for (; walk.at < walk.chunks.length && !walk.isOver; walk.at++) {
    const chunk = walk.chunks[walk.at]!;
    take(walk, chunk);
    walk.preposition = chunk.is === "preposition" ? chunk.means : null;
  }
  const last = walk.mentions.findLast((one) => one.role === "subject" || !isThisRoom(one));
  walk.discourse.topic = last?.role === "subject" && !walk.isOver ? last : null;
  // A label stays the topic through the notes after it, until they name something else.
  const [first, ...others] = walk.mentions;
  const isLabel =
    discourse.isFirst &&
    isMark(
      chunks.find(({ is }) => is === "mark"),
      ":,(",
    );
  if (isLabel && !walk.isOver && first?.role === "subject" && first.head && others.every(isDetail))
    discourse.topic = first;
  else if (!walk.isOver && !walk.verb && describes(chunks[0]) && walk.mentions.every(isDetail))
    discourse.topic ??= topic;
  walk.discourse.isFirst = false;
  return walk.mentions;
}

function isWall(chunk: ProseChunk | undefined): boolean {
  return chunk?.is === "bearing" && chunk.means.as === "wall";
}

/** "Steep" and "carved" go on with the topic, but "drain in the floor" is a new one. */
function describes(chunk: ProseChunk | undefined): boolean {
  if (chunk?.is === "word") return /(?:ed|y)$/.test(chunk.text);
  return chunk?.is === "quality" || chunk?.is === "state";
}

/** "Slick with moss." */
function isDetail({ head, role }: Mention): boolean {
  return head === null && role !== "subject";
}

/** A note such as "Leads down to room 2." or "60 feet deep." goes on with the topic. */
function lacksSubject([first, second]: readonly ProseChunk[], { head }: Mention): boolean {
  if (head?.is === "thing") return first?.is === "length" && isA(second, "extent", "deep");
  if (head?.is !== "way") return false;
  if (first?.is === "verb")
    return (
      ONWARD.test(first.text) &&
      (first.means === "goes" || isA(second, "preposition", "to") || second?.is === "length")
    );
  if (first?.is === "state") return !second || second.is === "mark";
  return isA(first, "preposition", "to") && second?.is === "phrase" && second.head?.is === "place";
}

function take(walk: SentenceWalk, chunk: ProseChunk): void {
  switch (chunk.is) {
    case "phrase":
      return takePhrase(walk, chunk);
    case "bearing":
      return takeBearing(walk, chunk.means);
    case "verb":
      return takeVerb(walk, chunk);
    case "joint":
    case "mark":
      return takeJoint(walk, chunk);
    case "length":
      return takeLength(walk, chunk);
    case "light":
      return takeLight(walk, chunk);
    case "state":
    case "form":
    case "vertical":
    case "quality":
      return takeAdjective(walk, chunk);
    case "preposition":
      // "Stairs descend from the hall" go up from here.
      if (
        chunk.means === "from" &&
        walk.focus &&
        !walk.isHere(walk.peek(1)) &&
        !isWall(walk.peek(1))
      )
        walk.focus.isVoid ||= walk.focus.route.length === 0 && walk.focus.head?.is === "way";
      return;
    case "word":
    case "side":
      if (walk.preposition && chunk.is === "side") return;
      if (walk.subject === undefined && !walk.verb && walk.mentions.length === walk.clause)
        walk.subject =
          walk.waiting.length > 0 || walk.peek(1)?.is === "preposition" ? undefined : null;
      walk.distance++;
  }
}
