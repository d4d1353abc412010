/*
 * Everyday phrases of several words. Each is given its `payload` here, before `classify` drops the
 * small words that tell it apart.
 */
import type { IToken } from "chevrotain";
import type { Lexeme } from "./classify.js";
import { NUMBER_WORDS, RELATIONS, TIMBERS } from "./everyday.js";
import * as T from "./tokens.js";
import { NOUNS, type Family } from "./vocabulary.js";
import { isDirection, isNoun, spell } from "./words.js";

/** How many tokens a phrase takes, and the one word that they are; with none, they are skipped. */
type Folded = readonly [length: number, payload?: string];

/** `words` has each token's spelling, with `#` for a number. */
type PhraseFolder = (
  words: readonly string[],
  at: number,
  lexed: readonly Lexeme[],
) => Folded | false;

const ARTICLES = new Set(["a", "an", "the"]);

export function retype(token: Lexeme, type: IToken["tokenType"]): Lexeme {
  token.tokenType = type;
  token.tokenTypeIdx = type.tokenTypeIdx!;
  return token;
}

/** One word that covers them all. */
export function joined(tokens: readonly Lexeme[], payload: string, type = T.Word): Lexeme {
  const { startOffset } = tokens[0]!;
  const image = tokens.reduce(
    (all, one) => all.padEnd(one.startOffset - startOffset) + one.image,
    "",
  );
  return retype({ ...tokens[0]!, image, payload }, type);
}

function isOf(family: Family, word = ""): boolean {
  return isNoun(word) && NOUNS[word].family === family;
}

function pastArticle(words: readonly string[], at: number): number {
  return ARTICLES.has(words[at] ?? "") ? at + 1 : at;
}

/** `on the dais`, `next to the table` and `with 4 chairs`, after another feature or a creature. */
const relation: PhraseFolder = (words, at, lexed) => {
  const clause = RELATIONS.get(words[at]!);
  if (!clause || words[at - 1] === "opens") return false;
  // `wall with shelves` is about the shelves.
  const isPlaced = (word: string, i: number): boolean =>
    (isOf("feature", word) && !/^wall$/i.test(lexed[i]!.image)) ||
    (clause !== "with" && isOf("creature", word));
  if (!words.slice(0, at).some(isPlaced)) return false;
  const end = pastArticle(words, words[at + 1] === "to" ? at + 2 : at + 1);
  const noun = clause === "with" && words[end] === "#" ? end + 1 : end;
  const isNamed =
    isOf("feature", words[noun]) || isOf("feature", spell(words.slice(noun, noun + 2).join(" ")));
  // In `on the wall`, it is the room's own.
  return isNamed && words[noun] !== "wall" && [end - at, clause];
};

/** `in a corner`, `in the corners`, `in each corner` and `in the alcoves`. */
const corners: PhraseFolder = (words, at) => {
  if (words[at] !== "in" && words[at] !== "at") return false;
  const isEach = words[at + 1] === "each" || words[at + 1] === "every";
  const end = isEach ? at + 2 : pastArticle(words, at + 1);
  if (words[end] === "alcove" && at > 0) return [end + 1 - at, "in the alcoves"];
  if (words[end] !== "corner" && words[end] !== "corners") return false;
  if (words[at] === "at" && words[end + 1] !== undefined && words[end] === "corner") return false;
  return [end + 1 - at, isEach || words[end] === "corners" ? "in the corners" : "in a corner"];
};

/** The `one` of `4 braziers, one in each corner` is no second count. */
const oneEach: PhraseFolder = (words, at, lexed) => {
  const nooks = words[at] === "one" && corners(words, at + 1, lexed);
  return nooks && [nooks[0] + 1, nooks[1]];
};

/** `north east corner`. */
const corner: PhraseFolder = (words, at) =>
  words[at + 2] === "corner" &&
  /^(?:north|south) (?:east|west)$/.test(`${words[at]} ${words[at + 1]}`) &&
  words[at - 1] !== "facing" && [2, spell(words[at]! + words[at + 1]!)];

/** Of an exit: `10 feet from the west corner`. */
const fromEnd: PhraseFolder = (words, at) => {
  if (words[at] !== "from" || words[at - 1] !== "#") return false;
  const side = pastArticle(words, at + 1);
  const isBand = words[side + 1] === "to" && isDirection(words[pastArticle(words, side + 2)] ?? "");
  if (!isDirection(words[side] ?? "") || isBand) return false;
  return words.some((word) => isOf("exit", word)) && [side + 1 - at, `from ${words[side]}`];
};

/** The `of` of `tower 20 in the ne corner of 4`. */
const ofHost: PhraseFolder = (words, at) =>
  words[at] === "of" &&
  T.namesHost(words.slice(0, at)) &&
  words.slice(at + 1).some((word) => !T.BEFORE_TARGET.has(word)) && [1, "in"];

/** The `in` of `in 2 rows`, `in diameter` and `in the floor`, and all of `of the room`. */
const idle: PhraseFolder = (words, at) => {
  const next = pastArticle(words, at + 1);
  if (words[at] === "of") return words[next] === "room" && at > 0 && [next + 1 - at];
  const object = words[words[next] === "#" ? next + 1 : next] ?? "";
  const isIdle = words[at] === "in" && words[at - 1] !== "opens";
  return isIdle && /^(?:rows|diameter|floor|ceiling|roof)$/.test(object) && [1];
};

