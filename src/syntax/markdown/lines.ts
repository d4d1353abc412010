import { LIMITS } from "../../base/limits.js";
import { NestingError } from "./nesting-error.js";

/** A quote, a list's item or a footnote that is still open. */
export interface Container {
  readonly kind: "quote" | "item" | "footnote";
  /** What opens one like it, with its indent and padding. */
  readonly opener: string;
  /** The columns by which its later lines are indented. */
  readonly width: number;
  /** An item that began with a blank line ends at a second one. */
  empty: boolean;
}

export interface ScannedLine {
  /** `inside` is the content or end of a fence or a comment; `more` continues a paragraph or table. */
  readonly kind: "blank" | "heading" | "fence" | "inside" | "more" | "code" | "text" | "other";
  /** How many of the open containers it continues. */
  readonly kept: number;
  /** Where its own content starts. */
  readonly content: number;
}

const RULE = /(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/y;
const UNDERLINE = /(?:-+|=+)[ \t]*$/y;
const ITEM = /(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$)/y;
const FOOTNOTE = /\[\^[^\s[\]]{1,999}\]:[ \t]*/y;
const DEFINITION = /\[[^[\]]{1,999}\]:[ \t]*\S+[ \t]*$/y;
const HEADING = /#{1,6}(?:[ \t]|$)/y;
const FENCE = /`{3,}(?=[^`]*$)|~{3,}/y;
const CLOSING_FENCE = /(`+|~+)[ \t]*$/y;
const RAW_HTML = /<!--|<(?:pre|script|style|textarea)(?=[\s>]|$)/iy;
export const END_OF_RAW_HTML: RegExp = /<\/(?:pre|script|style|textarea)>/i;

/**
 * Follows CommonMark's containers line by line, just far enough to tell where blocks begin. Other
 * HTML than comments and raw text counts as paragraphs, since the Markdown in it is read too.
 */
export class LineReader {
  containers: Container[] = [];
  /** What opened the fence or raw HTML that the last line was in. */
  opening = "";
  #paragraph = false;
  /** The last line defined a link, so it is no heading to underline. */
  #defined = false;
  #fence: string | null = null;
  #htmlEnd: RegExp | null = null;
  #line = "";
  /** The next character that is no space, its column, and the column that markers have used up. */
  #at = 0;
  #column = 0;
  #used = 0;

  /** Forgets what was open, after lines that the caller dealt with. */
  reset(): void {
    this.containers = [];
    this.#paragraph = false;
    this.#fence = this.#htmlEnd = null;
  }

  read(line: string, offset: number): ScannedLine {
    this.#line = line;
    this.#at = this.#column = 0;
    this.#pass(0);
    const kept = this.#continueContainers();
    const allKept = kept === this.containers.length;
    if (allKept && this.#readInside()) return { kind: "inside", kept, content: this.#at };
    this.#fence = this.#htmlEnd = null;
    this.opening = "";
    const opened = this.#openContainers(allKept && this.#paragraph, kept, offset);
    const kind = this.#readLeaf(this.#paragraph && opened.length === 0, allKept);
    if (kind === "more") return { kind, kept: this.containers.length, content: this.#at };
    if (!allKept || opened.length > 0)
      this.containers = [...this.containers.slice(0, kept), ...opened];
    return {
      kind: kind === "blank" && opened.length > 0 ? "other" : kind,
      kept,
      content: this.#at,
    };
  }

  get #indent(): number {
    return this.#column - this.#used;
  }

  get #blank(): boolean {
    return this.#at >= this.#line.length;
  }

  /** No mark is a letter, so most lines need no pattern tried. */
  get #startsWord(): boolean {
    const lower = this.#line.charCodeAt(this.#at) | 32;
    return lower >= 97 && lower <= 122;
  }

  /** Moves past a marker and the spaces after it. */
  #pass(length: number): void {
    this.#at += length;
    this.#used = this.#column += length;
    for (; ; this.#at++) {
      const character = this.#line[this.#at];
      if (character === " ") this.#column++;
      else if (character === "\t") this.#column += 4 - (this.#column % 4);
      else return;
    }
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#line);
  }

  #passQuote(): boolean {
    if (this.#indent > 3 || this.#line[this.#at] !== ">") return false;
    this.#pass(1);
    if (this.#indent > 0) this.#used++;
    return true;
  }

  #continueContainers(): number {
    let kept = 0;
    for (const container of this.containers) {
      if (container.kind === "quote") {
        if (!this.#passQuote()) break;
      } else if (this.#blank) {
        if (container.empty) break;
      } else {
        if (this.#indent < container.width) break;
        this.#used += container.width;
        container.empty = false;
      }
      kept++;
    }
    return kept;
  }

  #readInside(): boolean {
    if (this.#fence) {
      if (this.#indent < 4 && this.#match(CLOSING_FENCE)?.[1]!.startsWith(this.#fence))
        this.#fence = null;
      return true;
    }
    if (!this.#htmlEnd) return false;
    if (this.#htmlEnd.test(this.#line)) this.#htmlEnd = null;
    return true;
  }

  #openContainers(interrupting: boolean, depth: number, offset: number): Container[] {
    const opened: Container[] = [];
    while (this.#indent < 4 && !this.#blank) {
      const start = this.#at;
      const container = this.#openContainer(interrupting && opened.length === 0);
      if (!container) break;
      if (depth + opened.push(container) > LIMITS.nesting) throw new NestingError(offset + start);
    }
    return opened;
  }

  #openContainer(interrupting: boolean): Container | null {
    if (this.#passQuote()) return { kind: "quote", opener: "> ", width: 0, empty: false };
    if (this.#startsWord) return null;
    const footnote = this.#match(FOOTNOTE)?.[0];
    if (footnote) {
      this.#pass(footnote.length);
      return { kind: "footnote", opener: footnote, width: 4, empty: false };
    }
    const marker = this.#match(ITEM)?.[0];
    if (!marker || this.#match(RULE)) return null;
    const empty = this.#line.slice(this.#at + marker.length).trim() === "";
    if (interrupting && (empty || !/^1?\D$/.test(marker))) return null;
    const indent = this.#indent;
    this.#pass(marker.length);
    const padding = empty || this.#indent > 4 ? 1 : this.#indent;
    this.#used += padding;
    const opener = " ".repeat(indent) + marker + " ".repeat(padding);
    return { kind: "item", opener, width: opener.length, empty };
  }

  #readLeaf(continuing: boolean, allKept: boolean): ScannedLine["kind"] {
    const kind = this.#leafKind(continuing, allKept);
    this.#paragraph = kind === "text" || kind === "more";
    this.#defined = kind === "text" && this.#line[this.#at] === "[" && !!this.#match(DEFINITION);
    return kind === "underline" ? "inside" : kind;
  }

  #leafKind(continuing: boolean, allKept: boolean): ScannedLine["kind"] | "underline" {
    if (this.#blank) return "blank";
    if (this.#indent > 3) return continuing ? "more" : "code";
    if (this.#startsWord) return continuing ? "more" : "text";
    if (this.#match(HEADING)) return "heading";
    this.#fence = this.#match(FENCE)?.[0] ?? null;
    if (this.#fence) {
      this.opening = this.#line.slice(this.#at, this.#at + 200);
      return "fence";
    }
    const html = this.#match(RAW_HTML)?.[0];
    if (html) {
      const end = html === "<!--" ? /-->/ : END_OF_RAW_HTML;
      this.opening = html === "<!--" ? html : `${html}>`;
      this.#htmlEnd = end.test(this.#line) ? null : end;
      return "other";
    }
    if (continuing && allKept && !this.#defined && this.#match(UNDERLINE)) return "underline";
    if (this.#match(RULE)) return "other";
    return continuing ? "more" : "text";
  }
}
