/* A verb hands the clause back to its subject, and tells how that is spoken of. */
import { isMark } from "../clauses.js";
import { isDefinite, isWay, type Mention } from "../mention.js";
import { textOf } from "../noun-phrases.js";
import { isA, type ProseTerm } from "../terms.js";
import { hasObject, isSwinging } from "./predicates.js";
import type { SentenceWalk } from "./state.js";

export function takeVerb(walk: SentenceWalk, verb: ProseTerm & { is: "verb" }): void {
  const [before, next] = [walk.peek(-1), walk.peek(1)];
  const { means } = verb;
  if (walk.steps++ > 0) walk.passed = null;
  if (means === "going") {
    // "A door of oak leading north", but not "a door scratched by claws running north".
    if (walk.isLoose && walk.verb !== "is") walk.chain = [];
    if (walk.verb !== "is" || verb.text.endsWith("ing")) walk.verb &&= "goes";
    walk.isLoose = false;
    return;
  }
  const isJoined = before?.is === "mark" || isA(before, "joint", "and");
  const isRelative = isA(before, "joint", "which");
  if (means === "does" && walk.verb && !isJoined && before?.is !== "joint") {
    walk.isLoose = true;
    return;
  }
  if (means === "exists" || means === "enters") walk.subject = undefined;
  else if (isRelative) {
    walk.subject = (means === "goes" && walk.owner(isWay, isDefinite)) || (walk.top ?? null);
    // Whoever may or may not flee by "the stairs, which lead down", they lead down.
    if (
      isWay(walk.subject) &&
      isDefinite(walk.subject!) &&
      isMark(walk.peek(-2), ",") &&
      /^(?:goes|up|down)$/.test(means)
    ) {
      walk.clause = { ...walk.clause, denial: Infinity };
      walk.subject!.isGranted = false;
    }
    // "From the ceiling, which is 25 feet high."
    if (walk.subject && means === "is")
      walk.subject.isDescribed ||= walk.isFabric(walk.subject.phrase);
  } else if (walk.outer && (isJoined ? before?.is === "mark" : walk.verb)) {
    [walk.subject, walk.outer] = [walk.outer, undefined];
  } else if (
    // "The pit halfway along is deep" keeps its subject.
    (before?.is === "preposition" && !before.text.endsWith("way along")) ||
    (walk.verb && !isJoined && walk.top !== walk.subject)
  )
    walk.subject &&= null;
  const { subject } = walk;
  walk.chain = subject && !walk.isDenied ? [subject] : [];
  walk.isLoose = false;
  // "The floor has split" owns nothing.
  const isPerfect =
    /^ha(?:s|ve)$/.test(verb.text) && next?.is === "word" && /e[dn]$/.test(next.text);
  walk.verb = isPerfect ? "does" : means;
  if (!walk.top) return;
  if (!isRelative) describe(walk, walk.top, verb, isPerfect);
  if (means === "up" || means === "down") {
    const isSwing = isSwinging(walk, verb) && !isA(next, "preposition", "to");
    if (!hasObject(walk) && !isSwing) walk.top.said.push({ ...verb, is: "vertical", means });
    walk.verb = "goes";
  }
}

function describe(walk: SentenceWalk, subject: Mention, verb: ProseTerm, isPerfect: boolean): void {
  const next = walk.peek(1);
  const { means, text } = verb;
  subject.isDescribed ||= means === "is" || means === "has";
  subject.isGoing ||= means === "goes";
  const isQuality =
    (next?.is === "word" && !next.text.endsWith("ing")) ||
    // "Two goblins are the chief's sons."
    (next?.is === "phrase" &&
      !next.head &&
      /^(?:is|are)$/.test(text) &&
      !next.determiners.includes("sole")) ||
    next?.is === "state" ||
    next?.is === "quality";
  const isPlacing =
    next?.is === "word" &&
    (/^(?:stand|wait|loom|hold|supp|take|are )/.test(text) ||
      /^(?:along|contre|contra)$/.test(textOf(walk.peek(2))));
  const isRoof = /^(?:roof|ceiling|vault|dome|weight|room|chamber|hall)$/.test(textOf(next));
  const isPicking = (means === "has" && !isRoof) || (means === "is" && isQuality && !isPlacing);
  // Those who "have deserted" or "have been through" are gone.
  const isGone = isPerfect
    ? !/^(?:phrase|vertical)$/.test(walk.peek(2)?.is ?? "") &&
      !walk.clause.chunks.some((one) => isA(one, "space", "here"))
    : text === "have been" &&
      (next?.is === "preposition" || (next?.is === "space" && !walk.peek(2)));
  subject.isVoid ||= isGone && !subject.head && subject.phrase.count !== null;
  subject.isPicked ||= isPerfect || (isPicking && !isDefinite(subject));
}
