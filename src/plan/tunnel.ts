/*
 * Tunnels: passages as water would cut them, and winding ones. Each is drawn about the layout's
 * centre line, and takes only a share of the rock between itself and any neighbour.
 */
import { boundsOf, grow } from "../base/geometry/box.js";
import { BoxIndex } from "../base/geometry/box-index.js";
import { edgesAlong, snap } from "../base/geometry/edges.js";
import {
  beside,
  curveRound,
  lengthOf,
  stationsOn,
  withHeadings,
  type Station,
} from "../base/geometry/line.js";
import { between, distance, distanceToSegment, times, type Point } from "../base/geometry/point.js";
import { contains, type Region } from "../base/geometry/region.js";
import { noise, swell } from "../base/random.js";

/** In squares, like all lengths here: from one corner of a side to the next. */
const PITCH = 0.3;
const MOST_STATIONS = 400;

/** Rock beyond this is not looked at, and this much of it always stays. */
const [FARTHEST, THINNEST] = [4, 0.2];

/** The share of the rest that a tunnel may take. Another corridor may be digging towards it. */
const SHARE = { room: 0.72, corridor: 0.48 };

/** How far the centre line strays, and the length of one swing, for a tunnel one square wide. */
const MEANDER = { plain: { reach: 0.26, length: 2.3 }, winding: { reach: 1.5, length: 3.2 } };

/** How much each side swells, as a share of the width, and how far its bumps stand out. */
const [SWELL, BUMP] = [0.24, 0.07];

/** How far back from a cave's mouth its corners are worn. */
const FLARE = 0.55;

/** So many corners of an outline are filed together. */
const FACE = 8;

interface RockFace {
  readonly corners: readonly Point[];
  readonly floor: Region;
  readonly share: number;
}

/** The outlines of every room and corridor that is shown, to measure the rock between them. */
export class Rock {
  readonly #faces = new BoxIndex<RockFace>([], ({ corners }) => boundsOf(corners));

  constructor(rooms: readonly Region[], corridors: readonly Region[]) {
    for (const floor of rooms) this.#add(floor, SHARE.room);
    for (const floor of corridors) this.#add(floor, SHARE.corridor);
  }

  /** How much rock may be dug beyond `half` from a point on the floor `own`. */
  spareAt(point: Point, half: number, own: Region): number {
    const around = grow({ x: point.x, y: point.y, width: 0, height: 0 }, FARTHEST + half);
    let least = (FARTHEST - THINNEST) * SHARE.corridor;
    for (const { corners, floor, share } of this.#faces.near(around)) {
      for (let i = 1; floor !== own && i < corners.length; i++) {
        const gap = distanceToSegment(point, corners[i - 1]!, corners[i]!);
        least = Math.min(least, (gap - half - THINNEST) * share);
      }
    }
    return least;
  }

  #add(floor: Region, share: number): void {
    for (const ring of floor) {
      const round = ring.concat(ring.slice(0, 1));
      for (let i = 0; i < ring.length; i += FACE)
        this.#faces.add({ corners: round.slice(i, i + FACE + 1), floor, share });
    }
  }
}

/** Where a side meets a room. */
export interface SideEnd {
  readonly jamb: Point;
  /** A corner of the room's outline beyond the jamb, from which the side may curve in. */
  readonly lip: Point | null;
}

export interface TunnelBrief {
  readonly route: readonly Point[];
  readonly width: number;
  /** Its floor with straight sides, as `rock` knows it. */
  readonly floor: Region;
  /** The floors at its ends. */
  readonly rooms: Region;
  readonly rough: boolean;
  readonly winding: boolean;
  /** It peters out in the rock. */
  readonly endsBlind: boolean;
  readonly left: readonly [SideEnd, SideEnd];
  readonly right: readonly [SideEnd, SideEnd];
}

export interface Tunnel {
  readonly course: readonly Point[];
  /** Each runs from a jamb or its lip to another. */
  readonly left: readonly Point[];
  readonly right: readonly Point[];
}

