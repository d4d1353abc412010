/* Which creatures the words after a number name. */
import { singularOf, spellingsOf, type NameIndex } from "../../base/plurals.js";
import type { CountClaim } from "../claims/claim.js";
import { tableFor } from "../claims/languages/index.js";
import { presenceOf } from "../claims/scene.js";

/** Nouns that have no plural of their own. */
const UNCHANGING =
  /(?:dead|folk|fish|sheep|deer|drow|kin|spawn|duergar|sahuagin|[^r]ed|er|el|en|[sx])$/;
const ROLES =
  /^(?:guards|bodyguards|warriors|archers|sentries|scouts|soldiers|raiders|lookouts|skirmishers|spearmen)$/;
/** English words that describe a creature, and name no sort of it. */
const MOODS = /(?:[^a]y|ed|ing|ous|ful|ish|ive|less|en|^big|^small|^fat|^old)$/;
const LIKENESSES = /^(?:carved|sculpted|stone|marble|wooden|clay|wax|straw|mummified|petrified)$/;
const LIFELESS = /^(?:lifeless|harmless|ordinary)$/;
/** The most words in a name, and before it. */
const LONGEST_NAME = 4;

/** The longest name among the words. "Three goblin skulls" names no goblins. */
export function namedIn<Named extends { readonly name: string }>(
  { words, count, isTimes }: CountClaim,
  index: NameIndex<Named>,
  lang: string,
): readonly Named[] {
  for (let length = LONGEST_NAME; length > 0; length--) {
    for (let at = 0; at < LONGEST_NAME && at + length <= words.length; at++) {
      const run = words.slice(at, at + length).join(" ");
      const next = words[at + length];
      const found = index.find(run);
      const isSingular = found.some(
        ({ name }) => spellingsOf(name, lang)[0] === spellingsOf(run, lang)[0],
      );
      const isNoun =
        count === 1 ||
        (isTimes && !next) ||
        ROLES.test(next ?? "") ||
        isPluralVerb(next, lang) ||
        !isSingular ||
        (UNCHANGING.test(run) &&
          !(lang.startsWith("en") && (next?.endsWith("s") || /e[rln]$/.test(run))));
      if (found.length > 0 && isNoun) return found;
    }
  }
  return [];
}

/** In "two merrow lurk", the verb shows that a noun is its own plural. */
function isPluralVerb(word: string | undefined, lang: string): boolean {
  const table = tableFor(lang);
  return !!word && !!table && !word.endsWith("s") && presenceOf(table).has(word);
}

/** "Eight stone kobolds" are none of the map's kobolds, nor "ten rat skeletons" its skeletons. */
export function isLikeness({ words }: CountClaim, name: string): boolean {
  return words.some(
    (word, at) =>
      ((at === 0 && LIKENESSES.test(word)) ||
        (words[at + 1] === "skeletons" && (!MOODS.test(word) || LIFELESS.test(word)))) &&
      !name.toLowerCase().includes(word),
  );
}

/** A stone golem is a sort of golem, but a hungry wolf is just a wolf. */
export function withSort({ words }: CountClaim, name: string): string {
  const before = words[words.findIndex((word) => singularOf(word) === name) - 1];
  return before && !MOODS.test(before) ? `${before} ${name}` : name;
}

/** "Two goblin archers" may be only some of the goblins. */
export function isByRole({ words, count }: CountClaim, name: string): boolean {
  const role = words.find((word, i) => ROLES.test(word) && words[i - 1] === name.toLowerCase());
  return count > 1 && role !== undefined;
}
