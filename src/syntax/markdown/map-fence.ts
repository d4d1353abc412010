export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface MapFence extends Range {
  readonly lines: readonly Range[];
  readonly closed: boolean;
}

const LINE_END = /\r\n?|\n/g;
const OPENING = /^(`{3,}|~{3,})\s*map(?:\s|$)/i;
const CLOSING = /^ {0,3}(`{3,}|~{3,})\s*$/;

/** Where the line that holds `start` ends, and where the next begins. */
export function lineAt(text: string, start: number): { end: number; next: number } {
  LINE_END.lastIndex = start;
  if (!LINE_END.test(text)) return { end: text.length, next: text.length };
  const next = LINE_END.lastIndex;
  const crlf = next - 2 >= start && text[next - 2] === "\r" && text[next - 1] === "\n";
  return { end: next - (crlf ? 2 : 1), next };
}

/** The `map` block whose opening fence is at `start`, if it is one. */
export function findMapFence(text: string, start: number): MapFence | null {
  const first = lineAt(text, start);
  const fence = OPENING.exec(text.slice(start, first.end))?.[1];
  if (!fence) return null;
  const lines: Range[] = [];
  for (let at = first.next; at < text.length;) {
    const { end, next } = lineAt(text, at);
    const line = text.slice(at, end);
    if (line.includes(fence)) {
      if (CLOSING.test(line)) return { start, end, lines, closed: true };
      if (OPENING.test(line.trimStart())) break;
    }
    lines.push({ start: at, end });
    at = next;
  }
  return unclosed(text, { start, end: first.end }, lines);
}

/** A forgotten fence would swallow the rooms that follow, so the block ends with its first lines. */
function unclosed(text: string, opening: Range, following: readonly Range[]): MapFence {
  const stop = following.findIndex(({ start, end }) =>
    /^\s*(?:$|[#>`~])/.test(text.slice(start, end)),
  );
  const lines = stop < 0 ? following : following.slice(0, stop);
  const end = (lines.at(-1) ?? opening).end;
  // CommonMark lets the end of the file close a fence.
  return { start: opening.start, end, lines, closed: !/\S/.test(text.slice(end)) };
}
