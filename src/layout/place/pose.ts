/* Turns a level's facts into a problem, setting aside those that clash wherever the rooms go. */
import type { Direction } from "../../../grammar/vocabulary.js";
import { EPSILON, OPPOSITE } from "../../geometry/point.js";
import { areaOf } from "../../geometry/region.js";
import type { Clash, EndName } from "../clash.js";
import type { CorridorFacts, EndFacts, LevelFacts, Tie } from "../facts.js";
import { fixedBoxes } from "../furnish/furnish.js";
import { meetsItself, stridesOf, walk } from "../route/course.js";
import { isTangled } from "../shapes/floor.js";
import type { Footprint } from "../shapes/footprint.js";
import { berthsAt, wallsOf, type Chamber, type End, type Passage } from "./problem.js";
import type { Problem } from "./problem.js";

const END_NAMES: readonly EndName[] = ["start", "finish"];

export function pose(
  facts: LevelFacts,
  footprints: readonly Footprint[],
  ties: readonly Tie[],
  clashes: Clash[],
): Problem {
  const rooms = facts.rooms.map(({ at, fixtures }, index): Chamber => {
    const footprint = footprints[index]!;
    return {
      index,
      footprint,
      at,
      fixtures: fixedBoxes(footprint, fixtures),
      passages: [],
      ties: [],
    };
  });
  for (const { index, footprint } of rooms) {
    if (footprint.plain) continue;
    const tangled = footprint.shapes.findIndex(isTangled);
    const bare = !footprint.floor.some((ring) => areaOf(ring) > EPSILON);
    if (tangled >= 0) clashes.push({ kind: "no-floor", room: index, tangled });
    else if (bare) clashes.push({ kind: "no-floor", room: index });
  }
  for (const tie of ties) rooms[tie.room]!.ties.push(tie);
  const sound = facts.corridors
    .map((corridor, index) => passageOf(corridor, index, rooms, clashes))
    .filter((passage) => passage !== null)
    .filter((passage) => END_NAMES.every((end) => fitsWall(passage, end, clashes)));
  const surplus = crowdedOut(sound, clashes);
  const passages = sound.filter((passage) => !surplus.has(passage));
  for (const passage of passages) {
    const { start, finish } = passage;
    start.room.passages.push(passage);
    if (finish && finish.room !== start.room) finish.room.passages.push(passage);
  }
  return { rooms, passages };
}

function passageOf(
  facts: CorridorFacts,
  index: number,
  rooms: readonly Chamber[],
  clashes: Clash[],
): Passage | null {
  const { start, finish, legs, width } = facts;
  const leaves = legs?.[0]?.direction ?? (legs && start.wall);
  const enters = legs?.at(-1)?.direction ?? (legs?.length === 1 ? leaves : null);
  if (legs && leaves && meetsItself(walk(stridesOf(legs, leaves), 0, 0, width))) {
    clashes.push({ kind: "self-crossing", corridor: index });
    return null;
  }
  const endOf = ({ room, wall, offset }: EndFacts, implied: Direction | null): End => {
    return { room: rooms[room]!, wall: wall ?? implied, offset };
  };
  const across = legs?.length === 1 && finish?.wall ? OPPOSITE[finish.wall] : null;
  return {
    ...facts,
    index,
    start: endOf(start, leaves ?? across),
    finish: finish && endOf(finish, enters ? OPPOSITE[enters] : null),
  };
}

function fitsWall(passage: Passage, name: EndName, clashes: Clash[]): boolean {
  const end = passage[name];
  if (!end || wallsOf(end).some((wall) => berthsAt(end, wall, passage.width).length > 0)) {
    return true;
  }
  const length = Math.max(...wallsOf(end).map((wall) => end.room.footprint.wallLength(wall)));
  const at = { corridor: passage.index, end: name };
  clashes.push({ kind: "beyond-wall", at, wall: end.wall, length });
  return false;
}

interface Mouth {
  readonly passage: Passage;
  readonly name: EndName;
  readonly end: End;
}

/** The passages that find no room in their walls beside those written before them. */
function crowdedOut(passages: readonly Passage[], clashes: Clash[]): Set<Passage> {
  const walls = new Map<string, Mouth[]>();
  for (const passage of passages) {
    for (const name of END_NAMES) {
      const end = passage[name];
      if (!end?.wall) continue;
      const key = end.room.index + end.wall;
      const mouths = walls.get(key);
      if (mouths) mouths.push({ passage, name, end });
      else walls.set(key, [{ passage, name, end }]);
    }
  }
  const surplus = new Set<Passage>();
  for (const all of walls.values()) {
    if (all.length < 2) continue;
    const mouths = all.filter(({ passage }) => !surplus.has(passage));
    const excess = overfull(mouths, clashes) ?? coinciding(mouths, clashes);
    for (const { passage } of excess) surplus.add(passage);
  }
  return surplus;
}

function overfull(mouths: readonly Mouth[], clashes: Clash[]): Mouth[] | null {
  if (mouths.length < 2) return null;
  const { room, wall } = mouths[0]!.end;
  const length = room.footprint.wallLength(wall!);
  let used = 0;
  const first = mouths.findIndex(({ passage }) => (used += passage.width) > length + EPSILON);
  if (first < 0) return null;
  const ends = mouths.map(({ passage, name }) => ({ corridor: passage.index, end: name }));
  clashes.push({ kind: "crowded", ends, wall: wall!, length });
  return mouths.slice(1);
}

function coinciding(mouths: readonly Mouth[], clashes: Clash[]): Mouth[] {
  const fixed = mouths.filter(({ end }) => end.offset !== null);
  const excess: Mouth[] = [];
  let last: Mouth | undefined;
  for (const mouth of fixed.sort((a, b) => a.end.offset! - b.end.offset!)) {
    const room = last ? mouth.end.offset! - last.end.offset! - last.passage.width : 0;
    if (!last || room > -EPSILON) {
      last = mouth;
      continue;
    }
    const [other, at] = [last, mouth]
      .map(({ passage, name }) => ({ corridor: passage.index, end: name }))
      .sort((a, b) => a.corridor - b.corridor);
    const by = Math.min(-room, mouth.passage.width);
    clashes.push({ kind: "same-place", at: at!, other: other!, by });
    excess.push(mouth);
  }
  return excess;
}
