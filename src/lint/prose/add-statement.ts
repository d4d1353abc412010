import type { Fix } from "../../base/diagnostics/fault.js";
import { lineEndOf, lineOf, textOf, type Edit, type Span } from "../../base/diagnostics/span.js";
import { tidy, type Scale } from "../../base/units.js";
import type { RoomSection } from "../../syntax/document.js";
import { printStatement } from "../../syntax/print.js";
import type { Statement } from "../../syntax/statement.js";
import type { ProseMismatch } from "./comparisons.js";
import { readingsOf } from "./facts.js";

/** The players' map shows a plain `pit`, so any such word in its paragraph makes it a covered one. */
const HIDDEN =
  /\b(?:cover|hid(?:es?|den|ing)?\b|conceal|camou?fl|disguis|secret|trap(?!ped (?!floor|flag|slab))|lid\b|false|illus[io]|hinge|gives? way|fallgrube|falle\b|geheim|getarnt|(?:ver|abge|be)(?:deck|steck|borgen)|cach[ée]|dissimul|(?:re)?couvert|piège|ocult|escondid|cubiert|tapad|trampa)/i;
/** An article shows that "open" isn't the pit's: "the floor swings open over a pit". */
const OPEN =
  / (?:open|uncovered|gaping|yawning|offene\S*) (?:(?!an? |the )\S+ ){0,2}(?:pit|\S*grube) | (?:fosse|fos[oa]) (?:ouvert|béant|abiert)/;

/** The statement that says on the map what the prose says, and the edit that puts it there. */
export function statementFor(
  mismatch: ProseMismatch,
  scale: Scale,
): { text: string; fixes: Fix[] } {
  const { topic, measures, rooms, words, paragraph } = mismatch;
  const length = tidy(readingsOf(measures[0]!, scale)[0]!, 2);
  const field = topic === "pit" ? "depth" : topic === "light" ? "radius" : "height";
  const noun = topic === "pit" || topic === "light" ? topic : "ceiling";
  const unmeasured = rooms
    .flatMap((room): Statement[] =>
      topic === "pit"
        ? room.things
            .filter((thing) => thing.kind === "pit" && !thing.implied && thing.depth === null)
            .map((pit) => pit.statement)
        : topic === "ceiling" && room.details.ceiling
          ? [room.details.ceiling.statement]
          : [],
    )
    .at(0);
  const isCovered = topic === "pit" && HIDDEN.test(textOf(paragraph)) && !OPEN.test(words);
  const adjectives = isCovered ? (["covered"] as const) : [];
  const text = printStatement({ noun, adjectives, ...unmeasured, [field]: length }, scale.units);
  return { text, fixes: fixesToWrite(mismatch, text, unmeasured) };
}

type EntryRooms = Pick<ProseMismatch, "entry" | "rooms">;

/** Prose can be misread, so the fix is never safe: the author must look. */
export function fixesToWrite(where: EntryRooms, text: string, replaced?: Statement | null): Fix[] {
  const edit = replaced ? { span: replaced.span, text } : insertion(where, [text]);
  return [{ title: `Write \`${text}\` in the map block`, edits: [edit], safe: false }];
}

export function insertion({ entry, rooms }: EntryRooms, statements: readonly string[]): Edit {
  const [block] = entry.section.blocks;
  if (!block) return newBlock(entry.section, statements);
  const lineEnd = lineEndOf(block.span.file);
  const text = statements.join("; ");
  // Whatever follows a hall's statement is the hall's.
  const hall = rooms[1]?.span;
  if (hall && hall.start < block.span.end) {
    const margin = marginBefore(hall);
    return {
      span: pointAt(hall, hall.start),
      text: /^[\s>]*$/.test(margin) ? text + lineEnd + margin : `${text}; `,
    };
  }
  const last = block.lines.at(-1) ?? lineOf(block.span);
  const margin = marginBefore(block.span).replace(/[^\s>]/g, " ");
  return { span: pointAt(last, last.end), text: lineEnd + margin + text };
}

/** A block goes under a heading. Where a list's item or a bold line stands for one, it follows the text. */
function newBlock(
  { span, headingSpan, depth, origin }: RoomSection,
  statements: readonly string[],
): Edit {
  const lineEnd = lineEndOf(span.file);
  const firstLine = textOf(lineOf(headingSpan));
  const isHeaded = depth > 0 && /^\s*#/.test(firstLine);
  const marker = origin === "item" ? /^\s*(?:[-*+]|\d+[.)])\s+/.exec(firstLine)?.[0] : "";
  const margin = (marker ?? "").replace(/\S/g, " ");
  const offset = isHeaded ? lineOf(headingSpan).end : span.start + textOf(span).trimEnd().length;
  const lines = ["```map", ...statements, "```"].map((line) => lineEnd + margin + line);
  return { span: pointAt(span, offset), text: lineEnd + lines.join("") };
}

/** What stands on the line before a span: in a list or a quote, its indentation and marks. */
function marginBefore(span: Span): string {
  return span.file.text.slice(lineOf(span).start, span.start);
}

function pointAt({ file }: Span, offset: number): Span {
  return { file, start: offset, end: offset };
}
