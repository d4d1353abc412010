import { STAND_INS } from "./remark.js";

/** What CommonMark lets run to the end of the file, and what closes it. */
const SWALLOWERS = [
  [/(?<!\\)<(?=!--(?!-?>))/g, /-->/g],
  [/(?<!\\)<(?=(?:pre|script|style|textarea)[\s>])/gi, /<\/(?:pre|script|style|textarea)>/gi],
] as const;

/** Mends slips of typing before the Markdown is read, and keeps every offset. */
export function repairTypos(text: string): string {
  const spaced = /[\u00a0\u202f]/.test(text) ? withPlainMarkers(text) : text;
  return text.includes("<") ? withUnclosedAsText(spaced) : spaced;
}

/** No-break spaces among a line's markers become spaces. */
function withPlainMarkers(text: string): string {
  return text.replace(/^[-+*>#`~|:\d.) \t\u00a0\u202f]+/gm, (markers) =>
    // A run of them before a sentence is a paragraph's indent, and must not make it code.
    /^[\u00a0\u202f]{4,}$/.test(markers) ? markers : markers.replace(/[\u00a0\u202f]/g, " "),
  );
}

/** A comment that is never closed prints, rather than hide the rest of the file. */
function withUnclosedAsText(text: string): string {
  return SWALLOWERS.reduce((mended, [opening, closing]) => {
    let lastClose = -1;
    for (const { index } of mended.matchAll(closing)) lastClose = index;
    return mended.replace(opening, (mark, at: number) => (at > lastClose ? STAND_INS["<"] : mark));
  }, text);
}
