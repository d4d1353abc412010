/* Other ways to give the room's light or its shape. */
import { a, by, COMMA, END, IS, ROOM, UNKNOWN, type Rewording } from "./signs.js";

export const LIGHTS: readonly Rewording[] = [
  // "The orcs keep the room dark."
  [`^${UNKNOWN}?${a("(?:word|noun)", "keeps?")}(${ROOM})(${a("light", "dark")})${END}`, "1 is 2"],
  // "Lamps keep the room well lit", and "cast bright light across the chamber".
  [
    `^(?:${UNKNOWN}|${a("counted")}|${a("thing")}|${a("verb", "blocks")})*(${ROOM})${a("word")}?(${a("light", "lit")})$`,
    "1 is 2",
  ],
  [
    `^.*${a("(?:word|noun)", "casts?|sheds?|throws?|spills?|pours?")}(${a("light", "lit")})(?:${by("to|through|near|in")}|${a("extent")})(${ROOM})$`,
    "2 is 1",
  ],
  // "Light: bright", "shape: round", and "lamps blaze, filling the room with light".
  [
    `^${a("word", "light|lighting|illumination|shape")}${a("mark", ":")}(${a("(?:light|form)")})${END}`,
    "here is 1",
  ],
  [`^${a("word", "everything")}(?=${IS}${a("word")}?${by("in")}${a("light")}$)`, "here"],
  [
    `^(?:${UNKNOWN}|${a("counted")}|${a("thing")}|${by("in")}|${a("side")})+${COMMA}${a("word", "filling|flooding|bathing")}(${ROOM})${by("in")}?(${a("light", "lit")})$`,
    "1 is 2",
  ],
];
