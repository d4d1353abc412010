/* A noun phrase, with all that its sentence says of it. */
import type { Bearing, CountClaim, DoorState, NamedPlace } from "./claim.js";
import type { NounPhrase } from "./noun-phrases.js";
import { isA, type ProseTerm } from "./terms.js";
import type { WordClasses } from "./word-table.js";

export type Preposition = keyof WordClasses["preposition"];
export type Verb = keyof WordClasses["verb"];

export interface Mention {
  readonly phrase: NounPhrase;
  readonly head: ProseTerm | null;
  /** Its part in its clause. What a room "has" counts as a subject. */
  readonly role: "subject" | "object" | Preposition;
  /** In the order of the text. */
  readonly route: (Bearing | NamedPlace)[];
  /** States, forms, light, up and down, and depths: its own adjectives, then what follows it. */
  readonly said: ProseTerm[];
  /** "There are", "the room has". */
  isListed: boolean;
  /** It is the subject of "is" or "has", and so is picked out by what follows. */
  isDescribed: boolean;
  /** What follows may set it apart from others: "two pillars are cracked". */
  isPicked: boolean;
  /** It is the subject of "leads". */
  isGoing: boolean;
  /** It leads to something that is no room of the key. */
  leadsAstray: boolean;
  /** It turned out to be of another place. */
  isVoid: boolean;
}

/** What one sentence leaves for the next. */
export interface Discourse {
  /** What "it" would mean. */
  topic: Mention | null;
  /** Another space has come up, which "the room" and "the door" may now mean. */
  isAdrift: boolean;
  isFirst: boolean;
}

export function isThisRoom({ head, isVoid }: Mention): boolean {
  return !isVoid && isA(head ?? undefined, "space", "room", "here");
}

/** What the sentence around a mention does to it. */
export interface SentenceSetting {
  readonly isConditional: boolean;
  /** Its condition is on its first clause: "there are six guards if the bell has rung". */
  readonly isBound: boolean;
  readonly isAdrift: boolean;
  /** It shares a number out, as in "three on each side", or its paragraph tells of "the others". */
  readonly isShared: boolean;
  /** It adds others to those that it counts: "two doors, besides the way in". */
  readonly hasMore: boolean;
  /** It has the word "here". */
  readonly isHere: boolean;
  readonly scene: CountClaim["scene"];
  /** It opens with a case or a point of view: "in a siege", "from below". */
  readonly isFramed: boolean;
  /** It holds only at some times, such as by night. */
  readonly isTimed: boolean;
  /** Enough candles make a bright light. */
  readonly hasCandles: boolean;
}

export function statesOf({ said }: Mention): DoorState[] {
  return said.flatMap((term) => (term.is === "state" ? term.means : []));
}
