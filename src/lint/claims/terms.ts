/* Each word or set phrase becomes a term, with the part that it plays. */
import { getOrInsert, oncePer } from "../../base/once.js";
import { sentencesOf, type ProseMeasure, type ProseToken } from "../prose/sentences.js";
import type { Bearing, NamedPlace, TextRange } from "./claim.js";
import { isSortOfRoom, spaceMeant } from "./room-nouns.js";
import { sensesOf, type WordSense, type WordTable } from "./word-table.js";

type OwnSense =
  | { readonly is: "word" | "mark"; readonly means: string }
  | { readonly is: "count"; readonly means: number }
  | { readonly is: "length"; readonly means: ProseMeasure }
  | { readonly is: "bearing"; readonly means: Bearing }
  | { readonly is: "place"; readonly means: NamedPlace };

export type ProseTerm = (WordSense | OwnSense) &
  TextRange & {
    readonly text: string;
    readonly isPlural?: boolean;
    /** Its words are a room's name as well. */
    readonly name?: NamedPlace;
  };

/** A number after one of these counts nothing. */
const FIGURES = /^(?:dc|ac|hp|hd|cr|sg|dd|cd|level)$/;

/** Phrases by their words. */
export class PhraseIndex<Value> {
  /** For the first words of each phrase: what they become with each word that may follow. */
  readonly #longer = new Map<string, Map<string, string>>();

  constructor(readonly values: ReadonlyMap<string, Value>) {
    values.forEach((_, phrase) => {
      for (let text = phrase, gap; (gap = text.lastIndexOf(" ")) >= 0; text = text.slice(0, gap))
        getOrInsert(this.#longer, text.slice(0, gap), () => new Map()).set(
          text.slice(gap + 1),
          text,
        );
    });
  }

  /** The longest phrase that starts at a token. */
  match(tokens: readonly ProseToken[], at: number): { text: string; length: number } | null {
    let best = null;
    let text: string | undefined = tokens[at]!.word;
    for (let length = 1; text !== undefined; length++) {
      if (this.values.has(text)) best = { text, length };
      text =
        at + length < tokens.length
          ? this.#longer.get(text)?.get(tokens[at + length]!.word)
          : undefined;
    }
    return best;
  }
}

export const phrasesOf = oncePer((table: WordTable) => new PhraseIndex(sensesOf(table)));

/** What a paragraph is read with. Names are as `nameKey` gives them. */
export interface ReadingContext {
  readonly table: WordTable;
  readonly names: PhraseIndex<unknown>;
  readonly ownName: string;
  /** The last word of the name of each room next door. */
  readonly nouns: readonly string[];
}

/** A room's name as the reader meets it: in tokens, and without its article. */
export function nameKey(name: string, table: WordTable): string {
  const tokens = tokenised(name, table).flat();
  const first = tokens.length > 1 ? phrasesOf(table).match(tokens, 0) : null;
  const hasArticle = first && phrasesOf(table).values.get(first.text)!.means === "the";
  return tokens
    .slice(hasArticle ? first.length : 0)
    .map(({ word }) => word)
    .join(" ");
}

/** In `text`, `¶` stands for a reference to another room, and `§` for one to this room. */
export function termsOf(text: string, context: ReadingContext): ProseTerm[][] {
  return tokenised(text, context.table).map((tokens) =>
    withBearings(tagged(tokens, text, context), context.table),
  );
}

function tokenised(text: string, table: WordTable): ProseToken[][] {
  const sentences = sentencesOf(text, table.measures);
  const { compounds } = table;
  if (!compounds) return sentences;
  const { values } = phrasesOf(table);
  const divide = (token: ProseToken): ProseToken[] => {
    const word = token.word.replaceAll("ß", "ss");
    const first = values.has(word) ? undefined : compounds.exec(word)?.[0];
    if (!first || !values.has(word.slice(first.length))) return [{ ...token, word }];
    return [first, word.slice(first.length)].map((part) => ({ ...token, word: part }));
  };
  return sentences.map((tokens) => tokens.flatMap(divide));
}

