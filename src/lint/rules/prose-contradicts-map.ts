import { tidy, type Scale } from "../../base/units.js";
import { example, fence, room } from "../examples.js";
import { statementFor } from "../prose/add-statement.js";
import { mismatchesOf, type ProseMismatch } from "../prose/comparisons.js";
import type { MapFact } from "../prose/facts.js";
import type { Rule } from "../rule.js";

const NAVE = "room 30x50\nceiling 40 vaulted\npit 20";

const SAYINGS = {
  ceiling: (length: string) => `the ceiling is ${length} high`,
  light: (length: string) => `the light reaches ${length}`,
  pit: (length: string) => `the pit is ${length} deep`,
  size: (length: string) => `the room measures ${length}`,
};

export const proseContradictsMap: Rule = {
  severity: "warning",
  summary: "The text and the map give different measurements.",
  explanation: `The rule reads ordinary ways of giving a ceiling's height, a light's radius, a pit's depth and a
room's size, in feet or metres, in figures or words. It reads English, and plain German, French
and Spanish under their \`lang\`. A default from the level counts, since the map states it.

It passes over a sentence that might be about something else: an alcove, another room, a
condition, a magic item. "About" allows a quarter either way, and dim light may reach twice
the radius. A room with no size of its own has none to contradict.`,
  faulty: [
    example(room("1. Nave", NAVE, "The ceiling is 20 feet high.")),
    example(room("1. Nave", NAVE, "A rug hides a thirty-foot-deep pit.")),
    example(
      fence("map", "ceiling 10"),
      room("1. Nave", "room 30x50", "The ceiling rises twenty feet."),
    ),
  ],
  sound: [
    example(
      room("1. Nave", NAVE, "The ceiling is 12 metres high. A 10-foot statue stands by the pit."),
    ),
    example(room("1. Nave", NAVE, "In the alcove, the ceiling is 6 feet high.")),
    example(
      room("1. Nave", "room 30x50\nlight torch", "The torches give dim light out to 40 feet."),
    ),
    example(room("1. Nave", NAVE, "The guards drag captives north to the 30-foot-deep pit there.")),
    example(room("1. Nave", NAVE, "The vault is 5 feet by 5 feet.")),
  ],

  *find(context) {
    const { settings } = context.dungeon;
    for (const mismatch of mismatchesOf(context)) {
      const { topic, span, fact } = mismatch;
      if (!fact) continue;
      const addition = fact.isDefault ? statementFor(mismatch, settings) : null;
      yield {
        span,
        message: `The text says ${SAYINGS[topic](describeClaim(mismatch))}, but the map says ${describeFact(fact, settings)}.`,
        hint: addition
          ? `If the text is right, write \`${addition.text}\` in this room's block.`
          : "Correct one of them. The map shows the figure, so the text can do without it.",
        related: [
          {
            span: fact.span,
            message: fact.isDefault
              ? "The room states none, and takes the default."
              : "This is what the map goes by.",
          },
        ],
        fixes: addition?.fixes,
      };
    }
  },
};

function describeClaim({ measures, topic }: ProseMismatch): string {
  const sides = measures.map(({ amount }) => tidy(amount, 2));
  const unit = measures[0]!.unit;
  return (topic === "size" ? `${sides[0]} × ${sides.at(-1)}` : sides[0]) + (unit ? ` ${unit}` : "");
}

function describeFact({ lengths, low }: MapFact, { units }: Scale): string {
  if (lengths.length === 0) return "it is open to the sky";
  if (lengths[0] === 0) return "it is dark";
  return `${low ? `${tidy(low, 2)}–` : ""}${lengths.map((length) => tidy(length, 2)).join(" × ")} ${units}`;
}
