import { textOf, type Span } from "../../base/diagnostics/span.js";
import type { Translation } from "../notes/translation.js";
import type { Block, Inline, Reference } from "../prose.js";

/**
 * A deep copy of what was read from a chunk alone, with its spans moved to their place in a file.
 * What stood in the chunk's lead is put at `first`.
 */
export function shifted<Tree>(tree: Tree, notes: Translation, shift: number, first: number): Tree {
  const { isChanged } = notes;
  const move = (offset: number): number => Math.max(first, offset + shift);
  const isWritten = ({ start, end }: Span, traced: boolean): boolean =>
    notes.isWritten(move(start), move(end), traced);
  const place = ({ start, end }: Span, traced: boolean): Span =>
    notes.spanOf(move(start), move(end), traced);
  const copy = (value: unknown, traced: boolean): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => copy(item, traced));
    // Most nodes are of these kinds, and a literal is made much sooner than a copy.
    const node = value as Inline | Block;
    if (node.type === "text")
      return { type: "text", text: node.text, span: place(node.span, traced) };
    if (node.type === "strong" || node.type === "emphasis" || node.type === "quote")
      return { type: node.type, children: copy(node.children, traced) };
    if (node.type === "paragraph" && node.term === undefined && !node.caption)
      return {
        type: "paragraph",
        children: copy(node.children, traced),
        span: place(node.span, traced),
      };
    if (isSpan(value)) return place(value, traced);
    const fields: Record<string, unknown> = { ...value };
    if (isChanged && isReference(value)) {
      // One in a variable stands where that is defined, so that it can be rewritten.
      traced = isWritten(value.span, true);
      if (!isWritten(value.targetSpan, traced)) fields["borrowed"] = textOf(value.targetSpan);
    }
    for (const key in fields) {
      const field = fields[key];
      if (typeof field === "object") fields[key] = copy(field, traced);
    }
    return fields;
  };
  return copy(tree, false) as Tree;
}

function isReference(value: object): value is Reference {
  return "targetSpan" in value;
}

function isSpan(value: object): value is Span {
  return "file" in value && "start" in value;
}
