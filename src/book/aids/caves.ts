import { ROUTE_LETTERS } from "../../map/symbols/signs.js";
import {
  CHARACTERS,
  LEAST_TOTAL,
  PLACE_BY_FACE,
  readCave,
  ROUTE_BY_FACE,
} from "../../table/caves/roll.js";
import type { TableWord } from "../../words/table.js";
import type { Say } from "../../words/words.js";
import { credit, paragraph, table, type Aid } from "./compose.js";

export function cavesAid(say: Say<TableWord>): Aid {
  const exits = PLACE_BY_FACE.map((place, i) => [
    `${i + 1}`,
    say(`place-${place}`),
    `${say(`by-${ROUTE_BY_FACE[i]!}`)} (${ROUTE_LETTERS[ROUTE_BY_FACE[i]!]})`,
  ]);
  const characters = CHARACTERS.map((name, i) => [`${i + LEAST_TOTAL}`, say(`cave-${name}`)]);
  return {
    title: say("caves-title"),
    prose: [
      paragraph(say("caves-roll")),
      paragraph(say("caves-entry")),
      paragraph(say("caves-exits")),
      table(
        ["center", "left", "left"],
        [[say("caves-face"), say("caves-place"), say("caves-route")], ...exits],
      ),
      paragraph(say("caves-direction")),
      paragraph(say("caves-travel")),
      paragraph(say("caves-character")),
      table(["center", "left"], [[say("caves-total"), say("caves-cave")], ...characters]),
      paragraph(say("caves-way-out")),
      paragraph(example(say)),
      credit(say("caves-credit")),
    ],
  };
}

function example(say: Say<TableWord>): string {
  const { dice, entry, character, exits } = readCave([4, 5, 3]);
  return say("caves-example", {
    roll: dice.join(""),
    entry: say(`place-${entry}`),
    character: say(`cave-${character!}`),
    exits: exits
      .map(({ place, route }) => `${say(`by-${route}`)} (${say(`place-${place}`)})`)
      .join(", "),
  });
}
