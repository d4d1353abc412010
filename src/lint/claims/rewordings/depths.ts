/* Other ways to say how deep water or a drop is. */
import { a, ACROSS, by, END, HOLLOW, IS, LENGTH, ROOM, UNKNOWN, type Rewording } from "./signs.js";

export const DEPTHS: readonly Rewording[] = [
  // "A fall into the chasm is 90 feet."
  [
    `^${a("verb", "down")}(?:${by("to")}|${a("vertical", "down")})(${a("thing", "chasm|well|pit")})${IS}(${LENGTH})${a("verb", "down")}?${END}`,
    "1 is 2 deep",
  ],
  // "Drops for 20 feet", "a drop of 20 feet", and "water fills it to a depth of 2 feet".
  [`(${a("verb", "down")})${by("near")}(?=${LENGTH})`, "1"],
  [`^.*${by("to")}(${HOLLOW})${IS}${a("verb", "down")}${by("of")}(${LENGTH})`, "1 is 2 deep"],
  [
    `^(${a("thing", "water")})${a("verb", "blocks")}(?:${ROOM}|${a("thing")})${by("to")}${a("extent", "depth")}(${LENGTH})`,
    "1 is 2 deep",
  ],
  // "A chasm splits the floor, dropping 50 feet", and "a pool fills the corner, 5 feet deep".
  [
    `^(${a("thing", "chasm|well")})${ACROSS}${a("word", "dropping|plunging|falling|plummeting")}(?=${LENGTH})`,
    "1 drops",
  ],
  [`^(${HOLLOW})${ACROSS}(?=${LENGTH}${a("extent", "deep")})`, "1 is"],
  // "It is a 90-foot drop into the chasm", and "the pit is a 20-foot drop".
  [
    `^${a("joint", "it")}${IS}(${LENGTH})${a("verb", "down")}${by("to")}(${a("thing", "chasm|well|pit")})$`,
    "2 is 1 deep",
  ],
  [`^(${a("thing", "chasm|well|pit")})${IS}(${LENGTH})${a("verb", "down")}$`, "1 is 2 deep"],
  // "They wade through two feet of water."
  [
    `^.*${a("(?:word|noun)", "wade|wades|wading")}${by("through")}(?=${LENGTH}${by("of")}${a("thing", "water")})`,
    "",
  ],
  // "The floor is under five feet of water."
  [
    `^(?:${a("noun", "floor")}|${ROOM})${IS}${a("word", "submerged|flooded|drowned")}?${by("behind")}(?=${LENGTH}${by("of")}${a("thing", "water")})`,
    "",
  ],
  // "Five feet of water", "the bottom of the chasm is 100 feet below", and the like.
  [
    `(?<!${by("in|near|from|behind|through")})(${LENGTH})${by("of")}(${a("thing", "water")})`,
    "2 1 deep",
  ],
  [
    `^(?:${a("noun", "bottom|floor")}${by("of")}|${a("extent", "depth")})(${HOLLOW})${IS}(${LENGTH})(?:${a("vertical", "down")}|${by("near")})?$`,
    "1 is 2 deep",
  ],
  [
    `(${LENGTH})(?:${a("verb", "down")}|${a("vertical", "down")})?${by("to")}${a("noun", "bottom")}${by("of")}(${HOLLOW})`,
    "2 1 deep",
  ],
  [
    `^${UNKNOWN}*${a("verb", "down")}?${by("to|in")}(${a("thing", "chasm|well|pit")})${a("verb", "down")}(${LENGTH})`,
    "1 is 2 deep",
  ],
  [
    `^(?:${UNKNOWN}|${a("space", "room")})(${a("thing", "water")})${by("to")}?(?:${a("extent", "depth")}(${LENGTH})|(${LENGTH})${a("extent", "deep")})`,
    "1 is 2 3 deep",
  ],
];
