import type { Level, Room } from "../../model/dungeon.js";
import type { Inline } from "../../syntax/prose.js";
import type { Settings } from "../../syntax/settings.js";
import { hasTrap, roomsOfMaze, titleOf } from "../../table/maze/rooms.js";
import { TABLE_WORDS, type TableWord } from "../../words/table.js";
import { speaker, type Say } from "../../words/words.js";
import { paragraph, plain, table, type Aid, type Cell } from "./compose.js";

const DICE = [4, 6, 8, 10, 12, 20, 100, 1_000, 10_000];
const BOX = "☐";

/** A row for each room of a maze, so that it can be run with dice and a pencil. */
export function trackingSheet(level: Level, settings: Settings): Aid {
  const say = speaker(TABLE_WORDS, settings);
  const rooms = roomsOfMaze(level);
  const drawn = rooms.slice(1).filter((room) => !room.prize);
  const prizes = rooms.slice(1).filter((room) => room.prize);
  const row = (roll: string, room: Room, visits = BOX.repeat(5)): Cell[] => [
    roll,
    nameCell(room, say),
    visits,
    "",
  ];
  const sides = DICE.find((die) => die >= drawn.length) ?? drawn.length;
  return {
    title: level.name === null ? say("maze-sheet") : `${say("maze-sheet")} – ${level.name}`,
    prose: [
      paragraph(say("maze-sheet-use")),
      ...(drawn.length > 0 ? [paragraph(say("maze-sheet-draw", { sides }))] : []),
      table(
        ["center", "left", "left", "left"],
        [
          (["roll", "room", "visits", "paths"] as const).map((key) => say(`maze-sheet-${key}`)),
          ...rooms
            .slice(0, 1)
            .map((room) => row(say("maze-sheet-first"), room, `☒${BOX.repeat(4)}`)),
          ...drawn.map((room, i) => row(`${i + 1}`, room)),
          ...prizes.map((room) => row(say("maze-sheet-last"), room)),
        ],
      ),
    ],
  };
}

function nameCell(room: Room, say: Say<TableWord>): Inline[] {
  const title = plain(titleOf(room));
  if (!hasTrap(room)) return [title];
  const trap = plain(` (${say("maze-sheet-trap")}\u00a0${BOX})`);
  return [title, { type: "emphasis", children: [trap] }];
}
