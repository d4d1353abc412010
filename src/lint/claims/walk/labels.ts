/* Notes under a label: "Braziers. Six, bronze", "Light: dim" and "Corpses: five goblins". */
import { isFinite, isMark } from "../clauses.js";
import { isWay, type Mention } from "../mention.js";
import { textOf, type NounPhrase, type ProseChunk } from "../noun-phrases.js";
import { isA } from "../terms.js";
import type { SentenceWalk } from "./state.js";
import { FITTINGS, isPlural } from "./subjects.js";

/** Labels under which a note is about the room itself. */
export const ASPECTS =
  /^(?:light|lighting|illumination|shape|size|dimensions|description|everything)$/;
/** Labels under which a creature is one of the room's. */
const OCCUPANTS =
  /^(?:(?:creature|monster|occupant|inhabitant|resident|denizen|foe|guard|guardian|beast|minion|inmate|tenant|threat|encounter|defender|opponent|hazard|npc|local|content)s?|(?:enem|sentr|adversar)(?:y|ies)|opposition|garrison|combat|fight|danger|present|staff|crew|gegner|bewohner|kreaturen|créatures|monstres|adversaires|criaturas|enemigos|monstruos)$/;

/** Whether the phrase was a part of a note, and no new mention. */
export function takeNote(walk: SentenceWalk, phrase: NounPhrase): boolean {
  // "A dozen" is a bare number.
  const isBare = phrase.determiners.every((one) => one === "a" && phrase.count !== null);
  if (phrase.head || !isBare) return false;
  if (phrase.count !== null) return isNumber(phrase) && takeNumber(walk, phrase);
  if (walk.subject !== undefined) return isRemark(walk) && !FITTINGS.test(textOf(phrase));
  const isAspect =
    phrase.modifiers.length === 1 && ASPECTS.test(textOf(phrase)) && !walk.preposition;
  if (isAspect) walk.lead(walk.imply("space", "here"));
  return isAspect;
}

/** In "Braziers. Six", "goblins (5)" and "Pillars: 6", the number counts the noun before it. */
function takeNumber(walk: SentenceWalk, { count, end }: NounPhrase): boolean {
  const [before, next] = [walk.peek(-1), walk.peek(1)];
  const noun = walk.top;
  if (!noun || noun !== walk.subject || walk.verb || noun.phrase.count !== null) return false;
  // "South → the Crypt (8)."
  if (noun.route.some((part) => "by" in part)) return false;
  // "Goblins (5, 4 and 7 hp)."
  if (isMark(next, ",") && isNumber(walk.peek(2))) return false;
  // "Exits: 3 (east), 2 (north)" lists rooms.
  const rest = walk.clause.chunks.slice(walk.at + 1);
  if (isWay(noun) && rest.some((one, i) => isNumber(one) && isMark(rest[i + 1], "("))) return false;
  const isTimes = isMark(before, "×");
  const isAlone = !next || isMark(next, ",()—–");
  if (!isTimes && !(isAlone && isPlural(noun) && (!before || isMark(before, ",(:—–"))))
    return false;
  const counted = walk.add({ ...noun.phrase, count, isTimes, end }, "subject");
  counted.route.splice(0, Infinity, ...noun.route);
  walk.lead(counted);
  return true;
}

function isNumber(chunk: ProseChunk | undefined): boolean {
  return (
    chunk?.is === "phrase" && !chunk.head && chunk.count !== null && chunk.modifiers.length === 0
  );
}

/** A bare word in a list of notes, such as "Oak" or "lukewarm", describes the subject. */
function isRemark(walk: SentenceWalk): boolean {
  const [before, next] = [walk.peek(-1), walk.peek(1)];
  return (
    !!walk.subject &&
    (!walk.verb || (walk.verb === "is" && walk.top === walk.subject)) &&
    (!before || isMark(before, ",:—–") || isA(before, "joint", "and")) &&
    (!next || isMark(next, ",") || next.is === "joint" || isA(next, "preposition", "with", "of"))
  );
}

/** "Corpses: five goblins" and "Hard mode: five goblins" tell of none that live here. */
export function isUnderLabel(walk: SentenceWalk, { head, phrase }: Mention): boolean {
  const { chunks } = walk.clause;
  if (head || phrase.count === null || chunks.some(isFinite)) return false;
  const { topics, label: opening } = walk.discourse;
  const isInline = walk.at > 1 && isMark(chunks[1], ":(") && !isA(walk.peek(-1), "joint", "and");
  const label = isInline ? chunks[0] : walk.at === 0 && topics[0] === opening && opening?.phrase;
  return (
    !!label &&
    label.is === "phrase" &&
    !label.head &&
    (isInline || label.determiners.length === 0) &&
    !OCCUPANTS.test(textOf(label)) &&
    textOf(label) !== textOf(phrase)
  );
}
