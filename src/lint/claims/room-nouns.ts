/* Whether a noun such as "cellar", "vault" or "ward" means this room, another, or neither. */
import type { ProseToken } from "../prose/sentences.js";
import type { ProseTerm, ReadingContext } from "./terms.js";
import { entriesOf, type WordSense } from "./word-table.js";

/** Each is as often a part of a room, or something in it. */
const ROOM_OR_PART =
  /^(?:vault|cell|gallery|loft|closet|landing|hut|crypt|cellar|chapel|antechamber|sanctuary)$/;
/** A room's name that ends in one of these says what sort of room it is, as "Idol" doesn't. */
const SORT_OF_ROOM =
  /(?:room|house|yard|hold|chamber|[aeo]ry|ium|ward|lodge|porch|court|cabin|theatre|theater|garth|narthex|transept|apse|choir|dungeon|cloister|quarters|stables?|shop|belfry|garret|dock|bay|berth|mess|salon|solar|snug|garden|tank|mill|bath|deck|pen|terrace|studio|brig|galley|lounge|suite|annexe?|\bshed)$/;
const ANY_ROOM = /^(?:room|chamber|area|raum|kammer|zimmer|salle|pièce|sala|habitación|cámara)$/;
const ADJECTIVES = /^(?:quality|form|light|length)$/;

/** Null where the word keeps the sense that its table gives it. */
export function spaceMeant(
  noun: string,
  sense: WordSense | undefined,
  before: readonly ProseTerm[],
  [next, after]: readonly (ProseToken | undefined)[],
  { ownName, nouns, table }: ReadingContext,
): "room" | "named" | null {
  // Outside English a name may start with its noun: "la galería tiene", in the Galería de Coral.
  const isOpening = !table.lastWords && !sense && before.length === 1 && before[0]!.means === "the";
  const isHead = isOpening && ownName.startsWith(`${noun} `);
  if (isHead && entriesOf(table.words.verb.has!).includes(next?.word ?? "")) return "room";
  const isOwn = ownName.endsWith(noun) && ` ${ownName}`.endsWith(` ${noun}`);
  if (!isOwn && sense?.is !== "space" && !ROOM_OR_PART.test(noun)) return null;
  if (sense?.means === "here" || sense?.means === "outside") return null;
  const opening = before.findLast(({ is }) => !ADJECTIVES.test(is));
  const isPointed = opening?.means === "the" || opening?.means === "this";
  // "Ward (30 × 60)", in the Long Ward.
  const isLabel = !opening && /^[(,:]$/.test(next?.word ?? ":");
  if (isOwn && (isPointed || isLabel) && isSortOfRoom(noun, sense)) return "room";
  // "This brick passage is 10 feet wide", in the Ice Passage.
  if (isOwn && sense?.means === "passage" && after?.measure && (isPointed || isPresented(before)))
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
    .some((word) => word.endsWith(noun) || word === stem || word === `${stem}s`);
  return isNamesake || isPresented(before) ? "room" : "named";
}

export function isSortOfRoom(noun: string, sense: WordSense | undefined): boolean {
  return sense?.is === "space" || ROOM_OR_PART.test(noun) || (!sense && SORT_OF_ROOM.test(noun));
}

/** Whether the noun after these is "this" one, or the one that "you enter". */
function isPresented(before: readonly ProseTerm[]): boolean {
  const at = before.findLastIndex(({ is }) => is === "determiner" || is === "preposition");
  return before[at]?.text === "this" || (at === 1 && before[0]!.means === "enters");
}
