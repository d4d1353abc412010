import { oncePer } from "../base/once.js";
import { PROSE_WORDS } from "../base/words/prose.js";
import { LANGUAGES, translator, type Translations } from "../base/words/words.js";
import type { Settings } from "./settings.js";

/**
 * A dungeon's own words, each as a pattern with no groups, for use with the `i` flag.
 * English is always understood, since many keys never state their `lang`.
 */
export interface Lexicon {
  /** Differs whenever the rest does. */
  readonly key: string;
  readonly room: string;
  readonly rooms: string;
  readonly level: string;
  readonly die: string;
  /** For a room or rooms in any language that is built in: a heading leaves no doubt. */
  readonly anyRoom: string;
  readonly anyLevel: string;
  /** After these, "room 20" starts a description. */
  readonly determiner: string;
  /** Before these, a number is a measure. */
  readonly unit: string;
  readonly and: string;
  readonly through: string;
}

/** Near enough to `\p{L}`, which takes milliseconds to compile. */
export const LETTER = "[a-z\\u00c0-\\u00d6\\u00d8-\\u1fff]";

/** French and Spanish say "la salle 12" of a room, so their definite articles don't count. */
const GRAMMAR = {
  determiner: [
    "a, an, the, this, that, each, every, another, any, one, other, next, same, which",
    "der, die, das, dem, den, des, ein, eine, einem, einen, einer, eines, diese, diesem, diesen, dieser, dieses, jene, jenem, jenen, jener, jede, jedem, jeden, jeder, jedes, anderen, nächsten, selben",
    "un, une, ce, cet, cette, ces, chaque, autre, même",
    "un, una, unos, unas, este, esta, estas, ese, esa, esas, aquel, aquella, cada, otra, misma, siguiente",
  ],
  unit: [
    "ft, feet, foot, m, cm, km, meter, meters, metre, metres, yd, yds, yards, inches, miles, paces, sq, square, squares, gp, sp, cp, xp, rounds, turns, minutes, hours, days, times",
    "Fuß, Fuss, Meter, Metern, Schritt, Schritte, Felder, Runden, Minuten, Stunden, mal, GM",
    "pied, pieds, mètre, mètres, cases, fois, po",
    "pie, pies, metro, metros, casillas, veces, po",
  ],
  and: ["and, or", "und, oder", "et, ou", "y, o"],
  through: ["to, through", "bis", "à", "a, al"],
} as const satisfies Translations<string>;

export const lexiconOf = oncePer(({ lang, words }: Pick<Settings, "lang" | "words">): Lexicon => {
  const key = JSON.stringify([lang, Object.keys(PROSE_WORDS).map((name) => words.get(name))]);
  const phrases = { ...PROSE_WORDS, ...GRAMMAR };
  type Key = keyof typeof phrases;
  const inLanguages = (languages: readonly string[], keys: Key[]): string =>
    anyOf(
      keys.flatMap((name) => [
        words.get(name) ?? "",
        ...languages.map((tag) => translator(phrases, { lang: tag, words: new Map() })(name)),
      ]),
    );
  const own = (name: Key): string => inLanguages(["en", lang], [name]);
  return {
    key,
    room: own("room"),
    rooms: own("rooms"),
    level: own("level"),
    die: own("die"),
    anyRoom: inLanguages(LANGUAGES, ["room", "rooms"]),
    anyLevel: inLanguages(LANGUAGES, ["level"]),
    determiner: inLanguages([lang], ["determiner"]),
    unit: own("unit"),
    and: own("and"),
    through: own("through"),
  };
});

function anyOf(lists: readonly string[]): string {
  const words = lists
    .flatMap((list) => list.split(","))
    .map((word) => word.trim())
    .filter(Boolean)
    .flatMap((word) => [word.normalize("NFC"), word.normalize("NFD")]);
  const escaped = [...new Set(words)].map((word) => word.replace(/[$()*+.?[\\\]^{|}/]/g, "\\$&"));
  return `(?:${escaped.toSorted((a, b) => b.length - a.length).join("|")})`;
}
