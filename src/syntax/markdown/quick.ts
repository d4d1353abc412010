/*
 * Most of a key is plain headings, paragraphs, quotes, lists and tables. These are read here, into
 * the tree that remark would give, at a fraction of its cost; anything in doubt goes to remark.
 */
import type {
  AlignType,
  BlockContent,
  Heading,
  List,
  ListItem,
  RootContent,
  Table,
  TableRow,
} from "mdast";
import { lineAt, type Range } from "./range.js";
import { positionOf, quickInline, UNSURE } from "./quick-inline.js";
import { parseWithRemark } from "./remark.js";

const ODD_CHARACTER = /[\0\t\ufdd0-\ufdd2\ufeff]/;
const HEADING = /^(#{1,6}) (?=[^ ]).*[^#]$/;
const ITEM = /^(?:[-+*]|(\d{1,9})[.)]) (?=[^ ])/;
/** A line that starts so can only be a paragraph's. */
const WORDS = /^(?:[a-z"'(\u00a1-\uffff]|\[\[|[*_]{1,2}[^\s*_]|\d+(?![\d.)]))/i;
const COMMENT = /^<!--[^[\]\r\n]*-->$/;
const FENCE = /^(`{3,})([a-z\d-]*)(?:\r\n?|\n)/i;

export function parseMarkdown(text: string): RootContent[] {
  return parseQuickly(text) ?? parseWithRemark(text);
}

export function parseQuickly(text: string): RootContent[] | null {
  if (ODD_CHARACTER.test(text) || text.trimEnd() !== text) return null;
  const lines: Range[] = [];
  for (let start = 0; start < text.length;) {
    const { end, next } = lineAt(text, start);
    lines.push({ start, end });
    start = next;
  }
  try {
    if (COMMENT.test(text))
      return [{ type: "html", value: text, position: positionOf(0, text.length) }];
    if (text[0] === "`") return [fenceOf(text, lines)];
    return text[0] === "|" ? [tableOf(text, lines)] : blocksOf(text, lines);
  } catch (thrown) {
    if (thrown !== UNSURE) throw thrown;
    return null;
  }
}

function blocksOf(text: string, lines: readonly Range[]): BlockContent[] {
  const sources = lines.map(({ start, end }) => text.slice(start, end));
  const blocks: BlockContent[] = [];
  for (let at = 0; at < lines.length; at++) {
    const source = sources[at]!;
    if (source === "") continue;
    const { start, end } = lines[at]!;
    if (source.endsWith(" ")) throw UNSURE;
    if (source[0] === ">") return [...blocks, quoteOf(text, lines.slice(at))];
    if (ITEM.test(source)) {
      // Only an item numbered 1 may break into a paragraph.
      if (at > 0 && /^(?!1[.)])\d/.test(source)) throw UNSURE;
      return [...blocks, listOf(text, lines.slice(at))];
    }
    const depth = HEADING.exec(source)?.[1]!.length as Heading["depth"] | undefined;
    const first = at;
    if (!depth && !WORDS.test(source)) throw UNSURE;
    while (!depth && WORDS.test(sources[at + 1] ?? "") && !sources[at + 1]!.endsWith(" ")) at++;
    const own = depth ? [{ start: start + depth + 1, end }] : lines.slice(first, at + 1);
    const parts = { children: quickInline(text, own), position: positionOf(start, lines[at]!.end) };
    blocks.push(depth ? { type: "heading", depth, ...parts } : { type: "paragraph", ...parts });
  }
  return blocks;
}

function quoteOf(text: string, lines: readonly Range[]): BlockContent {
  const inner = lines.map(({ start, end }) => {
    if (text[start] !== ">" || start === end) throw UNSURE;
    return { start: start + (text[start + 1] === " " ? 2 : 1), end };
  });
  const position = positionOf(lines[0]!.start, lines.at(-1)!.end);
  return { type: "blockquote", children: blocksOf(text, inner), position };
}

/** A tight list whose items all have markers like the first. */
function listOf(text: string, lines: readonly Range[]): List {
  const markerOf = ({ start, end }: Range): RegExpExecArray | null =>
    ITEM.exec(text.slice(start, end));
  const [first, number] = markerOf(lines[0]!)!;
  const items: { start: number; indent: string; lines: Range[] }[] = [];
  for (const line of lines) {
    const marker = markerOf(line)?.[0];
    if (marker && marker.at(-2) === first.at(-2))
      items.push({ start: line.start, indent: " ".repeat(marker.length), lines: [] });
    else if (!text.startsWith(items.at(-1)!.indent, line.start)) throw UNSURE;
    const start = line.start + items.at(-1)!.indent.length;
    if (start >= line.end) throw UNSURE;
    items.at(-1)!.lines.push({ start, end: line.end });
  }
  const children = items.map((item): ListItem => ({
    type: "listItem",
    spread: false,
    checked: null,
    children: blocksOf(text, item.lines),
    position: positionOf(item.start, item.lines.at(-1)!.end),
  }));
  const start = number === undefined ? null : Number(number);
  const position = positionOf(lines[0]!.start, lines.at(-1)!.end);
  return { type: "list", ordered: start !== null, start, spread: false, children, position };
}

/** A table whose rows all start and end with a bar. */
function tableOf(text: string, [head, rule, ...body]: readonly Range[]): Table {
  const rows = [head!, ...body].map((line) => rowOf(text, line));
  const columns = rule ? text.slice(rule.start, rule.end).split("|") : [];
  if (columns.shift() !== "" || columns.pop() !== "" || columns.length !== rows[0]!.children.length)
    throw UNSURE;
  const align = columns.map((column): AlignType => {
    const [, left, right] = /^ *(:?)-+(:?) *$/.exec(column) ?? [];
    if (left === undefined) throw UNSURE;
    return left && right ? "center" : left ? "left" : right ? "right" : null;
  });
  const position = positionOf(0, (body.at(-1) ?? rule!).end);
  return { type: "table", align, children: rows, position };
}

function rowOf(text: string, { start, end }: Range): TableRow {
  const cells = text.slice(start, end).split("|");
  if (cells.length < 3 || cells.shift() !== "" || cells.pop() !== "") throw UNSURE;
  let at = start;
  const children = cells.map((cell, i): TableRow["children"][number] => {
    const [from, to] = [at, (at += cell.length + 1)];
    if (cell === "" || /[^\S ]/.test(cell)) throw UNSURE;
    const first = to - cell.trimStart().length;
    const inlines = quickInline(text, [{ start: first, end: first + cell.trim().length }]);
    const position = positionOf(from, i === cells.length - 1 ? end : to);
    return { type: "tableCell", children: inlines, position };
  });
  return { type: "tableRow", children, position: positionOf(start, end) };
}

function fenceOf(text: string, lines: readonly Range[]): RootContent {
  const [opening, fence, lang] = FENCE.exec(text) ?? [];
  const last = lines.at(-1)!;
  if (!opening || lines.length < 3 || text.slice(last.start) !== fence) throw UNSURE;
  const value = text.slice(opening.length, lines.at(-2)!.end);
  if (value.includes(fence)) throw UNSURE;
  return { type: "code", lang: lang || null, meta: null, value, position: positionOf(0, last.end) };
}
