/* Breaks that only fit the fixed pages of Homebrewery and GM Binder. */
import { fencesIn } from "../scan.js";
import { isBrew, type NotesTool } from "../tool.js";
import type { Replacement, Translation } from "../translation.js";

const ALONE =
  /^[ \t]*(?:\\(?:page(?:break(?:Num)?)?|column(?:break)?)(?: *\{[^{}\r\n]*\})?|@={5,})[ \t]*$/gm;
/** Under a line of text, the equals signs would make it a heading. */
const EQUALS = /^={6}[ \t]*$/gm;
const ANYWHERE = /\\page(?:break(?:Num)?)?\b/g;

export function dropPageBreaks(notes: Translation, tool: NotesTool): void {
  const stretches = (pattern: RegExp): [number, number][] =>
    notes.matches(pattern).map(({ 0: mark, index }) => [index, index + mark.length]);
  const breaks = notes.text.includes("\\") || notes.text.includes("@=") ? stretches(ALONE) : [];
  if (isBrew(tool)) {
    for (const one of stretches(EQUALS)) if (notes.lineAt(one[0]).kind === "text") breaks.push(one);
    for (const { opening, lines, language, closed } of fencesIn(notes)) {
      const empty = lines.slice(0, -1).every(({ content, end }) => content >= end);
      if (closed && empty && !language) breaks.push([opening.content, lines.at(-1)!.end]);
    }
  }
  notes.apply(merged(notes.text, breaks).map(([start, end]) => closeUp(notes, start, end)));
  if (tool === "legacy") notes.replace(ANYWHERE, () => "");
}

/** Breaks with only space between them are one. */
function merged(text: string, breaks: readonly [number, number][]): [number, number][] {
  const all: [number, number][] = [];
  for (const [start, end] of breaks.toSorted((a, b) => a[0] - b[0])) {
    const last = all.at(-1);
    if (last && text.slice(last[1], start).trim() === "") last[1] = end;
    else all.push([start, end]);
  }
  return all;
}

/** A sentence that the break cut in two is joined again. */
function closeUp(notes: Translation, start: number, end: number): Replacement {
  const before = /[\p{Ll},;]\s*$/u.exec(notes.prose.slice(Math.max(0, start - 200), start))?.[0];
  const after = /^\s*(?=\p{Ll})/u.exec(notes.prose.slice(end, end + 200))?.[0];
  if (!before || after === undefined || notes.lineAt(start - before.length).kind === "heading")
    return { start, end, text: "" };
  return { start: start - before.length + 1, end: end + after.length, text: " " };
}
