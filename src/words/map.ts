import type { Phrases } from "./words.js";

export const MAP_WORDS = {} as const satisfies Phrases<string>;
