import type { Fault } from "../../diagnostics/fault.js";
import type { Span } from "../../diagnostics/span.js";
import { centerOf } from "../../geometry/box.js";
import { areaOf, contains } from "../../geometry/region.js";
import { acrossOf, axisOf, directionAlong, signOf } from "../../geometry/compass.js";
import { add, near, OPPOSITE, subtract } from "../../geometry/point.js";
import { describeRoom } from "../../model/names.js";
import { capitalised } from "../../support/capitalised.js";
import type { Clash } from "../clash.js";
import type { Witness } from "./witness.js";

type CorridorClash = Clash & {
  kind: "self-crossing" | "miss" | "through" | "merge" | "unrouted";
};

const code = "passage-misses";

export function corridorFault(clash: CorridorClash, witness: Witness): Fault {
  if (clash.kind === "miss") return miss(clash, witness);
  const span = viaOf(clash.corridor, witness);
  const passage = `The ${witness.passage(clash.corridor)}`;
  switch (clash.kind) {
    case "self-crossing":
      return {
        code,
        span,
        message: `${passage} runs back into itself.`,
        hint: "Each leg must turn left or right from the last, and keep clear of those before it.",
      };
    case "through":
      return {
        code,
        span,
        message: `${passage} runs ${witness.length(clash.by)} through ${witness.name(clash.room)}.`,
        hint: "Lead it round that room, or drop the `via` to have a way found for you.",
        related: [placeOf(clash.room, witness)],
      };
    case "merge": {
      const named = witness.passage(clash.other);
      const other = passage.endsWith(named) ? "another" : `the ${named}`;
      return {
        code,
        span,
        message: `${passage} merges with ${other} for ${witness.length(clash.by)}.`,
        hint: "Passages may only cross at right angles. Move one, or join them with a `hall`.",
        related: [{ span: viaOf(clash.other, witness), message: "The other passage is here." }],
      };
    }
    case "unrouted":
      return {
        code: "no-layout",
        span,
        message: `No way was found for the ${witness.passage(clash.corridor)}, so it is drawn as a dashed line.`,
        hint:
          courtyardHint(clash.corridor, witness) ??
          "Give it a `via`, choose another wall, or make room for it with an `at` on one of the rooms.",
      };
  }
}

/** Openings are found from the outside in, so none faces a room that another closes in. */
function courtyardHint(corridor: number, witness: Witness): string | null {
  const { survey, footprints, arrangement } = witness.storey;
  const { start, finish } = survey.facts.corridors[corridor]!;
  const closesIn = (outer: number, inner: number): boolean => {
    const offset = subtract(arrangement.origins[inner]!, arrangement.origins[outer]!);
    const middle = add(centerOf(footprints[inner]!.box), offset);
    return footprints[outer]!.floor.some((ring) => areaOf(ring) < 0 && contains([ring], middle));
  };
  if (!finish) return null;
  const ring = closesIn(start.room, finish.room)
    ? start
    : closesIn(finish.room, start.room) && finish;
  if (!ring) return null;
  const name = witness.name(ring.room);
  return `The inner walls of a closed ring take no doors. Make one side of ${name} a \`hall\` of its own, or drop the \`cut\` and use a \`spot in\` it.`;
}

function viaOf(corridor: number, witness: Witness): Span {
  return witness.place(witness.exit({ corridor, end: "start" }), "via");
}

function placeOf(room: number, witness: Witness): { span: Span; message: string } {
  return { span: witness.room(room).span, message: `${capitalised(witness.name(room))} is here.` };
}

function miss({ corridor, heading, by }: Clash & { kind: "miss" }, witness: Witness): Fault {
  const far = witness.exit({ corridor, end: "finish" });
  const room = describeRoom(far.room);
  const [ahead, aside] = [signOf(heading) * by[axisOf(heading)], by[acrossOf(heading)]];
  const side = directionAlong(acrossOf(heading), aside);
  const [long, wide] = [witness.length(ahead), witness.length(aside)];
  const goal = far.offset === null || near(aside, 0) ? room : `its opening in ${room}`;
  let where = `${wide} ${side} of ${goal}`;
  if (near(aside, 0) && ahead > 0) where = `${long} past the ${OPPOSITE[heading]} wall of ${room}`;
  else if (near(aside, 0)) where = `${long} ${OPPOSITE[heading]} of ${room}`;
  else if (ahead > 0 && !near(ahead, 0)) where += `, and ${long} too far ${heading}`;
  else if (!near(ahead, 0)) where = `${long} ${OPPOSITE[heading]} and ${where}`;
  const mends = [
    near(ahead, 0) ? [] : [`make its last leg ${long} ${ahead > 0 ? "shorter" : "longer"}`],
    near(aside, 0) ? [] : [`bring it ${wide} further ${OPPOSITE[side]}`],
  ].flat();
  const index = witness.storey.survey.indexOf.get(far.room)!;
  const stated = { span: witness.place(far, "offset"), message: "Its opening is stated here." };
  return {
    code,
    span: viaOf(corridor, witness),
    message: `The passage ends ${where}.`,
    hint:
      courtyardHint(corridor, witness) ??
      `${capitalised(mends.join(" and "))}, or drop the \`via\` to have a way found for you.`,
    related: [goal === room ? placeOf(index, witness) : stated],
  };
}
