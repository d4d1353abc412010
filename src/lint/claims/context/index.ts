/* A word that can play two parts takes the one that its neighbours leave it. */
import { isA, type ProseTerm } from "../terms.js";
import { doubtInContext } from "./doubts.js";
import { jointInContext, opensSubject } from "./frames.js";
import { nounInContext, wayInContext, wordInContext } from "./nouns.js";
import { recast } from "./recast.js";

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
  if (isPraise(terms, at) || isPraise(terms, at - 1)) return null;
  if (isEcho(terms, at - 1) || isEcho(terms, at) || isEcho(terms, at + 1)) return null;
  switch (term.is) {
    case "doubt":
      return doubtInContext(terms, at);
    case "determiner":
      // "The single door" may be the one that isn't double.
      if (term.text === "single" && before?.means === "the" && next?.means === "door") return null;
      // "Die Nordwand des Andachtsraums" is "of" it.
      if (
        term.text === "des" &&
        isA(before, "bearing") &&
        /(?:raume?s|saale?s)$/.test(next?.text ?? "") &&
        next?.is === "word"
      )
        return recast(term, "preposition", "of");
      if (term.text === "this" && (next?.is === "preposition" || next?.text === "one"))
        return recast(term, "joint", "it");
      return term.text === "' s" && isElided(terms, at) ? recast(term, "verb", "is") : term;
    case "state":
      return term.means === "locked" && (isA(before, "doubt", "not") || before?.text === "neither")
        ? { ...recast(term, "state", "unlocked"), start: before!.start }
        : term;
    case "preposition":
      if (/^[→>]$/.test(term.text) && next?.is === "vertical") return recast(term, "mark", "—");
      // "Stairs lead below."
      if (
        /^(?:below|above)$/.test(term.text) &&
        isA(before, "verb", "goes", "going") &&
        (!next || next.is === "mark" || isA(next, "preposition", "to"))
      )
        return recast(term, "vertical", term.text === "below" ? "down" : "up");
      // "Autour de" is one preposition.
      if (term.means === "of" && isA(before, "preposition", "near", "behind")) return null;
      return givesReason(terms, at) ? recast(term, "joint", "so") : term;
    case "verb":
      // "The reach of a torch" and "the plunge pool", but "a drop of 20 feet" keeps its sense.
      return /^(?:the|an?|its|their|his|her)$/.test(before?.text ?? "") &&
        before?.is === "determiner" &&
        (term.means !== "down" || next?.is === "thing") &&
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
    case "extent":
      return term.text === "across" &&
        (next?.is === "determiner" || (next?.is === "joint" && next.means === "it"))
        ? recast(term, "preposition", "near")
        : term;
    case "count":
      if (next?.is === "extent") return withUnitBefore(terms, at);
      return term.means === 1 && next?.is === "side" ? null : term;
    case "side":
      if (next?.is === "way") return recast(term, "quality", "plain");
      return /^ends?$/.test(term.text) &&
        (before?.is === "way" || (before?.is === "bearing" && terms[at - 2]?.is === "way"))
        ? recast(term, "verb", "goes")
        : term;
    case "form":
      // A thing that stands "square with" another has no shape.
      if (next?.text === "with" && before?.is !== "length") return recast(term, "word");
      return isNounOfForm(terms, at) ? recast(term, "word") : term;
    case "joint":
      return jointInContext(terms, at);
    case "way":
      return wayInContext(terms, at);
    case "thing":
    case "space":
      return nounInContext(terms, at);
    case "word":
      return wordInContext(terms, at);
    default:
      return term;
  }
}

/** ", as the roof leaks" and ", for the water is deep". */
function givesReason(terms: readonly ProseTerm[], at: number): boolean {
  const { text } = terms[at]!;
  const isJoint = text === "as" || (text === "for" && isA(terms[at + 3], "verb", "is"));
  return isJoint && terms[at - 1]?.text === "," && opensSubject(terms[at + 1]);
}

/** The "eight" of "ten feet across and eight deep". */
function withUnitBefore(terms: readonly ProseTerm[], at: number): ProseTerm {
  const [length, term] = [terms[at - 3], terms[at]!];
  if (length?.is !== "length" || term.is !== "count") return term;
  return { ...term, is: "length", means: { ...length.means, amount: term.means } };
}

/** The "is" of "it's dark" and "the water's seven feet deep". */
function isElided(terms: readonly ProseTerm[], at: number): boolean {
  const [before, next] = [terms[at - 1], terms[at + 1]];
  // "The hall's 50-foot-high ceiling."
  const noun = terms[terms[at + 2]?.is === "extent" ? at + 3 : at + 2];
  if (next?.is === "length" && noun?.is === "word") return false;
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

function isRooms(terms: readonly ProseTerm[], at: number): boolean {
  return (
    at > 0 &&
    isA(terms[at], "space", "room") &&
    isA(terms[at - 1], "determiner", "the", "this") &&
    terms[at + 1]?.text.startsWith("' s") === true &&
    !isElided(terms, at + 1) &&
    !/^(?:light|form)$/.test(terms[at + 2]?.is ?? "")
  );
}

/** The article of "is a generous 16 feet high". */
function isPraise(terms: readonly ProseTerm[], at: number): boolean {
  return (
    at > 0 &&
    terms[at]!.means === "a" &&
    terms[at + 2]?.is === "length" &&
    isA(terms[at - 1], "verb", "is") &&
    terms[at + 3]?.is === "extent" &&
    /^(?:joint|mark|preposition)$/.test(terms[at + 4]?.is ?? "mark")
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
