/*
 * The first draft gives the shape coordinates, generously, so that it can't fail. Each room stands
 * in a cage that may be any size, whose thick sides have room for the corridors to jog from their
 * doors to wherever they must run. Each face is cut into rectangles, by carrying on the line that
 * leads to each of its reflex corners. It is then enough that every side of every rectangle has some
 * length, and the longest paths through those constraints are the coordinates.
 */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import { acrossOf, axisOf, signOf, type Axis } from "../../base/geometry/compass.js";
import { dartsByWall, doorsIn, type DraftDoor } from "./doors.js";
import { wrapped, type Dart, type PlanarGraph } from "./graph.js";
import type { DartRings } from "./rings.js";
import type { OrthogonalShape } from "./shape.js";
import type { Windings } from "./windings.js";

/** A draft is a plan with no crossing, in whole squares. */
export interface PlanDraft {
  /** Each vertex has its origin. */
  readonly origins: Record<Axis, number>[];
  readonly corridors: readonly DraftCorridor[];
}

export interface DraftCorridor {
  readonly dart: Dart;
  readonly doors: readonly [DraftDoor, DraftDoor];
  /** Each leg has a heading, and a lane: its north or west side. */
  headings: Direction[];
  lanes: number[];
}

/** A track is the line of a leg, or of a cage's side. */
interface Track {
  at: number;
  readonly thickness: number;
  readonly after: { readonly track: Track; readonly gap: number }[];
  waiting: number;
}

/** Headings are not wrapped, but only their steps count. */
interface TrackRun {
  readonly track: Track;
  readonly heading: number;
}

/** A face's outline is a cycle of these. */
class OutlineSide implements TrackRun {
  next: OutlineSide = this;
  previous: OutlineSide = this;

  constructor(
    readonly track: Track,
    readonly heading: number,
  ) {}
}

export function draftOf(
  { vertices, darts }: PlanarGraph,
  rings: DartRings,
  { faces, outer }: Windings,
  shape: OrthogonalShape,
): PlanDraft {
  const { directions, bends } = shape;
  const tracks: Track[] = [];
  const newTrack = (thickness: number): Track => {
    tracks.push({ at: 0, thickness, after: [], waiting: 0 });
    return tracks.at(-1)!;
  };
  const walls = vertices.map((vertex) => dartsByWall(rings.of(vertex), shape));
  const cages = vertices.map(({ box, index }) => {
    const cage = walls[index]!.map((own) => newTrack(depthOf(own, own)));
    const [north, east, south, west] = cage;
    keepApart(north!, south!, box.height);
    keepApart(west!, east!, box.width);
    return cage;
  });
  const legs = new Map<Dart, TrackRun[]>();
  for (const dart of faces.flat().filter(({ end }) => end === "start")) {
    const count = bends[dart.index]!;
    const [out, back] = [[] as TrackRun[], [] as TrackRun[]];
    for (let i = 0; i <= Math.abs(count); i++) {
      const [track, heading] = [
        newTrack(dart.width),
        directions[dart.index]! + i * Math.sign(count),
      ];
      out.push({ track, heading });
      back.unshift({ track, heading: heading + 2 });
    }
    legs.set(dart, out).set(dart.twin, back);
  }
  for (const face of faces) {
    const outline: TrackRun[] = [];
    face.forEach((dart, i) => {
      const next = face[(i + 1) % face.length]!;
      const last = directions[next.index]! + (rings.of(next.from)[0] === next ? 4 : 0);
      outline.push(...legs.get(dart)!);
      for (let side = directions[dart.twin.index]!; side <= last; side++)
        outline.push({ track: cages[next.from.index]![wrapped(side)]!, heading: side + 1 });
    });
    cutIntoRectangles(face === outer ? framed(outline, newTrack) : outline);
  }
  settle(tracks);

  const origins = vertices.map(({ box, index }) => {
    const [north, , , west] = cages[index]!;
    return { x: west!.at + west!.thickness - box.x, y: north!.at + north!.thickness - box.y };
  });
  const ends = new Map<Dart, { door: DraftDoor; lane: number; jog: number }>();
  for (const { index } of vertices) {
    walls[index]!.forEach((own, side) => {
      if (own.length === 0) return;
      const [wall, cage] = [DIRECTIONS[side]!, cages[index]![side]!];
      const doors = doorsIn(own, wall);
      const lanes = doors.map(({ lane }) => lane + origins[index]![acrossOf(wall)]);
      own.forEach((dart, i) => {
        // The corridor at the end that it jogs toward turns first, so that they nest.
        const outside =
          legs.get(dart)![0]!.track.at > lanes[i]! ? own.slice(i + 1) : own.slice(0, i);
        const depth = depthOf(own, outside);
        const jog = cage.at + (signOf(wall) > 0 ? depth : cage.thickness - depth - dart.width);
        ends.set(dart, { door: doors[i]!, lane: lanes[i]!, jog });
      });
    });
  }
  const corridors = darts
    .filter((dart) => dart.end === "start" && legs.has(dart))
    .map((dart): DraftCorridor => {
      const [start, finish] = [ends.get(dart)!, ends.get(dart.twin)!];
      const own = legs.get(dart)!;
      const [first, last] = [own[0]!.heading, own.at(-1)!.heading];
      const headings = [first, first + 1, ...own.map((it) => it.heading), last + 1, last];
      const corridor = {
        dart,
        doors: [start.door, finish.door] as const,
        headings: headings.map((it) => DIRECTIONS[wrapped(it)]!),
        lanes: [start.lane, start.jog, ...own.map((it) => it.track.at), finish.jog, finish.lane],
      };
      straighten(corridor);
      return corridor;
    });
  return { origins, corridors };
}