export function bore(brief: TunnelBrief, rock: Rock): Tunnel {
  const { route, width, rough } = brief;
  const pitch = Math.max(PITCH, lengthOf(route) / MOST_STATIONS);
  const legs = edgesAlong(route);
  // The seed comes from where it lies, so that an edit elsewhere changes nothing.
  const middle = between(route[0]!, route.at(-1)!);
  const seed = Math.floor(noise(Math.round(middle.x), Math.round(middle.y), 5) * 2 ** 20) * 8;
  const spareAt = (point: Point): number => {
    // The legs that it doesn't lie on, nor turn into, are neighbours like any other.
    const gaps = legs.map((leg) => distanceToSegment(point, leg[0], leg[1]));
    const on = gaps.indexOf(Math.min(...gaps));
    const own = Math.min(...gaps.filter((_, i) => Math.abs(i - on) > 1)) - width - THINNEST;
    const spare = Math.min(own * SHARE.corridor, rock.spareAt(point, width / 2, brief.floor));
    // A rounded bend has taken some of it already.
    return Math.max(0, spare - gaps[on]! / 2);
  };
  const rounded = stationsOn(roundBends(route, width, spareAt), pitch);
  const whole = rounded.at(-1)!.along;
  const spare = rounded.map(spareAt);
  const course = meander(rounded, spare, brief, seed);
  const stations = withHeadings(course).map((station, i) => ({
    ...station,
    along: rounded[i]!.along,
  }));
  const sideOf = (sign: -1 | 1, ends: TunnelBrief["left"]): Point[] => {
    const points = stations.flatMap((station, i) => {
      const left = Math.max(0, spare[i]! - distance(station, rounded[i]!));
      const along = station.along / Math.sqrt(width);
      const swollen =
        SWELL *
        width *
        (0.25 + 0.7 * swell(along / 1.9, seed) + 0.6 * swell(along / 0.9, seed + 2 + sign));
      const bump = BUMP * (2 * noise(i, sign, seed) - 1) * Math.min(1, width);
      const reach =
        width / 2 + (rough ? Math.min(left, swollen + bump + BUMP) - BUMP * noise(i, 2, seed) : 0);
      const tail = brief.endsBlind ? Math.max(0, 1 - (whole - station.along) / width) : 0;
      const point = beside(station, sign * reach * Math.sqrt(1 - tail ** 2));
      // On the inside of a tight bend, the side would fold over itself.
      const isFolded = course
        .slice(Math.max(0, i - 12), i + 12)
        .some((other) => distance(other, point) < reach * 0.97 && tail === 0);
      return isFolded || contains(brief.rooms, point) ? [] : [snap(point)];
    });
    const [first, last] = [rounded[0]!, rounded.at(-1)!];
    const begun = joined(ends[0], points, first.ahead, brief.rooms);
    const end = brief.endsBlind
      ? { jamb: snap(beside(last, 0.1 * sign * width)), lip: null }
      : ends[1];
    const side = joined(end, begun.slice(1).reverse(), times(last.ahead, -1), brief.rooms);
    return [begun[0]!, ...side.reverse()];
  };
  return { course, left: sideOf(-1, brief.left), right: sideOf(1, brief.right) };
}

function roundBends(
  route: readonly Point[],
  width: number,
  spareAt: (point: Point) => number,
): Point[] {
  return route.flatMap((corner, i) => {
    const [before, after] = [route[i - 1], route[i + 1]];
    if (!before || !after) return [corner];
    const [back, on] = [distance(before, corner), distance(corner, after)];
    // A curve cuts a square corner by about a third of the length that it takes from each leg.
    const cut = Math.min(back / 2, on / 2, 1.2 + width, 0.6 * width + 1.6 * spareAt(corner));
    return curveRound(
      between(corner, before, cut / back),
      corner,
      between(corner, after, cut / on),
      8,
    );
  });
}

/** The stations, moved from side to side as far as there is rock to spare. The ends stay. */
function meander(
  stations: readonly Station[],
  spare: readonly number[],
  { width, winding, rough }: TunnelBrief,
  seed: number,
): Point[] {
  const { reach, length } = MEANDER[winding ? "winding" : "plain"];
  const whole = stations.at(-1)!.along;
  const swings = Math.max(winding ? 2 : 1, Math.round(whole / (length * Math.sqrt(width))));
  const first = noise(seed, 0, 1) < 0.5 ? 0 : 1;
  let shifts = stations.map(({ along, ahead }, i) => {
    const phase = (along / whole) * swings;
    const strength = 0.82 + 0.18 * swell(phase * 0.7, seed + 4);
    // A bend is curve enough, and to swing there as well would pinch it.
    const [before, after] = [stations[i - 3]?.ahead ?? ahead, stations[i + 3]?.ahead ?? ahead];
    const straight = Math.max(0, before.x * after.x + before.y * after.y) ** 2;
    const most = Math.min(reach, whole / swings / 2.3, spare[i]! * (rough ? 0.85 : 1));
    return Math.sin((phase + first) * Math.PI) * strength * straight * most;
  });
  for (let pass = 0; pass < 3; pass++) {
    shifts = shifts.map((shift, i, all) =>
      i === 0 || i === all.length - 1 ? 0 : (all[i - 1]! + 2 * shift + all[i + 1]!) / 4,
    );
  }
  return stations.map((station, i) =>
    snap(beside(station, Math.max(-spare[i]!, Math.min(spare[i]!, shifts[i]!)))),
  );
}

/** A side from its start: the jamb or the lip, and then the points that lie clear of it. */
function joined({ jamb, lip }: SideEnd, points: Point[], ahead: Point, rooms: Region): Point[] {
  const lead = (point: Point): number =>
    (point.x - jamb.x) * ahead.x + (point.y - jamb.y) * ahead.y;
  const from = (least: number): Point[] => {
    const first = points.findIndex((point) => lead(point) > least);
    return first < 0 ? [] : points.slice(first);
  };
  const rest = from(Math.min(FLARE, (points.length * PITCH) / 3));
  const curve = lip && rest[0] && curveRound(lip, jamb, rest[0], 3).slice(1, -1).map(snap);
  const isInRock = curve && curve.every((point) => !contains(rooms, point));
  return isInRock ? [lip, ...curve, ...rest] : [jamb, ...from(PITCH / 2)];
}
