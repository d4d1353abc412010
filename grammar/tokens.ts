import { createToken, Lexer, type IToken, type TokenType } from "chevrotain";
import { DASH, DIGITS, FOOT_MARK, INCHES, OPENING_QUOTE, QUOTED, UNIT } from "./patterns.js";
import { ROOM_NUMBER } from "./room-number.js";
import { NOUNS } from "./vocabulary.js";
import { isNoun, spell } from "./words.js";

type Guard = (before: readonly IToken[]) => boolean;

/** Each token matches by a function, which spares Chevrotain analysing its pattern at start-up. */
function lexed(
  name: string,
  source: string,
  { guard, flags = "i" }: { guard?: Guard; flags?: string } = {},
): TokenType {
  const pattern = new RegExp(source, `${flags}y`);
  const exec = (text: string, offset: number, before: IToken[]): RegExpExecArray | null => {
    if (guard && !guard(before)) return null;
    pattern.lastIndex = offset;
    return pattern.exec(text);
  };
  const group = name === "Space" ? { group: Lexer.SKIPPED } : {};
  return createToken({ name, pattern: exec, line_breaks: false, ...group });
}

/** A kind of word: `classify` gives these out, by the vocabulary. */
function assigned(name: string): TokenType {
  return createToken({ name, pattern: Lexer.NA });
}

/** Words that may stand between `to` and its target. */
export const BEFORE_TARGET: ReadonlySet<string> = new Set(["the", "room", "area", "hall"]);

/** Whether an `of` after these words names a room, as in `tower 20 in the ne corner of 4`. */
export function namesHost(words: readonly string[]): boolean {
  const noun = words.find(isNoun);
  return (
    /^(?:corner|center)$/.test(words.at(-1) ?? "") && !!noun && NOUNS[noun].clauses.includes("in")
  );
}

/** A target is one token, or `2-14`, `6.10`, `12m` and `E` would be read as something else. */
function expectsTarget(before: readonly IToken[]): boolean {
  const wordAt = (index: number): string => before[index]?.image.toLowerCase() ?? "";
  let last = before.length - 1;
  while (last > before.length - 3 && BEFORE_TARGET.has(wordAt(last))) last--;
  const word = wordAt(last);
  // A partition runs `from 0,10 to 20,10`.
  if (word === "to" && before.some((_, i) => wordAt(i) === "from" && /^\D?\d/.test(wordAt(i + 1))))
    return false;
  if (word === "to") return wordAt(0) !== "ceiling" || wordAt(1).startsWith("trap");
  if (word === "in") return wordAt(last - 1) !== "opens";
  if (word === "inside" || word === "within") return true;
  if (word === "of") return namesHost(before.slice(0, last).map(({ image }) => spell(image)));
  return word === "as" || (word === "level" && last === 0);
}

function isOfCreature(before: readonly IToken[]): boolean {
  return /^(?:monster|npc)s?$/i.test(before[0]?.image ?? "");
}

/** A patrol's rooms run on to the next word that is none of theirs. */
function expectsStop(before: readonly IToken[]): boolean {
  if (!isOfCreature(before)) return false;
  const last = before.findLast(
    ({ tokenType, image }) => tokenType !== Comma && !/^(?:and|the|rooms?|areas?)$/i.test(image),
  )!;
  return last.tokenType === Stop || /^patrol(?:s|ling)?$/i.test(last.image);
}

/** These say where a thing is, and name no room. A level may be called `roof` all the same. */
const NO_TARGET = String.raw`(?<!^\W*level\W+(?:the\s+)?)(?:(?:(?:an?|each|every)\s+)?(?:corners?|alcoves?|niches?|recess(?:es)?)|\w+\s+rows?|rows|diameter|floor|ceiling|roof)(?!:\w)`;
const NAME = String.raw`[^\s\u200b,()"“”„«»'‘]+`;
/** Of any script, with its accents. Near enough: it only decides how much of a strange word a fault marks. */
const LETTER = String.raw`[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff]`;
const SIGN = `(?:[+±]|${DASH})`;

