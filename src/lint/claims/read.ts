/*
 * Reads a paragraph into typed claims about its room. Words become terms (`terms.ts`), doubtful
 * ones are cut away (`doubts.ts`), nouns gather their adjectives (`noun-phrases.ts`) and then the
 * rest of their sentence (`walk/`). Here the mentions become claims. Only the word tables
 * know a language, and nothing here knows the map.
 */
import type { LightClaim, RoomClaim } from "./claim.js";
import { countClaim } from "./count-claims.js";
import { opensWithCase, plainPartOf } from "./doubts.js";
import { factsApart, withoutOpener, withoutSequel } from "./main-clause.js";
import { isThisRoom, type Discourse, type Mention, type SentenceSetting } from "./mention.js";
import { nameClaimsIn } from "./names.js";
import { chunksOf } from "./noun-phrases.js";
import { reworded } from "./rewordings/index.js";
import { countsTwice, sceneOf } from "./scene.js";
import { bareSizeOf, sizeClaimOf } from "./sizes.js";
import { isA, termsOf, type ProseTerm, type ReadingContext } from "./terms.js";
import { mentionsIn } from "./walk/walk.js";
import { wayClaims } from "./way-claims.js";

/** In terms. A longer sentence is no plain statement, and reading it would be slow. */
const LONGEST_SENTENCE = 80;

const BESIDES =
  /^(?:besides|plus|apart|aside|addition|excluding|not|dazu|ausser|outre|además|aparte)$/;

/** `lead` is the heading or the line that introduces the paragraph. */
export function readClaims(text: string, lead: string, context: ReadingContext): RoomClaim[] {
  const sentences = withHeadingJoined(
    termsOf(text, context).map(withoutOpener).flatMap(factsApart),
  ).filter(({ length }) => length > 0 && length <= LONGEST_SENTENCE);
  const claims: RoomClaim[] = sentences.flatMap(nameClaimsIn);
  if (lead && termsOf(lead, context).flat().some(turnsAway)) return claims;
  if (!lead) claims.push(...bareSizeOf(sentences[0] ?? []));

  const discourse: Discourse = { topic: null, isAdrift: false, isFirst: true };
  const hasRest = sentences.some((terms) => terms.some(tellsOfRest));
  const read: [Mention, SentenceSetting][] = [];
  let [isInTale, isUnderCase] = [false, false];
  for (const sentence of sentences) {
    if (/^\s?\?/.test(text.slice(sentence.at(-1)?.end))) continue;
    // A tale goes on until a sentence says "here".
    if (
      isInQuotes(text, sentence) ||
      (isInTale && !sentence.some((term) => isA(term, "space", "here")))
    )
      continue;
    const { terms, startsTale, ...plain } = plainPartOf(sentence, context.table);
    const isFramed = isUnderCase || opensWithCase(sentence, context.table);
    const isConditional = plain.isConditional || isFramed || isOrder(sentence);
    // A run-in heading such as "Tactics." holds for the rest of its paragraph.
    isUnderCase ||= sentence.length <= 2 && plain.isConditional;
    const isShared = hasRest || sentence.some(sharesOut) || countsTwice(sentence);
    const isTimed = withoutSequel(sentence).some(
      (term) => isA(term, "doubt", "time") && !/^(?:anyone|whoever)$/.test(term.text),
    );
    const isHere = sentence.some(putsHere);
    const setting = {
      isConditional,
      isAdrift: discourse.isAdrift,
      isShared,
      isHere,
      isTimed,
      isFramed,
      hasMore:
        sentence.some(({ text }) => BESIDES.test(text)) && sentence.some(({ is }) => is === "way"),
      isBound: isBound(sentence),
      hasCandles: sentence.some(({ text }) => text.startsWith("cand")),
      scene: sceneOf(sentence, context.table),
    };
    const { topic } = discourse;
    const known = topic?.said.length;
    const chunks = reworded(chunksOf(terms));
    for (const mention of mentionsIn(chunks, discourse)) {
      read.push([mention, setting]);
      const isSized = isThisRoom(mention) && mention.role === "subject" && !isConditional;
      const size = isSized && sizeClaimOf(mention.phrase, chunks);
      if (size) claims.push(size);
    }
    if (isConditional && topic) topic.said.length = known!;
    isInTale ||= startsTale;
    discourse.isAdrift ||= terms.some((term) => isA(term, "thing", "cage", "cupboard", "tent"));
  }
  for (const [mention, setting] of read)
    if (!mention.isVoid) claims.push(...claimsOf(mention, setting));
  return claims;
}

function isInQuotes(text: string, sentence: readonly ProseTerm[]): boolean {
  return (text.slice(0, sentence[0]?.start).match(/(?<!\d)["“”„«»]/g)?.length ?? 0) % 2 === 1;
}

/** "East door. Locked." is read as "East door: locked." */
function withHeadingJoined(sentences: ProseTerm[][]): ProseTerm[][] {
  const [first, second, ...rest] = sentences;
  const isHeading =
    (first?.length === 1 && /^(?:light|lighting|illumination)$/.test(first[0]!.text)) ||
    (first?.some(({ is }) => is === "bearing") &&
      first.every(({ is }) => is === "bearing" || is === "way"));
  if (!isHeading || !second || isA(second[0], "determiner", "the", "this")) return sentences;
  const { end } = first!.at(-1)!;
  const colon: ProseTerm = { is: "mark", means: ":", text: ":", start: end, end };
  return [[...first!, colon, ...second], ...rest];
}

/** "Pull the lever and the door is locked." */
function isOrder(sentence: readonly ProseTerm[]): boolean {
  const isJoined = sentence.some((term) => isA(term, "joint", "and"));
  return isJoined && sentence[0]!.is === "word" && isA(sentence[1], "determiner", "the");
}

function isBound(sentence: readonly ProseTerm[]): boolean {
  const end = sentence.find(({ is, means }) => is === "joint" || is === "mark" || means === "if");
  return end?.is === "doubt" && end.text !== "without";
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

function* claimsOf(mention: Mention, setting: SentenceSetting): Generator<RoomClaim> {
  const { head, said } = mention;
  if (head?.is === "way") yield* wayClaims(mention, head.means, setting);
  const count = countClaim(mention, setting);
  if (count) yield count;
  // Tides move water, but a fall is as deep whoever takes it.
  if (setting.isConditional && !isA(head ?? undefined, "thing", "chasm", "well")) return;
  // "Bones fill the pit 3 feet deep" gives the depth of the bones.
  const isOwn = mention.role === "subject" || !mention.phrase.determiners.includes("the");
  const isHollow =
    head?.is === "thing" && (isOwn || said.some(({ end }) => end < mention.phrase.end));
  for (const term of said) {
    const { start, end } = term;
    if (term.is === "length" && isHollow && !setting.isAdrift)
      yield { type: "depth", kind: head.means, measure: term.means, start, end };
    if (!isThisRoom(mention)) continue;
    if (term.is === "form") {
      const isRough = said.some((other) => isA(other, "quality", "rough"));
      yield { type: "form", form: term.means, isRough, start, end };
    }
    // "This dark hall" may be only a mood.
    const isMood = /^(?:dark|bright)$/.test(term.text) && end <= mention.phrase.end;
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
