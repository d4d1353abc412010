/* Whether a noun such as "cellar", "vault" or "ward" means this room, another, or neither. */
import { oncePer } from "../../base/once.js";
import type { ProseToken } from "../prose/sentences.js";
import type { ProseTerm, ReadingContext } from "./terms.js";
import { entriesOf, type WordSense } from "./word-table.js";

/** Each is as often a part of a room, or something in it. */
const ROOM_OR_PART =
  /^(?:vault|cell|gallery|loft|closet|landing|hut|crypt|cellar|chapel|antechamber|sanctuary)$/;
/** A room's name that ends in one of these says what sort of room it is, as "Idol" doesn't. */
const SORT_OF_ROOM =
  /(?:room|house|yard|hold|chamber|[aeo]ry|ium|ward|lodge|porch|court|cabin|theatre|theater|garth|narthex|transept|apse|choir|dungeon|cloister|quarters|stables?|shop|belfry|garret|dock|bay|berth|mess|salon|solar|snug|garden|tank|mill|bath|deck|pens?|stacks|cellblock|shed|terrace|studio|brig|galley|arbou?r|bower|barn|nursery|dairy|buttery|lounge|suite|parlou?r|pavilion|sanctum|annexe?|kennels?|coop|roost|eyrie|hollow|clearing|glade|grove|plaza|market|bazaar|depot|works|tavern|inn|lock ?up|oubliette|redoubt|bastion|turret|barrow|cist|adit|stope)$/;
const ANY_ROOM = /^(?:room|chamber|area|raum|kammer|zimmer|salle|pièce|sala|habitación|cámara)$/;
const ADJECTIVES = /^(?:quality|form|light|length)$/;

/** Each may be a place that the key leaves out, or the whole that the room is in. */
const ELSEWHERE =
  /^(?:cellar|attic|basement|crypt|catacomb|undercroft|tower|belfry|yard|courtyard|temple|shrine|tomb|prison|lair|den|cistern|reservoir|reliquary|kitchen|pantry|larder)$/;

const wordsIn = oncePer(
  (names: ReadingContext["names"]) =>
    new Set([...names.values.keys()].flatMap((name) => name.split(" "))),
);

/** Null where the word keeps the sense that its table gives it. */
export function spaceMeant(
  noun: string,
  sense: WordSense | undefined,
  before: readonly ProseTerm[],
  [next, after]: readonly (ProseToken | undefined)[],
  { ownName, names, nouns, table }: ReadingContext,
): "room" | "named" | null {
  // Outside English a name may start with its noun: "la galería tiene", in the Galería de Coral.
  const isOpening = !table.lastWords && !sense && before.length === 1 && before[0]!.means === "the";
  const isHead = isOpening && ownName.startsWith(`${noun} `);
  if (isHead && entriesOf(table.words.verb.has!).includes(next?.word ?? "")) return "room";
  const isOwn =
    ownName.includes(noun) &&
    (` ${ownName}`.endsWith(` ${noun}`) || ` ${ownName}`.includes(` ${noun} of `));
  if (!isOwn && sense?.is !== "space" && !ROOM_OR_PART.test(noun)) return null;
  if (sense?.means === "here" || sense?.means === "outside") return null;
  const opening = before.findLast(
    ({ is, text }) => !ADJECTIVES.test(is) && !(is === "word" && table.adjectives.test(text)),
  );
  const isPointed =
    opening?.text === "' s" || opening?.means === "the" || opening?.means === "this";
  // "Ward (30 × 60)", in the Long Ward.
  const isLabel = !opening && /^[(,:]$/.test(next?.word ?? ":");
  if (isOwn && (isPointed || isLabel) && isSortOfRoom(noun, sense)) return "room";
  const isSized = !!after?.measure && (!!sense || noun.endsWith("s"));
  // "This brick passage is 10 feet wide", in the Ice Passage.
  if (
    isOwn &&
    (!sense || sense.means === "passage") &&
    (isPointed || isPresented(before)) &&
    isSized
  )
    return "room";
  if (ROOM_OR_PART.test(noun)) {
    // "Hexagonal vault."
    const isShaped =
      before.at(-1)?.is === "form" &&
      (!opening || (opening === before[0] && opening.means === "a")) &&
      (!next || isOwn || (next.word === "," && !after?.measure));
    // "This cell" opens the text of a cell, unless the room may hold several.
    const isFirst =
      opening?.text === "this" &&
      before[0]!.start <= 2 &&
      (noun === "vault" || !/(?:s|block|prison|hall)$/.test(ownName));
    if (isShaped || isFirst) return "room";
  }
  // "The hall" is the Great Hall, if this room is no hall.
  const isNeighbour =
    nouns.includes(noun) && !ANY_ROOM.test(noun) && before.at(-1)?.means === "the";
  if (sense?.means !== "named" && !(sense?.means === "room" && isNeighbour)) return null;
  // "The storeroom" is the Oil Store.
  const stem = noun.replace(/room$| .*/, "");
  const isNamesake = ownName
    .split(" ")
    .some((word) => word.endsWith(noun) || word.startsWith(stem));
  // A text that opens with "the workshop" is about this room, if the key has no other.
  const isSynonym =
    before.length === 1 && isPointed && !ELSEWHERE.test(noun) && !wordsIn(names).has(noun);
  return isNamesake || isSynonym || isPresented(before) ? "room" : "named";
}

export function isSortOfRoom(noun: string, sense: WordSense | undefined): boolean {
  return sense?.is === "space" || ROOM_OR_PART.test(noun) || (!sense && SORT_OF_ROOM.test(noun));
}

/** Whether the noun after these is "this" one, or the one that "you enter". */
function isPresented(before: readonly ProseTerm[]): boolean {
  const at = before.findLastIndex(({ is }) => is === "determiner" || is === "preposition");
  return before[at]?.text === "this" || (at === 1 && before[0]!.means === "enters");
}
