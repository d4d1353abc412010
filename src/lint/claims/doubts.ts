/*
 * Whatever isn't said plainly of the here and now is cut away. Each doubt reaches only so far:
 *
 * - `myth` takes the sentence, and `sham` its clause.
 * - `hearsay`, `shows`, `picture` and a quotation take their stretch and the rest of the sentence.
 * - `unsure` takes its stretch, and the whole clause if it is the clause's verb.
 * - `stop` and `not` deny the rest of their clause, which still takes "the east door" for granted.
 * - `maybe` denies the whole of its clause in the same way.
 * - `if` and `time` take nothing, but leave only what no condition could change.
 */
import {
  bodyOf,
  clausesOf,
  isFinite,
  isMark,
  isRelative,
  linkOf,
  type ChunkRun,
} from "./clauses.js";
import { conditionsOf, type Condition } from "./conditions.js";
import { isWayPhrase, textOf, type ProseChunk } from "./noun-phrases.js";
import { isA } from "./terms.js";

export interface PlainClause {
  readonly chunks: readonly ProseChunk[];
  /** The offset from which it asserts nothing. */
  readonly denial: number;
  readonly condition: Condition;
}

interface PlainPart {
  readonly clauses: readonly PlainClause[];
  /** It tells of a picture or a tale, which the sentences after it may go on with. */
  readonly startsTale: boolean;
}

const QUOTES = '"“„«»';
/** The words of doubt that can only be verbs, and so have a subject of their own. */
const VERBS =
  /^(?:was|were|had|would|could|might|came|went|fled|ate|took|died|built|comes?|arrives?|wants?)$/;

/** `given` is a condition that holds for the whole sentence. */
export function plainPartOf(sentence: readonly ProseChunk[], given: Condition): PlainPart {
  const isInIt = isA(sentence[0], "preposition", "in") && isA(sentence[1], "joint", "it");
  if (isInIt || sentence.some(isMyth)) return { clauses: [], startsTale: true };
  const all = clausesOf(withoutPastRelative(sentence));
  const conditions = conditionsOf(all);
  const clauses: PlainClause[] = [];
  for (const [at, stretches] of all.entries()) {
    const { chunks, denial, doubt } = plainOf(stretches);
    const isTold = isA(doubt, "doubt", "hearsay", "shows", "picture") || isMark(doubt, QUOTES);
    // "…, the cook says" puts all before it in the cook's mouth.
    if (isA(doubt, "doubt", "hearsay") && chunks.length === 0 && isTag(stretches[0]!))
      return { clauses: [], startsTale: true };
    clauses.push({
      chunks,
      denial,
      condition: given === "framing" ? given : (conditions[at] ?? given),
    });
    // "Though nobody remembers why," is over at its comma.
    if (
      at === 0 &&
      doubt?.is === "doubt" &&
      isA(stretches[0]![0], "joint", "so") &&
      textOf(stretches[0]![0]) !== "so"
    )
      continue;
    if (isTold) return { clauses, startsTale: startsTale(sentence, doubt!) };
    if (doubt && !startsAfresh(all[at + 1]?.flat() ?? [], stretches[0]!)) break;
  }
  return { clauses, startsTale: false };
}

/** "Fumes cause visions" makes no vision of the fumes. */
function isMyth(chunk: ProseChunk, at: number, sentence: readonly ProseChunk[]): boolean {
  return (
    isA(chunk, "doubt", "myth") &&
    !(isA(sentence[at - 1], "verb", "does") && at === sentence.length - 1)
  );
}

/** "The pit in which they were steeped is deep" is read as "the pit is deep". */
function withoutPastRelative(sentence: readonly ProseChunk[]): readonly ProseChunk[] {
  const [subject] = sentence;
  const which = sentence[1]?.is === "preposition" ? 2 : 1;
  const [pronoun, doer, past] = sentence.slice(which, which + 3);
  if (subject?.is !== "phrase" || !subject.head || subject.count !== null) return sentence;
  const hasDoer = doer?.is === "phrase" || isA(doer, "joint", "it");
  if (!isA(pronoun, "joint", "which") || !hasDoer || !isA(past, "doubt", "unsure")) return sentence;
  const verb = sentence.findIndex((chunk, at) => at > which + 2 && chunk.is !== "word");
  return sentence[verb]?.is === "verb" ? sentence.toSpliced(1, verb - 1) : sentence;
}

/** After "there was a flood", only a joining word and a verb of its own show that the tense has changed. */
function startsAfresh(clause: ChunkRun, doubted: ChunkRun): boolean {
  const isJoined = [clause, doubted].some(
    (one) => linkOf(one)?.is === "joint" || isA(one[0], "doubt", "if"),
  );
  return isJoined && clause.some(({ is }) => is === "verb");
}

