/** A text without the characters that have no shape. Tabs and line ends become spaces. */
export function printable(text: string): string {
  // The patterns below are slow to compile, and most books need neither.
  if (isOrdinary(text)) return text;
  // Joiners and variation selectors stay only where a script's shaping needs them: between its letters.
  const unseen =
    /[\p{Cc}\p{Zl}\p{Zp}]|(?<![\u0600-\u0dff])[\u200c\u200d]|(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu;
  // More accents than any script stacks would climb off the page.
  const piled = /(\p{M}{6})\p{M}+/gu;
  return text
    .replace(unseen, (character) => (/[\t-\r\u2028\u2029]/.test(character) ? " " : ""))
    .replace(piled, "$1");
}

/** Whether it is all western letters and signs, which each of our fonts has. */
export function isOrdinary(text: string): boolean {
  return /^[ -~\u00a0-\u00ac\u00ae-\u00ff–—‘’“”„•…′″−▶]*$/.test(text);
}