/** An angle needs no unit, and is always clockwise. */
const AFTER_ANGLE = String.raw`(?:[°º]|deg(?:rees?)?\b|clockwise\b)(?<=(?:turned|rotated)\s+\S+(?:\s+[°a-z]+){0,2})`;

const Space = lexed("Space", String.raw`[\s\u200b:()]+|\.$|${AFTER_ANGLE}`);
export const Target = lexed(
  "Target",
  String.raw`(?!(?:the|room|area|hall|${NO_TARGET})\b)(?:level\s+${NAME},?\s+(?:room|area)\s+)?${NAME}(?<!\.)`,
  { guard: expectsTarget },
);
/** `4`, `2:14`, `"Nave"` or `2:"Nave"`. */
export const Stop: TokenType = lexed(
  "Stop",
  String.raw`(?:(?:rooms?|areas?)\s+)?(?:[\w.-]+:)?(?:${ROOM_NUMBER}(?!\w)|${QUOTED})`,
  { guard: expectsStop },
);
/** It takes in mistyped dice too, so that the reader can explain them. */
export const Dice = lexed(
  "Dice",
  String.raw`(?:\d[\d.]*[dw](?![a-z]{2})|[dw](?=[\d%]))[\w.%]*(?:\s*(?:[+×*]|x(?![a-z])|${DASH})\s*(?:\d\w*)?)*`,
  { guard: isOfCreature },
);
export const Measure = lexed(
  "Measure",
  String.raw`(?:\+|${DASH})?${DIGITS}(?:${FOOT_MARK}(?:${INCHES})?|(?:-|\s*)${UNIT})?`,
);
export const Times = lexed("Times", String.raw`[×*]|x(?![a-z])|by(?=\s*[\d.])`);
export const Code = lexed("Code", String.raw`[sc]?${SIGN}(?:\s?/\s?[sc]?${SIGN})?|s?[cf]/s?[cf]\b`);
export const Word = lexed("Word", `${LETTER}+(?:[-‐‑]${LETTER}+)*`, { flags: "" });
export const Comma = lexed("Comma", ",");
export const Quoted = lexed("Quoted", QUOTED);
export const Unclosed = lexed("Unclosed", `${OPENING_QUOTE}[^]*`);
const Stray = lexed("Stray", String.raw`[\ud800-\udbff]?[^]`);

export const Direction = assigned("Direction");
export const Suffix = assigned("Suffix");
/** Between the two ends of a range. */
export const Dash = assigned("Dash");
export const TakesQuantity = assigned("TakesQuantity");
export const TakesPosition = assigned("TakesPosition");
export const TakesWord = assigned("TakesWord");
export const TakesTarget = assigned("TakesTarget");
export const TakesStops = assigned("TakesStops");
export const TakesText = assigned("TakesText");
export const TakesThings = assigned("TakesThings");
export const TakesLegs = assigned("TakesLegs");
export const TakesArrival = assigned("TakesArrival");

const LEXED = [
  Space,
  Target,
  Stop,
  Dice,
  Measure,
  Times,
  Code,
  Word,
  Comma,
  Quoted,
  Unclosed,
  Stray,
];

export const TOKENS: TokenType[] = [
  ...LEXED,
  Direction,
  Suffix,
  Dash,
  TakesQuantity,
  TakesPosition,
  TakesWord,
  TakesTarget,
  TakesStops,
  TakesText,
  TakesThings,
  TakesLegs,
  TakesArrival,
];

let lexer: Lexer | undefined;

/** The tokens of one statement. It can't fail: what fits nothing is `Stray`. */
export function tokenize(text: string): IToken[] {
  lexer ??= new Lexer(LEXED, {
    positionTracking: "onlyOffset",
    safeMode: true,
    skipValidations: true,
  });
  return lexer.tokenize(text).tokens;
}
