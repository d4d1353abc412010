/* Between lexer and parser: finds the noun, folds synonyms and habits, and gives each word its type. */
import type { IToken, TokenType } from "chevrotain";
import { IDIOMS } from "./everyday.js";
import { FIRST_WORDS } from "./first-release.js";
import { DASH } from "./patterns.js";
import { foldPhrases, joined, retype } from "./phrases.js";
import * as T from "./tokens.js";
import { CLAUSES, NOUNS, type ClauseArgument, type Noun } from "./vocabulary.js";
import {
  compassPointOf,
  FILLERS,
  isAnchor,
  isClause,
  isNoun,
  spell,
  SPELLINGS,
  SUFFIXES,
} from "./words.js";

/** A word's `payload` is its spelling in the vocabulary, or its lower case if it has none. */
export interface Lexeme extends IToken {
  payload?: string;
}

export interface ClassifiedStatement {
  readonly noun: Noun | null;
  /** Null where the noun goes without saying: `round 30` is a room. */
  readonly head: Lexeme | null;
  /** All but the noun and the fillers. */
  readonly tokens: Lexeme[];
}

const KEYWORDS: Record<ClauseArgument, TokenType> = {
  length: T.TakesQuantity,
  size: T.TakesQuantity,
  number: T.TakesQuantity,
  points: T.TakesPosition,
  position: T.TakesPosition,
  word: T.TakesWord,
  target: T.TakesTarget,
  stops: T.TakesStops,
  legs: T.TakesLegs,
  arrival: T.TakesArrival,
  text: T.TakesText,
  things: T.TakesThings,
  nothing: T.Word,
};

const LEADING_DASH = new RegExp(`^${DASH}`);
const SIGN = new RegExp(`^(?:\\+|${DASH})$`);
/** After these clauses, a noun is the clause's own. */
const NAMES_NOUN = new Set(["by", "on", "beside", "behind", "with"]);
const ROOM_FORMS = new Set(["round", "octagonal", "polygon"]);

export function classify(lexed: readonly IToken[]): ClassifiedStatement {
  const said = lexed.map(({ image }) => image.toLowerCase()).filter((word) => !FILLERS.has(word));
  const idiom = IDIOMS.get(said.join(" "));
  if (idiom) return { noun: idiom[0], head: null, tokens: [joined(lexed, idiom[1])] };
  // The author's own lights may be named with any word that the first release didn't have.
  const isLight = lexed.some(
    ({ image, tokenType }) => tokenType === T.Word && spell(image) === "light",
  );
  const words = foldWords(isLight ? lexed : foldPhrases(lexed), isLight);
  const head = findNoun(words);
  const noun = head ? (head.payload as Noun) : impliedNoun(words);
  const tokens: Lexeme[] = [];
  words.forEach((token, i) => {
    if (token === head) return;
    const before = words[i - 1];
    if (noun === "ceiling" && before?.tokenType === T.Measure && addRange(tokens, token)) return;
    if (noun === "floor" && SIGN.test(before?.image ?? "") && token.tokenType === T.Measure) {
      // `floor - 10`. The sign takes the place of the space.
      token.image = tokens.pop()!.image + token.image;
      token.startOffset--;
    }
    if (token.tokenType === T.Word)
      retype(token, typeOf(token.payload!, before, words[i + 1], noun));
    tokens.push(token);
  });
  return { noun, head, tokens };
}

export function endOf(token: IToken): number {
  return token.startOffset + token.image.length;
}

function foldWords(lexed: readonly Lexeme[], isLight: boolean): Lexeme[] {
  const words: Lexeme[] = [];
  for (const token of lexed) {
    const last = words.at(-1);
    if (token.tokenType === T.Target) foldPlace(words, token);
    else if (token.tokenType !== T.Word || token.payload) words.push(token);
    else {
      const word = (token.payload = spell(token.image));
      const pair = last?.tokenType === T.Word && pairOf(last, token);
      const isFiller = FILLERS.has(word) && (!isLight || FIRST_WORDS.has(word));
      if (pair) {
        last.image = last.image.padEnd(token.startOffset - last.startOffset) + token.image;
        last.payload = pair;
      } else if ((!isFiller || isSynonym(token)) && !(last && namesTarget(last, word)))
        words.push(token);
    }
  }
  return words;
}

/** Such as `partition`, which is a `wall` and no filler. */
function isSynonym({ image, payload }: Lexeme): boolean {
  return !image.toLowerCase().startsWith(payload!);
}

