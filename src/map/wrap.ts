/** Breaks a text at spaces, and inside any word that is wider than `widestWord`. */
export function wrap(
  text: string,
  most: number,
  measure: (text: string) => number,
  widestWord = most,
): string[] {
  const space = measure(" ");
  const lines: string[] = [];
  let used = 0;
  for (const word of text.split(/[ \p{Cc}]+/u).filter(Boolean)) {
    for (const piece of measure(word) > widestWord ? split(word, widestWord, measure) : [word]) {
      const width = measure(piece);
      if (lines.length > 0 && used + space + width <= most) {
        lines[lines.length - 1] += ` ${piece}`;
        used += space + width;
      } else {
        lines.push(piece);
        used = width;
      }
    }
  }
  return lines.length > 0 ? lines : [""];
}

function split(word: string, most: number, measure: (text: string) => number): string[] {
  const pieces: string[] = [];
  let used = Infinity;
  for (const [letter] of word.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    const width = measure(letter);
    if (used + width <= most) {
      pieces[pieces.length - 1] += letter;
      used += width;
    } else {
      pieces.push(letter);
      used = width;
    }
  }
  return pieces;
}
