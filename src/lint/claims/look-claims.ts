/* What a mention of this room claims of its shape and its light. */
import type { FormClaim, LightClaim } from "./claim.js";
import type { Mention } from "./mention.js";
import { isA, type ProseTerm } from "./terms.js";

export function* lookClaims(
  { head, phrase, said }: Mention,
  sentence: readonly ProseTerm[],
): Generator<FormClaim | LightClaim> {
  for (const term of said) {
    const { start, end } = term;
    if (term.is === "form") {
      const isRough = said.some((other) => isA(other, "quality", "rough"));
      yield { type: "form", form: term.means, isRough, start, end };
    }
    // "This dark hall" may be only a mood.
    const isMood =
      /^(?:dark|bright)$/.test(term.text) && end <= phrase.end && head!.means !== "here";
    if (term.is === "light" && !isMood)
      yield {
        type: "light",
        isLit: term.means === "lit",
        strength: strengthOf(term, sentence),
        start,
        end,
      };
  }
}

function strengthOf({ text }: ProseTerm, sentence: readonly ProseTerm[]): LightClaim["strength"] {
  if (text.startsWith("dim")) return "dim";
  // Enough candles make a bright light.
  const hasCandles = sentence.some((term) => term.text.startsWith("cand"));
  return /^(?:brightly|brilliantly|bright light)/.test(text) && !hasCandles ? "bright" : null;
}