function plainOf(
  stretches: readonly ChunkRun[],
): Omit<PlainClause, "condition"> & { doubt?: ProseChunk } {
  const chunks: ProseChunk[] = [];
  let denial = Infinity;
  let hasVerb = false;
  for (const [i, stretch] of stretches.entries()) {
    const next = stretches[i + 1];
    if (stretches.length === 1 && isAtWay(stretch))
      return { chunks: stretch, denial: 0, doubt: stretch.find(isDoubt) };
    if (stretch.some((chunk) => isA(chunk, "doubt", "sham")) && !isSequel(stretch, chunks))
      return { chunks: [], denial, doubt: stretch.find(({ is }) => is === "doubt") };
    const isAside = stretch.some(isDoubt) || (isRelative(stretch) && stretch.some(isOtherSpace));
    if (next && isAside && (i > 0 ? isResumed(next) : isPreamble(stretch, next))) {
      if (i > 0) chunks.push(stretch[0]!);
      continue;
    }
    const earlier = hasVerb ? null : stretches.slice(0, i);
    for (const [at, doubt] of stretch.entries()) {
      if (!isDoubt(doubt)) continue;
      if (isOffer(stretch[at - 1], doubt)) return { chunks, denial, doubt };
      if (isA(doubt, "doubt", "stop", "not")) {
        // "If they can't swim," denies nothing after it.
        if (!next || !isA(bodyOf(stretch)[0], "doubt", "if"))
          denial = Math.min(denial, doubt.start);
      } else if (isA(doubt, "doubt", "maybe")) {
        denial = Math.min(denial, keptBefore(stretch, at, earlier, Infinity));
      } else {
        const kept = keptBefore(stretch, at, earlier, denial);
        return { chunks: [...chunks, ...stretch].filter(({ end }) => end <= kept), denial, doubt };
      }
    }
    chunks.push(...stretch);
    hasVerb ||= !isRelative(stretch) && stretch.some(isFinite);
  }
  return { chunks, denial };
}

/** Whatever "is chalked on the east door", or "came in by" it, the door is there. */
function isAtWay(stretch: ChunkRun): boolean {
  const [doubt, other] = stretch.filter(isDoubt);
  if (
    !isA(doubt, "doubt", "picture", "sham", "unsure") ||
    /^(?:once|formerly|used to|originally)$/.test(textOf(doubt))
  )
    return false;
  const from = stretch.indexOf(doubt!);
  const at = stretch.findIndex((one) => one.is === "phrase" && one.head?.means === "door");
  const [link, way, next] = [stretch[at - 1], stretch[at], stretch[at + 1]];
  return (
    at > from &&
    at <= from + 4 &&
    isA(link, "preposition", "in", "near", "by", "through", "to") &&
    textOf(link) !== "for" &&
    way?.is === "phrase" &&
    way.determiners.includes("the") &&
    (next ? next === other && textOf(other) === "reads" : !other)
  );
}

/** A well "which predates the building" is not put in it. */
function isOtherSpace(chunk: ProseChunk, at: number, stretch: ChunkRun): boolean {
  return (
    chunk.is === "phrase" && chunk.head?.is === "space" && isA(stretch[at - 1], "verb", "does")
  );
}

/** The stretch before this one was an aside, which keeps its doubts to itself. */
function isResumed(stretch: ChunkRun): boolean {
  const [verb] = bodyOf(stretch);
  return (
    isMark(stretch[0], ")") ||
    (linkOf(stretch)?.is === "mark" ? isFinite(verb) : textOf(verb).startsWith("remain"))
  );
}

/** "Nothing fancy here, just a desk." */
function isPreamble([first, ...rest]: ChunkRun, next: ChunkRun): boolean {
  return (
    /^(?:not|nothing)$/.test(textOf(first)) &&
    !rest.some(({ is }) => is === "verb") &&
    bodyOf(next)[0]?.is === "phrase"
  );
}

/**
 * The offset up to which a clause stands, in spite of the doubt at `at` in this stretch. `earlier`
 * is what comes before the stretch, or null if that is a statement in itself.
 */
