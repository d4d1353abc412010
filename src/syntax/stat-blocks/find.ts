/* Finds the stat blocks in a file's prose, however they are written. */
import type { Memo } from "../../base/memo.js";
import type { FrontMatter } from "../front-matter/read.js";
import { nameOf } from "../inlines.js";
import type { Block, StatBlock } from "../prose.js";
import { allBlocks } from "../walk.js";
import { fromFence, fromFrontMatter } from "./fantasy.js";
import { fromLines, hasFigures, isTitle } from "./lines.js";

/** The same prose, with each stat block as one block. */
export function withStatBlocks(
  blocks: readonly Block[],
  frontMatter: FrontMatter,
  memo: Memo,
): Block[] {
  const found = convert(blocks, memo);
  const own = fromFrontMatter(frontMatter);
  // Some notes say it all twice.
  const isNew = own && !statBlocksIn(found).some(({ name }) => name === own.name);
  return isNew ? found.toSpliced(found[0]?.type === "heading" ? 1 : 0, 0, own) : found;
}

export function statBlocksIn(blocks: readonly Block[]): StatBlock[] {
  return allBlocks(blocks).filter((block) => block.type === "stat-block");
}

function convert(blocks: readonly Block[], memo: Memo): Block[] {
  return blocks.flatMap((block, i): Block | Block[] => {
    if (!mayHoldStatBlock(block)) return block;
    switch (block.type) {
      case "paragraph":
        return fromLines(block, () => headingOver(blocks, i));
      case "fence":
        return fromFence(block, memo) ?? block;
      case "list": {
        // The first line of a numbered item may be a room's heading.
        const kept = block.start === null ? 0 : 1;
        const items = block.items.map(({ children, ...item }) => ({
          ...item,
          children: [...children.slice(0, kept), ...convert(children.slice(kept), memo)],
        }));
        return { ...block, items };
      }
      case "quote":
      case "callout": {
        const brewed = block.type === "callout" && fromHomebrewery(block);
        if (brewed) return brewed;
        const children = convert(block.children, memo);
        // A box round stat blocks alone would be a box round a box.
        const isBare =
          block.type === "quote" && children.every(({ type }) => type === "stat-block");
        return isBare ? children : { ...block, children };
      }
      default:
        return block;
    }
  });
}

/** Most prose has none, and is spared the copying. */
function mayHoldStatBlock(block: Block): boolean {
  if (block.type === "paragraph") return hasFigures(block);
  if (block.type === "list")
    return block.items.some(({ children }) => children.some(mayHoldStatBlock));
  if (block.type !== "quote") return true;
  return block.children.length === 0 || block.children.some(mayHoldStatBlock);
}

/** A monster's box is named by its first heading. */
function fromHomebrewery({
  kind,
  children,
  span,
}: Extract<Block, { type: "callout" }>): StatBlock | null {
  const [first] = children;
  if (kind !== "monster" || first?.type !== "heading") return null;
  const name = nameOf(first.children);
  return { type: "stat-block", form: "full", name, children, span: span ?? first.span };
}

/** Directly over a block, or over a description that is. */
function headingOver(blocks: readonly Block[], index: number): Block | undefined {
  const before = blocks[index - 1];
  return before?.type === "paragraph" && !isTitle(before) ? blocks[index - 2] : before;
}
