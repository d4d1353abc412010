/* The lexical patterns, as text with no capturing groups, for the `i` flag. Unicode classes are avoided: each costs milliseconds to compile. */

export const DASH = "[-−–—‐‑]";

export const DIGITS = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;

export const FOOT_MARK = "['′’]";

/** What may follow a foot mark: the `6"` of `7'6"`. */
export const INCHES = String.raw`\s?${DIGITS}(?:["″”]|'')`;

/** An `x` may follow at once, as in `4mx6m`. */
export const UNIT = String.raw`(?:feet|foot|ft\.?|met(?:re|er)s?|m|squares|sq|pixels|px)(?=x\s*[\d.]|[^a-z]|$)`;

export const OPENING_QUOTE = `["“”„«»]`;

/** Matched pairs first, so that they can hold quotes of another kind; then what editors half curl. */
export const QUOTED = [
  `"[^"]*"`,
  `“[^“”]*”`,
  `«[^«»]*»`,
  `»[^«»]*«`,
  `["“”„][^"“”„]*["“”]`,
  String.raw`(?<![\w\u00c0-\u00ff])['‘][^'‘’]*['’]`,
].join("|");
