/* A noun phrase, with all that its sentence says of it. */
import type { Bearing, DoorState, NamedPlace } from "./claim.js";
import type { Condition } from "./conditions.js";
import type { ProseFigure } from "./figures.js";
import { textOf, type NounPhrase } from "./noun-phrases.js";
import { isA, type ProseTerm } from "./terms.js";
import type { WordClasses } from "./word-table.js";

export type Preposition = keyof WordClasses["preposition"];
export type Verb = keyof WordClasses["verb"];

export interface Mention {
  readonly phrase: NounPhrase;
  readonly head: ProseTerm | null;
  /** Its part in its clause. What a room "has" counts as a subject. */
  readonly role: "subject" | "object" | Preposition;
  readonly condition: Condition;
  /** Its clause denies or supposes something, and only takes this for granted. */
  isGranted: boolean;
  /** "You try the door." */
  isTried: boolean;
  /** In the order of the text. */
  readonly route: (Bearing | NamedPlace)[];
  /** States, forms, light, up and down: its own adjectives, then what follows it. */
  readonly said: ProseTerm[];
  readonly figures: ProseFigure[];
  /** "There are", "the room has". */
  isListed: boolean;
  /** It is the subject of "is" or "has", and so is picked out by what follows. */
  isDescribed: boolean;
  /** What follows may set it apart from others: "two pillars are cracked". */
  isPicked: boolean;
  /** It is the subject of "leads". */
  isGoing: boolean;
  /** Somebody goes by it to its target, which may lie further on. */
  isOnTheWay: boolean;
  /** It leads to something that is no room of the key. */
  leadsAstray: boolean;
  /** It turned out to be of another place. */
  isVoid: boolean;
}

/** What one sentence leaves for the next. */
export interface Discourse {
  /** What "it" would mean, or a note with no subject be about. The likeliest is last. */
  topics: Mention[];
  /** Another space has come up, which "the room" and "the door" may now mean. */
  isAdrift: boolean;
  /** The noun that opens the paragraph, if it has no verb. */
  label: Mention | null;
  /** No note since the label has had a subject of its own. */
  isUnderLabel: boolean;
  /** Those of a label such as "North." */
  bearings: Bearing[];
  isFirst: boolean;
}

export function isThisRoom(mention: Mention | null | undefined): boolean {
  return !!mention && !mention.isVoid && isA(mention.head, "space", "room", "here");
}

export function isWay(mention: Mention | null | undefined): boolean {
  return mention?.head?.is === "way";
}

export function isHollow(mention: Mention | null | undefined): boolean {
  return isA(mention?.head, "thing", "water", "river", "chasm", "well", "moat", "pit");
}

/** Anyone at all. Somebody in particular may go on by ways of their own. */
export function isTraveller({ phrase }: Mention): boolean {
  return /^(?:characters?|creatures?|party|players|pcs|adventurers|heroes|investigators|visitors|everybody|everyone|them|passing|going|gruppe|helden|charaktere|groupe|personnages|grupo|personajes)$/.test(
    textOf(phrase),
  );
}

export function isDefinite({ phrase }: Mention): boolean {
  return phrase.determiners.includes("the");
}

export function statesOf({ said }: Mention): DoorState[] {
  return said.flatMap((term) => (term.is === "state" ? term.means : []));
}
