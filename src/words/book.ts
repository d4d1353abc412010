import type { Phrases } from "./words.js";

export const BOOK_WORDS = {} as const satisfies Phrases<string>;
