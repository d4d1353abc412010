/* What the claims reader needs to know of a language: the part that each word plays. */
import { byFeature, FEATURE_KINDS, type FeatureKind } from "../../../grammar/things.js";
import type { CompassPoint, Vertical } from "../../../grammar/vocabulary.js";
import type { MeasureLanguage } from "../prose/language.js";
import type { DoorState, RoomForm, WayNoun } from "./claim.js";

/** Spaces separate the entries. `_` joins a phrase, `+` takes each ending, and `/` starts a plural. */
type WordList = string;
type ByMeaning<Meaning extends string> = Readonly<Partial<Record<Meaning, WordList>>>;

export interface WordClasses {
  /** `sole` is "the only", `other` is "the rest", and `each` shares a number out. */
  readonly determiner: ByMeaning<
    "the" | "these" | "all" | "this" | "a" | "its" | "sole" | "other" | "each"
  >;
  readonly number: ByMeaning<`${number}`>;
  readonly way: ByMeaning<WayNoun>;
  /** The features' own names need no entry. `moat` is a note on the map, and a thing in prose. */
  readonly thing: ByMeaning<FeatureKind | "moat" | "pit">;
  /** A `part` is a lesser space, whose doors and light are its own. So is a `named` one, such as a cellar, unless this room's name has the word. */
  readonly space: ByMeaning<"room" | "named" | "part" | "here" | "outside">;
  readonly compass: ByMeaning<CompassPoint>;
  /** An `end` is less exact than a `wall`. */
  readonly side: ByMeaning<"wall" | "end">;
  readonly vertical: ByMeaning<Vertical>;
  /** `up` and `down` are verbs of going; `is` includes standing and lying; `does` is any other. */
  readonly verb: ByMeaning<
    | "is"
    | "exists"
    | "has"
    | "goes"
    | "going"
    | "hides"
    | "lights"
    | "enters"
    | "finds"
    | "reaches"
    | "blocks"
    | "takes"
    | "does"
    | Vertical
  >;
  /** `near` is any that places one thing by another, and says nothing of a wall. */
  readonly preposition: ByMeaning<
    "in" | "to" | "of" | "with" | "by" | "from" | "through" | "behind" | "beyond" | "near"
  >;
  /** A `so` always opens a clause. */
  readonly joint: ByMeaning<"and" | "so" | "which" | "it">;
  readonly state: ByMeaning<DoorState>;
  readonly form: ByMeaning<RoomForm>;
  readonly light: ByMeaning<"dark" | "lit">;
  /** After a length; `depth` and `height` stand before one. */
  readonly extent: ByMeaning<"deep" | "depth" | "height" | "side" | "diameter" | "high">;
  /** `some` are among the map's, `partial` ones may be besides them, and a `rough` figure is inexact. */
  readonly quality: ByMeaning<"plain" | "some" | "partial" | "rough" | "rows">;
  /** See `doubts.ts` for how much of a sentence each of these takes with it. */
  readonly doubt: ByMeaning<
    | "if"
    | "time"
    | "not"
    | "stop"
    | "maybe"
    | "unsure"
    | "sham"
    | "shows"
    | "picture"
    | "hearsay"
    | "myth"
  >;
  /** Words that change nothing. */
  readonly filler: ByMeaning<"any">;
}

type WordClass = keyof WordClasses;

export interface WordTable {
  readonly measures: MeasureLanguage;
  /** Its place in a feature's list of names. */
  readonly column: number;
  readonly endings: readonly string[];
  /** Every spelling that a noun's plural might have. */
  plurals(noun: string): string[];
  /** The look of a word that is neither a noun nor a clause's verb. */
  readonly adjectives: RegExp;
  /** The look of a verb in the past tense. */
  readonly pasts: RegExp;
  /** The look of a word that ends its noun phrase. */
  readonly lastWords?: RegExp;
  /** The first part of a word that may be two in one. */
  readonly compounds?: RegExp;
  /** Adjectives follow their nouns. */
  readonly headFirst?: boolean;
  /** A word that means "east" after these, or before a verb, and "is" or "this" otherwise. */
  readonly east?: { readonly word: string; readonly after: readonly string[] };
  /** Common creatures, in the singular. */
  readonly creatures: WordList;
  /** Verbs for being in a room, or lying in wait there. */
  readonly presence: WordList;
  /** What every room has, so that to name it picks out no spot: the roof, the floor, the gloom. */
  readonly fabric: WordList;
  /** The first means nothing else. */
  readonly ceilings: WordList;
  readonly words: WordClasses;
}

export type WordSense = {
  [Class in WordClass]: {
    readonly is: Class;
    readonly means: keyof WordClasses[Class];
    readonly isPlural: boolean;
  };
}[WordClass];

export function entriesOf(list: WordList): string[] {
  return list.trim().replaceAll("ß", "ss").split(/\s+/);
}

const FEATURE_NAMES = byFeature((feature) => ("name" in feature ? feature.name : []));

/** Each word or phrase, with spaces between its words, and its sense. */
export function sensesOf(table: WordTable): Map<string, WordSense> {
  const senses = new Map<string, WordSense>();
  for (const means of FEATURE_KINDS) {
    const name = FEATURE_NAMES[means][table.column]?.toLowerCase();
    if (!name) continue;
    for (const plural of table.plurals(name))
      senses.set(plural, { is: "thing", means, isPlural: true });
    senses.set(name, { is: "thing", means, isPlural: false });
  }
  for (const [is, meanings] of Object.entries(table.words)) {
    for (const [means, list] of Object.entries<WordList>(meanings)) {
      for (const entry of entriesOf(list)) {
        entry
          .replaceAll("_", " ")
          .split("/")
          .forEach((form, i) => {
            const sense = { is, means, isPlural: i > 0 } as WordSense;
            if (form.includes("+"))
              for (const ending of table.endings) senses.set(form.replace("+", ending), sense);
            else if (form) senses.set(form, sense);
          });
      }
    }
  }
  return senses;
}
