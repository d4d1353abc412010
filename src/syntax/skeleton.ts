import type { SourceFile } from "../base/diagnostics/span.js";
import { readFrontMatter } from "./front-matter/read.js";
import { split } from "./markdown/split.js";

/** A file's front matter, headings and `map` blocks: for most dungeons, all that the layout reads. */
export function skeletonOf(file: SourceFile): string {
  const { text } = file;
  let at = readFrontMatter(file, []).end;
  const kept = [text.slice(0, at)];
  const keepHeadings = (end: number): void => {
    for (const [heading] of text.slice(at, end).matchAll(/^#.{0,999}/gm)) kept.push(heading);
  };
  for (const { start, end } of split(text, at).fences) {
    keepHeadings(start);
    kept.push(text.slice(start, end));
    at = end;
  }
  keepHeadings(text.length);
  return kept.join("\n\n");
}
