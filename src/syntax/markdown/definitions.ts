import type { RootContent } from "mdast";
import { parseWithRemark, unmask } from "./remark.js";

/** By identifier: a link's address, and under `^name` a footnote's id. */
export type Definitions = ReadonlyMap<string, string>;

/** What a chunk defines. A footnote's value is empty, as its id depends on its file. */
export function definitionsIn(text: string): [identifier: string, url: string][] {
  const found: [string, string][] = [];
  const visit = (node: RootContent): void => {
    if (node.type === "definition") found.push([node.identifier, unmask(node.url)]);
    if (node.type === "footnoteDefinition") found.push([`^${node.identifier}`, ""]);
    if ("children" in node && node.type !== "paragraph") node.children.forEach(visit);
  };
  parseWithRemark(text).forEach(visit);
  return found;
}

/** Those of the definitions that a chunk may use. The first scope that has one holds. */
export function definitionsFor(text: string, scopes: readonly Definitions[]): Definitions {
  const used = new Map<string, string>();
  if (scopes.every((scope) => scope.size === 0)) return used;
  for (const [, label] of text.matchAll(/(?<!\\)\[((?:[^[\]\\]|\\[^]){1,999})\]/g)) {
    // As CommonMark compares labels.
    const identifier = label!
      .replace(/[\t\n\r ]+/g, " ")
      .trim()
      .toLowerCase()
      .toUpperCase()
      .toLowerCase();
    const value = scopes.find((scope) => scope.has(identifier))?.get(identifier);
    if (value !== undefined) used.set(identifier, value);
  }
  return used;
}

/** Remark makes a link only of what is defined in the same text. This goes before a chunk. */
export function stubsFor(identifiers: Iterable<string>): string {
  const stubs = Array.from(identifiers, (identifier) => `[${identifier}]: x\n\n`).join("");
  // The heading closes the last footnote, which would take in indented lines.
  return stubs && `${stubs}#\n`;
}
