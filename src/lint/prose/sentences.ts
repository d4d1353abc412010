/* Splits prose into sentences of plain words, with each length folded into one. */
import type { Units } from "../../base/units.js";
import type { MeasureLanguage } from "./language.js";

export interface ProseMeasure {
  readonly amount: number;
  /** Null for the bare sides of "30x40". */
  readonly unit: Units | null;
  /** It said "about". */
  readonly isRough: boolean;
}

/** `start` and `end` are offsets in the paragraph's text. A length's word is `¤`. */
export interface ProseToken {
  readonly word: string;
  readonly start: number;
  readonly end: number;
  readonly number?: number;
  readonly measure?: ProseMeasure;
}

/** A dice roll with its sum, a number, a word or a mark. A hyphen counts only between digits, as in a range. */
const TOKEN =
  /\d+[dw]\d+(?: ?[-+–−×x] ?\d+)*|\b[dw]\d+(?: ?[+×] ?\d+)+|\d+(?:[.,]\d+)*|(?<=\d['’′]? ?)x(?= ?\d)|\p{L}+|(?<=\d['’′]?)[-‑](?=\d)|[^\s\-‑¤]/giu;
const SPELLINGS = new Map(
  Object.entries({ "’": "'", "′": "'", "”": '"', "″": '"', x: "×", X: "×" }),
);
const STOPS = new Set([".", "!", "?", ";"]);
/** The stop after one of these ends no sentence. */
const SHORTENED = /^(?:rm|ceil|approx|diam?|sq|ht)$/;
/** After one of these and a number, a length is the end of a range or of a sum. */
const JOINERS = new Set(["-", "–", "to", "or", "bis", "oder", "à", "ou", "a", "o"]);
const COVERS = new Set(["under", "over"]);
const OPERATORS = new Set(["+", "/", "*", "×"]);

export function sentencesOf(text: string, language: MeasureLanguage): ProseToken[][] {
  const sentences: ProseToken[][] = [[]];
  for (const token of foldLengths(foldNumbers(tokensOf(text), language), language, text)) {
    const sentence = sentences.at(-1)!;
    if (!STOPS.has(token.word)) sentence.push(token);
    else if (token.word !== "." || !SHORTENED.test(sentence.at(-1)?.word ?? "")) sentences.push([]);
  }
  return sentences.filter((sentence) => sentence.length > 0);
}

function tokensOf(text: string): ProseToken[] {
  let end = 0;
  // Only spaces and hyphens lie between tokens, so each is the next of its spelling.
  return (text.match(TOKEN) ?? []).map((written) => {
    const start = text.indexOf(written, end);
    end = start + written.length;
    return { word: SPELLINGS.get(written) ?? written.toLowerCase(), start, end };
  });
}

/** "twenty five" becomes one token, with its number. */
function foldNumbers(
  tokens: readonly ProseToken[],
  { numbers, and }: MeasureLanguage,
): ProseToken[] {
  const folded: ProseToken[] = [];
  for (const token of tokens) {
    const value = numbers.get(token.word);
    if (value === undefined && token.word[0]! > "9") {
      folded.push(token);
      continue;
    }
    const isJoined = folded.at(-1)?.word === and;
    const last = folded.at(isJoined ? -2 : -1);
    const sum =
      value !== undefined && last && numbers.has(last.word) ? combine(last.number!, value) : null;
    if (sum === null) {
      const number = value ?? digitsOf(token.word);
      folded.push(number === undefined ? token : { ...token, number });
    } else {
      folded.length -= isJoined ? 2 : 1;
      folded.push({ ...last!, end: token.end, number: sum });
    }
  }
  return folded;
}

function combine(before: number, next: number): number | null {
  if (next === 100 || (before === 4 && next === 20)) return before * next;
  const room = before % 100 === 0 ? 100 : before % 20 === 0 ? 20 : before % 10 === 0 ? 10 : 0;
  return next < room ? before + next : null;
}

