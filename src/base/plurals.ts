/* Creatures' names, whatever their case and number. */
import { NUMBER_WORDS } from "../../grammar/everyday.js";
import { getOrInsert } from "./once.js";

/** From a plural's ending to its singular's. The first that fits a word is the likeliest in English. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<!hu|sha|ro)men$/, "man"],
  [/(?<=\b[ml])ice$/, "ouse"],
  [/(?<=child)ren$|(?<=\box)en$/, ""],
  [/(?<=g)eese$/, "oose"],
  [/(?<=fung|mag|ub|cul|op|cact)i$/, "us"],
  [/(?<=cyclop)es$/, "s"],
  [/(?<=l|ar|thie)ves$/, "f"],
  [/(?<=[nw]i)ves$/, "fe"],
  [/(?<!zomb|pix|nix|brown|gen|faer|kelp|valkyr)ies$/, "y"],
  [/(?<=ch|sh|ss|[^a]x|her[o]|[^ao]us)es$/, ""],
  [/(?<![su])s$/, ""],
  // The rest serve German, French and Spanish as well.
  [/es$/, ""],
  [/s$/, ""],
  [/(?<=a)ux$/, "l"],
  [/(?<=u)x$|(?<=a)e$|(?<=e)n$/, ""],
];

/** German plurals, which would join English names that differ. */
const GERMAN_ENDINGS = [/e$/, /en$/, /er$/].map((ending) => [ending, ""] as const);

function fold(name: string): string[] {
  const plain = name.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return plain
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .split(/[\s‐‑-]+/)
    .filter(Boolean);
}

/** A count or an article, as in "three ghouls". */
const COUNT = new RegExp(
  String.raw`^(?:\d[\dd+-]*(?: ?[x×])?|d\d+|an?|the|${[...NUMBER_WORDS.keys()].join("|")}) (?=\S)`,
  "i",
);

/** The name itself first, then each singular that it may be the plural of, and then those with no count. */
export function spellingsOf(name: string, lang: string): string[] {
  const names = new Set([name, name.replace(COUNT, "")]);
  return [...new Set([...names].flatMap((one) => singularsOf(fold(one), lang)))];
}

function singularsOf(words: string[], lang: string): string[] {
  const endings = lang.startsWith("de") ? [...ENDINGS, ...GERMAN_ENDINGS] : ENDINGS;
  const singulars = endings.flatMap(([ending, singular]) => {
    if (!words.some((word) => ending.test(word))) return [];
    const all = words.map((word) =>
      word.length > 3 || word === "men" ? word.replace(ending, singular) : word,
    );
    // English has one plural in a name, as in "men-at-arms"; other languages make all words agree.
    return [...all.flatMap((word, i) => (word === words[i] ? [] : [words.with(i, word)])), all];
  });
  return [words, ...singulars].map((spelling) => spelling.join(" "));
}

/** A good guess, for English: "giant rat" for "giant rats", and "eye of flame" for "eyes of flame". */
export function singularOf(name: string): string {
  return name.replace(/[^\s-]+(?= of |-at-|$)/, (word) => {
    const rule = ENDINGS.slice(0, -4).find(([ending]) => ending.test(word));
    return rule ? word.replace(...rule) : word;
  });
}

/** Finds what is named, by any of its names' spellings. Those spelt just so come first. */
export class NameIndex<Named extends { readonly name: string }> {
  readonly #exact = new Map<string, Named[]>();
  readonly #loose = new Map<string, Named[]>();
  readonly #found = new Map<string, readonly Named[]>();

  constructor(
    all: readonly Named[],
    private readonly lang: string,
  ) {
    for (const named of all) {
      spellingsOf(named.name, lang).forEach((spelling, i) =>
        getOrInsert(i === 0 ? this.#exact : this.#loose, spelling, () => []).push(named),
      );
    }
  }

  find(name: string): readonly Named[] {
    if (this.#exact.size === 0) return [];
    return getOrInsert(this.#found, name, () => {
      const spellings = spellingsOf(name, this.lang);
      const exact = spellings.flatMap((spelling) => this.#exact.get(spelling) ?? []);
      const uncounted = fold(name.replace(COUNT, "")).join(" ");
      return [...exact, ...(this.#loose.get(uncounted) ?? [])];
    });
  }
}
