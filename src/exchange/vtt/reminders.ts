/* What Universal VTT can't say, and the GM must put right after importing it. */
import type { Box } from "../../geometry/box.js";
import type { Point } from "../../geometry/point.js";
import { describeRoom } from "../../model/names.js";
import type { Door, Plan } from "../../plan/plan.js";
import { isHidden } from "../../plan/secrets.js";
import { tidy } from "../../support/units.js";

/** `plan` is the GM's. Places are in squares from the top left corner of `extent`. */
export function remindersFor(plan: Plan, extent: Box): string[] {
  const place = ({ x, y }: Point): string => `${tidy(x - extent.x, 1)},${tidy(y - extent.y, 1)}`;
  const secrets = plan.doors
    .filter((door) => isHidden(door) && !door.adjectives.has("false"))
    .map(
      (door) =>
        `add a secret door to the ${wallOf(door)} wall of ${describeRoom(door.exit.room)}, from ${place(door.jambs[0])} to ${place(door.jambs[1])} (squares from the top left).`,
    );
  const crossings = plan.corridors.flatMap(({ corridor, underpasses }) =>
    underpasses.map(
      (point) =>
        `the corridor from ${describeRoom(corridor.from.room)} passes under another at ${place(point)}. Move tokens across by hand.`,
    ),
  );
  const locked = new Set(
    plan.doors
      .filter((door) => door.adjectives.has("locked") && !isHidden(door))
      .map((door) => `${describeRoom(door.exit.room)} ${wallOf(door)}`),
  );
  const locks =
    locked.size > 0 ? [`doors arrive unlocked. Lock these: ${[...locked].join(", ")}.`] : [];
  return secrets.concat(crossings, locks);
}

function wallOf({ outward: { x, y } }: Door): string {
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? "east" : "west") : y > 0 ? "south" : "north";
}
