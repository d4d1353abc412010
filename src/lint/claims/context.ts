/* A word that can play two parts takes the one that its neighbours leave it. */
import { isA, type ProseTerm } from "./terms.js";

/** At the head of a clause these are orders to the reader, and what follows them is meant. */
const REMINDERS = /^(?:remember|note|mention|don ' t|forget|miss|warning|describe)$/;

export function inContext(
  term: ProseTerm,
  at: number,
  terms: readonly ProseTerm[],
): ProseTerm | [] {
  const [before, next] = [terms[at - 1], terms[at + 1]];
  const as = (is: ProseTerm["is"], means = term.text): ProseTerm =>
    ({ ...term, is, means }) as ProseTerm;
  // "The room's doors" are just the doors.
  if (isRooms(terms, at) || (isRooms(terms, at - 1) && term.means === "its")) return [];
  if (isEcho(terms, at - 1) || isEcho(terms, at) || isEcho(terms, at + 1)) return [];
  switch (term.is) {
    case "doubt":
      return doubtInContext(terms, at, as);
    case "determiner":
      return term.text === "' s" && isElided(before, next) ? as("verb", "is") : term;
    case "state":
      return term.means === "locked" && isA(before, "doubt", "not")
        ? { ...as("state", "unlocked"), start: before!.start }
        : term;
    case "preposition":
      return term.text === "as" && before?.text === "," && opensSubject(next)
        ? as("joint", "so")
        : term;
    case "count":
      return term.means === 1 && next?.is === "side" ? [] : term;
    case "side":
      if (next?.is === "way") return as("quality", "plain");
      return /^ends?$/.test(term.text) &&
        (before?.is === "way" || (before?.is === "bearing" && terms[at - 2]?.is === "way"))
        ? as("verb", "goes")
        : term;
    case "form":
      return isNounOfForm(terms, at) ? as("word") : term;
    case "joint":
      if (term.text !== "that") return term;
      if (isReminder(terms, at - 1)) return [];
      // Whoever "explains that" or "jokes that" may be wrong.
      return before?.is === "word" && (opensSubject(next) || next?.is === "count")
        ? as("doubt", "hearsay")
        : term;
    case "thing":
    case "space":
      // Only what leads to "the surface" leads outdoors.
      if (term.text === "the surface" && !isA(before, "preposition", "to")) return as("word");
      return isAttributive(terms, at) ||
        (term.means === "named" &&
          (before?.is === "word" || before?.is === "mark") &&
          isA(next, "space", "here"))
        ? as("word")
        : term;
    case "word":
      if (isReminder(terms, at)) return [];
      return /^light(?:ing)?$/.test(term.text) &&
        before?.text !== "to" &&
        isA(next, "determiner", "the", "this")
        ? as("verb", "lights")
        : term;
    default:
      return term;
  }
}

function doubtInContext(
  terms: readonly ProseTerm[],
  at: number,
  as: (is: ProseTerm["is"], means?: string) => ProseTerm,
): ProseTerm | [] {
  const [before, term, next] = [terms[at - 1], terms[at]!, terms[at + 1]];
  if (isReminder(terms, at) || (term.text === "should" && isReminder(terms, at + 1))) return [];
  if (term.text === "should" && !before) return as("doubt", "if");
  if (term.text === "away from" && before) return as("preposition", "near");
  if (term.means === "not" && isA(next, "state", "locked")) return as("verb", "is");
  if (term.means === "unsure" || term.means === "sham") {
    // "The adjoining Crypt" is the Crypt, and "a painted ceiling" casts doubt on nothing else.
    const isInPhrase = isA(before, "determiner", "the", "a", "its") || before?.is === "quality";
    if (isInPhrase && /^(?:word|way|thing|space|place|quality|state|bearing)$/.test(next?.is ?? ""))
      return next?.is === "place" ? [] : as("word", "sham");
    if (isArrival(terms, at)) return as("verb", "goes");
    // Tables that "are buried under maps" are in the room, unlike chests under the oak.
    const isHeaped =
      before?.is === "thing" &&
      isA(next, "preposition", "behind") &&
      terms[at + 2]?.is !== "determiner";
    if (term.text === "are buried" && isHeaped) return as("verb", "is");
  }
  // Letters that are lowered "into a well" tell nothing.
  const isHandled = before?.means === "its" && isA(next, "preposition", "to");
  return term.means === "picture" && (isHandled || isCover(terms, at)) ? as("word") : term;
}

function isReminder(terms: readonly ProseTerm[], at: number): boolean {
  const [before, term, next] = [terms[at - 1], terms[at], terms[at + 1]];
  if (!term || !REMINDERS.test(term.text)) return false;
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

/** The "is" of "it's dark" and "the water's seven feet deep". */
function isElided(before: ProseTerm | undefined, next: ProseTerm | undefined): boolean {
  return (
    before?.is === "joint" ||
    /^(?:length|determiner|preposition)$/.test(next?.is ?? "") ||
    (before?.is === "way" && isA(next, "state", "locked", "unlocked", "stuck", "barred"))
  );
}

/** "Each round" and "a square of carpet", but not "the room is a square". */
function isNounOfForm(terms: readonly ProseTerm[], at: number): boolean {
  const [verb, article, next] = [terms[at - 2], terms[at - 1], terms[at + 1]];
  if (isA(article, "determiner", "each") || next?.is === "determiner" || next?.is === "count")
    return true;
  const isLast = !next || next.is === "preposition" || next.is === "verb";
  return (article?.is === "determiner" || article?.is === "count") && isLast && verb?.is !== "verb";
}

function opensSubject(term: ProseTerm | undefined): boolean {
  return isA(term, "determiner", "the") || isA(term, "joint", "it") || isA(term, "verb", "exists");
}

function isRooms(terms: readonly ProseTerm[], at: number): boolean {
  return (
    at > 0 &&
    isA(terms[at], "space", "room") &&
    isA(terms[at - 1], "determiner", "the", "this") &&
    terms[at + 1]?.text.startsWith("' s") === true &&
    !/^(?:length|determiner|light|form)$/.test(terms[at + 2]?.is ?? "")
  );
}

/** The figure of "six (6) columns". */
function isEcho(terms: readonly ProseTerm[], at: number): boolean {
  return (
    at > 1 &&
    terms[at]?.is === "count" &&
    terms[at - 1]!.text === "(" &&
    terms[at - 2]!.means === terms[at]!.means &&
    terms[at + 1]?.text === ")"
  );
}

/** The first noun of "six water snakes" and "four cave bears". */
function isAttributive(terms: readonly ProseTerm[], at: number): boolean {
  if (terms[at]!.isPlural || terms[at + 1]?.is !== "word") return false;
  const count = terms.slice(0, at).findLast((term) => term.is !== "quality");
  return count?.is === "count" && count.means > 1;
}

/** "The tunnel comes out in room 6" tells where a way leads, and of nobody's coming. */
function isArrival(terms: readonly ProseTerm[], at: number): boolean {
  return (
    /^(?:come|arrive|emerge|return)s?$/.test(terms[at]!.text) &&
    isA(terms[at + 1], "preposition", "in", "to") &&
    terms.slice(at + 2, at + 4).some(({ is }) => is === "place") &&
    terms.slice(0, at).some(({ is }) => is === "way")
  );
}

/** A painting that hides a door is only a thing on a wall. */
function isCover(terms: readonly ProseTerm[], at: number): boolean {
  return (
    terms.slice(Math.max(0, at - 3), at).some((term) => isA(term, "preposition", "behind")) ||
    terms.slice(at).some((term) => isA(term, "verb", "hides"))
  );
}
