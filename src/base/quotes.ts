/** The opening and closing double quotes. Guillemets would need spaces, so they are left to the author. */
const DOUBLES = new Map([
  ["en", "“”"],
  ["de", "„“"],
  ["es", "“”"],
  ["fr", "“”"],
]);
/** The marks that `curled` makes. */
export const CURLY = /[‘’“”„]/;
const OPENS = /[\s([—–/"']/;

/**
 * Typed quotes and apostrophes as a printer sets them, one character for one. A mark after a figure
 * is feet or inches and stays, as does any in a text that has curly ones of its own, or in code.
 */
export function curled(text: string, lang: string, isCode?: (offset: number) => boolean): string {
  if (!/["']/.test(text) || CURLY.test(text)) return text;
  const language = lang.toLowerCase().split("-")[0]!;
  const doubles = DOUBLES.get(language);
  let quoting = false;
  return text.replace(/["']/g, (mark, at: number) => {
    const before = text[at - 1] ?? " ";
    if (isCode?.(at)) return mark;
    if (mark === "'") {
      if (/\d/.test(before)) return /^s\b/.test(text.slice(at + 1, at + 3)) ? "’" : mark;
      if (!OPENS.test(before)) return "’";
      return language === "en" && /\p{L}/u.test(text[at + 1] ?? "") ? "‘" : mark;
    }
    if (!doubles || (!quoting && /\d/.test(before))) return mark;
    quoting = OPENS.test(before) && /\S/.test(text[at + 1] ?? "");
    return doubles[quoting ? 0 : 1]!;
  });
}

/** Undoes `curled`. */
export function straightened(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"');
}
