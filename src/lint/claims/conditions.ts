/* Which clauses of a sentence hold only at some times. */
import { bodyOf, isFinite, linkOf, type ChunkRun } from "./clauses.js";
import { textOf, type ProseChunk } from "./noun-phrases.js";
import { isA } from "./terms.js";

/** A `loose` one may change a lock or a light, a `timed` one a count too, and a `framing` one a way. */
export type Condition = "loose" | "timed" | "framing" | null;

const CHANGES = /^(?:(?:un|re)?lock|bars?$|seal|slam|shuts|closes|light|drain|flood|rises)/;
const CAUSES = /^(?:lever|sluice|valve|pulls?|turns|douses?|snuffs?|extinguish(?:es)?)$/;
const PARTY = /^(?:they|you|party|characters|players|pcs|adventurers|heroes)$/;
const ARRIVES = /^(?:enters?|arrives?|walks?|steps?|comes?|search|searches)$/;

const EVENTS =
  /\b(?:(?:gutter|goe?|blow|burn|wink|die|put)s? out|douses|snuffs|extinguishes|ignites?|flares? up|slams?|(?:swing|snap|click)s? shut|shoots? home|gives? way|(?:lamps|lights|torches) (?:fail|die))\b/i;

/** After "the torch gutters out", a lock, a light or a depth may no longer be the map's. */
export function tellsOfChange(sentence: string): boolean {
  return EVENTS.test(sentence);
}

/** A condition reaches every later clause, and an earlier one that it may qualify. */
export function conditionsOf(clauses: readonly (readonly ChunkRun[])[]): Condition[] {
  const own = clauses.map(
    (clause, at) => ownCondition(clause) ?? (isResult(clause, clauses[at - 1]) ? "loose" : null),
  );
  return own.map((condition, at) => {
    const frame = own.slice(0, at).find((other) => other && other !== "loose");
    if (frame) return frame;
    // "Although four are quartered here, they work in shifts."
    if (/^(?:al)?though$/.test(textOf(linkOf(clauses[at]![0]!))) && own[at + 1] === "timed")
      return "timed";
    const isReached = own.some(
      (other, i) => other && (i < at || (i > at && qualifies(clauses[i]!))),
    );
    return condition ?? (isReached ? "loose" : null);
  });
}

function isAnyone(chunk: ProseChunk): boolean {
  return /^(?:anyone|whoever)$/.test(textOf(chunk));
}

function ownCondition(stretches: readonly ChunkRun[]): Condition {
  // A comment on a whole statement, ", a danger to anyone in mail", sets no condition on it.
  const comment = stretches.findIndex(
    (one, at) =>
      at > 0 &&
      isComment(one) &&
      stretches[0]!.some((chunk) => isFinite(chunk) || chunk.is === "length"),
  );
  const all =
    stretches.length === 1
      ? stretches[0]!
      : stretches.slice(0, comment < 0 ? undefined : comment).flat();
  // A condition within a tale or a denial is theirs, unless it is "but not when".
  const tale = all.findIndex(
    (chunk, at) =>
      isA(chunk, "doubt", "hearsay") ||
      (isA(chunk, "doubt", "unsure") && isA(all[at - 1], "joint", "and")) ||
      (isA(chunk, "doubt", "not") && at > 2 && all[at + 1]?.is === "word"),
  );
  const chunks = tale < 0 ? all : all.slice(0, tale);
  const body = bodyOf(stretches[0]!);
  // "When the party enters" is when every room is seen.
  if (isA(body[0], "doubt", "if")) {
    // "If forced," has no subject that could change the map.
    if (!PARTY.test(textOf(body[1]))) return body.length > 2 ? "framing" : "timed";
    return body.slice(1, 4).some((one) => ARRIVES.test(textOf(one))) ? "loose" : "timed";
  }
  if (opensWithCause(all) || textOf(body.at(-1)) === "later") return "timed";
  if (opensWithCase(body, stretches[1]))
    return isA(body[0], "preposition", "from") ? "framing" : "timed";
  if (chunks.some((chunk) => isA(chunk, "doubt", "time") && !isAnyone(chunk))) return "timed";
  const at = chunks.findIndex((chunk) => isA(chunk, "doubt", "if", "time"));
  // "There are six guards if the bell has rung."
  const isBound =
    (isA(body[0], "verb", "exists") || !chunks.slice(0, at).some(isFinite)) &&
    at < stretches[0]!.length &&
    textOf(chunks[at]) !== "without";
  if (at >= 0) return isBound && isA(chunks[at], "doubt", "if") ? "timed" : "loose";
  return null;
}

