/* Words that lead up to a statement: "remember that" vouches for it, and "jokes that" doesn't. */
import { isA, type ProseTerm } from "../terms.js";
import { recast } from "./recast.js";

/** At the head of a clause these are orders to the reader, and what follows them is meant. */
const REMINDERS = /^(?:remember|note|mention|don ' t|forget|miss|warning|describe)$/;
const BRIEFINGS =
  /^(?:remind|tell|show|make sure|make it|point|stress|emphasi[sz]e|explain|be aware|bear|keep)\b|\b(?:obvious|plain|clear|noted|observe|turns|means|decided|(?:trouble|problem|catch|truth|fact|news|point|twist) is)$|^(?:the )?(?:players|characters|party|pcs|they|anyone) (?:\w+ly )?(?:notices?|sees?|finds?|discovers?)$/;
export const SEES =
  /^(?:sees?|counts?|perceives?|beholds?|glimpses?|discerns?|meets?|encounters?)$/;

export const NE = /^n(?:e| ')$/;

export function jointInContext(terms: readonly ProseTerm[], at: number): ProseTerm | null {
  const [before, term, next] = [terms[at - 1], terms[at]!, terms[at + 1]];
  // The "so" of "so black" joins nothing.
  if (
    term.text === "so" &&
    before &&
    before.is !== "mark" &&
    /^(?:word|quality|light)$/.test(next?.is ?? "")
  )
    return null;
  if (term.text !== "that") return term;
  if (isReminder(terms, at - 1) || isA(before, "verb", "exists", "finds")) return null;
  if (opensSubject(next) && isBriefing(terms.slice(0, at))) return recast(term, "joint", "so");
  // Whoever "explains that" or "jokes that" may be wrong.
  return (before?.is === "word" ||
    isA(before, "verb", "is") ||
    isA(before, "doubt", "stop") ||
    at === 1) &&
    (opensSubject(next) || next?.is === "count")
    ? recast(term, "doubt", "hearsay")
    : term;
}

export function isReminder(terms: readonly ProseTerm[], at: number): boolean {
  const term = terms[at];
  if (!term || !REMINDERS.test(term.text)) return false;
  const [before, next] = [terms[at - 1], terms[at + 1]];
  if (term.text === "don ' t") return /^(?:forget|miss)$/.test(next?.text ?? "");
  // A "GM note" is the author's own.
  if (/^(?:gm|dm|referee|judge|keeper|don ' t|' s|should)$/.test(before?.text ?? ""))
    return term.text !== "describe";
  const opens = !before || before.text === "," || isA(before, "joint", "and", "so");
  return (
    opens &&
    !(
      term.text === "note" &&
      next?.is !== "determiner" &&
      next?.is !== "joint" &&
      next?.is !== "verb"
    )
  );
}

/** "Remind the players that" and "anyone can see that": the author vouches for what follows. */
function isBriefing(terms: readonly ProseTerm[]): boolean {
  // "When the players are ready," changes nothing.
  const isWait = terms.some(({ text }) => text === "players");
  const opening = terms.slice(isWait ? terms.findLastIndex(({ text }) => text === ",") + 1 : 0);
  const words = opening.map(({ text }) => text).join(" ");
  return opening.length <= 7 && BRIEFINGS.test(words);
}

export function opensSubject(term: ProseTerm | undefined): boolean {
  return isA(term, "determiner", "the") || isA(term, "joint", "it") || isA(term, "verb", "exists");
}