/** "1,000" and "1.000" are read two ways, so they are left alone. */
function digitsOf(word: string): number | undefined {
  return /^\d{1,6}(?:[.,]\d{1,2})?$/.test(word) ? Number(word.replace(",", ".")) : undefined;
}

function foldLengths(
  tokens: readonly ProseToken[],
  language: MeasureLanguage,
  text: string,
): ProseToken[] {
  const folded: ProseToken[] = [];
  const isBy = (word = ""): boolean => word === "×" || language.by.includes(word);
  for (let at = 0; at < tokens.length;) {
    const first = tokens[at]!.number === undefined ? null : readSide(tokens, at, language, text);
    const second =
      first && isBy(tokens[first.next]?.word)
        ? readSide(tokens, first.next + 1, language, text)
        : null;
    const unit = first?.unit ?? second?.unit ?? null;
    // A floor "under five feet of water" has about that much on it.
    const isCovered =
      first && tokens[first.next]?.word === "of" && COVERS.has(folded.at(-1)?.word ?? "");
    if (!first || (!second && unit === null) || (!isCovered && isPartOfMore(folded, language))) {
      folded.push(tokens[at++]!);
      continue;
    }
    const isRough = dropEnding(folded, language.hedges) || !!isCovered;
    dropEnding(folded, language.fillers);
    const tokenFor = ({ start, end, amount, unit: own }: MeasureSide): ProseToken => ({
      word: "¤",
      start,
      end,
      measure: { amount, unit: own ?? unit, isRough },
    });
    folded.push(tokenFor(first));
    if (second) folded.push({ ...tokens[first.next]!, word: "×" }, tokenFor(second));
    at = (second ?? first).next;
  }
  return folded;
}

interface MeasureSide {
  readonly amount: number;
  readonly unit: Units | null;
  readonly start: number;
  readonly end: number;
  /** The index of the token after it. */
  readonly next: number;
}

/** A number with its unit, if it has one: "20", "20 ft." or `7'6"`. */
function readSide(
  tokens: readonly ProseToken[],
  at: number,
  { units }: MeasureLanguage,
  text: string,
): MeasureSide | null {
  const { number, start } = tokens[at] ?? {};
  if (number === undefined || start === undefined) return null;
  // "This one's" has no foot in it.
  const isElided = tokens[at + 1]?.word === "'" && tokens[at + 2]?.word === "s";
  const unit = isElided ? null : (units.get(tokens[at + 1]?.word ?? "") ?? null);
  let [amount, next] = [number, at + (unit ? 2 : 1)];
  const inches = tokens[next]?.number;
  if (
    unit === "ft" &&
    inches !== undefined &&
    /^(?:"|inch|inches)$/.test(tokens[next + 1]?.word ?? "")
  ) {
    amount += inches / 12;
    next += 2;
  }
  const { word, end } = tokens[next - 1]!;
  // The stop of "20 ft. high" ends no sentence.
  if ((word === "ft" || word === "m") && /^\.\s*[-,)×a-z]/.test(text.slice(end, end + 4))) next++;
  return { amount, unit, start, end, next };
}

function isPartOfMore(before: readonly ProseToken[], { bounds }: MeasureLanguage): boolean {
  const last = before.at(-1);
  if (!last) return false;
  const isAmount = (token?: ProseToken): boolean =>
    token?.number !== undefined || token?.measure !== undefined;
  return (
    OPERATORS.has(last.word) ||
    (JOINERS.has(last.word) && isAmount(before.at(-2))) ||
    bounds.some((phrase) => endsWith(before, phrase) > 0)
  );
}

/** How many tokens the phrase takes, if they end with it. */
function endsWith(tokens: readonly ProseToken[], phrase: string): number {
  const words = phrase.split(" ");
  return words.every((word, i) => tokens.at(i - words.length)?.word === word) ? words.length : 0;
}

function dropEnding(tokens: ProseToken[], phrases: readonly string[]): boolean {
  const length = Math.max(...phrases.map((phrase) => endsWith(tokens, phrase)));
  tokens.length -= length;
  return length > 0;
}