/** "They douse the lamp, so it is dark" tells of a change, but "they need no lamp, so" of none. */
function isResult([stretch]: readonly ChunkRun[], before: readonly ChunkRun[] = []): boolean {
  if (before.some((one) => one.some(isCause))) return true;
  if (textOf(linkOf(stretch!)) !== "so" || !before.some((one) => one.some(isFinite))) return false;
  return !before
    .flat()
    .some(
      (one) =>
        isA(one, "verb", "is", "exists", "has") ||
        /^(?:no|nobody|don ' t|doesn ' t)$/.test(textOf(one)),
    );
}

/** "Round 3:", "pull the lever:" and "noise → five goblins" tell what comes of something. */
function opensWithCause(chunks: ChunkRun): boolean {
  const at = chunks.findIndex((chunk) => chunk.is !== "phrase" && ":=→>".includes(chunk.text));
  const from = chunks[0]?.is === "preposition" ? 1 : 0;
  const [first, second] = [chunks[from], chunks[from + 1]];
  if (/^(?:round|rd|turn)$/.test(textOf(first)) && second?.is === "phrase" && second.count !== null)
    return true;
  return at > 0 && chunks.slice(0, at).some(isCause);
}

function isCause(chunk: ProseChunk): boolean {
  return (chunk.is === "phrase" ? [...chunk.modifiers, chunk] : [chunk]).some((one) =>
    CAUSES.test(textOf(one)),
  );
}

/** "In a siege", "with the lamps lit", "from below" and "Drained,". */
function opensWithCase(
  [first, second, third, fourth]: ChunkRun,
  next: ChunkRun | undefined,
): boolean {
  if (first?.is === "word")
    return first.text.endsWith("ed") && !second && bodyOf(next ?? []).some(isFinite);
  if (
    first?.is !== "preposition" ||
    (isFinite(third) && fourth?.is === "phrase" && fourth.count !== null)
  )
    return false;
  if (first.means === "with") return true;
  if (first.means === "from") return /^(?:above|below)$/.test(textOf(second));
  const isOccasion =
    second?.is === "phrase" &&
    second.modifiers[0]?.text !== "your" &&
    !second.head &&
    second.determiners.every((one) => one === "a" || one === "each");
  return /^(?:in|on|at|to|bei|nach|en)$/.test(first.text) && isOccasion;
}

/** "It is unlocked, but it locks when one enters", but not "it is dark, so anyone trips". */
function qualifies(stretches: readonly ChunkRun[]): boolean {
  const link = linkOf(stretches[0]!);
  if (textOf(link) === "so") return false;
  return (
    link?.is === "mark" ||
    (stretches.length === 1 && isA(bodyOf(stretches[0]!)[0], "doubt", "if")) ||
    stretches[0]![0]!.is !== "mark" ||
    stretches
      .flat()
      .some(
        (chunk) =>
          /^(?:state|light|length)$/.test(chunk.is) ||
          CHANGES.test(textOf(chunk)) ||
          (isA(chunk, "doubt", "time") && textOf(chunk) !== "anyone"),
      )
  );
}

function isComment(stretch: ChunkRun): boolean {
  return stretch[0]!.is === "mark" && bodyOf(stretch)[0]?.is === "phrase" && stretch.some(isAnyone);
}
