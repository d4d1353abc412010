import type { Phrases } from "./words.js";

export const PROSE_WORDS = {} as const satisfies Phrases<string>;
