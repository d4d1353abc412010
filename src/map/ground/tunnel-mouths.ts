import { THINGS } from "../../../grammar/things.js";
import { enclose } from "../../base/geometry/box.js";
import { unite } from "../../base/geometry/clip.js";
import { isHidden } from "../../model/secrets.js";
import type { Plan, PlanThing } from "../../plan/plan.js";
import { indexOf } from "../contents.js";

/** A tunnel's mouth flares through the cave's wall, so lava that ran into that wall runs on. */
export function intoTunnels(placed: PlanThing, plan: Plan): PlanThing {
  const { room, kind, placement } = placed.thing;
  if (!room.isCave || placement.kind !== "band" || THINGS[kind].surface !== "liquid") return placed;
  const tunnels = indexOf(plan)
    .corridors.near(enclose(placed.boxes))
    .filter(
      ({ rough, corridor: { from, to } }) =>
        rough &&
        [from, to].some((end) => end?.room === room && end.kind === "passage" && !isHidden(end)),
    );
  return { ...placed, within: unite([...placed.within, ...tunnels.flatMap(({ floor }) => floor)]) };
}
