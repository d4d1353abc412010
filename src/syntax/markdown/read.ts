import type { Fault } from "../../base/diagnostics/fault.js";
import type { Span } from "../../base/diagnostics/span.js";
import { LIMITS } from "../../base/limits.js";
import { detached, type Memo } from "../../base/memo.js";
import type { TranslatedNotes } from "../notes/translate.js";
import type { Translation } from "../notes/translation.js";
import type { Block } from "../prose.js";
import { blocksOf } from "./blocks.js";
import { withBoxes, type BoxRules } from "./boxes.js";
import { definitionsFor, definitionsIn, stubsFor, type Definitions } from "./definitions.js";
import { extend, join } from "./join.js";
import { keepsBreak } from "./line-breaks.js";
import { lineAt } from "./line-at.js";
import type { MapFence } from "./map-fence.js";
import { NestingError } from "./nesting-error.js";
import type { MentionFinder } from "./mentions.js";
import { shifted } from "./place.js";
import { noAsides, readingOf, type Asides, type ChunkReading, type RawMap } from "./reading.js";
import { parseWithRemark } from "./remark.js";
import { split } from "./split.js";

export interface MarkdownFile extends TranslatedNotes {
  /** Inside the dungeon's folder. */
  readonly path: string;
}

/** A file's Markdown. Its `maps` are in file order. */
export interface MarkdownBody extends Asides {
  readonly blocks: Block[];
  /** It nests past the limit, and wasn't read. */
  readonly refused: boolean;
}

interface SplitFile extends MarkdownFile, ReturnType<typeof split> {
  readonly definitions: Definitions;
}

/**
 * Reads a dungeon's files. A file's own definitions hold first, and then those of the others.
 * `outlineOf` tells, from a file's `map` blocks, which of its headings no box may hide.
 */
export function readMarkdown(
  files: readonly MarkdownFile[],
  finder: MentionFinder,
  faults: Fault[],
  memo: Memo,
  outlineOf?: (maps: readonly RawMap[]) => BoxRules["isOutline"],
): MarkdownBody[] {
  const divided = files.map((file) => guarded(file.notes, faults, () => divide(file, memo)));
  const shared = new Map(divided.toReversed().flatMap((one) => [...(one?.definitions ?? [])]));
  return divided.map((one): MarkdownBody => {
    const body = one && guarded(one.notes, faults, () => bodyOf(one, shared, finder, faults, memo));
    if (!body) return { blocks: [], ...noAsides(), refused: true };
    const rules = { tool: one.tool, isOutline: outlineOf?.(body.maps) ?? (() => false) };
    const footnotes = body.footnotes.map((note) => ({
      ...note,
      blocks: withBoxes(note.blocks, rules),
    }));
    return { ...body, blocks: withBoxes(body.blocks, rules), footnotes };
  });
}

function guarded<T>(notes: Translation, faults: Fault[], read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof NestingError)) throw error;
    faults.push({
      code: "limit",
      span: notes.spanOf(error.offset, error.offset + 1),
      message: `The Markdown here is nested more than ${LIMITS.nesting} deep.`,
      hint: "Use fewer quotes, lists, brackets or styles inside one another.",
    });
    return null;
  }
}

function divide(source: MarkdownFile, memo: Memo): SplitFile {
  const { text, from } = source.notes;
  const { chunks, fences } = split(text, from);
  const definitions = new Map<string, string>();
  for (const { lead, start, end } of text.includes("]:") ? chunks : []) {
    const own = lead + text.slice(start, end);
    if (!own.includes("]:")) continue;
    for (const [name, url] of memo.recall("definitions", own, () => definitionsIn(detached(own)))) {
      const value = name.startsWith("^") ? `${source.path}#${name.slice(1)}` : url;
      if (!definitions.has(name)) definitions.set(name, value);
    }
  }
  return { ...source, chunks, fences, definitions };
}

function bodyOf(
  { notes, path, breaks, chunks, fences, definitions }: SplitFile,
  shared: Definitions,
  finder: MentionFinder,
  faults: Fault[],
  memo: Memo,
): MarkdownBody {
  const body: MarkdownBody = { blocks: [], ...noAsides(), refused: false };
  const { text } = notes;
  const topic = `prose ${finder.key} ${breaks} ${path}`;
  for (const chunk of chunks) {
    const own = text.slice(chunk.start, chunk.end);
    const used = definitionsFor(own, [definitions, shared]);
    const lead = stubsFor(used.keys()) + chunk.lead;
    const key = lead ? `\0${JSON.stringify([lead, ...used.values()])}${own}` : own;
    const shift = chunk.start - lead.length;
    const piece = memo.recall(topic, key, () =>
      readChunk(
        readingOf({ path, text: detached(lead + own) }, lead.length, finder, used, breaks),
        shift,
      ),
    );
    const { blocks, maps, ignores, footnotes, called, decorations } = shifted(
      piece,
      notes,
      shift,
      chunk.first,
    );
    const broken = (): boolean =>
      /[\r\n]/.test(text[chunk.start - 1]!) && keepsBreak(text, chunk.start, breaks);
    join(body.blocks, blocks, chunk.joins, { spaced: chunk.spaced, broken });
    extend(body.decorations, decorations);
    extend(body.maps, maps);
    extend(body.ignores, ignores);
    extend(body.footnotes, footnotes);
    extend(body.called, called);
  }
  for (const fence of fences) body.maps.push(mapOf(fence, notes, faults));
  extend(faults, notes.faults);
  if (body.decorations.length > 0) faults.push(leftOut(body.decorations));
  body.maps.sort((a, b) => a.span.start - b.span.start);
  return body;
}

function readChunk(reading: ChunkReading, shift: number): Asides & { blocks: Block[] } {
  try {
    const blocks = blocksOf(parseWithRemark(reading.file.text), reading);
    const { maps, ignores, footnotes, called, decorations } = reading;
    return { blocks, maps, ignores, footnotes, called, decorations };
  } catch (error) {
    throw error instanceof NestingError ? new NestingError(error.offset + shift) : error;
  }
}

function mapOf(
  { start, end, lines, closed }: MapFence,
  notes: Translation,
  faults: Fault[],
): RawMap {
  if (!closed) {
    const opening = notes.text.slice(start, lineAt(notes.text, start).end);
    faults.push({
      code: "syntax",
      span: notes.spanOf(start, start + opening.length),
      message: "This map block is never closed.",
      hint: `Put a line of ${/^[`~]+/.exec(opening)![0]} after its last statement.`,
    });
  }
  return {
    span: notes.spanOf(start, end),
    lines: lines.map((line) => notes.spanOf(line.start, line.end)),
  };
}

function leftOut(decorations: readonly Span[]): Fault {
  const { length } = decorations;
  return {
    code: "unread-markup",
    span: decorations[0]!,
    message:
      length === 1
        ? "This picture from the web only decorates the page, and is left out."
        : `${length} pictures from the web only decorate the page, and are left out.`,
    hint: "To print one, save it in the dungeon's folder and give its path.",
  };
}