/** `barrel x3`, and the sign of `3x barrel`. */
const times: PhraseFolder = (words, at) => {
  if (words[at] !== "×") return false;
  if (words[at - 1] === "#") return isOf("feature", words[at + 1]) && [1];
  return words[at + 1] === "#" && isOf("feature", words[at - 1]) && [1, "count"];
};

/** `open to below`, and `open to the floor below`. */
const openBelow: PhraseFolder = (words, at) => {
  if (words[at] !== "open" || words[at + 1] !== "to") return false;
  const next = pastArticle(words, at + 2);
  const last = /^(?:floor|room|hall)$/.test(words[next] ?? "") ? next + 1 : next;
  return words[last] === "below" && [last + 1 - at, "void"];
};

/** `wall` is a filler, unless the statement is about nothing else. */
const innerWall: PhraseFolder = (words, at) => {
  const isPlace = (word: string): boolean =>
    isDirection(word) || /^(?:on|against|along|in|at|#|polygon)$/.test(word);
  if (words[at] !== "wall" || words.slice(0, at).some((word) => isNoun(word) || isPlace(word)))
    return false;
  if (words.includes("round") || words.includes("octagonal")) return false;
  const isPaired = [words.slice(at - 1, at + 1), words.slice(at, at + 2)].some(
    (pair) => pair.length > 1 && isNoun(spell(pair.join(" "))),
  );
  return !isPaired && words.every((word) => word === "wall" || !isNoun(word)) && [1, "wall"];
};

/** The `to` between a partition's points. */
const onward: PhraseFolder = (words, at) =>
  words[at] === "to" &&
  words[at + 1] === "#" &&
  words[words.indexOf("from") + 1] === "#" &&
  words.includes("from") && [1];

/** `along the walls`, and `around the edge`. */
const allRound: PhraseFolder = (words, at, lexed) => {
  if (words[at] !== "along" && words[at] !== "around") return false;
  const next = pastArticle(words, words[at + 1] === "all" ? at + 2 : at + 1);
  const rim = words[at] === "along" ? /^(?:walls|edges)$/i : /^(?:edges?|room|perimeter)$/i;
  const isOfFeature = words.some((word) => isOf("feature", word));
  return (
    isOfFeature &&
    next === words.length - 1 &&
    rim.test(lexed[next]!.image) && [next + 1 - at, "around"]
  );
};

/** The `oak` of `oak door` and `oak table` is no tree. */
const timber: PhraseFolder = (words, at, lexed) => {
  const next = words[at + 1] ?? "";
  if (words[at] !== "tree") return false;
  const isFurniture =
    TIMBERS.has(lexed[at]!.image.toLowerCase()) &&
    isOf("feature", next) &&
    !/^(?:tree|wall)$/.test(next);
  return (isFurniture || /^(?:door|gate|double)$/.test(next)) && [1, "wooden"];
};

/** What a door is anyway, unless it says otherwise; and the `back` of `back door`. */
const usualDoor: PhraseFolder = (words, at, lexed) => {
  if (lexed[at]!.tokenType !== T.Word) return false;
  const word = words[at]!;
  if (/^(?:front|back|main)$/.test(word))
    return /^(?:door|double|gate|stairs)$/.test(words[at + 1] ?? "") && [1];
  const opposite = word === "unlocked" ? "locked" : /^(?:closed|shut)$/.test(word) && "open";
  if (!opposite || words.includes(opposite)) return false;
  return words.some((one) => /^(?:door|gate|portcullis|trapdoor|window|chest)$/.test(one)) && [1];
};

const PHRASES = [
  allRound,
  timber,
  usualDoor,
  openBelow,
  innerWall,
  onward,
  relation,
  corners,
  oneEach,
  corner,
  fromEnd,
  ofHost,
  idle,
  times,
];

/** `one way` and `one in each` count nothing. */
function isIdiom(lexed: readonly Lexeme[], at: number): boolean {
  const words = lexed.slice(at, at + 3).map(({ image }) => spell(image));
  return words[1] === "way" || /^one (?:in|at) (?:each|every)$/.test(words.join(" "));
}

export function foldPhrases(lexed: readonly Lexeme[]): Lexeme[] {
  const words = lexed.map((token, i) => {
    const word = spell(token.image);
    const number = NUMBER_WORDS.get(word);
    if (number && token.tokenType === T.Word && !isIdiom(lexed, i))
      retype(token, T.Measure).payload = String(number);
    return token.tokenType === T.Measure ? "#" : token.tokenType === T.Times ? "×" : word;
  });
  const tokens: Lexeme[] = [];
  for (let at = 0; at < lexed.length;) {
    let folded: Folded | false = false;
    for (const fold of PHRASES) folded ||= fold(words, at, lexed);
    const [length, payload] = folded || [1];
    const token = lexed[at]!;
    if (!folded) tokens.push(token);
    else if (payload) {
      const type = token.tokenType === T.Target ? T.Target : T.Word;
      tokens.push(joined(lexed.slice(at, at + length), payload, type));
      // After `in` and `next to`, the lexer took the noun for a room's number.
      const next = lexed[at + length];
      if (next?.tokenType === T.Target && payload !== "in") retype(next, T.Word);
    }
    at += length;
  }
  return tokens;
}