function keptBefore(
  stretch: ChunkRun,
  at: number,
  earlier: readonly ChunkRun[] | null,
  denial: number,
): number {
  const doubt = stretch[at]!;
  const [subject] = earlier?.[0] ?? stretch;
  const isCounted = subject?.is === "phrase" && subject.count !== null;
  // "Six goblins will arrive" has none here, but "this round room was a chapel" is round still.
  if (denial < doubt.start)
    return isCounted && subject === stretch[0] && stretch[1]?.start === denial ? 0 : denial;
  if (isMark(doubt, QUOTES) || isA(doubt, "doubt", "shows")) return doubt.start;
  if (isA(doubt, "doubt", "unsure", "maybe") && isPointedOut(stretch.slice(0, at)))
    return doubt.start;
  if (isBeside(stretch, at)) return doubt.start;
  if (isA(doubt, "doubt", "hearsay"))
    return earlier?.length !== 0 && !isTag(stretch) ? stretch[0]!.start : 0;
  // "The six orcs who built it" are set apart by what is cut, and "a door, to the east, was…" is its subject.
  const isOfSubject = isRelative(stretch)
    ? isCounted && subject.determiners.includes("the") && stretch[0]!.is !== "mark"
    : earlier?.length !== 1 && isFinite(bodyOf(stretch)[0]);
  return earlier && isOfSubject ? 0 : stretch[0]!.start;
}

/** Whether a doubt is about something other than its stretch's subject, which is plainly here. */
function isBeside(stretch: ChunkRun, at: number): boolean {
  const [before, doubt] = [stretch[at - 1], stretch[at]!];
  const verb = stretch.slice(0, at).find(isFinite);
  const isActing = isA(before, "verb") && !isA(before, "verb", "is");
  // "Four statues hold maps", and "five goblins argue about a map".
  if (isA(doubt, "doubt", "picture"))
    return isA(before, "verb", "has") || isA(before, "preposition", "with", "near");
  // "Five goblins swap stories", and "five goblins mutter by the fire".
  if (isA(doubt, "doubt", "hearsay", "myth"))
    return isActing || (at === 1 && before?.is === "phrase" && before.count !== null);
  // "Five goblins guard what the monks had."
  return (
    verb?.is === "verb" &&
    VERBS.test(textOf(doubt)) &&
    (before?.is === "phrase" || isA(before, "joint", "it"))
  );
}

/** "Six goblins can fit in the boat" puts none here. */
function isOffer(subject: ProseChunk | undefined, verb: ProseChunk): boolean {
  return (
    subject?.is === "phrase" &&
    subject.count !== null &&
    !subject.head &&
    /^(?:can|must|may)$/.test(textOf(verb))
  );
}

function isDoubt(chunk: ProseChunk): boolean {
  return chunk.is === "doubt" ? !isA(chunk, "doubt", "if", "time") : isMark(chunk, QUOTES);
}

/** "Six statues stand here, their heads missing" says that of something else. */
function isSequel(stretch: ChunkRun, before: readonly ProseChunk[]): boolean {
  const isOfObject = isA(stretch[0], "joint", "which") && before.at(-1)?.is !== "bearing";
  const isOfRoom = before[0]?.is === "phrase" && isA(before[0].head, "space", "room");
  if (isOfRoom && isA(bodyOf(stretch)[0], "preposition", "with")) return true;
  const [first] = bodyOf(stretch);
  if (before.some(isFinite))
    return first?.is === "phrase" || (isOfObject && !isWayPhrase(before.at(-1)!));
  // So does "six pillars, their paint gone", but "two missing" and "its frame bricked up" don't.
  const isPart = first?.is === "phrase" && !first.head && first.determiners.includes("its");
  const isLoss = stretch.some((chunk) => /^(?:missing|gone)$/.test(textOf(chunk)));
  return isPart && isLoss && before.length > 0 && isMark(stretch[0], ",");
}

function isTag(stretch: ChunkRun): boolean {
  const [first] = bodyOf(stretch);
  if (first?.is === "word" ? first.text.endsWith("ing") : isA(first, "doubt", "if")) return false;
  if (textOf(first) === "dass") return false;
  return (
    linkOf(stretch)?.is === "mark" ||
    (textOf(linkOf(stretch)) === "so" && isA(stretch.at(-1), "doubt", "hearsay"))
  );
}

/** "These six orcs" and "the six orcs here" are here, whatever they once were. */
function isPointedOut([subject, next, more]: ChunkRun): boolean {
  if (subject?.is !== "phrase" || more) return false;
  if (next) return subject.determiners.includes("the") && isA(next, "space", "here");
  return (
    subject.determiners.includes("these") ||
    (subject.determiners.includes("this") && subject.head?.is === "space")
  );
}

/** A quotation that closes in its sentence leaves the next one alone. */
function startsTale(sentence: readonly ProseChunk[], doubt: ProseChunk): boolean {
  const rest = sentence.slice(sentence.indexOf(doubt) + 1);
  return doubt.is !== "mark" || !rest.some((chunk) => isMark(chunk, QUOTES));
}
