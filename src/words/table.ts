import type { Phrases } from "./words.js";

export const TABLE_WORDS = {} as const satisfies Phrases<string>;
