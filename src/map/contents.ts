/* The part of a plan that lies in or near a crop. */
import { boundsOf, enclose, grow, type Box } from "../base/geometry/box.js";
import { BoxIndex } from "../base/geometry/box-index.js";
import { sidesPassed } from "../base/geometry/crop.js";
import type { Point } from "../base/geometry/point.js";
import { boundsOfRegion } from "../base/geometry/region.js";
import { oncePer } from "../base/once.js";
import type { Plan, Wall } from "../plan/plan.js";

export type SceneContents = Pick<Plan, "rooms" | "corridors" | "walls" | "doors" | "things">;

/** Squares beyond a crop from which a wall's hatching or a door's swing can still reach into it. */
export const OVERSPILL = 2;

/** A wall may wind through the whole level, so it is filed in stretches of this many edges. */
const STRETCH = 16;

interface WallStretch {
  readonly wall: Wall;
  readonly points: readonly Point[];
}

/** Without a crop, everything. */
export function contentsOf(plan: Plan, crop: Box | undefined): SceneContents {
  if (!crop) return plan;
  const index = indexOf(plan);
  const [box, close] = [grow(crop, OVERSPILL), grow(crop, 1)];
  // The players' tiles keep their signs off the walls beyond a cut, and a ruin scatters its stones.
  const needsNoSpill = ({ style }: Wall): boolean =>
    plan.audience === "gm" && (style === "built" || style === "rough");
  return {
    rooms: index.rooms.near(box),
    corridors: index.corridors.near(box),
    doors: index.doors.near(box),
    things: index.things.near(box),
    walls: runsIn(index.walls.near(box), (wall) => (needsNoSpill(wall) ? close : box)),
  };
}

/** The index is built once, so that each crop costs only what it shows. */
export const indexOf = oncePer(({ rooms, corridors, doors, things, walls }: Plan) => ({
  rooms: new BoxIndex(rooms, ({ box }) => box),
  corridors: new BoxIndex(corridors, ({ path, floor }) => boundsOfRegion([path, ...floor])),
  doors: new BoxIndex(doors, ({ jambs }) => boundsOf(jambs)),
  things: new BoxIndex(things, ({ boxes }) => enclose(boxes)),
  walls: new BoxIndex(walls.flatMap(stretchesOf), ({ points }) => boundsOf(points)),
}));

/** From its first corner to its last, which in a closed wall is the first again. */
export function cornersAlong({ points, closed }: Wall): readonly Point[] {
  return closed ? points.concat(points[0]!) : points;
}

function stretchesOf(wall: Wall): WallStretch[] {
  const [course, stretches] = [cornersAlong(wall), [] as WallStretch[]];
  for (let i = 0; i < course.length - 1; i += STRETCH)
    stretches.push({ wall, points: course.slice(i, i + STRETCH + 1) });
  return stretches;
}

/** The edges that may meet their wall's box, joined up again. */
function runsIn(stretches: readonly WallStretch[], boxFor: (wall: Wall) => Box): Wall[] {
  const runs: { wall: Wall; points: Point[] }[] = [];
  for (const { wall, points } of stretches) {
    const box = boxFor(wall);
    let before = sidesPassed(points[0]!, box);
    for (let i = 1; i < points.length; i++) {
      const sides = sidesPassed(points[i]!, box);
      if (!(before & sides)) {
        const last = runs.at(-1);
        if (last?.wall === wall && last.points.at(-1) === points[i - 1])
          last.points.push(points[i]!);
        else runs.push({ wall, points: [points[i - 1]!, points[i]!] });
      }
      before = sides;
    }
  }
  return runs.map(({ wall, points }) =>
    points.length > wall.points.length ? wall : { points, closed: false, style: wall.style },
  );
}
