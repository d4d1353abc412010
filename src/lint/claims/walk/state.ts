/* How far the walk over a sentence has come, and what it has in hand. */
import type { Bearing, NamedPlace } from "../claim.js";
import { isMark } from "../clauses.js";
import type { PlainClause } from "../doubts.js";
import { figureAt } from "../figures.js";
import {
  isThisRoom,
  isTraveller,
  isWay,
  type Discourse,
  type Mention,
  type Preposition,
  type Verb,
} from "../mention.js";
import { isWayPhrase, textOf, type NounPhrase, type ProseChunk } from "../noun-phrases.js";
import { fabricOf } from "../scene.js";
import { isA, type ProseTerm } from "../terms.js";
import type { WordTable } from "../word-table.js";

export class SentenceWalk {
  readonly mentions: Mention[] = [];
  clause!: PlainClause;
  at = 0;
  /** Where this clause's mentions start. */
  first = 0;
  /** The rest of the clause is about something else. */
  isOver = false;
  /** Undefined until the clause has one; null if the reader doesn't know it. */
  subject: Mention | null | undefined;
  /** The subject that an aside has interrupted. */
  outer: Mention | undefined;
  verb: Verb | null = null;
  /** The subject, and each phrase that has hung from it since its verb. */
  chain: Mention[] = [];
  /** An unknown word has come between the chain and here. */
  isLoose = false;
  /** Directions and a room that came before any way that they could belong to. */
  bearings: Bearing[] = [];
  place: NamedPlace | null = null;
  /** The way that the sentence has gone through, whose far side comes next. */
  passed: Mention | null = null;
  /** How many verbs have come since. A second takes the traveller further. */
  steps = 0;
  /** The way beyond which the rest of the sentence lies. */
  far: Mention | null = null;

  constructor(
    readonly discourse: Discourse,
    readonly table: WordTable,
  ) {}

  startClause(clause: PlainClause): void {
    this.clause = clause;
    this.first = this.mentions.length;
    this.at = 0;
    this.subject = this.outer = undefined;
    this.verb = this.place = null;
    this.isLoose = this.isOver = false;
    this.chain = [];
    this.bearings = this.discourse.bearings.splice(0);
  }

  peek(offset: number): ProseChunk | undefined {
    return this.clause.chunks[this.at + offset];
  }

  get top(): Mention | undefined {
    return this.chain.at(-1);
  }

  get preposition(): Preposition | null {
    const before = this.peek(-1);
    return before?.is === "preposition" ? before.means : null;
  }

  get isDenied(): boolean {
    return this.peek(0)!.start >= this.clause.denial;
  }

  /** Whether the clause holds at all times, so that it may tell of a lock, a light or a tide. */
  get isFact(): boolean {
    return !this.clause.condition && !this.isDenied;
  }

  /** The nearest in the chain that fits, with nothing after it that could stand in its way. */
  owner(fits: (one: Mention) => boolean, isPassed?: (one: Mention) => boolean): Mention | null {
    const found = this.chain.findLast(
      (one) => fits(one) || !(this.isDetail(one) || isPassed?.(one)),
    );
    return found && fits(found) ? found : null;
  }

  /** What an adjective or a length is said of. In "hung with shields, round and bright", the shields. */
  get described(): Mention | undefined {
    return this.verb
      ? this.top
      : this.chain.findLast(
          (one) => !this.isDetail(one) || (one === this.top && this.isFabric(one.phrase)),
        );
  }

  /** "Of black iron", "in the floor" and "across the room" bring in nothing new. */
  isDetail(mention: Mention): boolean {
    const { head, role, phrase } = mention;
    if (role === "subject") return false;
    if (isThisRoom(mention) || this.isFabric(phrase) || isTraveller(mention)) return true;
    if (/^(?:way|path|route|left|right)$/.test(textOf(phrase))) return true;
    // A door "returns the visitors to" the hall.
    if (
      role === "object" &&
      this.verb === "goes" &&
      !head &&
      isWay(this.subject) &&
      textOf(phrase).endsWith("s")
    )
      return true;
    if (role === "object" && this.verb === "blocks" && isWay(this.subject) && !head) return true;
    return (
      !head &&
      phrase.determiners.length === 0 &&
      phrase.count === null &&
      (role !== "object" || this.verb === "goes")
    );
  }

  isFabric(chunk: ProseChunk | undefined): boolean {
    return chunk?.is === "phrase" && fabricOf(this.table).has(textOf(chunk));
  }

  /** Makes a mention the subject of what follows. */
  lead(mention: Mention | null): void {
    this.subject = mention;
    this.chain = mention ? [mention] : [];
    this.isLoose = false;
  }

  add(phrase: NounPhrase, role: Mention["role"], head = phrase.head): Mention {
    const { modifiers, isOwned } = phrase;
    // "Its one window", at the head of a text, is the room's.
    const isRooms =
      this.discourse.isFirst &&
      this.at === 0 &&
      isWayPhrase(phrase) &&
      phrase.count !== null &&
      phrase.determiners.includes("its");
    const mention: Mention = {
      phrase,
      head,
      role,
      condition: this.clause.condition,
      isGranted: phrase.start >= this.clause.denial,
      route: modifiers.flatMap((term) =>
        term.is === "bearing"
          ? { ...term.means, as: term.means.as === "heading" ? ("name" as const) : term.means.as }
          : [],
      ),
      said: modifiers.filter(
        (term, i) =>
          isSaid(term, modifiers[i - 1], modifiers[i + 1]) && (this.isFact || !isChangeable(term)),
      ),
      figures: modifiers.flatMap((_, i) => figureAt(modifiers, i, true) ?? []),
      isListed: false,
      isDescribed: false,
      isPicked: false,
      isGoing: false,
      isOnTheWay: false,
      isTried: false,
      leadsAstray: false,
      isVoid:
        (isOwned && !isRooms) ||
        this.far !== null ||
        isMark(this.peek(1), "'") ||
        modifiers.some((term) => isA(term, "word", "sham")),
    };
    this.mentions.push(mention);
    return mention;
  }

  /** A subject that no noun names: this room, or the way of "North: Crypt". */
  imply(is: "space" | "way", means: "here" | "exit" | "neighbour"): Mention {
    const { start, end } = this.peek(0)!;
    const head = { is, means, isPlural: is === "way", text: means, start, end } as ProseTerm;
    const empty = { determiners: [], count: null, modifiers: [], isOwned: false };
    return this.add({ is: "phrase", ...empty, head, start, end }, "subject");
  }
}

/** Not the iron of "iron-strapped", nor the square of "30 feet square". */
export function isSaid(
  term: ProseTerm,
  before: ProseChunk | undefined,
  next: ProseChunk | undefined,
): boolean {
  if (isA(term, "state", "wooden", "iron", "stone"))
    return (
      next?.is !== "word" &&
      textOf(next) !== "cold" &&
      (next?.is !== "phrase" || next.determiners.length > 0 || next.count === 1)
    );
  if (term.is === "form") return before?.is !== "length" || term.means !== "square";
  return ["state", "light", "vertical", "quality"].includes(term.is);
}

export function isChangeable(term: ProseTerm): boolean {
  return (
    term.is === "light" ||
    (term.is === "state" && term.means !== "secret" && term.means !== "collapsed")
  );
}