/** Takes out the jogs that have no length, and points the others the way that they now go. */
export function straighten({ headings, lanes }: DraftCorridor): void {
  for (let i = 1; i < headings.length - 1; i++) {
    const step = lanes[i + 1]! - lanes[i - 1]!;
    if (step === 0) {
      headings.splice(i, 2);
      lanes.splice(i, 2);
      i = 0;
    } else if (axisOf(headings[i]!) === "x") headings[i] = step > 0 ? "east" : "west";
    else headings[i] = step > 0 ? "south" : "north";
  }
}

/** Returns how far from a wall a jog lies, if those of `inside` come between. */
function depthOf(all: readonly Dart[], inside: readonly Dart[]): number {
  const firstLeg = all.reduce((most, it) => Math.max(most, Math.ceil(it.corridor.shortest / 2)), 1);
  return inside.reduce((depth, { width }) => depth + width + 1, firstLeg);
}

function keepApart(low: Track, high: Track, space: number): void {
  low.after.push({ track: high, gap: low.thickness + space });
  high.waiting++;
}

function turnOf({ heading }: TrackRun, next: TrackRun): number {
  return wrapped(next.heading - heading) === 1 ? 1 : -1;
}

/** A line from one reflex corner to a frame round everything makes the outer face an inner one. */
function framed(outline: readonly TrackRun[], newTrack: (thickness: number) => Track): TrackRun[] {
  const corner = outline.findIndex((it, i) => turnOf(it, outline[i + 1]!) > 0);
  const { track, heading } = outline[corner]!;
  const frame = [1, 2, 3, 4].map((turns) => ({ track: newTrack(0), heading: heading - turns }));
  return outline.toSpliced(corner + 1, 0, ...frame, frame[0]!, { track, heading: heading + 2 });
}

function cutIntoRectangles(outline: readonly TrackRun[]): void {
  const sides = outline.map(({ track, heading }) => new OutlineSide(track, heading));
  sides.forEach((side, i) => {
    side.previous = sides.at(i - 1)!;
    side.previous.next = side;
  });
  const giveLength = ({ heading, previous, next }: OutlineSide): void => {
    if (signOf(DIRECTIONS[wrapped(heading)]!) > 0) keepApart(previous.track, next.track, 1);
    else keepApart(next.track, previous.track, 1);
  };
  sides.forEach(giveLength);
  for (let side = sides[0]!, left = sides.length, idle = 0; left > 4 && idle < left;) {
    const [second, third, hit] = [side.next, side.next.next, side.next.next.next];
    if (turnOf(side, second) > 0 && turnOf(second, third) < 0 && turnOf(third, hit) < 0) {
      side.next = hit;
      hit.previous = side;
      giveLength(hit);
      side = side.previous.previous;
      left -= 2;
      idle = 0;
    } else {
      side = second;
      idle++;
    }
  }
}

/** Puts each track as far north or west as those before it allow. */
function settle(tracks: readonly Track[]): void {
  const ready = tracks.filter(({ waiting }) => waiting === 0);
  for (const { at, after } of ready) {
    for (const { track, gap } of after) {
      track.at = Math.max(track.at, at + gap);
      if (--track.waiting === 0) ready.push(track);
    }
  }
}
