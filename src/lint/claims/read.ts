/*
 * Reads a paragraph into typed claims about its room. Words become terms (`terms.ts`), nouns gather
 * their adjectives (`noun-phrases.ts`), doubtful parts of each clause are cut away (`doubts.ts`),
 * and each noun takes what is said of it (`walk/`). Here the mentions become claims. Nothing here
 * knows the map.
 */
import type { LightClaim, RoomClaim } from "./claim.js";
import { countClaim } from "./count-claims.js";
import { plainPartOf } from "./doubts.js";
import { measureClaims } from "./measure-claims.js";
import {
  isDefinite,
  isThisRoom,
  type Discourse,
  type Mention,
  type SentenceSetting,
} from "./mention.js";
import { nameClaimsIn } from "./names.js";
import { chunksOf } from "./noun-phrases.js";
import { countsTwice, sceneOf } from "./scene.js";
import { isA, termsOf, type ProseTerm, type ReadingContext } from "./terms.js";
import { mentionsIn } from "./walk/walk.js";
import { wayClaims } from "./way-claims.js";
import type { WordTable } from "./word-table.js";

/** In terms. A longer sentence is no plain statement, and reading it would be slow. */
const LONGEST_SENTENCE = 80;

const BESIDES =
  /^(?:besides|plus|apart|aside|addition|excluding|not|dazu|ausser|outre|además|aparte)$/;

/** `lead` is the heading or the line that introduces the paragraph. */
export function readClaims(text: string, lead: string, context: ReadingContext): RoomClaim[] {
  const { table } = context;
  const sentences = termsOf(text, context).filter(
    ({ length }) => length > 0 && length <= LONGEST_SENTENCE,
  );
  const claims: RoomClaim[] = sentences.flatMap(nameClaimsIn);
  if (lead && termsOf(lead, context).flat().some(turnsAway)) return claims;

  const discourse: Discourse = {
    topics: [],
    label: null,
    bearings: [],
    isAdrift: false,
    isFirst: true,
  };
  const hasRest = sentences.some((terms) => terms.some(tellsOfRest));
  const read: [Mention, SentenceSetting][] = [];
  let [isInTale, isUnderCase] = [false, false];
  for (const whole of sentences) {
    const sentence = /^\s?\?/.test(text.slice(whole.at(-1)!.end)) ? beforeQuestion(whole) : whole;
    if (sentence.length === 0) continue;
    // A tale goes on until a sentence says "here".
    if (
      isInQuotes(text, sentence) ||
      (isInTale && !sentence.some((term) => isA(term, "space", "here")))
    )
      continue;
    const plain = plainPartOf(chunksOf(sentence, table));
    const clauses =
      isUnderCase || isOrder(sentence)
        ? plain.clauses.map((clause) => ({
            ...clause,
            condition: isUnderCase
              ? ("framing" as const)
              : (clause.condition ?? ("loose" as const)),
          }))
        : plain.clauses;
    // A run-in heading such as "Tactics." holds for the rest of its paragraph.
    isUnderCase ||= sentence.length <= 2 && !!clauses[0]?.condition;
    const setting = {
      isAdrift: discourse.isAdrift,
      isShared: hasRest || sentence.some(sharesOut) || countsTwice(sentence),
      isHere: sentence.some(putsHere),
      hasMore:
        sentence.some(({ text }) => BESIDES.test(text)) && sentence.some(({ is }) => is === "way"),
      hasCandles: sentence.some(({ text }) => text.startsWith("cand")),
      scene: sceneOf(sentence, table),
    };
    for (const mention of mentionsIn(clauses, discourse, table)) read.push([mention, setting]);
    isInTale ||= plain.startsTale;
    discourse.isAdrift ||= sentence.some((term) => isA(term, "thing", "cage", "cupboard", "tent"));
  }
  for (const [mention, setting] of read)
    if (!mention.isVoid && (!mention.isGranted || isDefinite(mention)))
      claims.push(...claimsOf(mention, setting, table));
  // After "A crawlway leads east", the ceiling may well be the crawlway's.
  const tunnel = read.find(([{ head }]) => isA(head, "way", "passage", "stairs"))?.[0].phrase;
  return claims.filter(({ type, start }) => type !== "height" || !tunnel || start < tunnel.start);
}

/** "There are five, which is fine?" asks only about the last part. */
function beforeQuestion(sentence: readonly ProseTerm[]): readonly ProseTerm[] {
  const at = sentence.findLastIndex(
    (term, i) => term.text === "," && isA(sentence[i + 1], "joint", "which", "so"),
  );
  return sentence.slice(0, Math.max(0, at));
}

function isInQuotes(text: string, sentence: readonly ProseTerm[]): boolean {
  return (text.slice(0, sentence[0]?.start).match(/(?<!\d)["“”„«»]/g)?.length ?? 0) % 2 === 1;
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

/** "Two statues stand here", but not "two statues here are hollow". */
function putsHere(term: ProseTerm, at: number, terms: readonly ProseTerm[]): boolean {
  return isA(term, "space", "here") && !(at > 0 && isA(terms[at + 1], "verb", "is", "has"));
}

/** "On each side", but not "six pillars, each carved" or "7 hp each". */
function sharesOut(term: ProseTerm, at: number, terms: readonly ProseTerm[]): boolean {
  const [before, next] = [terms[at - 1], terms[at + 1]];
  return (
    isA(term, "determiner", "each") &&
    before?.is !== "mark" &&
    !!next &&
    next.is !== "mark" &&
    !isA(next, "preposition", "of")
  );
}

/** "The others", or the bare number of "and two keep watch". */
function tellsOfRest(term: ProseTerm, at: number, terms: readonly ProseTerm[]): boolean {
  if (isA(term, "determiner", "its")) return isA(terms[at - 1], "joint", "and");
  if (term.is !== "count") return isA(term, "determiner", "other");
  const isJoined = isA(terms[at - 1], "joint", "and") || isA(terms[at - 1], "doubt", "if");
  return (
    isJoined &&
    (term.means === 1 || !terms.slice(at + 1, at + 3).some(({ text }) => text.endsWith("s")))
  );
}

function* claimsOf(
  mention: Mention,
  setting: SentenceSetting,
  table: WordTable,
): Generator<RoomClaim> {
  const { head, said } = mention;
  if (head?.is === "way") yield* wayClaims(mention, head.means, setting);
  const count = countClaim(mention, setting);
  if (count) yield count;
  if (mention.figures.length > 0 && (!setting.isAdrift || isThisRoom(mention)))
    yield* measureClaims(mention, table);
  if (!isThisRoom(mention)) return;
  for (const term of said) {
    const { start, end } = term;
    if (term.is === "form") {
      const isRough = said.some((other) => isA(other, "quality", "rough"));
      yield { type: "form", form: term.means, isRough, start, end };
    }
    // "This dark hall" may be only a mood.
    const isMood =
      /^(?:dark|bright)$/.test(term.text) && end <= mention.phrase.end && head!.means !== "here";
    if (term.is === "light" && !isMood)
      yield {
        type: "light",
        isLit: term.means === "lit",
        strength: strengthOf(term, setting),
        start,
        end,
      };
  }
}

function strengthOf({ text }: ProseTerm, { hasCandles }: SentenceSetting): LightClaim["strength"] {
  if (text.startsWith("dim")) return "dim";
  return /^(?:brightly|brilliantly|bright light)/.test(text) && !hasCandles ? "bright" : null;
}
