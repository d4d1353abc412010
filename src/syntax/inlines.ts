import type { Span } from "../base/diagnostics/span.js";
import { textOf } from "../base/diagnostics/span.js";
import { locator, sliceText } from "./markdown/text.js";
import type { Inline, Reference } from "./prose.js";

/** What inlines say, with no styles. A reference reads as it was written. */
export function wordsOf(inlines: readonly Inline[]): string {
  let words = "";
  for (const inline of inlines) {
    if (inline.type === "text" || inline.type === "code") words += inline.text;
    else if (inline.type === "break") words += " ";
    else if ("children" in inline && inline.children) words += wordsOf(inline.children);
    else if (inline.type === "reference") words += targetText(inline);
  }
  return words;
}

export function targetText({ borrowed, targetSpan }: Reference): string {
  return borrowed ?? textOf(targetSpan);
}

/** The same for a name: trimmed, with one ordinary space between words. */
export function nameOf(inlines: readonly Inline[]): string {
  return wordsOf(inlines)
    .replace(/\s\s+|[^\S ]/g, " ")
    .trim();
}

/** Without the characters from `start` to `end` of `wordsOf`. A mention that is cut becomes text. */
export function without(inlines: readonly Inline[], start: number, end: number): Inline[] {
  let at = 0;
  return inlines.flatMap((inline): Inline[] => {
    const length = wordsOf([inline]).length;
    const [from, to] = [start - at, end - at];
    at += length;
    if (length === 0 || to <= 0 || from >= length) return [inline];
    if ("text" in inline) {
      const before = from > 0 ? [sliceText(inline, 0, from)] : [];
      return to < length ? [...before, sliceText(inline, to, length)] : before;
    }
    const children = "children" in inline ? without(inline.children ?? [], from, to) : [];
    if (inline.type === "reference" || !("children" in inline)) return children;
    return children.length > 0 ? [{ ...inline, children }] : [];
  });
}

/** Where the characters from `start` to `end` of `wordsOf` stand, if they are one run of text. */
export function spanIn(inlines: readonly Inline[], start: number, end: number): Span | null {
  let at = 0;
  for (const inline of inlines) {
    const length = wordsOf([inline]).length;
    if (start < at + length) {
      if (end > at + length) return null;
      if ("text" in inline) return locator(inline)(start - at, end - at);
      return "children" in inline ? spanIn(inline.children ?? [], start - at, end - at) : null;
    }
    at += length;
  }
  return null;
}

/** Without the spaces and line breaks at either end. */
export function trimmed(inlines: readonly Inline[]): readonly Inline[] {
  const kept = inlines.slice(inlines.findIndex(isFilled), inlines.findLastIndex(isFilled) + 1);
  return kept.map((inline, i) => {
    if (inline.type !== "text") return inline;
    const { text } = inline;
    const start = i === 0 ? text.length - text.trimStart().length : 0;
    const end = i === kept.length - 1 ? text.trimEnd().length : text.length;
    return end - start < text.length ? sliceText(inline, start, end) : inline;
  });
}

function isFilled(inline: Inline): boolean {
  return inline.type === "text" ? inline.text.trim() !== "" : inline.type !== "break";
}

/** The inlines of a paragraph's first line, and the rest. */
export function divideAt(
  inlines: readonly Inline[],
  lineEnd: number,
): [readonly Inline[], readonly Inline[]] {
  const index = inlines.findIndex((inline) => inline.type === "break" || endOf(inline) > lineEnd);
  if (index < 0) return [trimmed(inlines), []];
  const [before, inline, after] = [
    inlines.slice(0, index),
    inlines[index]!,
    inlines.slice(index + 1),
  ];
  if (inline.type === "break") return [trimmed(before), trimmed(after)];
  if (inline.type !== "text" || inline.span.start >= lineEnd)
    return [trimmed(before), trimmed([inline, ...after])];
  const locate = locator(inline);
  let cut = 0;
  while (cut < inline.text.length && locate(cut, cut + 1).start < lineEnd) cut++;
  return [
    trimmed([...before, sliceText(inline, 0, cut)]),
    trimmed([sliceText(inline, cut, inline.text.length), ...after]),
  ];
}

function endOf(inline: Inline): number {
  if ("span" in inline) return inline.span.end;
  return "children" in inline ? Math.max(0, ...inline.children.slice(-1).map(endOf)) : 0;
}
