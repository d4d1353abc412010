const LINE_END = /\r\n?|\n/g;

/** Where the line that holds `start` ends, and where the next begins. */
export function lineAt(text: string, start: number): { end: number; next: number } {
  LINE_END.lastIndex = start;
  if (!LINE_END.test(text)) return { end: text.length, next: text.length };
  const next = LINE_END.lastIndex;
  return { end: next - (next - 2 >= start && text[next - 2] === "\r" ? 2 : 1), next };
}
