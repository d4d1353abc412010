import type { Block, Inline } from "./prose.js";

/** Every block, with those inside lists, quotes and callouts, in reading order. */
export function allBlocks(blocks: readonly Block[], found: Block[] = []): Block[] {
  for (const block of blocks) {
    found.push(block);
    if (block.type === "list") for (const item of block.items) allBlocks(item.children, found);
    else if (block.type === "quote" || block.type === "callout" || block.type === "stat-block")
      allBlocks(block.children, found);
  }
  return found;
}

/** A block's own runs of text: its words, its title or its cells. */
export function runsOf(block: Block): readonly (readonly Inline[])[] {
  if (block.type === "paragraph" || block.type === "heading") return [block.children];
  if (block.type === "callout") return [block.title];
  return block.type === "table" ? block.rows.flatMap(({ cells }) => cells) : [];
}

/** Every inline, with those inside styles, links and references. */
export function allInlines(inlines: readonly Inline[], found: Inline[] = []): Inline[] {
  for (const inline of inlines) {
    found.push(inline);
    if (inline.type !== "text" && "children" in inline && inline.children)
      allInlines(inline.children, found);
  }
  return found;
}
