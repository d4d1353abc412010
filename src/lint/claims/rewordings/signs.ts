/* The pieces that patterns are written with. */

export type Rewording = readonly [pattern: string, order: string];

export const a = (is: string, meanings = "\\S*"): string => `(?:${is}:(?:${meanings}) )`;
export const by = (meanings: string): string => a("preposition", meanings);
export const IS = a("verb", "is");
export const COMMA = a("mark", ",");
export const OPEN = a("mark", "\\(");
export const CLOSE = a("mark", "\\)");
export const UNKNOWN = `(?:${a("word")}|${a("noun")}|${a("joint", "it|which")})`;
export const WAY = `${a("way")}(?:${by("in|to|of")}?${a("bearing")})?`;
export const PLACE = a("place");
export const ROOM = a("space", "room");
export const HOLLOW = a("thing", "water|river|chasm|well|moat|pit");
export const LENGTH = a("length");
/** "Splits the floor from east to west,". */
export const ACROSS = `${a("(?:word|verb)")}(?:${by("in|through|near|from|to")}|${a("extent")}|${ROOM}|${a("noun", "floor|middle|centre|center")}|${a("bearing")}|${a("side")})+${COMMA}`;
/** Anyone at all: somebody in particular may go on by ways of their own. */
export const TRAVELLER = `(?:${a("(?:word|noun|joint)", "characters?|creatures?|party|players|anyone|whoever|you|it")}${a("joint", "which")}?)`;
export const END = `(?=$|${a("mark")}|${a("joint")})`;
