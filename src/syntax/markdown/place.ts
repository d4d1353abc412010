import { textOf, type Span } from "../../base/diagnostics/span.js";
import type { Translation } from "../notes/translation.js";
import type { Block, Inline, Reference } from "../prose.js";

/**
 * A deep copy of what was read from a chunk alone, with its spans moved to their place in a file.
 * What stood in the chunk's lead is put at `first`.
 */
export function shifted<Tree>(tree: Tree, notes: Translation, shift: number, first: number): Tree {
  return new Mover(notes, shift, first).copy(tree) as Tree;
}

/** A literal that stands for a copy must have each field of its node. */
type CopyOf<Node> = Record<keyof Node, unknown>;

class Mover {
  /** Spans are traced through copies, while inside a reference that stands in one. */
  #traced = false;

  constructor(
    private readonly notes: Translation,
    private readonly shift: number,
    private readonly first: number,
  ) {}

  copy(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return this.#nodes(value);
    return isSpan(value) ? this.#span(value) : this.#fields(value);
  }

  #nodes(nodes: readonly unknown[]): unknown[] {
    return nodes.map((node) => (node ? this.#node(node as Inline | Block) : node));
  }

  /** Most nodes are of these kinds, and a literal is made much sooner than a copy. */
  #node(node: Inline | Block): unknown {
    switch (node.type) {
      case "text":
        return { type: "text", text: node.text, span: this.#span(node.span) } satisfies CopyOf<
          typeof node
        >;
      case "strong":
      case "emphasis":
      case "quote":
        return { type: node.type, children: this.#nodes(node.children) } satisfies CopyOf<
          typeof node
        >;
      case "link":
        return {
          type: "link",
          url: node.url,
          children: this.#nodes(node.children),
        } satisfies CopyOf<typeof node>;
      case "paragraph":
        if (node.term !== undefined || node.caption) break;
        return {
          type: "paragraph",
          children: this.#nodes(node.children),
          span: this.#span(node.span),
        } satisfies CopyOf<Omit<typeof node, "term" | "caption">>;
      case "list": {
        const items = node.items.map((item) =>
          item.span
            ? ({
                checked: item.checked,
                children: this.#nodes(item.children),
                span: this.#span(item.span),
              } satisfies CopyOf<typeof item>)
            : this.#fields(item),
        );
        return {
          type: "list",
          start: node.start,
          tight: node.tight,
          items,
          span: this.#span(node.span),
        } satisfies CopyOf<typeof node>;
      }
    }
    return this.copy(node);
  }

  #fields(value: object): object {
    const fields: Record<string, unknown> = { ...value };
    const outer = this.#traced;
    if (this.notes.isChanged && isReference(value)) {
      // One in a variable stands where that is defined, so that it can be rewritten.
      this.#traced = this.#isWritten(value.span, true);
      if (!this.#isWritten(value.targetSpan, this.#traced))
        fields["borrowed"] = textOf(value.targetSpan);
    }
    for (const key in fields) {
      const field = fields[key];
      if (typeof field === "object") fields[key] = this.copy(field);
    }
    this.#traced = outer;
    return fields;
  }

  #span({ start, end }: Span): Span {
    return this.notes.spanOf(this.#move(start), this.#move(end), this.#traced);
  }

  #isWritten({ start, end }: Span, traced: boolean): boolean {
    return this.notes.isWritten(this.#move(start), this.#move(end), traced);
  }

  #move(offset: number): number {
    return Math.max(this.first, offset + this.shift);
  }
}

function isReference(value: object): value is Reference {
  return "targetSpan" in value;
}

function isSpan(value: object): value is Span {
  return "file" in value && "start" in value;
}
