import type { Fault } from "../../diagnostics/fault.js";
import type { Span } from "../../diagnostics/span.js";
import type { Section } from "../document.js";
import type { Block } from "../prose.js";
import type { MapBlock } from "../statement.js";
import { ITEM_DEPTH, type Part } from "./parts.js";
import { headOf, hyphenatedParts } from "./room-section.js";

type Draft = Section & { prose: Block[]; blocks: MapBlock[]; span: Span & { end: number } };

/** Gathers the parts into sections, and gives each `map` block its owner. */
export function sectionsOf(parts: readonly Part[], title: Part | null, faults: Fault[]): Section[] {
  const hyphenated = hyphenatedParts(parts);
  const ids = new Set(parts.flatMap(({ role, level }) => (role === "level" ? level! : [])));
  const levels = new Map<string, Draft>();
  const sections: Draft[] = [];
  let level: string | null = ids.size === 0 ? "1" : null;
  /** Who takes a block that stands under a plain heading. */
  let owner: Draft | "defaults" | null = "defaults";
  parts.forEach((part, index) => {
    const next = parts[index + 1];
    const { file } = part.span;
    const end = next?.text === part.text ? next.span.start : file.text.length;
    const last = sections.at(-1);
    if (part.role === "within" && last?.kind === "room") return extend(last, part, end);
    if (
      part.origin === "file" &&
      part.role === "text" &&
      part.prose.length + part.maps.length === 0
    )
      return;
    if (part.role === "level") level = part.level;
    else if (part.role === "room") level ??= freeLevel(ids);
    const start = part.origin === "file" ? part.text.frontMatter.end : part.span.start;
    const depth = part.depth === ITEM_DEPTH ? 0 : part.depth;
    const { span: headingSpan, prose, heading } = part;
    const base = { span: { file, start, end }, headingSpan, depth, prose, blocks: [] };
    let section: Draft;
    if (part.role === "room") {
      section = { ...base, kind: "room", level: level!, ...headOf(part, hyphenated.has(part)) };
      owner = null;
    } else if (part.role === "level" && !levels.has(level!)) {
      section = owner = { ...base, kind: "level", level: level!, heading };
      levels.set(level!, section);
    } else {
      const headless = part === title || part.origin === "file";
      section = { ...base, kind: "text", level, heading: headless ? null : heading };
      if (part.role === "level") owner = levels.get(level!)!;
    }
    sections.push(section);
    const taker = section.kind === "room" || owner === "defaults" ? section : owner;
    for (const block of part.maps) {
      if (taker) taker.blocks.push(block);
      else faults.push(stray(block));
    }
  });
  return sections;
}

/** A deeper heading is part of its room's entry. */
function extend(room: Draft, part: Part, end: number): void {
  room.prose.push({ type: "heading", depth: part.depth, children: part.heading, span: part.span });
  for (const block of part.prose) room.prose.push(block);
  for (const block of part.maps) room.blocks.push(block);
  room.span.end = end;
}

/** For rooms that stand before the first level's heading. */
function freeLevel(taken: ReadonlySet<string>): string {
  let id = 1;
  while (taken.has(String(id))) id--;
  return String(id);
}

function stray({ span }: MapBlock): Fault {
  return {
    code: "syntax",
    span: {
      ...span,
      end: span.start + /^\S*/.exec(span.file.text.slice(span.start, span.start + 20))![0].length,
    },
    message: "This map block belongs to no room or level.",
    hint: 'Number its heading, give it a shape such as "room 20x20", or move it before the first room to set defaults.',
  };
}
