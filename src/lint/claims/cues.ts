/* Most paragraphs claim nothing, and need not be read. */
import { append } from "../../base/group.js";
import { oncePer } from "../../base/once.js";
import { phrasesOf, type ProseTerm } from "./terms.js";
import type { WordTable } from "./word-table.js";

/** The classes of which every claim has a word, unless it has a figure or a link to a room. */
const CUES = new Set(["way", "compass", "number", "form", "light"]);
/** A phrase goes by its last word that is none of these. */
const COMMON = /^(?:a|one|the|no|in|of|en|de|dans|le)$/;

const WORD = /[a-z\u00df-\u024f]+/g;

/** The words of each phrase that is a cue, under the one that it goes by. */
const cuesOf = oncePer((table: WordTable) => {
  const cues = new Map<string | undefined, string[][]>();
  const add = (phrase: string): void =>
    append(
      cues,
      phrase.split(" ").findLast((word) => !COMMON.test(word)),
      phrase.match(WORD) ?? [],
    );
  phrasesOf(table).values.forEach(({ is, means }, phrase) => {
    if (CUES.has(is) || means === "lights" || means === "sole" || means === "deep") add(phrase);
  });
  table.measures.numbers.forEach((value, phrase) => value > 1 && add(phrase));
  // Before an article, these are verbs.
  for (const verb of ["light", "lighting"]) add(verb);
  return cues;
});

/** A quick test, on the source, that no paragraph with a claim fails. */
export function mayClaim(source: string, table: WordTable): boolean {
  if (table.compounds || /\]\((?!https?:)|\||[(,] ?\[\[|\]\][,\s]*[(\p{L}]/u.test(source))
    return true;
  if (/\d/.test(source) && /(?<!\[\[\d{0,6})\d/.test(source)) return true;
  const cues = cuesOf(table);
  const words: string[] = source.toLowerCase().normalize().match(WORD) ?? [];
  const phrases = words.filter((word) => cues.has(word));
  if (phrases.length === 0) return false;
  // "Out" is no cue without the rest of "way out". Beside "one", which is nearly a cue, it will do.
  if (words.some((word) => table.measures.numbers.get(word) === 1)) return true;
  const present = new Set(words);
  return phrases.some((word) =>
    cues.get(word)!.some((phrase) => phrase.every((one) => present.has(one))),
  );
}

/** Its index, or -1. No sentence after it can make a claim, or add to one. */
export function lastThatMayClaim(sentences: readonly (readonly ProseTerm[])[]): number {
  let last = -1;
  let hasWay = false;
  for (const [at, sentence] of sentences.entries()) {
    for (const { is, means } of sentence) {
      hasWay ||= is === "way" || is === "bearing";
      const isCue =
        is === "count"
          ? means !== 1 || last >= 0
          : is === "way" ||
            is === "form" ||
            is === "light" ||
            is === "length" ||
            /^(?:lights?|lighting|sole)$/.test(means as string);
      if (
        isCue ||
        (hasWay &&
          (is === "state" ||
            is === "place" ||
            is === "bearing" ||
            means === "up" ||
            means === "down" ||
            means === "outside"))
      )
        last = at;
    }
  }
  return last;
}
