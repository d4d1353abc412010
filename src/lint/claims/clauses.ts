/* A sentence falls into clauses, each with a subject of its own, and those into stretches. */
import type { ProseChunk } from "./noun-phrases.js";
import { isA } from "./terms.js";

/** A stretch: the chunks from one comma, bracket or joining word up to the next. */
export type ChunkRun = readonly ProseChunk[];

export function clausesOf(sentence: readonly ProseChunk[]): ChunkRun[][] {
  const stretches: ProseChunk[][] = [];
  for (const [at, chunk] of sentence.entries()) {
    const isJoined = chunk.is !== "mark" && isMark(sentence[at - 1], ",—–");
    if (at === 0 || (isBreak(chunk) && !isJoined)) stretches.push([]);
    stretches.at(-1)!.push(chunk);
  }
  const clauses: ChunkRun[][] = [];
  for (const stretch of withAsideWhole(stretches)) {
    const last = clauses.at(-1);
    if (!last || opensClause(stretch, last)) clauses.push([stretch]);
    else last.push(stretch);
  }
  return clauses;
}

/** An aside between a subject and its verb is one stretch, whatever clauses it has inside. */
function withAsideWhole(stretches: ChunkRun[]): ChunkRun[] {
  const [subject, aside] = stretches;
  if (!aside || !isRelative(aside) || aside[0]!.is !== "mark" || subject!.some(isFinite))
    return stretches;
  const end = stretches.findIndex(
    (one, at) => at > 1 && linkOf(one)?.is === "mark" && isFinite(one[1]),
  );
  return end < 0 ? stretches : [subject!, stretches.slice(1, end).flat(), ...stretches.slice(end)];
}

function opensClause(stretch: ChunkRun, before: readonly ChunkRun[]): boolean {
  const link = linkOf(stretch);
  if (isA(link, "joint", "so")) return true;
  if (isA(link, "joint", "which") || isMark(link, "()")) return false;
  const body = bodyOf(stretch);
  // "With no windows" has no verb.
  if (isA(body[0], "preposition", "with") && !body.some(({ is }) => is === "verb")) return false;
  const hasSubject =
    isA(body[0], "verb", "exists", "enters") || (!isFinite(body[0]) && body.some(isFinite));
  // "A door and an arch lead out" has one subject.
  return (
    hasSubject && before.some((one) => !isRelative(one) && (one.some(isFinite) || isOrder(one)))
  );
}

/** "Pull the lever". */
function isOrder([verb, object]: ChunkRun): boolean {
  const isBare =
    verb?.is === "phrase" && !verb.head && verb.determiners.length === 0 && verb.count === null;
  return isBare && object?.is === "phrase" && object.determiners.includes("the");
}

function isBreak(chunk: ProseChunk): boolean {
  return isMark(chunk, ",():—–") || isA(chunk, "joint", "and", "which", "so");
}

/** What joins a stretch to the one before: its word if it has one, or else its mark. */
export function linkOf(stretch: ChunkRun): ProseChunk | undefined {
  return stretch[stretch.length - bodyOf(stretch).length - 1];
}

export function bodyOf(stretch: ChunkRun): ChunkRun {
  const at = stretch.findIndex((chunk) => !isBreak(chunk));
  return at < 0 ? [] : stretch.slice(at);
}

export function isRelative(stretch: ChunkRun): boolean {
  return isA(linkOf(stretch), "joint", "which");
}

/** Most words of doubt are verbs. */
export function isFinite(chunk: ProseChunk | undefined): boolean {
  return chunk?.is === "verb"
    ? chunk.means !== "going"
    : isA(chunk, "doubt", "not", "stop", "maybe", "unsure", "shows", "hearsay");
}

export function isMark(chunk: ProseChunk | undefined, marks: string): boolean {
  return chunk?.is === "mark" && marks.includes(chunk.means);
}
