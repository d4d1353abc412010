import { boundsOf, centerOf, moveBox, type Box } from "../../geometry/box.js";
import type { Point } from "../../geometry/point.js";
import type { Clash } from "../clash.js";
import { boxesOf, type Course } from "../route/course.js";
import { Crowd } from "./crowd.js";
import { Draft } from "./draft.js";
import { drawTogether, joinFree, joinOpening, keepDirections, loosen } from "./free.js";
import { groupsOf, orderOf, type Group } from "./groups.js";
import { keepOffThings, lineUp } from "./line-up.js";
import { bentHeadings, straightHeadings } from "./options.js";
import { roomBeyond, sharesWall, type Chamber, type Passage } from "./problem.js";
import { Sketch } from "./sketch.js";
import { joinStated } from "./stated.js";
import type { Tactic } from "./tactic.js";

/** Corridors are plotted for this many rooms at a time, before any of those rooms is brought in. */
const CHUNK = 64;

/** Rooms are brought in by batches of this share of those already in, which keeps the work linear. */
const GROWTH = 1 / 12;

export interface Solution {
  readonly origins: ReadonlyMap<Chamber, Point>;
  readonly courses: ReadonlyMap<Passage, Course>;
  /** Ground to keep for the passages that are left to the router. */
  readonly porches: readonly { readonly passage: Passage; readonly box: Box }[];
  readonly misses: readonly Clash[];
  readonly touching: number;
  readonly steps: number;
  /** False if it ran out of steps, and left rooms colliding. */
  readonly finished: boolean;
}

/** Stated facts go in first, then directions, then straight corridors; then collisions are parted. */
export function solveGroup(group: Group, tactic: Tactic, budget: number): Solution {
  const order = orderOf(group, tactic);
  const draft = new Draft(new Sketch(group, order, tactic), tactic);
  lineUp(draft, order, ["first"]);
  const stated = group.passages.filter((passage) => passage.legs);
  const misses = stated
    .sort((a, b) => Number(!a.start.wall) - Number(!b.start.wall))
    .flatMap((passage) => joinStated(draft, passage) ?? []);

  const crowd = new Crowd(draft, buildingsOf(group));
  const arrivals = arrivalsOf(group, order);
  let [plotted, finished] = [0, true];
  for (let count = 0; count < order.length;) {
    const next = Math.min(order.length, count + 1 + Math.floor(count * GROWTH));
    if (next > plotted) {
      const chunk = arrivals.slice(plotted, (plotted = next + CHUNK));
      plot(draft, chunk);
    }
    for (; count < next; count++) bringIn(draft, crowd, arrivals[count]!);
    finished &&= crowd.settle(budget);
  }
  const { touching, steps } = crowd;
  return { ...readOut(draft, group), misses, touching, steps, finished };
}

/** A room, and the passages that it completes. */
interface Arrival {
  readonly room: Chamber;
  readonly passages: readonly Passage[];
}

function arrivalsOf(group: Group, order: readonly Chamber[]): Arrival[] {
  const present = new Set<Chamber>();
  return order.map((room) => {
    present.add(room);
    const complete = (passage: Passage): boolean =>
      group.holds(passage) && present.has(roomBeyond(passage, room) ?? room);
    return { room, passages: room.passages.filter(complete) };
  });
}

function plot(draft: Draft, arrivals: readonly Arrival[]): void {
  const rooms = arrivals.map(({ room }) => room);
  const open = arrivals.flatMap(({ passages }) => passages).filter((it) => !draft.courses.has(it));
  const free = open.filter((passage) => passage.finish && !passage.legs);
  const pinned = ({ start, finish }: Passage): boolean => !!start.room.at && !!finish!.room.at;

  for (const passage of open) keepDirections(draft, passage);
  lineUp(draft, rooms, draft.tactic.bendsForWays ? ["shaft", "stairs"] : []);
  const crooked = draft.tactic
    .shuffled(free)
    .filter((it) => !joinFree(draft, it, straightHeadings(draft, it)));
  for (const passage of crooked) {
    if (pinned(passage) || !joinFree(draft, passage, bentHeadings(draft, passage)))
      loosen(draft, passage);
  }
  lineUp(draft, rooms, draft.tactic.bendsForWays ? [] : ["shaft", "stairs"]);
  for (const room of rooms) keepOffThings(draft, room);
  for (const passage of open) {
    if (passage.finish && passage.legs) drawTogether(draft, passage);
    else if (!passage.finish && !passage.legs) joinOpening(draft, passage);
  }
}

function bringIn(draft: Draft, crowd: Crowd, { room, passages }: Arrival): void {
  const rootIn = (other: Chamber): Box =>
    boundsOf([centerOf(moveBox(other.footprint.box, draft.pointOf(other)))]);
  const entry = passages.find((passage) => passage.finish);
  const root = entry && !room.at ? rootIn(roomBeyond(entry, room)!) : null;
  crowd.addRoom(room, root);
  for (const passage of passages) crowd.addPassage(passage, passage === entry ? root : null);
}

/** Numbers the sets of rooms that share walls. */
function buildingsOf(group: Group): Map<Chamber, number> {
  const shared = (passage: Passage): boolean => group.holds(passage) && sharesWall(passage);
  const numbers = new Map<Chamber, number>();
  groupsOf(group.rooms, shared, () => false).forEach(({ rooms }, i) => {
    for (const room of rooms) numbers.set(room, i);
  });
  return numbers;
}

function readOut(draft: Draft, group: Group): Pick<Solution, "origins" | "courses" | "porches"> {
  const courses = new Map<Passage, Course>();
  for (const [passage, plotted] of draft.courses) courses.set(passage, draft.courseOf(plotted));
  return {
    origins: new Map(group.rooms.map((room) => [room, draft.pointOf(room)])),
    courses,
    porches: [...draft.porches].flatMap(([passage, porches]) =>
      porches.map((porch) => ({ passage, box: boxesOf(draft.courseOf(porch))[0]! })),
    ),
  };
}
