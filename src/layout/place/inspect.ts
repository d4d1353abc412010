/* Checks a finished level against the true outlines, which the search only knows as boxes. */
import { commonBox } from "../../geometry/bars.js";
import { boundsOf, cornersOf, type Box } from "../../geometry/box.js";
import { intersect } from "../../geometry/clip.js";
import { axisOf, extentOf } from "../../geometry/compass.js";
import { EPSILON } from "../../geometry/point.js";
import { areaOf, moveRegion, type Region } from "../../geometry/region.js";
import type { Clash, EndRef } from "../clash.js";
import { legsOnGround, mouthsOf, type Ground, type Mouth, type Obstacle } from "./ground.js";
import { roomBeyond, type Chamber, type Passage } from "./problem.js";

/** Square squares. Less is rounding, where two slanted walls lie together. */
const SLIVER = 0.005;

type LegOnGround = Obstacle & { kind: "leg" };

export interface Inspection {
  /** One at most for each room and each corridor, and none that follows from another. */
  readonly clashes: readonly Clash[];
  readonly crossings: readonly (readonly [Passage, Passage])[];
}

export function inspect(ground: Ground): Inspection {
  const clashes: Clash[] = [];
  const crossings: [Passage, Passage][] = [];
  const astray = new Set<Chamber | Passage>();
  for (const room of [...ground.origins.keys()].sort((a, b) => a.index - b.index)) {
    const clash = overlapOf(ground, room, astray);
    if (!clash) continue;
    clashes.push(clash);
    astray.add(room);
  }
  for (const [passage, course] of [...ground.courses].sort(([a], [b]) => a.index - b.index)) {
    const { start, finish } = passage;
    if (astray.has(start.room) || (finish && astray.has(finish.room))) astray.add(passage);
    if (astray.has(passage)) continue;
    const mouths = mouthsOf(passage, course);
    let clash = sharedMouth(ground, mouths, astray);
    for (const mouth of finish || passage.legs ? mouths : [])
      clash ??= intrusion(ground, mouth, astray);
    for (const leg of legsOnGround(passage, course)) {
      clash ??= obstruction(ground, leg, astray, (other) => crossings.push([other, passage]));
    }
    if (!clash) continue;
    clashes.push(clash);
    astray.add(passage);
  }
  return { clashes, crossings };
}

function overlapOf(ground: Ground, room: Chamber, astray: Set<unknown>): Clash | null {
  let by: Box | null = null;
  const hit = ground.obstacles.find(ground.boxOf(room), (other) => {
    if (other.kind !== "room" || other.room.index >= room.index) return false;
    if (astray.has(other.room)) return false;
    by = room.footprint.plain
      ? commonWith(ground, other.room, ground.boxOf(room))
      : common(floorOn(ground, room), floorOn(ground, other.room));
    return by !== null;
  });
  if (hit?.kind !== "room") return null;
  return { kind: "overlap", room: room.index, other: hit.room.index, by: by! };
}

function obstruction(
  ground: Ground,
  leg: LegOnGround,
  astray: Set<unknown>,
  onCrossing: (other: Passage) => void,
): Clash | null {
  const corridor = leg.passage.index;
  for (const other of ground.obstacles.within(leg.box)) {
    if (other.kind === "room" && !leg.rooms.includes(other.room) && !astray.has(other.room)) {
      const shared = commonWith(ground, other.room, leg.box);
      const by = shared && extentOf(shared, leg.axis);
      if (by) return { kind: "through", corridor, room: other.room.index, by };
    } else if (other.kind === "leg" && other.passage.index < corridor) {
      if (astray.has(other.passage)) continue;
      if (crosses(leg, other) && crosses(other, leg)) onCrossing(other.passage);
      else {
        const by = extentOf(commonBox(leg.box, other.box), leg.axis);
        return { kind: "merge", corridor, other: other.passage.index, by };
      }
    }
  }
  return null;
}

/** Legs end at the box of a rounded room, but the corridor runs on to its outline. */
function intrusion(ground: Ground, mouth: Mouth, astray: Set<unknown>): Clash | null {
  const { passage, room, wall, lane } = mouth;
  const other = ground.intruderIn(room, wall, lane, passage.width);
  if (!other || astray.has(other.room) || other.room === roomBeyond(passage, room)) return null;
  const shared = commonWith(ground, other.room, other.throat);
  const by = shared && extentOf(shared, axisOf(wall));
  return by ? { kind: "through", corridor: passage.index, room: other.room.index, by } : null;
}

/** At a corner the next leg lies along the other, so that is found as a merge. */
function crosses({ box, axis }: LegOnGround, other: LegOnGround): boolean {
  const shared = commonBox(box, other.box);
  return axis !== other.axis && extentOf(shared, axis) > extentOf(other.box, axis) - EPSILON;
}

function sharedMouth(ground: Ground, mouths: readonly Mouth[], astray: Set<unknown>): Clash | null {
  const refOf = ({ passage, end }: Mouth): EndRef => ({ corridor: passage.index, end });
  for (const mouth of mouths) {
    const { passage, room, wall, lane } = mouth;
    for (const other of ground.mouthsIn(room, wall)) {
      const end = Math.min(lane + passage.width, other.lane + other.passage.width);
      const by = end - Math.max(lane, other.lane);
      if (by < EPSILON || other.passage.index >= passage.index || astray.has(other.passage))
        continue;
      return { kind: "same-place", at: refOf(mouth), other: refOf(other), by };
    }
  }
  return null;
}

function floorOn(ground: Ground, room: Chamber): Region {
  return moveRegion(room.footprint.floor, ground.origins.get(room)!);
}

function commonWith(ground: Ground, room: Chamber, box: Box): Box | null {
  if (room.footprint.plain) return commonBox(ground.boxOf(room), box);
  return common(floorOn(ground, room), [cornersOf(box)]);
}

function common(a: Region, b: Region): Box | null {
  const shared = intersect(a, b).filter((ring) => areaOf(ring) > SLIVER);
  return shared.length > 0 ? boundsOf(shared.flat()) : null;
}
