import type { Node, PhrasingContent } from "mdast";
import type { Range } from "./range.js";

/** Thrown by the quick readers at anything that they aren't sure of. It carries no stack. */
export const UNSURE: unique symbol = Symbol("unsure");

const MARK = /[\\`<*_~[\]]|&(?! )|!\[/g;
const WORDS = String.raw`[^\\\`<*_~[\]&]`;
const WIKI = /\[\[[^[\]]*\]\](?!\()/y;
/** As in "AC 7 [12]". */
const BRACKETS = new RegExp(String.raw`\[(?!\^)${WORDS}*\](?![(:[\]])`, "y");
const STYLE = new RegExp(
  String.raw`(?<=^|[ (])(\*\*?|__?)(?!\s)(${WORDS}+)(?<!\s)\1(?=$|[ .,:;!?)'"-])`,
  "y",
);

/** Only offsets are ever read. */
export function positionOf(start: number, end: number): Node["position"] {
  return { start: { line: 0, column: 0, offset: start }, end: { line: 0, column: 0, offset: end } };
}

/** Reads lines of words, wiki links and styles that neither nest nor touch. */
export function quickInline(text: string, lines: readonly Range[]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  const addText = (value: string, start: number, end: number): void => {
    const last = nodes.at(-1);
    if (last?.type === "text") {
      last.value += value;
      last.position!.end.offset = end;
    } else if (value) nodes.push({ type: "text", value, position: positionOf(start, end) });
  };
  lines.forEach(({ start, end }, index) => {
    const line = text.slice(start, end);
    let done = 0;
    MARK.lastIndex = 0;
    for (let mark; (mark = MARK.exec(line));) {
      const { node, length } = readMark(line, mark.index, start);
      MARK.lastIndex = mark.index + length;
      if (!node) continue;
      // Remark ends the text before it at a place that depends on the containers.
      if (mark.index === 0 && index > 0 && text[start - 1]! >= " ") throw UNSURE;
      addText(line.slice(done, mark.index), start + done, start + mark.index);
      nodes.push(node);
      done = MARK.lastIndex;
    }
    addText(line.slice(done), start + done, end);
    const next = lines[index + 1];
    if (next) addText(text.startsWith("\r\n", end) ? "\r\n" : text[end]!, end, next.start);
  });
  return nodes;
}

function readMark(
  line: string,
  at: number,
  offset: number,
): { node: PhrasingContent | null; length: number } {
  WIKI.lastIndex = BRACKETS.lastIndex = STYLE.lastIndex = at;
  const match = line[at] === "[" ? (WIKI.exec(line) ?? BRACKETS.exec(line)) : STYLE.exec(line);
  if (!match) throw UNSURE;
  const [{ length }, marks, value] = match;
  const [start, end] = [offset + at, offset + at + length];
  const position = positionOf(start, end);
  if (!marks) return { node: line[at + 1] === "[" ? { type: "wiki", position } : null, length };
  const inner = positionOf(start + marks.length, end - marks.length);
  const children: PhrasingContent[] = [{ type: "text", value: value!, position: inner }];
  return { node: { type: marks.length === 2 ? "strong" : "emphasis", children, position }, length };
}
