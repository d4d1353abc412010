/* Creatures that a room's text counts in dice. They may be there always, or only come by. */
import type { Span } from "../../base/diagnostics/span.js";
import { singularOf } from "../../base/plurals.js";
import type { Dungeon } from "../../model/dungeon.js";
import { spanIn, wordsOf } from "../../syntax/inlines.js";
import { tableFor } from "../claims/languages/index.js";
import { phrasesOf } from "../claims/terms.js";
import { proseOf } from "../prose/index.js";
import { knownCreatures } from "./offers.js";

/** A roll, and the three words after it at most. */
const ROLLED = /\b(\d{0,3}[dw]\d{1,3}(?: ?[-+–−×x] ?\d{1,4}){0,2}) (?=((?:\p{L}{1,30} ?){1,3}))/giu;

const OTHER_ROLLS = /^(?:damage|hp|(?:round|turn|minute|hour|day)s?|dead)$/i;

export interface RolledBand {
  readonly span: Span;
  /** As the text has them: "2d4 giant rats". */
  readonly words: string;
}

export function rolledBands(dungeon: Dungeon): RolledBand[] {
  const known = knownCreatures(dungeon);
  const { lang } = dungeon.settings;
  const table = tableFor(lang);
  const isEnglish = lang.startsWith("en");
  // "1d6 damage to goblins" counts no goblins.
  const isBreak = (word: string): boolean =>
    OTHER_ROLLS.test(word) ||
    /^(?:preposition|determiner|joint)$/.test(
      (table && phrasesOf(table).values.get(word.toLowerCase())?.is) ?? "",
    );
  return proseOf(dungeon).paragraphs.flatMap(({ section, block }) => {
    if (section?.kind !== "room") return [];
    return [...wordsOf(block.children).matchAll(ROLLED)].flatMap(({ 1: dice, 2: rest, index }) => {
      const words = rest!.trim().split(" ");
      const isKnown = (name = ""): boolean => known.find(name).length > 0;
      const first = words.findIndex((word, i) =>
        [word, words.slice(0, i + 1).join(" ")].some(isKnown),
      );
      if (first < 0 || words.slice(0, first).some(isBreak)) return [];
      // "1d4 goblin archers" ends at the second creature, but "1d4 goblins guard" at the first.
      const isSingular = (at: number): boolean => singularOf(words[at]!) === words[at];
      const last = isEnglish && isSingular(first) && isKnown(words[first + 1]) ? first + 1 : first;
      // "3d6 wolf pelts" counts no wolves.
      if (isEnglish && words[last + 1] && isSingular(last)) return [];
      const span = spanIn(block.children, index, index + dice!.length) ?? block.span;
      return { span, words: [dice, ...words.slice(0, last + 1)].join(" ") };
    });
  });
}
