/*
 * Each noun phrase becomes a mention, and takes what is said of it.
 *
 * A clause is walked once, keeping a chain: its subject, and the phrases that hang from that. A
 * verb, known or not, cuts the chain back to the subject. A wall, a target, a lock or a length goes
 * to the nearest in the chain that can have one, unless something stands between that it might
 * belong to. One that comes too early waits for its way. A note with no subject has that of the
 * sentence before it, and at the head of a paragraph it is about the room.
 */
import { isMark } from "../clauses.js";
import type { PlainClause } from "../doubts.js";
import { isDefinite, isHollow, type Discourse, type Mention } from "../mention.js";
import { textOf, type ProseChunk } from "../noun-phrases.js";
import { isA } from "../terms.js";
import type { WordTable } from "../word-table.js";
import { takeBearing } from "./bearings.js";
import { ASPECTS } from "./labels.js";
import { takeLength } from "./lengths.js";
import { takePhrase } from "./phrases.js";
import { takePreposition } from "./places.js";
import { takeAdjective, takeLight } from "./predicates.js";
import { SentenceWalk } from "./state.js";
import { takeJoint, takeTopic } from "./subjects.js";
import { takeVerb } from "./verbs.js";

const SEDIMENTS = /^(?:silt|mud|muck|sand|sediment|sludge)$/;

export function mentionsIn(
  clauses: readonly PlainClause[],
  discourse: Discourse,
  table: WordTable,
): Mention[] {
  const walk = new SentenceWalk(discourse, table);
  const wasAdrift = discourse.isAdrift;
  for (const clause of clauses) {
    walk.startClause(clause);
    if (clause === clauses[0]) takeTopic(walk);
    for (; walk.at < clause.chunks.length && !walk.isOver; walk.at++) take(walk, walk.peek(0)!);
    const fresh = walk.mentions
      .slice(walk.first)
      .filter(
        (one) =>
          (one.role !== "subject" || one.isListed) && !isDefinite(one) && !walk.isDetail(one),
      );
    const subject = walk.outer ?? walk.subject;
    discourse.topics = subject && !walk.isOver ? [subject, ...fresh] : [];
    if (discourse.isFirst && !walk.verb) discourse.label = subject ?? null;
    discourse.isUnderLabel =
      (discourse.isFirst || discourse.isUnderLabel) &&
      walk.mentions.every(
        (one) => one === discourse.label || (one.role !== "subject" && !one.head),
      );
    if (discourse.isFirst && clause.chunks.length === 1) discourse.bearings = walk.bearings;
    discourse.isFirst = false;
    if (discourse.isAdrift && !wasAdrift) break;
  }
  // After "Thick with silt", a depth may be the silt's.
  if (isHollow(discourse.label) && SEDIMENTS.test(textOf(walk.mentions.at(-1)?.phrase)))
    [discourse.topics, discourse.isUnderLabel] = [[], false];
  if (clauses.length === 0) [discourse.topics, discourse.isFirst] = [[], false];
  return walk.mentions;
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
      return takeLength(walk);
    case "light":
      return takeLight(walk, chunk);
    case "state":
    case "form":
    case "vertical":
    case "quality":
      return takeAdjective(walk, chunk);
    case "doubt":
      // What follows is a clause within this one.
      if (chunk.means === "if" || chunk.text === "where")
        [walk.subject, walk.verb] = [undefined, null];
      else if (chunk.means !== "time" && (!walk.verb || walk.verb === "has")) walk.verb = "does";
      walk.chain = [];
      walk.bearings = [];
      walk.passed = null;
      return;
    case "preposition":
      return takePreposition(walk, chunk);
    case "side":
      // "The walls are damp" has a subject, but "in the corner" has no new thing.
      if (!walk.preposition && (!walk.peek(-1) || isMark(walk.peek(-1), ",:"))) walk.lead(null);
      return;
    case "word":
      if (walk.subject === undefined && isA(walk.peek(1), "verb") && !chunk.text.endsWith("ly"))
        walk.lead(null);
      walk.isLoose ||= !chunk.text.endsWith("ly") && !ASPECTS.test(chunk.text);
  }
}
