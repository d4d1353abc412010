/* How far the walk over a sentence has come, and what it has in hand. */
import type { Bearing } from "../claim.js";
import type { NounPhrase, ProseChunk } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import {
  isThisRoom,
  type Discourse,
  type Mention,
  type Preposition,
  type Verb,
} from "../mention.js";

/** The most unknown words between a mention and its wall: "a door, cut crudely into the north wall". */
export const WALL_REACH = 2;

const TOUCHES = /^(?:covers?|coats?|shrouds?|drapes?|stacked|piled|arranged|picks)$/;

export const EMPTY = {
  is: "phrase",
  determiners: [],
  count: null,
  modifiers: [],
  isOwned: false,
} as const;

export class SentenceWalk {
  readonly mentions: Mention[] = [];
  at = 0;
  isOver = false;
  /** Where this clause's mentions start. */
  clause = 0;
  /** Undefined until the clause has one; null if the reader doesn't know it. */
  subject: Mention | null | undefined;
  focus: Mention | null = null;
  /** Unknown words since the focus, or since its verb. */
  distance = 0;
  verb: Verb | "unknown" | null = null;
  preposition: Preposition | null = null;
  waiting: Bearing[] = [];

  constructor(
    readonly chunks: readonly ProseChunk[],
    readonly discourse: Discourse,
  ) {}

  peek(offset: number): ProseChunk | undefined {
    return this.chunks[this.at + offset];
  }

  isHere(chunk: ProseChunk | undefined, mention?: Mention): boolean {
    if (chunk?.is !== "phrase") return isA(chunk, "space", "here");
    const { head, determiners, modifiers, isOwned } = chunk;
    if (!isA(head ?? undefined, "space", "room") || isOwned) return false;
    if (determiners.includes("this")) return true;
    if (this.discourse.isAdrift || determiners.includes("other")) return false;
    if (modifiers.some(({ is }) => is === "bearing")) return false;
    if (determiners.includes("the"))
      return (
        head!.name !== undefined || (mention?.role !== "to" && !(mention && this.isSetApart()))
      );
    // "A round room" is this one only where it opens the text, and isn't said to lie somewhere.
    const next = this.peek(1);
    const isPatch = /^(?:area|space|place)$/.test(head!.text);
    const opens =
      this.discourse.isFirst && this.at === 0 && !isPatch && !isA(next, "verb", "is", "goes");
    const isItself = this.verb === "is" && !!this.subject && isThisRoom(this.subject);
    // "Four pillars frame a hall."
    const isFurnished =
      this.discourse.isFirst &&
      this.at === 2 &&
      this.subject?.head?.is === "thing" &&
      /^(?:frames?|lines?|fills?|dominates?|divides?|rings?)$/.test(
        (this.peek(-1) as ProseTerm).text,
      );
    return (
      opens ||
      (isFurnished && !isPatch) ||
      (!this.preposition && (this.verb === "enters" || isItself))
    );
  }

  /** "The room beyond", and "the chamber to the north". */
  isSetApart(): boolean {
    const [next, after] = [this.peek(1), this.peek(2)];
    if (next?.is !== "preposition" || (this.preposition && next.means === "to")) return false;
    return next.means === "to"
      ? after?.is === "bearing"
      : /^(?:beyond|behind|above|below|beneath|past|opposite)$/.test(next.text);
  }

  addMention(phrase: NounPhrase): Mention {
    const subject = this.subject;
    const isHad = subject && isThisRoom(subject) && (this.verb === "has" || this.verb === "is");
    const isListed =
      !this.preposition &&
      (this.verb === "exists" || !!isHad || (subject === undefined && this.verb === "has"));
    const isFronted =
      isA(subject?.head ?? undefined, "space", "here") ||
      (subject === null && isA(this.chunks[0], "space", "here"));
    // "The only way out is the stairs."
    const isSame =
      this.verb === "is" && subject?.head?.means === "exit" && phrase.head?.is === "way";
    const isSubject =
      isSame ||
      subject === undefined ||
      isListed ||
      isFronted ||
      this.verb === "enters" ||
      this.verb === "finds";
    // "One leads north, and another east" repeats the noun.
    const earlier = this.mentions.at(-1)?.head;
    const isPronoun = phrase.modifiers.length === 0 && !isA(this.peek(1), "preposition", "of");
    const head =
      phrase.head ?? (isPronoun && earlier?.is === "way" ? { ...earlier, isPlural: false } : null);
    const mention: Mention = {
      phrase,
      head,
      role:
        this.preposition ?? (isSubject ? "subject" : this.isTouched(phrase) ? "near" : "object"),
      route: phrase.modifiers.flatMap((term) =>
        term.is === "bearing"
          ? { ...term.means, as: term.means.as === "heading" ? ("name" as const) : term.means.as }
          : [],
      ),
      said: phrase.modifiers.filter((term, i, all) =>
        term.is === "length"
          ? isA(all[i + 1], "extent", "deep")
          : isSaid(term, all[i - 1], all[i + 1]),
      ),
      isListed,
      isDescribed: false,
      isPicked: false,
      isGoing: false,
      leadsAstray: false,
      isVoid: phrase.isOwned || isMark(this.peek(1), "'"),
    };
    this.mentions.push(mention);
    return mention;
  }

  /** "Dust covers five tables" puts them here as surely as "dust lies on five tables". */
  isTouched({ head, count }: NounPhrase): boolean {
    if (head?.is !== "thing" || count === null) return false;
    const before = this.peek(isA(this.peek(-1), "vertical") ? -2 : -1);
    const verb = before?.is === "phrase" ? before.modifiers.at(-1) : before;
    return TOUCHES.test(verb?.text ?? "");
  }

  /** This room, where no noun names it. */
  addHere({ start, end, text }: ProseTerm): Mention {
    const head: ProseTerm = { is: "space", means: "here", isPlural: false, text, start, end };
    return this.addMention({ ...EMPTY, head, start, end });
  }

  startClause(): void {
    this.clause = this.mentions.length;
    [this.subject, this.focus, this.verb, this.distance, this.waiting] = [
      undefined,
      null,
      null,
      0,
      [],
    ];
  }
}

export function isMark(chunk: ProseChunk | undefined, marks: string): boolean {
  return chunk?.is === "mark" && marks.includes(chunk.means);
}

/** Not the iron of "iron-strapped", nor the square of "30 feet square". */
export function isSaid(
  term: ProseTerm,
  before: ProseChunk | undefined,
  next: ProseChunk | undefined,
): boolean {
  if (isA(term, "state", "wooden", "iron", "stone")) return next?.is !== "word";
  if (term.is === "form") return before?.is !== "length" || term.means !== "square";
  return ["state", "light", "vertical", "quality"].includes(term.is);
}
