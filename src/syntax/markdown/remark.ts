import type { Root, RootContent } from "mdast";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfmFootnote } from "micromark-extension-gfm-footnote";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";
import { gfmTaskListItem } from "micromark-extension-gfm-task-list-item";
import remarkParse from "remark-parse";
import { unified, type Processor } from "unified";
import { getOrInsert } from "../../base/once.js";
import { WIKI_NODES, WIKI_SYNTAX } from "./wiki-syntax.js";

/** The constructs that each kind of text does without. */
const DIALECTS = {
  markdown: [],
  /** What stands between HTML tags, however it is indented. */
  html: ["htmlFlow", "codeIndented"],
  /** A link's label. */
  inline: [
    "htmlFlow",
    "codeIndented",
    "codeFenced",
    "blockQuote",
    "list",
    "headingAtx",
    "thematicBreak",
  ],
};

export type Dialect = keyof typeof DIALECTS;

/**
 * Each extension, and what a text must hold for it to find anything. They cost on every parse, and
 * tables on every line. GFM's search for bare addresses is left out: it costs on every word.
 */
const EXTENSIONS = [
  { sign: /\[\^/, syntax: gfmFootnote() },
  { sign: /~/, syntax: gfmStrikethrough() },
  { sign: /\||:-|-:/, syntax: gfmTable() },
  { sign: /\[[\sx]/i, syntax: gfmTaskListItem() },
  { sign: /\[\[/, syntax: WIKI_SYNTAX },
];

/** Unicode sets these aside for a program's own use. They stand in for what remark must not act on. */
export const STAND_INS = { "|": "\ufdd0", " ": "\ufdd1", "<": "\ufdd2" };

const processors = new Map<string, Processor<Root>>();

/** Positions index `text`. Pass the values of nodes through `unmask`. */
export function parseWithRemark(text: string, dialect: Dialect = "markdown"): RootContent[] {
  const needed = EXTENSIONS.map(({ sign }) => sign.test(text));
  const processor = getOrInsert(processors, `${dialect} ${needed.join()}`, () =>
    unified()
      .use(remarkParse)
      .data("micromarkExtensions", [
        ...EXTENSIONS.filter((_, i) => needed[i]).map(({ syntax }) => syntax),
        { disable: { null: DIALECTS[dialect] } },
      ])
      .data("fromMarkdownExtensions", [
        ...gfmFromMarkdown().filter(({ transforms }) => !transforms),
        WIKI_NODES,
      ]),
  );
  return processor.parse(mask(text)).children;
}

/** The bar in `[[12|guards]]` ends no cell, and the spaces in `]({{ site.url }}/a)` end no link. */
function mask(text: string): string {
  return text
    .replace(/^\ufeff/, " ")
    .replace(/\[\[[^[\]\r\n]*\]\]/g, (link) => link.replaceAll("|", STAND_INS["|"]))
    .replace(/\]\((?:\{[{%][^{}\r\n]*\}\}?\/?)+/g, (tag) => tag.replaceAll(" ", STAND_INS[" "]));
}

export function unmask(value: string): string {
  if (!/[\ufdd0-\ufdd2]/.test(value)) return value;
  return value.replace(/[\ufdd0-\ufdd2]/g, (standIn) => "| <"[standIn.charCodeAt(0) - 0xfdd0]!);
}
