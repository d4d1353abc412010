/*
 * These dungeons are model-written and model-labelled, without sight of the rules, which have been
 * mended on them since.
 */
import { expect, test } from "vitest";
import { scoreOf } from "./errata/labelled.js";

test.each([
  { folder: "blind", faults: 101, truths: 218, missed: [] },
  { folder: "farm", faults: 98, truths: 229, missed: [] },
  {
    folder: "brewery",
    faults: 141,
    truths: 227,
    missed: [
      "> Zwei Statuen der Schutzheiligen blicken auf euch herab.",
      "> A slimy staircase leads up from the water toward the sea caves.",
      "> An open archway in the north wall exhales the smell of brine.",
    ],
  },
  {
    folder: "fane",
    faults: 138,
    truths: 225,
    missed: [
      "Cuatro gárgolas velan el sueño del relojero.",
      "The priest is attended at all times by two acolytes.",
      "> Trois lits défaits sentent le goudron.",
      "**Escape route:** A ladder leads down to the mountainside.",
      "Once they have the die, send them back through the west door to Area 1.",
      "She lowers her letters into a well fifty feet deep.",
      "Climb the eastern stair and you arrive in room 1.",
    ],
  },
])(
  "in $folder, no truth raises an alarm, and only the listed faults are missed",
  ({ folder, missed, ...counts }) => {
    const score = scoreOf(folder);
    expect(score).toMatchObject({ ...counts, alarms: [] });
    expect(score.missed.toSorted()).toEqual(missed.toSorted());
  },
  60_000,
);
