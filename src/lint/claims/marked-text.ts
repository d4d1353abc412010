/* A paragraph as the reader takes it: its words, with a sign in place of each reference. */
import type { Span } from "../../base/diagnostics/span.js";
import type { Dungeon, Entry, Room } from "../../model/dungeon.js";
import { findRoom } from "../../model/names.js";
import { spanIn, wordsOf } from "../../syntax/inlines.js";
import type { Inline } from "../../syntax/prose.js";
import type { TextRange } from "./claim.js";

interface RoomMark {
  /** Undefined for a range, and for a reference that leads nowhere. */
  readonly room: Room | undefined;
  readonly length: number;
  readonly span?: Span;
  /** The words that the author gave a link. */
  readonly label?: string;
}

export interface MarkedText {
  /** As `wordsOf`, offset for offset. `§` stands for this room, and `¶` for any other. */
  readonly text: string;
  /** By offset. */
  readonly marks: ReadonlyMap<number, RoomMark>;
}

/** A number such as B3 names a room without the word "room". */
const LETTERED = /\b[A-Z]{1,2}\d{1,3}[a-z]?\b/g;
const COUNTED = /(?:\d|two|three|four|five|six|seven|eight|nine|ten) $/i;
const LONGEST_COUNT = "three ".length;

export function markedText(inlines: readonly Inline[], entry: Entry, dungeon: Dungeon): MarkedText {
  const marks = new Map<number, RoomMark>();
  let text = "";
  function sign(offset: number, mark: RoomMark): string {
    marks.set(offset, mark);
    return (mark.room?.entry === entry ? "§" : "¶").padEnd(mark.length);
  }
  function add(inline: Inline): void {
    if (inline.type === "text" && !/\d| - /.test(inline.text)) return void (text += inline.text);
    const isStruck = inline.type === "strike" || inline.type === "code";
    if ("children" in inline && inline.type !== "reference" && !isStruck)
      return inline.children.forEach(add);
    const words = wordsOf([inline]);
    if (isStruck) text += " ".repeat(words.length);
    else if (inline.type === "break") text += "\n";
    else if (inline.type !== "reference") {
      text += words.replaceAll(" - ", " – ").replace(LETTERED, (written, offset: number) => {
        const number = { by: "number", number: written.toUpperCase(), level: null } as const;
        const { room } = findRoom(dungeon, number, entry.level);
        return room ? sign(text.length + offset, { room, length: written.length }) : written;
      });
    } else if (words) {
      const room = inline.through ? undefined : dungeon.references.get(inline)?.room;
      const label = inline.form !== "plain" && inline.children ? words : undefined;
      // "Five [[Ash Hound|ash hounds]]" links to a stat block, and names no place.
      const isCounted = !room && COUNTED.test(text.slice(-LONGEST_COUNT));
      text += isCounted
        ? words
        : sign(text.length, { room, length: words.length, span: inline.span, label });
    }
  }
  inlines.forEach(add);
  return { text, marks };
}

/** Where a stretch of the text stands in the file, whatever styles it crosses. */
export function spanOfStretch(
  inlines: readonly Inline[],
  { marks }: MarkedText,
  { start, end }: TextRange,
): Span | null {
  const spanAt = (offset: number): Span | null => {
    const mark = marks.get(offset);
    return mark?.span ?? spanIn(inlines, offset, offset + (mark?.length ?? 1));
  };
  const [first, last] = [spanAt(start), spanAt(end - 1)];
  return first && last && first.start < last.end ? { ...first, end: last.end } : first;
}
