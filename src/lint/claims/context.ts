/* A word that can play two parts takes the one that its neighbours leave it. */
import { isA, type ProseTerm } from "./terms.js";

/** At the head of a clause these are orders to the reader, and what follows them is meant. */
const REMINDERS = /^(?:remember|note|mention|don ' t|forget|miss|warning|describe)$/;

const SEES = /^(?:sees?|counts?|perceives?|beholds?|glimpses?|discerns?|meets?|encounters?)$/;
const BRIEFINGS =
  /^(?:remind|tell|show|make sure|make it|point|stress|emphasi[sz]e|explain|be aware|bear|keep)\b|\b(?:obvious|plain|clear|noted|observe|turns|means|decided|(?:trouble|problem|catch|truth|fact|news|point|twist) is)$|^(?:the )?(?:players|characters|party|pcs|they|anyone) (?:\w+ly )?(?:notices?|sees?|finds?|discovers?)$/;

export function inContext(sentence: readonly ProseTerm[]): ProseTerm[] {
  const terms: ProseTerm[] = [];
  for (let at = 0; at < sentence.length; at++) {
    const term = termInContext(sentence[at]!, at, sentence);
    if (term) terms.push(term);
  }
  return terms;
}

/** Null for a word that adds nothing. */
function termInContext(term: ProseTerm, at: number, terms: readonly ProseTerm[]): ProseTerm | null {
  const before = at > 0 ? terms[at - 1] : undefined;
  const next = terms[at + 1];
  // "The room's doors" are just the doors.
  if (isRooms(terms, at) || (isRooms(terms, at - 1) && term.means === "its")) return null;
  if (isEcho(terms, at - 1) || isEcho(terms, at) || isEcho(terms, at + 1)) return null;
  switch (term.is) {
    case "doubt":
      return doubtInContext(terms, at);
    case "determiner":
      if (term.text === "this" && (next?.is === "preposition" || next?.text === "one"))
        return recast(term, "joint", "it");
      return term.text === "' s" && isElided(before, next, terms[at + 2])
        ? recast(term, "verb", "is")
        : term;
    case "state":
      return term.means === "locked" && isA(before, "doubt", "not")
        ? { ...recast(term, "state", "unlocked"), start: before!.start }
        : term;
    case "preposition":
      // "Stairs lead below."
      if (
        /^(?:below|above)$/.test(term.text) &&
        isA(before, "verb", "goes", "going") &&
        (!next || next.is === "mark" || isA(next, "preposition", "to"))
      )
        return recast(term, "vertical", term.text === "below" ? "down" : "up");
      // "Autour de" is one preposition.
      if (term.means === "of" && isA(before, "preposition", "near", "behind")) return null;
      return term.text === "as" && before?.text === "," && opensSubject(next)
        ? recast(term, "joint", "so")
        : term;
    case "verb":
      // "The reach of a torch", but "a drop of 20 feet" keeps its sense.
      return /^(?:the|an?|its|their|his|her)$/.test(before?.text ?? "") &&
        before?.is === "determiner" &&
        term.means !== "down" &&
        term.means !== "going"
        ? recast(term, "word")
        : term;
    case "mark":
      return term.text === "/" && before?.text === "w" ? null : term;
    case "bearing":
      // "A door marked E."
      return term.text.length === 1 &&
        /^(?:marked|lettered|labell?ed|letter)$/.test(before?.text ?? "")
        ? null
        : term;
    case "count":
      return term.means === 1 && next?.is === "side" ? null : term;
    case "side":
      if (next?.is === "way") return recast(term, "quality", "plain");
      return /^ends?$/.test(term.text) &&
        (before?.is === "way" || (before?.is === "bearing" && terms[at - 2]?.is === "way"))
        ? recast(term, "verb", "goes")
        : term;
    case "form":
      return isNounOfForm(terms, at) ? recast(term, "word") : term;
    case "joint":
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
    case "thing":
    case "space":
      // Only what leads to "the surface" leads outdoors.
      if (term.text === "the surface" && !isA(before, "preposition", "to"))
        return recast(term, "word");
      return isAttributive(terms, at) ||
        (term.means === "named" &&
          (before?.is === "word" || before?.is === "mark") &&
          isA(next, "space", "here"))
        ? recast(term, "word")
        : term;
    case "word":
      if (isReminder(terms, at)) return null;
      if (
        SEES.test(term.text) &&
        (isA(before, "joint", "it") ||
          /^(?:can|will|ll|characters|party|players)$/.test(before?.text ?? ""))
      )
        return recast(term, "verb", "finds");
      if (term.text === "w" && next?.text === "/") return recast(term, "preposition", "with");
      if (
        term.text === "flooded" &&
        (next?.is === "length" ||
          (at === 0 && next?.is !== "word" && next?.is !== "way" && next?.is !== "space"))
      )
        return recast(term, "thing", "water");
      if (next?.is === "bearing" && (term.text === "crawl" || (term.text === "way" && at === 1)))
        return recast(term, "way", term.text === "way" ? "exit" : "passage");
      return /^light(?:ing)?$/.test(term.text) &&
        before?.text !== "to" &&
        isA(next, "determiner", "the", "this")
        ? recast(term, "verb", "lights")
        : term;
    default:
      return term;
  }
}

function recast(term: ProseTerm, is: ProseTerm["is"], means = term.text): ProseTerm {
  return { ...term, is, means } as ProseTerm;
}

function doubtInContext(terms: readonly ProseTerm[], at: number): ProseTerm | null {
  const [before, term, next] = [terms[at - 1], terms[at]!, terms[at + 1]];
  if (isReminder(terms, at) || (term.text === "should" && isReminder(terms, at + 1))) return null;
  if (term.text === "should" && !before) return recast(term, "doubt", "if");
  if (term.text === "away from" && before) return recast(term, "preposition", "near");
  // "Four winter wolves", and "they are shown through the door".
  if (term.means === "time" && before?.is === "count" && next?.is === "word")
    return recast(term, "word");
  if (term.text === "shown" && isA(next, "preposition", "through", "to"))
    return recast(term, "word");
  if (/^(?:can|will)$/.test(term.text) && SEES.test(next?.text ?? "") && isA(before, "joint", "it"))
    return null;
  if (term.text === "while" && before?.text === ",") return recast(term, "joint", "so");
  if (term.text === "worth" && next?.is !== "count") return recast(term, "word");
  // What a door "will" do, it does.
  if (term.text === "will" && before?.is === "way" && isA(next, "verb", "goes", "reaches", "takes"))
    return null;
  if (isTrimming(terms, at)) return recast(term, "word");
  if (term.means === "not" && isA(next, "state", "locked")) return recast(term, "verb", "is");
  if (term.means === "unsure" || term.means === "maybe" || term.means === "sham") {
    // "The adjoining Crypt" is the Crypt, and "a painted ceiling" casts doubt on nothing else.
    const isInPhrase = isA(before, "determiner", "the", "a", "its") || before?.is === "quality";
    if (isInPhrase && /^(?:word|way|thing|space|place|quality|state|bearing)$/.test(next?.is ?? ""))
      return next?.is === "place" ? null : recast(term, "word", "sham");
    if (isArrival(terms, at)) return recast(term, "verb", "goes");
    // Tables that "are buried under maps" are in the room, unlike chests under the oak.
    const isHeaped =
      before?.is === "thing" &&
      isA(next, "preposition", "behind") &&
      terms[at + 2]?.is !== "determiner";
    if (term.text === "are buried" && isHeaped) return recast(term, "verb", "is");
  }
  // Letters that are lowered "into a well" tell nothing.
  const isHandled = before?.means === "its" && isA(next, "preposition", "to");
  return term.means === "picture" && (isHandled || isCover(terms, at))
    ? recast(term, "word")
    : term;
}

/** Pillars that are "carved with legends" or "painted red" are pillars still. */
function isTrimming(terms: readonly ProseTerm[], at: number): boolean {
  const [term, next] = [terms[at]!, terms[at + 1]];
  if (term.text === "missing" && next?.is === "determiner") return true;
  if (term.text === "painted")
    return next?.is === "thing" || next?.is === "quality" || isA(next, "preposition", "with");
  const before = terms[isA(terms[at - 1], "determiner", "a") ? at - 2 : at - 1];
  const isTelling = next?.is === "joint" || next?.is === "doubt" || next?.text === ":";
  return (
    /^(?:with|bearing)$/.test(before?.text ?? "") &&
    isA(term, "doubt", "picture", "myth", "hearsay", "sham") &&
    !isTelling
  );
}

function isReminder(terms: readonly ProseTerm[], at: number): boolean {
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
function isBriefing(opening: readonly ProseTerm[]): boolean {
  const words = opening.map(({ text }) => text).join(" ");
  return opening.length <= 7 && BRIEFINGS.test(words);
}

/** The "is" of "it's dark" and "the water's seven feet deep". */
function isElided(
  before: ProseTerm | undefined,
  next: ProseTerm | undefined,
  after: ProseTerm | undefined,
): boolean {
  if (next?.is === "length" && after?.is === "word") return false;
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
    !isElided(terms[at], terms[at + 2], terms[at + 3]) &&
    !/^(?:light|form)$/.test(terms[at + 2]?.is ?? "")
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
