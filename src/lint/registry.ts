import type { Rule } from "./rule.js";
import { ambiguousRoom } from "./rules/ambiguous-room.js";
import { ambiguousTrapdoor } from "./rules/ambiguous-trapdoor.js";
import { badValue } from "./rules/bad-value.js";
import { brokenReference } from "./rules/broken-reference.js";
import { conflictingStatement } from "./rules/conflicting-statement.js";
import { danglingExit } from "./rules/dangling-exit.js";
import { duplicateRoom } from "./rules/duplicate-room.js";
import { emptyRoom } from "./rules/empty-room.js";
import { keyBehindLock } from "./rules/key-behind-lock.js";
import { legacyTrapdoor } from "./rules/legacy-trapdoor.js";
import { levelsCollide } from "./rules/levels-collide.js";
import { limit } from "./rules/limit.js";
import { missingFile } from "./rules/missing-file.js";
import { missingGlyph } from "./rules/missing-glyph.js";
import { missingImage } from "./rules/missing-image.js";
import { missingKey } from "./rules/missing-key.js";
import { moveToMap } from "./rules/move-to-map.js";
import { noLayout } from "./rules/no-layout.js";
import { noRooms } from "./rules/no-rooms.js";
import { noWayOut } from "./rules/no-way-out.js";
import { numberGap } from "./rules/number-gap.js";
import { outsideRoom } from "./rules/outside-room.js";
import { passageMisses } from "./rules/passage-misses.js";
import { proseContradictsMap } from "./rules/prose-contradicts-map.js";
import { roomNotOnMap } from "./rules/room-not-on-map.js";
import { roomsOverlap } from "./rules/rooms-overlap.js";
import { shaftMisaligned } from "./rules/shaft-misaligned.js";
import { syntax } from "./rules/syntax.js";
import { tableGap } from "./rules/table-gap.js";
import { unfencedStatement } from "./rules/unfenced-statement.js";
import { unknownRoom } from "./rules/unknown-room.js";
import { unknownWord } from "./rules/unknown-word.js";
import { unreachableRoom } from "./rules/unreachable-room.js";
import { unusedKey } from "./rules/unused-key.js";
import { wrongWay } from "./rules/wrong-way.js";

/** Errors, warnings, then hints: the order of the manual. */
const ALL: readonly Rule[] = [
  syntax,
  unknownWord,
  badValue,
  conflictingStatement,
  ambiguousTrapdoor,
  duplicateRoom,
  unknownRoom,
  ambiguousRoom,
  roomsOverlap,
  passageMisses,
  outsideRoom,
  wrongWay,
  missingFile,
  limit,
  unreachableRoom,
  keyBehindLock,
  missingKey,
  danglingExit,
  noLayout,
  noRooms,
  roomNotOnMap,
  proseContradictsMap,
  brokenReference,
  shaftMisaligned,
  levelsCollide,
  tableGap,
  missingImage,
  missingGlyph,
  legacyTrapdoor,
  unfencedStatement,
  moveToMap,
  noWayOut,
  numberGap,
  emptyRoom,
  unusedKey,
];

/** Every rule, by its code. */
export const RULES: ReadonlyMap<string, Rule> = new Map(ALL.map((rule) => [rule.code, rule]));
