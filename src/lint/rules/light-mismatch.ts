import { hostOf, lightOf } from "../../model/rooms.js";
import { claimsOf } from "../claims/index.js";
import { CORRECT_ONE, fromMap } from "../compare/way-wording.js";
import { example, room } from "../examples.js";
import type { Rule } from "../rule.js";
import { describeLength } from "../wording.js";

const nave = (light: string, prose: string): string =>
  example(room("1. Nave", `room 30x50\n${light}`, prose));

/** A room with one of these may be lit, whatever its level's default. */
const FIRES = new Set(["brazier", "campfire", "fireplace", "forge", "lava"]);

/** A torch, a lamp or a lantern may be called either. */
const STRENGTHS = new Map(
  Object.entries({ candle: "dim", dim: "dim", bright: "bright", daylight: "bright" }),
);

export const lightMismatch: Rule = {
  severity: "hint",
  isStrict: true,
  summary: "The text calls a dark room lit, a lit room dark, or dim light bright.",
  explanation: `A \`light\` in the level's defaults counts, since the map states it. A room with one candle may be
called dark, and so may a corner of any room.`,
  faulty: [
    nave("light none", "The room is brightly lit."),
    nave("light torch", "It is pitch dark in here."),
    nave("light dim", "The room is brightly lit."),
  ],
  sound: [
    nave("light torch", "The room is brightly lit."),
    nave("light none", "The room was once brightly lit."),
    nave("light torch", "The far corner is dark."),
  ],
  needs: "text",

  *find(context) {
    const { settings } = context.dungeon;
    for (const claims of claimsOf(context, "light")) {
      const { entry, rooms, isLit, span } = claims[0]!;
      // A room that is said to be both has a lit part, or a lit hour.
      if (claims.some((claim) => claim.isLit !== isLit) || entry.room.site.kind === "spot")
        continue;
      const { things, details, exits } = hostOf(entry.room);
      const placed = things.flatMap(({ radius, statement }) =>
        radius ? [{ radius, statement }] : [],
      );
      const [light] = [...placed, lightOf(entry.room) ?? []]
        .flat()
        .sort((a, b) => b.radius - a.radius);
      const hasFire = things.some(({ kind }) => FIRES.has(kind));
      const strength = placed.length === 0 && STRENGTHS.get(details.light?.statement.text ?? "");
      const isOpposed = claims.every((claim) => claim.strength && claim.strength !== strength);
      // A fire may brighten a dim room.
      if (light && strength && isOpposed && !(hasFire && strength === "dim")) {
        yield {
          span: span(),
          message: `The text says the light is ${claims[0]!.strength}, but on the map it is ${strength}.`,
          hint: CORRECT_ONE,
          related: fromMap(light.statement.span),
        };
        continue;
      }
      if (!light || (isLit ? light.radius > 0 : light.radius <= settings.grid)) continue;
      const hasSource = hasFire || exits.some(({ kind }) => kind === "window");
      if (
        isLit &&
        ((hasSource && !details.light) || rooms.some((one) => one.details.light?.radius))
      )
        continue;
      const truth = isLit
        ? "it is dark"
        : `its light reaches ${describeLength(light.radius, settings)}`;
      yield {
        span: span(),
        message: `The text says the room is ${isLit ? "lit" : "dark"}, but on the map ${truth}.`,
        hint:
          details.light || placed.length > 0
            ? CORRECT_ONE
            : `If the text is right, write \`light ${isLit ? "torch" : "none"}\`, or the like, in this room's block.`,
        related: fromMap(light.statement.span),
      };
    }
  },
};
