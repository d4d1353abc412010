/* Words that describe a feature, as in `stone altar`. With its noun, they are its name on the GM's map. */
import { endOf, type Lexeme } from "../../../grammar/classify.js";
import { DESCRIPTIONS } from "../../../grammar/everyday.js";
import * as T from "../../../grammar/tokens.js";
import type { StatementBuilder } from "./builder.js";
import { evenlySpaced } from "./targets.js";

/** Names the feature by the describing words right before its noun, and gives the other tokens. */
export function readDescription(builder: StatementBuilder, tokens: readonly Lexeme[]): Lexeme[] {
  const { row, places, text } = builder;
  if (row.family !== "feature" || row.text !== "optional" || !places.noun) return [...tokens];
  const { end } = places.noun;
  let { start } = places.noun;
  for (const token of tokens.toReversed()) {
    if (token.startOffset >= start) continue;
    const describes = token.tokenType === T.Word && DESCRIPTIONS.has(token.payload!);
    if (!describes || !/^\s+$/.test(text.slice(endOf(token), start))) break;
    start = token.startOffset;
  }
  if (start < places.noun.start)
    builder.set("text", evenlySpaced(text.slice(start, end)), { start, end });
  return tokens.filter(({ startOffset }) => startOffset < start || startOffset >= end);
}
