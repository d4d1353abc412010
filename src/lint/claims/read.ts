/*
 * Reads a paragraph into typed claims about its room. Words become terms (`terms.ts`), terms fall into
 * phrases and verbs (`chunks.ts`), doubtful parts of each clause are cut away (`doubts.ts`),
 * and each noun takes what is said of it (`walk/`). Here the mentions become claims. Nothing here
 * knows the map.
 */
import { chunksOf } from "./chunks.js";
import type { RoomClaim } from "./claim.js";
import { tellsOfChange, type Condition } from "./conditions.js";
import { countClaim } from "./count-claims.js";
import { lastThatMayClaim } from "./cues.js";
import { plainPartOf } from "./doubts.js";
import { lookClaims } from "./look-claims.js";
import { measureClaims } from "./measure-claims.js";
import { isDefinite, isThisRoom, type Discourse, type Mention } from "./mention.js";
import { nameClaimsIn } from "./names.js";
import { mentionsRest, settingOf } from "./setting.js";
import { isA, termsOf, type ProseTerm, type ReadingContext } from "./terms.js";
import { mentionsIn } from "./walk/walk.js";
import { wayClaims } from "./way-claims.js";
import type { WordTable } from "./word-table.js";

interface Reading {
  readonly mention: Mention;
  readonly sentence: readonly ProseTerm[];
  /** An earlier sentence has brought up another space. */
  readonly isAdrift: boolean;
}

/** In terms. A longer sentence is no plain statement, and reading it would be slow. */
const LONGEST_SENTENCE = 80;
const CAPTIONS = /^(?:shape|description|layout|overview)$/;
/** After a figure, the mark stands for inches. */
const QUOTES = /(?<!\d)["“”„«»]/g;

/** `lead` is the heading or the line that introduces the paragraph. */
export function readClaims(text: string, lead: string, context: ReadingContext): RoomClaim[] {
  const { table } = context;
  const sentences = termsOf(text, context).filter(
    ({ length }) => length > 0 && length <= LONGEST_SENTENCE,
  );
  const claims: RoomClaim[] = sentences.flatMap(nameClaimsIn);
  const told = sentences.slice(0, lastThatMayClaim(sentences) + 1);
  if (told.length === 0 || (lead && termsOf(lead, context).flat().some(turnsAway))) return claims;

  let hasRest: boolean | undefined;
  let [isInTunnel, isByDais] = [false, false];
  for (const { mention, sentence, isAdrift } of readingsOf(told, text, table)) {
    const { head, phrase, figures } = mention;
    // After "A crawlway leads east", the ceiling may well be the crawlway's.
    isInTunnel ||= isA(head, "way", "passage", "stairs");
    if (mention.isVoid || (mention.isGranted && !isDefinite(mention))) continue;
    // Steps that follow a dais may only climb it.
    isByDais ||= isA(head, "thing", "dais", "throne");
    if (isByDais && isA(head, "way", "steps") && mention.route.length === 0) continue;
    if (head?.is === "way") claims.push(...wayClaims(mention, head.means, isAdrift));
    const count =
      phrase.count !== null &&
      !mention.isGranted &&
      !isAdrift &&
      countClaim(mention, settingOf(sentence, (hasRest ??= mentionsRest(sentences)), table));
    if (count) claims.push(count);
    if (figures.length > 0 && (!isAdrift || isThisRoom(mention)))
      for (const claim of measureClaims(mention, sentence, table))
        if (claim.type !== "height" || !isInTunnel) claims.push(claim);
    if (isThisRoom(mention)) claims.push(...lookClaims(mention, sentence));
  }
  return claims;
}

/** All are read before any is judged, since a later sentence may add to a mention. */
function readingsOf(
  sentences: readonly (readonly ProseTerm[])[],
  text: string,
  table: WordTable,
): Reading[] {
  const discourse: Discourse = {
    topics: [],
    label: null,
    isUnderLabel: false,
    bearings: [],
    isAdrift: false,
    isFirst: true,
  };
  const readings: Reading[] = [];
  let [isInTale, isUnderCase, isChanged] = [false, false, false];
  let [from, quotes] = [0, 0];
  for (const whole of sentences) {
    const [{ start }, { end }] = [whole[0]!, whole.at(-1)!];
    quotes += text.slice(from, start).match(QUOTES)?.length ?? 0;
    from = start;
    const asked = /^\s?\?/.test(text.slice(end, end + 2)) ? beforeQuestion(whole) : whole;
    const sentence = discourse.isFirst ? afterCaption(asked) : asked;
    // A tale goes on until a sentence says "here".
    const isTold = isInTale && !sentence.some((term) => isA(term, "space", "here"));
    if (sentence.length === 0 || isTold || quotes % 2 === 1) continue;
    const isLoose = isChanged || isOrder(sentence);
    const given: Condition = isUnderCase ? "framing" : isLoose ? "loose" : null;
    // A last "out" is filler, and so lies past the sentence's end.
    isChanged ||= tellsOfChange(text.slice(start, end + " out".length));
    const { clauses, startsTale } = plainPartOf(chunksOf(sentence, table), given);
    // A run-in heading such as "Tactics." holds for the rest of its paragraph.
    isUnderCase ||= sentence.length <= 2 && !!clauses[0]?.condition;
    const { isAdrift } = discourse;
    for (const mention of mentionsIn(clauses, discourse, table))
      readings.push({ mention, sentence, isAdrift });
    isInTale ||= startsTale;
    discourse.isAdrift ||= sentence.some((term) => isA(term, "thing", "cage", "cupboard", "tent"));
  }
  return readings;
}

/** After "Layout:" or "Shape.", the text opens as if it had no label. */
function afterCaption(sentence: readonly ProseTerm[]): readonly ProseTerm[] {
  if (!CAPTIONS.test(sentence[0]?.text ?? "") || (sentence[1] && sentence[1].text !== ":"))
    return sentence;
  return sentence.slice(2);
}

/** "There are five, which is fine?" asks only about the last part. */
function beforeQuestion(sentence: readonly ProseTerm[]): readonly ProseTerm[] {
  const at = sentence.findLastIndex(
    (term, i) => term.text === "," && isA(sentence[i + 1], "joint", "which", "so"),
  );
  return sentence.slice(0, Math.max(0, at));
}

/** "Pull the lever and the door is locked." */
function isOrder(sentence: readonly ProseTerm[]): boolean {
  const isJoined = sentence.some((term) => isA(term, "joint", "and"));
  return (
    isJoined &&
    sentence[0]!.is === "word" &&
    !/^(?:okay|oh)$/.test(sentence[0]!.text) &&
    isA(sentence[1], "determiner", "the")
  );
}

function turnsAway(term: ProseTerm): boolean {
  return term.is === "doubt" || term.is === "place" || isA(term, "space", "part");
}