/** Two words that are one, such as `trap door`. Either may have a meaning alone, as in `rope bridge`. */
function pairOf(first: Lexeme, second: Lexeme): string | undefined {
  return (
    SPELLINGS.get(`${first.image} ${second.image}`.toLowerCase()) ??
    SPELLINGS.get(`${first.payload} ${second.payload}`)
  );
}

/** The `room` of `to room 2`, and the `key` of `locked with key "…"`. */
function namesTarget({ tokenType, payload = "" }: Lexeme, word: string): boolean {
  if (tokenType !== T.Word) return false;
  if (payload === "locked") return word === "key";
  return T.BEFORE_TARGET.has(word) && isClause(payload) && CLAUSES[payload].takes === "target";
}

/** `to the north` and `in the middle` name no room. A lone letter does. */
function foldPlace(words: Lexeme[], target: Lexeme): void {
  const word = target.payload ?? spell(target.image);
  const last = words.at(-1);
  if (last && last.payload !== "level" && target.image.length > 1 && isAnchor(word)) {
    if (last.payload === "in") last.payload = "at";
    else if (last.payload === "to") words.pop();
    retype(target, T.Word).payload = word;
  }
  words.push(target);
}

/** The first noun, but `steps` and `floor` give way to an exit, and `river` to any other. */
function findNoun(words: readonly Lexeme[]): Lexeme | null {
  const nouns = words.filter(
    ({ payload = "" }, i) =>
      isNoun(payload) &&
      (payload === "light" || !NAMES_NOUN.has(words[i - 1]?.payload ?? "")) &&
      (words[i - 1]?.tokenType !== T.Measure || words[i - 2]?.payload !== "with"),
  );
  // The author's own light may share its name with a newer noun, as in `forge light`.
  const light = nouns.find(({ payload }) => payload === "light");
  if (light && !FIRST_WORDS.has(nouns[0]!.image.toLowerCase())) return light;
  const first = nouns.find(({ payload }) => payload !== "river") ?? nouns[0];
  const hatch = nouns.find(({ payload }) => payload === "trapdoor");
  if (hatch && (first!.payload === "floor" || first!.payload === "ceiling")) return hatch;
  if (first?.payload !== "steps" && first?.payload !== "floor") return first ?? null;
  return nouns.find(({ payload }) => NOUNS[payload as Noun].family === "exit") ?? first;
}

/** `round 30`, `30 ft square` and `20x30` are rooms. */
function impliedNoun(words: readonly Lexeme[]): Noun | null {
  const first = words[0]?.payload ?? "";
  const isSize =
    (words[1]?.tokenType === T.Times || words[1]?.payload === "square") &&
    words.every(
      ({ payload }) => payload === undefined || SPELLINGS.has(payload) || SUFFIXES.has(payload),
    );
  return isSize || ROOM_FORMS.has(first) ? "room" : null;
}

/** `10-40`, `10 – 40` and `10 to 40`. Whether it took the token. */
function addRange(tokens: Lexeme[], token: Lexeme): boolean {
  if (!LEADING_DASH.test(token.image) && token.payload !== "to") return false;
  tokens.push(retype({ ...token }, T.Dash));
  if (token.tokenType === T.Measure) {
    tokens.push({ ...token, image: token.image.slice(1), startOffset: token.startOffset + 1 });
  }
  return true;
}

function typeOf(
  word: string,
  before: Lexeme | undefined,
  after: Lexeme | undefined,
  noun: Noun | null,
): TokenType {
  if (before?.tokenType === T.TakesWord) return T.Word;
  if (before?.tokenType === T.Measure && isSuffix(word, before, after, noun)) return T.Suffix;
  // Any other word may be the name of a light.
  if (noun === "light" && word !== "at" && word !== "radius" && word !== "to") return T.Word;
  // In `window north 3 along`, the wall is already named.
  if (
    word === "along" &&
    noun &&
    NOUNS[noun].family === "exit" &&
    !compassPointOf(after?.payload ?? "")
  )
    return T.Word;
  if (isClause(word)) return KEYWORDS[CLAUSES[word].takes];
  return compassPointOf(word) ? T.Direction : T.Word;
}

function isSuffix(
  word: string,
  before: Lexeme,
  after: Lexeme | undefined,
  noun: Noun | null,
): boolean {
  // Of a shape it is the form, and the 4 of `4 square pillars` is no size.
  if (word === "square")
    return !!noun && !NOUNS[noun].adjectives.includes(word) && /^[\d.].*\D$/.test(before.image);
  if (isClause(word)) return SUFFIXES.has(word) && after?.tokenType !== T.Measure;
  // A passage that is `high` starts high on its wall.
  return SUFFIXES.has(word) && !(word === "high" && noun && NOUNS[noun].family === "exit");
}
