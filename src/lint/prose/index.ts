/* One walk over the prose, which all the rules that read it share. */
import { oncePer } from "../../base/once.js";
import type { Dungeon } from "../../model/dungeon.js";
import type { Section } from "../../syntax/document.js";
import { spanIn, wordsOf } from "../../syntax/inlines.js";
import type { Block, Inline, InlinePicture, Reference, Table, Text } from "../../syntax/prose.js";
import { allBlocks, runsOf } from "../../syntax/walk.js";

export type ParagraphBlock = Extract<Block, { type: "paragraph" }>;
export type FenceBlock = Extract<Block, { type: "fence" }>;
type HeadingBlock = Extract<Block, { type: "heading" }>;

/** Each in file order, from any depth of lists and quotes. `section` is null in a footnote. */
export interface ProseIndex {
  readonly paragraphs: {
    section: Section | null;
    under: HeadingBlock | null;
    /** What introduces it: its heading, its box's title, and the lines that its lists hang from. */
    lead: readonly (readonly Inline[])[];
    block: ParagraphBlock;
  }[];
  /** As paragraphs: the name and number that open each old-school stat line, and each sentence that is the title of an empty box. */
  readonly fragments: ProseIndex["paragraphs"];
  readonly fences: { section: Section | null; block: FenceBlock }[];
  readonly tables: { section: Section | null; block: Table }[];
  readonly references: { section: Section | null; reference: Reference }[];
  /** These two come from the sections' headings as well. */
  readonly texts: Text[];
  readonly pictures: InlinePicture[];
}

/** What these say is so, unlike a box of rumours or a quotation. */
const PLAIN_BOXES = /^(?:note|info|important|warning|caution|danger|hazard|trap|secret)$/;

export const proseOf: (dungeon: Dungeon) => ProseIndex = oncePer(({ document }) => {
  const prose: ProseIndex = {
    paragraphs: [],
    fragments: [],
    fences: [],
    tables: [],
    references: [],
    texts: [],
    pictures: [],
  };
  for (const section of document.sections) {
    addInlines(section.heading ?? [], section, prose);
    addBlocks(section.prose, section, prose);
  }
  for (const footnote of document.footnotes.values()) addBlocks(footnote, null, prose);
  return prose;
});

function addBlocks(
  blocks: readonly Block[],
  section: Section | null,
  prose: ProseIndex,
  under: HeadingBlock | null = null,
  outer: readonly (readonly Inline[])[] = [],
  isBoxed = false,
): void {
  let before: Block | undefined;
  // A box that follows "If the alarm is raised:" may hold only then.
  let isIntroduced = false;
  for (const block of blocks) {
    const lead =
      before?.type === "paragraph" &&
      (block.type === "list" || block.type === "quote") &&
      introduces(wordsOf(before.children))
        ? [...outer, before.children]
        : outer;
    if (before?.type !== "callout")
      isIntroduced = before?.type === "paragraph" && introduces(wordsOf(before.children));
    else if (before.children.length === 0) isIntroduced ||= introduces(wordsOf(before.title));
    before = block;
    switch (block.type) {
      case "heading":
        under = block;
        addInlines(block.children, section, prose);
        break;
      case "paragraph":
        prose.paragraphs.push({
          section,
          under,
          lead: leadUnder(under, lead),
          block,
        });
        addInlines(block.children, section, prose);
        break;
      case "list":
        for (const item of block.items)
          addBlocks(item.children, section, prose, under, lead, isBoxed);
        break;
      case "callout":
      case "quote":
        if (block.type === "callout") {
          addInlines(block.title, section, prose);
          const isPlain = PLAIN_BOXES.test(block.kind) && !isBoxed && !isIntroduced;
          const line = isPlain && block.children.length === 0 && sentenceOf(block.title);
          if (line)
            prose.fragments.push({ section, under, lead: leadUnder(under, lead), block: line });
        }
        addBlocks(
          block.children,
          section,
          prose,
          under,
          "title" in block ? [...lead, block.title] : lead,
          true,
        );
        break;
      case "stat-block":
        for (const line of block.form === "line" ? block.children : []) {
          if (line.type !== "paragraph" || !/\d/.test(wordsOf(line.children.slice(0, 1)))) continue;
          const head = { ...line, children: line.children.slice(0, 1) };
          prose.fragments.push({ section, under, lead: leadUnder(under, lead), block: head });
        }
        // Its sentences and tables are about the creature, and say nothing of the room.
        for (const run of allBlocks(block.children).flatMap(runsOf))
          addInlines(run, section, prose);
        break;
      case "fence":
        prose.fences.push({ section, block });
        break;
      case "table":
        prose.tables.push({ section, block });
        for (const { cells } of block.rows)
          for (const cell of cells) addInlines(cell, section, prose);
    }
  }
}

/** A title with no full stop, such as "Darkness", names a topic and claims nothing. */
function sentenceOf(children: readonly Inline[]): ParagraphBlock | null {
  const words = wordsOf(children);
  if (!words.endsWith(".")) return null;
  const { length } = words;
  const [first, last] = [spanIn(children, 0, 1), spanIn(children, length - 1, length)];
  return first && last && { type: "paragraph", children, span: { ...first, end: last.end } };
}

function introduces(words: string): boolean {
  return words.trimEnd().endsWith(":") || /^[^.]{1,40}\s*$/.test(words);
}

function leadUnder(
  heading: HeadingBlock | null,
  lead: readonly (readonly Inline[])[],
): readonly (readonly Inline[])[] {
  return heading ? [heading.children, ...lead] : lead;
}

function addInlines(inlines: readonly Inline[], section: Section | null, prose: ProseIndex): void {
  for (const inline of inlines) {
    if (inline.type === "text" || inline.type === "code") {
      prose.texts.push(inline);
      continue;
    }
    if (inline.type === "picture") prose.pictures.push(inline);
    else if (inline.type === "reference") prose.references.push({ section, reference: inline });
    if ("children" in inline && inline.children) addInlines(inline.children, section, prose);
  }
}
