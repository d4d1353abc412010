import type { SourceFile, Span } from "../../base/diagnostics/span.js";
import { groupBy } from "../../base/group.js";
import { roleOf } from "../block.js";
import type { FrontMatter } from "../front-matter/read.js";
import { wordsOf } from "../inlines.js";
import type { Block, HeadingAttributes, Inline } from "../prose.js";
import type { MapBlock } from "../statement.js";
import type { RoomLabel, Labeller, LevelLabel } from "./label.js";
import { itemHead } from "./list-item.js";

/** One file, read but not yet divided. */
export interface ParsedFile {
  readonly file: SourceFile;
  readonly path: string;
  readonly frontMatter: FrontMatter;
  readonly blocks: readonly Block[];
  readonly maps: readonly MapBlock[];
}

/** A heading, an item of a key or the start of a file, with all that follows until the next. */
export interface OutlinePart extends HeadingAttributes {
  readonly text: ParsedFile;
  readonly origin: "heading" | "item" | "file";
  readonly span: Span;
  /** An item lies deeper than any heading, and the start of a file has 0. */
  readonly depth: number;
  readonly heading: readonly Inline[];
  /** The nearest shallower heading before it. */
  readonly parent: OutlinePart | null;
  readonly prose: Block[];
  readonly maps: MapBlock[];
  /** Its heading ends in `{.section}`. */
  readonly plain: boolean;
  /* The rest is settled step by step. */
  label: RoomLabel | null;
  levelLabel: LevelLabel | null;
  role: "text" | "level" | "room" | "within";
  /** The level that it starts. */
  level: string | null;
}

export const ITEM_DEPTH = 7;

export function hasShape(part: OutlinePart): boolean {
  return !part.plain && part.maps.some((block) => roleOf(block).shape);
}

/** With `allLists`, every ordered list at the top level is a key. */
export function partsOf(text: ParsedFile, labeller: Labeller, allLists: boolean): OutlinePart[] {
  const start = { file: text.file, start: text.frontMatter.end, end: text.frontMatter.end };
  const parts: OutlinePart[] = [];
  const add = (
    own: Pick<OutlinePart, "origin" | "span" | "depth"> & Partial<OutlinePart>,
  ): void => {
    let parent = parts.at(-1) ?? null;
    while (parent && (parent.depth >= own.depth || parent.depth === 0)) parent = parent.parent;
    parts.push({
      text,
      parent,
      heading: [],
      prose: [],
      maps: [],
      plain: false,
      label: null,
      levelLabel: null,
      role: "text",
      level: null,
      ...own,
    });
  };
  add({ origin: "file", span: start, depth: 0 });
  let nextMap = 0;
  const holdsMap = ({ start: from, end }: Span): boolean => {
    while (nextMap < text.maps.length && text.maps[nextMap]!.span.start < from) nextMap++;
    return nextMap < text.maps.length && text.maps[nextMap]!.span.start < end;
  };
  for (const block of text.blocks) {
    if (block.type === "heading") {
      add({
        origin: "heading",
        span: block.span,
        depth: block.depth,
        ...readHeading(block, labeller),
      });
    } else if (
      block.type === "list" &&
      block.start !== null &&
      block.items[0]!.span &&
      (allLists || holdsMap(block.span))
    ) {
      block.items.forEach((item, i) =>
        add({ origin: "item", depth: ITEM_DEPTH, ...itemHead(item, block.start! + i) }),
      );
    } else parts.at(-1)!.prose.push(block);
  }
  let index = 0;
  for (const block of text.maps) {
    while (index + 1 < parts.length && parts[index + 1]!.span.start <= block.span.start) index++;
    parts[index]!.maps.push(block);
  }
  return parts;
}

function readHeading(block: Block & { type: "heading" }, labeller: Labeller): Partial<OutlinePart> {
  const [heading, own] = [block.children, attributesOf(block)];
  if (block.classes?.some((name) => name === "section" || name === "handout"))
    return { heading, plain: true, ...own };
  const words = wordsOf(heading).trimEnd();
  return { heading, label: labeller.room(words), levelLabel: labeller.level(words), ...own };
}

export function attributesOf({ id, classes }: HeadingAttributes): HeadingAttributes {
  return { ...(id && { id }), ...(classes && { classes }) };
}

/** The parts under each heading, and under null each file's outermost ones. */
export function childrenOf(parts: readonly OutlinePart[]): Map<OutlinePart | null, OutlinePart[]> {
  return groupBy(parts, (part) => part.parent);
}

/** From the nearest outwards. */
export function ancestorsOf(part: OutlinePart): OutlinePart[] {
  return part.parent ? [part.parent, ...ancestorsOf(part.parent)] : [];
}
