/* Gives a key with no map the `map` blocks that its prose supports. */
import type { Analysis } from "../analyse.js";
import type { Finding } from "../base/diagnostics/fault.js";
import { applyEdits, textOf, type Edit } from "../base/diagnostics/span.js";
import { groupBy } from "../base/group.js";
import { Refusal } from "../base/refusal.js";
import { sum } from "../base/sum.js";
import { draftOf, type DraftGap } from "../lint/compare/draft.js";
import { insertion } from "../lint/prose/add-statement.js";
import { describeRooms } from "../lint/wording.js";
import type { Entry } from "../model/dungeon.js";
import { connectionsOf } from "../model/rooms.js";

export interface MapDraft {
  readonly edits: readonly Edit[];
  readonly statements: number;
  /** What the prose didn't tell, and what had to be left out. Their places are those after the edits. */
  readonly gaps: readonly DraftGap[];
}

/** Leaving a statement out can uncover another clash. */
const PASSES = 20;

/** `reread` analyses the dungeon as it would be with the edits. The draft never has an error. */
export function draftMap(before: Analysis, reread: (edits: readonly Edit[]) => Analysis): MapDraft {
  const { entries } = before.dungeon;
  const { statements, gaps, sized } = draftOf(before);
  const clashes: DraftGap[] = [];
  const leaveOut = (entry: Entry, text: string, reason: string): void => {
    statements.set(
      entry,
      statements.get(entry)!.filter((one) => one !== text),
    );
    clashes.push({
      span: entry.section.headingSpan,
      message: `how \`${text}\` fits, so it is left out: ${reason}`,
    });
  };

  for (let pass = 0; pass < PASSES; pass++) {
    const drafted = [...statements].filter(([, lines]) => lines.length > 0);
    const edits = drafted.map(([entry, lines]) => insertion({ entry, rooms: [] }, lines));
    const after = edits.length > 0 ? reread(edits) : before;
    if (after.dungeon.entries.length !== entries.length) break;
    const errors =
      edits.length > 0 ? after.findings.filter(({ severity }) => severity === "error") : [];
    if (errors.length === 0) {
      const total = sum(drafted.map(([, lines]) => lines.length));
      return {
        edits,
        statements: total,
        gaps: afterEdits([...gaps, ...clashes, ...silences(after, entries, sized)], edits),
      };
    }
    const causes = errors.flatMap((error) => {
      const cause = causeOf(error, after);
      const entry = cause && entries[cause.index]!;
      return entry && statements.get(entry)?.includes(cause.text)
        ? [{ entry, ...cause, error }]
        : [];
    });
    if (causes.length === 0)
      throw new Refusal(
        `No map was drafted, since this would then be an error: ${errors[0]!.message}`,
      );
    for (const { entry, text, error } of causes)
      if (statements.get(entry)!.includes(text)) leaveOut(entry, text, error.message);
  }
  throw new Refusal(
    "No map was drafted, since the statements that the text supports don't fit together.",
  );
}

/** The edits only insert, and never inside a gap's span. */
function afterEdits(gaps: readonly DraftGap[], edits: readonly Edit[]): DraftGap[] {
  const files = new Map([...applyEdits(edits)].map(([file, text]) => [file, { ...file, text }]));
  return gaps.map(({ span: { file, start, end }, message }) => {
    const before = edits.filter(({ span }) => span.file === file && span.start <= start);
    const shift = sum(before.map(({ text }) => text.length));
    const span = { file: files.get(file) ?? file, start: start + shift, end: end + shift };
    return { span, message };
  });
}

/** The statement that an error stands at, or else that the other side of its clash does. */
function causeOf(
  { span, related = [] }: Finding,
  { dungeon }: Analysis,
): { index: number; text: string } | undefined {
  for (const { file, start } of [span, ...related.map((other) => other.span)]) {
    for (const [index, { section }] of dungeon.entries.entries()) {
      const written = section.blocks.flatMap((block) => [...block.statements, ...block.unread]);
      const cause = written.find(
        (one) => one.span.file === file && one.span.start <= start && start < one.span.end,
      );
      if (cause) return { index, text: textOf(cause.span) };
    }
  }
  return undefined;
}

/** One line for the rooms of a level that have no size, and one for those with no way in or out. */
function silences(
  after: Analysis,
  entries: readonly Entry[],
  sized: ReadonlySet<Entry>,
): DraftGap[] {
  const joined = new Set(
    entries.filter((_, i) => connectionsOf(after.dungeon.entries[i]!.room).length > 0),
  );
  const lacks = {
    "the size of": (entry: Entry): boolean => !sized.has(entry),
    "any way into or out of": (entry: Entry): boolean => !joined.has(entry),
  };
  return Object.entries(lacks).flatMap(([what, test]) =>
    [...groupBy(entries.filter(test), ({ level }) => level)].map(([level, some]) => ({
      span: some[0]!.section.headingSpan,
      message: `${what} ${describeRooms(
        some.map(({ room }) => room),
        level,
      )}`,
    })),
  );
}
