/* Where CommonMark's rules part what the author meant to be whole, or join what was apart. */
import { isWrapped } from "../markdown/line-breaks.js";
import { insertion, removal, type Replacement, type Translation } from "./translation.js";

const SPACER = /^(?:&nbsp;|&#160;|<br ?\/?>)+(?=[ \t]*(?:\r\n?|\n) {0,3}\d{1,9}[.)] )/gm;
const BOLD_AFTER_QUOTE = /^ {0,3}>(.*)(?:\r\n?|\n)(?=(\*\*|__)\S)/gm;

/** Only an item numbered 1 may follow a paragraph's line, and a spacer is a paragraph. */
export function dropSpacers(notes: Translation): void {
  if (/&nbsp;|&#160;|<br/.test(notes.text)) notes.replace(SPACER, () => "");
}

/** In "3*10 gp and 2*5 sp" the stars multiply. As emphasis they would leave "310 gp". */
export function escapeProducts(notes: Translation): void {
  notes.replace(/\*(?<=\d\*)(?=\d)/g, () => "\\*");
}

/** In a key that is a list, the next number starts an item even straight after a paragraph. */
export function resumeLists(notes: Translation): void {
  let last = Number.NaN;
  notes.apply(
    notes.lines.flatMap((line) => {
      const digits = /^\d{1,9}(?=[.)] )/.exec(notes.prose.slice(line.start, line.end))?.[0];
      if (!digits || (line.kind === "more" && Number(digits) !== last + 1)) return [];
      last = Number(digits);
      return line.kind === "more" ? insertion(line.start, "\n") : [];
    }),
  );
}

/** A bold line straight after boxed text is the game master's, and isn't read aloud. */
export function endQuotes(notes: Translation): void {
  if (!/[\r\n](?:\*\*|__)/.test(notes.text)) return;
  notes.apply(
    notes.matches(BOLD_AFTER_QUOTE).flatMap(({ 0: quoted, 1: words, index }) => {
      const line = notes.lineAt(index + quoted.length);
      return isWrapped(words!.trim(), notes.contentOf(line)) ? [] : insertion(line.start, "\n");
    }),
  );
}

/** A blank line ends a block of HTML, but not the table in it. One that lays out headings is no table. */
export function joinHtmlTables(notes: Translation): void {
  const replacements: Replacement[] = [];
  let start = -1;
  for (const { 1: closing, index } of notes.matches(/<(\/?)table\b/gi)) {
    const inside = closing && start >= 0 ? notes.text.slice(start, index) : "";
    if (!/^[ \t]*(?:#{1,6} |```|~~~)|<pre\b/im.test(inside))
      for (const gap of inside.matchAll(/(?<=\n|\r(?!\n))(?:[ \t]*(?:\r\n?|\n))+/g))
        replacements.push(removal(start + gap.index, start + gap.index + gap[0].length));
    start = closing ? -1 : index;
  }
  notes.apply(replacements);
}
