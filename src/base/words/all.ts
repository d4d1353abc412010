import { BOOK_WORDS } from "./book.js";
import { CREATURE_WORDS } from "./creatures.js";
import { GAME_WORDS } from "./games.js";
import { MAP_WORDS } from "./map.js";
import { PROSE_WORDS } from "./prose.js";
import { SIDE_VIEW_WORDS } from "./side-view.js";
import { TILE_WORDS } from "./tiles.js";

/** Everything that `words:` can replace. */
export const WORD_KEYS: readonly string[] = [
  ...new Set(
    [
      PROSE_WORDS,
      MAP_WORDS,
      BOOK_WORDS,
      CREATURE_WORDS,
      GAME_WORDS,
      SIDE_VIEW_WORDS,
      TILE_WORDS,
    ].flatMap(Object.keys),
  ),
];
