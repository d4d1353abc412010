import type { Rule } from "./rule.js";
import { ambiguousRoom } from "./rules/ambiguous-room.js";
import { ambiguousTrapdoor } from "./rules/ambiguous-trapdoor.js";
import { badValue } from "./rules/bad-value.js";
import { conflictingStatement } from "./rules/conflicting-statement.js";
import { duplicateRoom } from "./rules/duplicate-room.js";
import { legacyTrapdoor } from "./rules/legacy-trapdoor.js";
import { limit } from "./rules/limit.js";
import { missingFile } from "./rules/missing-file.js";
import { noLayout } from "./rules/no-layout.js";
import { outsideRoom } from "./rules/outside-room.js";
import { passageMisses } from "./rules/passage-misses.js";
import { roomsOverlap } from "./rules/rooms-overlap.js";
import { syntax } from "./rules/syntax.js";
import { unknownRoom } from "./rules/unknown-room.js";
import { unknownWord } from "./rules/unknown-word.js";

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
  missingFile,
  limit,
  noLayout,
  legacyTrapdoor,
];

/** Every rule, by its code. */
export const RULES: ReadonlyMap<string, Rule> = new Map(ALL.map((rule) => [rule.code, rule]));
