/* Other ways to say how many are here. */
import { a, by, END, IS, UNKNOWN, type Rewording } from "./signs.js";

export const COUNTS: readonly Rewording[] = [
  // "The cook keeps seven crates here."
  [
    `^(?:${UNKNOWN}|${a("mark", "'")})*${a("(?:word|noun)", "keeps?|stores?|got|put")}(${a("counted")}${a("space", "here")})${END}`,
    "exists 1",
  ],
  // "Two goblins, Snik and Snak, are brothers", and "two goblins named Snik and Snak have keys".
  [
    `^(${a("counted")})(?:${UNKNOWN}|${a("mark", "[,()—–]")}|${a("joint", "and")}|${a("quality", "plain")}|${by("of|with")})+(?<!${a("joint")})(?=${a("verb", "is|has")})`,
    "1",
  ],
  // "Up to six goblins" is no count.
  [`${a("vertical", "up")}${by("to")}${a("counted")}.*`, ""],
  // "The bugbear has five kobolds with him."
  [
    `^${UNKNOWN}+${a("verb", "has")}(${a("counted")})${by("with|near")}${a("noun", "him|her")}`,
    "exists 1",
  ],
  // "Stationed here are six bandits."
  [
    `^${a("word", "stationed|quartered|posted|camped|gathered|\\w+ing")}(${a("space", "here")})${IS}(${a("counted")})`,
    "2 is 1",
  ],
];
