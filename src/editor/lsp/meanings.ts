import { classify } from "../../../grammar/classify.js";
import { tokenize } from "../../../grammar/tokens.js";
import { CLAUSES, NOUNS, type Noun } from "../../../grammar/vocabulary.js";
import { isClause, meaningOf, SPELLINGS } from "../../../grammar/words.js";

/** A half-typed statement's words in their usual spellings, with `"` for each text in quotes. */
export function wordsIn(text: string): string[] {
  const written = text.toLowerCase().match(/["“„][^"“”]*["“”]|[^\s,:]+/g) ?? [];
  return written.map((word) => (/^["“„]/.test(word) ? '"' : (SPELLINGS.get(word) ?? word)));
}

/** Null until it is written: `round` may yet become a pit. */
export function nounIn(text: string): Noun | null {
  const { noun, head } = classify(tokenize(text));
  return head ? noun : null;
}

/** A word's meaning and an example, in Markdown. It is read as a noun only if it is the statement's. */
export function aboutWord(word: string, isNoun: boolean): string | undefined {
  const noun = word as Noun;
  // Any other noun will do, to ask for the word's other sense.
  const meaning = meaningOf(word, isNoun ? noun : "maze");
  const example = isNoun ? NOUNS[noun].example : isClause(word) ? CLAUSES[word].example : null;
  return meaning && `${meaning}.${example ? `\n\n\`${example}\`` : ""}`;
}
