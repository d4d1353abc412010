/* What lies on a corridor's floor: its stairs, its slope, or fallen rock. */
import { times } from "../base/geometry/point.js";
import type { Item } from "../graphics/frame.js";
import { moved, outlines } from "../graphics/shapes.js";
import type { Vertical } from "../model/dungeon.js";
import { hasAdjective } from "../model/ends.js";
import { holdsFlight } from "../plan/doors.js";
import type { PlanCorridor } from "../plan/plan.js";
import type { MapExit } from "../plan/records.js";
import { isHidden } from "../model/secrets.js";
import type { Canvas } from "./canvas.js";
import { keepOff, type LabelRequests } from "./labels/requests.js";
import type { Scene } from "./scene.js";
import { named } from "./stamp.js";
import { drawCollapse, drawRamp, drawTreads } from "./symbols/flights.js";
import { UNIT } from "./symbols/ink.js";

export function drawCorridor(
  planned: PlanCorridor,
  scene: Scene,
  canvas: Canvas,
  requests: LabelRequests,
): void {
  const { corridor, course, floor, near } = planned;
  const { flight, from, to } = corridor;
  const isCollapsed = hasAdjective(corridor, "collapsed");
  if (floor.length === 0 || !(flight || isCollapsed) || !holdsFlight(planned)) return;
  const { theme, square } = scene.penIf(scene.leavesFocus(corridor));
  const [line, width] = [course.map((point) => times(point, UNIT)), corridor.width * UNIT];
  const put = (symbol: string, items: Item[], value?: string): void => {
    const drawn = moved(items, scene.origin.x, scene.origin.y, square / UNIT);
    const clip = outlines(scene.region(floor));
    canvas.add("grid", [{ ...named([drawn], symbol, scene.idOf(from.owner), value), clip }]);
  };
  if (flight) {
    const here = near === "from" ? [from, planned.leavesMap ? null : to] : [to, null];
    const [start, end] = [clearanceAt(here[0]!), clearanceAt(here[1]!)];
    const incline =
      directionOf(planned) === "down"
        ? ({ line, width, clear: [start, end] } as const)
        : ({ line: line.toReversed(), width, clear: [end, start] } as const);
    if (flight.kind === "ramp") put("ramp", drawRamp(incline, theme), flight.direction);
    else put("flight", drawTreads(incline, theme), flight.direction);
  }
  if (isCollapsed) {
    put("collapsed", drawCollapse(line, width * 1.5, theme));
    keepOff(scene.region(floor), 0, true, requests);
  }
}

/** The way that its flight leads from the end that is on this map. */
export function directionOf({ corridor: { flight }, near }: PlanCorridor): Vertical | null {
  if (!flight || near === "from") return flight?.direction ?? null;
  return flight.direction === "up" ? "down" : "up";
}

/** In symbol units: treads stay clear of a door, and of the letter on a secret one. */
function clearanceAt(exit: MapExit | null): number {
  return exit && isHidden(exit) ? 9 : !exit || exit.kind === "passage" ? 3 : 6.5;
}