function tagged(
  tokens: readonly ProseToken[],
  source: string,
  context: ReadingContext,
): ProseTerm[] {
  const { table, names, ownName } = context;
  const phrases = phrasesOf(table);
  const terms: ProseTerm[] = [];
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at]!;
    const match = phrases.match(tokens, at);
    // With no hyphen, "la porte sud est barrée" has no southeast.
    const isVerb = match?.text.endsWith(" est") && source[token.end] === " ";
    const phrase = isVerb ? null : match;
    const named = names.match(tokens, at);
    const isName =
      named !== null &&
      named.length >= (phrase?.length ?? 1) &&
      mayBeName(
        source[token.start]!,
        terms.at(-1),
        phrase?.length === named.length && phrases.values.get(phrase.text)!.means !== "named",
      );
    const { text, length } = (isName ? named : phrase) ?? { text: token.word, length: 1 };
    const { start } = token;
    const { end } = tokens[at + length - 1]!;
    const sense = phrases.values.get(text);
    at += length;
    if (!isName) {
      const { is, means } = sense ?? senseOf(token);
      const isPlural = sense?.isPlural;
      const space = spaceMeant(text, sense, terms, [tokens[at], tokens[at + 1]], context);
      const last = terms.at(-1);
      // "The Five Doors" is a title.
      const isTitled = source[start] !== token.word[0] && last?.means === "the";
      // "Tell-tale" and "dream-catcher" cast no doubt.
      const isGlued =
        is === "doubt" &&
        means !== "sham" &&
        length === 1 &&
        (source[start - 1] === "-" || source[end] === "-") &&
        !!table.lastWords;
      if (isGlued) terms.push({ is: "word", means: text, text, start, end });
      else if (
        is === "count" &&
        (last?.text === "rm" || (source[start - 1] === "#" && isA(last, "verb", "goes")))
      ) {
        const range = { start: last!.text === "rm" ? terms.pop()!.start : start, end };
        terms.push({ is: "place", means: { by: "number", text, ...range }, text: "¶", ...range });
      } else if (is === "compass" && text.length === 1 && source[start] === text)
        terms.push({ is: "word", means: text, text, start, end });
      else if (space) terms.push({ is: "space", means: space, isPlural: false, text, start, end });
      else if (is === "count" && (isTitled || FIGURES.test(last?.text ?? "")))
        terms.push({ is: "word", means: text, text, start, end });
      else if (is === "number") terms.push({ is: "count", means: Number(means), text, start, end });
      else if (is !== "filler") terms.push({ is, means, isPlural, text, start, end } as ProseTerm);
      continue;
    }
    const name: NamedPlace = { by: "name", text, start, end };
    // Only German gives every noun a capital, so elsewhere "the Forge" is the room.
    const isRoom = sense?.is === "thing" && !table.compounds && text !== ownName;
    if (sense && sense.is !== "space" && !isRoom) terms.push({ ...sense, ...name, name });
    else if (text !== ownName) terms.push({ is: "place", means: name, ...name, name });
    // In the room called Idol, "the idol" is an idol.
    else if (
      source[start] === token.word[0] &&
      length === 1 &&
      !isSortOfRoom(text, sense) &&
      table.lastWords
    )
      terms.push({ is: "word", means: text, ...name, name });
    else terms.push({ is: "space", means: "room", isPlural: false, ...name, name });
  }
  return terms;
}

/** "The kitchen" may be the Kitchen, but "the well" and "the hall" need their capitals. */
function mayBeName(initial: string, before: ProseTerm | undefined, isCommon: boolean): boolean {
  const isCapital = initial !== initial.toLowerCase();
  if (isCommon) return isCapital && before !== undefined;
  if (before?.is === "determiner") return before.means === "the" || before.means === "this";
  return isCapital || before?.is === "preposition";
}

function senseOf({ word, number, measure, start, end }: ProseToken): OwnSense | WordSense {
  if (measure) return { is: "length", means: measure };
  if (number !== undefined) return { is: "count", means: number };
  if (word === "¶") return { is: "place", means: { by: "reference", text: word, start, end } };
  if (word === "§") return { is: "space", means: "here", isPlural: false };
  return { is: word.length > 1 || /\p{L}/u.test(word) ? "word" : "mark", means: word };
}

/** Joins each compass point to its "wall" or "end", on whichever side the language puts it. */
function withBearings(terms: readonly ProseTerm[], { east, headFirst }: WordTable): ProseTerm[] {
  const joined: ProseTerm[] = [];
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at]!;
    const next = terms[at + 1];
    // "Le mur est humide" and "la puerta este guardia" have no east, though "al este vive" has.
    const isLinking =
      ["side", "way"].includes(terms[at - 1]?.is ?? "") &&
      ["word", "quality", "state", "thing", "space", "way"].includes(next?.is ?? "");
    const isEast =
      term.text === east?.word &&
      !isLinking &&
      (east.after.includes(terms[at - 1]?.text ?? "") ||
        !next ||
        next.is === "mark" ||
        (next.is === "verb" && next.means !== "going"));
    const point = isEast ? "east" : term.is === "compass" ? term.means : null;
    if (!point) {
      joined.push(term);
      continue;
    }
    let side = next?.is === "side" ? terms[++at] : undefined;
    const back = joined.findLastIndex(({ is }) => is !== "preposition" && is !== "determiner");
    if (!side && joined[back]?.is === "side" && (headFirst || back < joined.length - 1))
      side = joined.splice(back)[0];
    const start = Math.min(term.start, side?.start ?? Infinity);
    const end = Math.max(term.end, side?.end ?? 0);
    const as = side?.is === "side" ? side.means : "heading";
    joined.push({ is: "bearing", means: { point, as, start, end }, text: term.text, start, end });
  }
  return joined;
}

/** Whether a term is of a class, and has one of the meanings if any are given. */
export function isA<Class extends ProseTerm["is"]>(
  term: { readonly is: string; readonly means?: unknown } | null | undefined,
  is: Class,
  ...meanings: (ProseTerm & { is: Class })["means"][]
): boolean {
  return term?.is === is && (meanings.length === 0 || (meanings as unknown[]).includes(term.means));
}
