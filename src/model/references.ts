/* Where the references in the prose lead. */
import type { Document, Section } from "../syntax/document.js";
import type { Block, Inline, Reference } from "../syntax/prose.js";
import { allBlocks, runsOf } from "../syntax/walk.js";
import type { ResolveContext } from "./context.js";
import type { Entry, Level } from "./dungeon.js";
import { findMentioned } from "./prefixes.js";
import { ambiguousRoom, unknownRoom } from "./unknown.js";

/** Visits each reference with the level that it speaks from; `enter` is told of each section first. */
export function walkReferences(
  { sections, footnotes }: Document,
  levels: ReadonlyMap<string, Level>,
  visit: (reference: Reference, level: Level | null) => void,
  enter?: (section: Section, level: Level | null) => void,
): void {
  // A footnote speaks from the level that first cites it.
  const cited = new Map<string, Level | null>();
  function readRun(run: readonly Inline[], level: Level | null): void {
    for (const inline of run) {
      if (inline.type === "text") continue;
      if (inline.type === "footnote" && !cited.has(inline.id)) cited.set(inline.id, level);
      if (inline.type === "reference") visit(inline, level);
      if ("children" in inline && inline.children) readRun(inline.children, level);
    }
  }
  function read(heading: readonly Inline[], blocks: readonly Block[], level: Level | null): void {
    readRun(heading, level);
    for (const block of allBlocks(blocks)) for (const run of runsOf(block)) readRun(run, level);
  }
  for (const section of sections) {
    const level = levels.get(section.level ?? "") ?? null;
    enter?.(section, level);
    read(section.heading ?? [], section.prose, level);
  }
  for (const [id, blocks] of footnotes) read([], blocks, cited.get(id) ?? null);
}

export function resolveReferences(
  context: ResolveContext,
  levels: ReadonlyMap<string, Level>,
): Map<Reference, Entry> {
  const found = new Map<Reference, Entry>();
  let speaker: Section | null = null;
  const visit = (reference: Reference, level: Level | null): void => {
    const entry = resolve(context, reference, level, speaker);
    if (entry) found.set(reference, entry);
  };
  walkReferences(context.document, levels, visit, (section) => (speaker = section));
  return found;
}

/** Only `[[…]]` is surely meant as a reference, so only it can be at fault here. */
function resolve(
  context: ResolveContext,
  { form, target, targetSpan }: Reference,
  level: Level | null,
  speaker: Section | null,
): Entry | undefined {
  const { room, candidates } = findMentioned(context, target, level, speaker);
  if (room) return room.shows ?? room.entry;
  if (form !== "wiki" || target.by === "link") return undefined;
  if (candidates.length > 0) {
    const fixable = candidates.every(({ number }) => number !== null);
    context.faults.push(ambiguousRoom(target, candidates, targetSpan, fixable));
  } else if (target.by === "number" && !context.document.incomplete) {
    context.faults.push(unknownRoom(context, target, level, targetSpan));
  }
  return undefined;
}
