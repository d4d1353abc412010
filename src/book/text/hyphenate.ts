import { createRequire } from "node:module";

/** The offsets at which a word of letters alone may be broken. */
export type Hyphenator = (word: string) => readonly number[];

/** The least letters before and after a break. */
const [BEFORE, AFTER] = [2, 3];
const SOFT_HYPHEN = "\u00ad";

type Patterns = (word: string) => string;

/** The patterns load when a line first needs them. A language with none is never hyphenated. */
export function hyphenatorFor(lang: string): Hyphenator {
  const known = new Map<string, number[]>();
  let patterns: Patterns | undefined;
  return (word) => {
    let offsets = known.get(word);
    if (!offsets) {
      const lower = word.toLowerCase();
      const syllables =
        lower.length === word.length ? (patterns ??= load(lang))(lower).split(SOFT_HYPHEN) : [];
      let at = 0;
      offsets = syllables
        .map((syllable) => (at += syllable.length))
        .filter((offset) => offset >= BEFORE && offset <= word.length - AFTER);
      known.set(word, offsets);
    }
    return offsets;
  };
}

function load(lang: string): Patterns {
  const require = createRequire(import.meta.url);
  const [language, region] = lang.toLowerCase().split("-");
  for (const name of [`${language}-${region}`, language!]) {
    if (!/^[a-z]{2,3}(?:-[a-z]{2,8})?$/.test(name)) continue;
    try {
      return (require(`hyphen/${name}/index.js`) as { hyphenateSync: Patterns }).hyphenateSync;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  return (word) => word;
}
