/* What the steps of `resolveDungeon` share while the dungeon is being put together. */
import { isOneOf } from "../../grammar/words.js";
import type { Fault } from "../base/diagnostics/fault.js";
import type { Span } from "../base/diagnostics/span.js";
import type { Writable } from "../base/writable.js";
import type { Document } from "../syntax/document.js";
import type { Settings } from "../syntax/settings.js";
import type { Statement, UnreadStatement } from "../syntax/statement.js";
import type { Creature, Entry, Exit, Level, Room, Thing } from "./dungeon.js";

export interface LevelDraft extends Writable<Level> {
  entries: Entry[];
  rooms: RoomDraft[];
}

export interface RoomDraft extends Writable<Room> {
  level: LevelDraft;
  things: Thing[];
  exits: Exit[];
  creatures: Creature[];
  keys: Room["keys"][number][];
}

/** What a room's or a hall's own block says. */
export interface RoomStatements {
  readonly room: RoomDraft;
  readonly statements: Statement[];
  readonly unread: UnreadStatement[];
}

export interface ResolveContext {
  readonly document: Document;
  readonly settings: Settings;
  readonly faults: Fault[];
  readonly rooms: RoomDraft[];
  /** Levels whose kind was lost to an error: their rooms get no site, and no fault for it. */
  readonly unsure: Set<Level>;
  incomplete: boolean;
  /** Each search for a near name reads every room, so only the first few faults get one. */
  suggestionsLeft: number;
}

/** Reports a fault that costs the dungeon a statement or a target. */
export function reportLoss(context: ResolveContext, fault: Fault): void {
  context.faults.push(fault);
  context.incomplete = true;
}

/** Reports two statements that can't both hold, at the later one. */
export function conflict(
  context: ResolveContext,
  span: Span,
  message: string,
  hint: string,
  other?: Span,
  note = "The first is here.",
): void {
  const related = other ? [{ span: other, message: note }] : [];
  context.faults.push({ code: "conflicting-statement", span, message, hint, related });
}

/** While the dungeon is put together, every room is a draft. */
export function draftOf(room: Room): RoomDraft {
  return room as RoomDraft;
}

/** Those of a statement's adjectives that are among `wanted`.  */
export function adjectivesAmong<Word extends string>(
  wanted: readonly Word[],
  words: Iterable<string> = [],
): ReadonlySet<Word> {
  const found = new Set<Word>();
  for (const word of words) if (isOneOf(wanted, word)) found.add(word);
  return found;
}

/** Makes ids that stay the same as long as what comes before them under the same stem does. */
export class Ids {
  readonly #counts = new Map<string, number>();

  next(stem: string): string {
    const count = (this.#counts.get(stem) ?? 0) + 1;
    this.#counts.set(stem, count);
    return count === 1 ? stem : this.next(`${stem}#${count}`);
  }
}
