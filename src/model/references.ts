/* Where the references in the prose lead. */
import type { Block, Inline, Reference } from "../syntax/prose.js";
import type { Context } from "./context.js";
import type { Entry, Level } from "./dungeon.js";
import { findRoom } from "./names.js";
import { ambiguousRoom, unknownRoom } from "./unknown.js";

type Visit = (reference: Reference) => void;

export function resolveReferences(
  context: Context,
  levels: ReadonlyMap<string, Level>,
): Map<Reference, Entry> {
  const { sections, footnotes } = context.document;
  const found = new Map<Reference, Entry>();
  let level: Level | null = null;
  const visit: Visit = (reference) => {
    const entry = resolve(context, reference, level);
    if (entry) found.set(reference, entry);
  };
  // A footnote speaks from the level that first cites it.
  const cited = new Map<string, Level | null>();
  const cite = (id: string): void => {
    if (!cited.has(id)) cited.set(id, level);
  };
  for (const section of sections) {
    level = levels.get(section.level ?? "") ?? null;
    walkInlines(section.heading ?? [], visit, cite);
    walkBlocks(section.prose, visit, cite);
  }
  for (const [id, blocks] of footnotes) {
    level = cited.get(id) ?? null;
    walkBlocks(blocks, visit, cite);
  }
  return found;
}

/** Only `[[…]]` is surely meant as a reference, so only it can be at fault here. */
function resolve(
  context: Context,
  { form, target, targetSpan }: Reference,
  level: Level | null,
): Entry | undefined {
  const { room, candidates } = findRoom(context, target, level);
  if (room) return room.shows ?? room.entry;
  if (form !== "wiki" || target.by === "link") return undefined;
  if (candidates.length > 0) {
    context.faults.push(
      ambiguousRoom(
        target,
        candidates,
        targetSpan,
        candidates.every(({ number }) => number !== null),
      ),
    );
  } else if (target.by === "number" && !context.document.incomplete) {
    context.faults.push(unknownRoom(context, target, level, targetSpan));
  }
  return undefined;
}

/** The depth of the recursion is bounded by the limit on nesting. */
function walkBlocks(blocks: readonly Block[], visit: Visit, cite: (id: string) => void): void {
  for (const block of blocks) {
    if (block.type === "paragraph" || block.type === "heading")
      walkInlines(block.children, visit, cite);
    else if (block.type === "list")
      for (const item of block.items) walkBlocks(item.children, visit, cite);
    else if (block.type === "table")
      for (const { cells } of block.rows) walkInlines(cells.flat(), visit, cite);
    else if (block.type === "quote" || block.type === "callout") {
      if (block.type === "callout") walkInlines(block.title, visit, cite);
      walkBlocks(block.children, visit, cite);
    }
  }
}

function walkInlines(inlines: readonly Inline[], visit: Visit, cite: (id: string) => void): void {
  for (const inline of inlines) {
    if (inline.type === "reference") visit(inline);
    else if (inline.type === "footnote") cite(inline.id);
    if ("children" in inline && inline.children) walkInlines(inline.children, visit, cite);
  }
}
