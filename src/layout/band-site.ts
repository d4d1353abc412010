/*
 * A band's end is a passage that it goes on through, or a stretch of wall that is clear of doors and
 * in line with the band next door. No secret has a say.
 */
import { ANCHORS, DIRECTIONS, type Anchor, type Direction } from "../../grammar/vocabulary.js";
import { isDirection } from "../../grammar/words.js";
import { commonBox } from "../base/geometry/bars.js";
import { centerOf, moveBox, type Box } from "../base/geometry/box.js";
import { acrossOf, extentOf, gapBeyond } from "../base/geometry/compass.js";
import { dot, OPPOSITE, type Point } from "../base/geometry/point.js";
import type { Corridor } from "../model/dungeon.js";
import { isWayThrough } from "../model/ends.js";
import { endAt, middleLane, widthOf, type BandEnd } from "./furnish/bands.js";
import { statedBoxes } from "./furnish/furnish.js";
import { traitsOf, type Furnishing } from "./furnish/item.js";
import { BEARINGS } from "./furnish/patterns.js";
import { lakeFor, settled } from "./furnish/rivers.js";
import type { Doorway } from "./furnish/space.js";
import type { LevelBuilder } from "./level-builder.js";
import { offsetsNear } from "./shapes/opening-ranges.js";

/** Bands line up across this many squares of rock, at most. */
const NEXT_DOOR = 4;
const LANES_TRIED = 25;

/** In squares: the ground that a band leaves beside it, and how narrow it gets to do so. */
const [BANK, NARROWEST] = [1, 1];

/** A site finds the ends of one band in its room. */
export class BandSite {
  /** The ids of the corridors that the band goes on through. */
  readonly through: string[] = [];
  /** Less than its full width, once an end has had to squeeze past a door. */
  width: number;
  readonly #doorways: readonly Doorway[];

  constructor(
    private readonly builder: LevelBuilder,
    private readonly room: number,
    private readonly item: Furnishing,
    private readonly fullWidth: number,
  ) {
    this.width = fullWidth;
    // The door of a building in the room is in no wall that a river could meet, but a road may end at it.
    this.#doorways = seenIn(builder, room).filter(
      (doorway) =>
        !doorway.sill || traitsOf(item).surface === "trail" || this.#corridorAt(doorway).river,
    );
  }

  endsOf(stated: readonly Anchor[] | null): BandEnd[] {
    const wet = this.#doorways.filter(
      // An opening in a corner is listed once for each of its walls.
      (doorway, i, all) =>
        this.item.kind === "river" &&
        this.#corridorAt(doorway).river &&
        !(doorway.skew && doorway.skew === all[i - 1]?.skew),
    );
    if (stated) {
      const mouths = stated.map((anchor) => this.#mouthIn(anchor, wet));
      const ends = stated.map((anchor, i) =>
        mouths[i] ? this.#atMouth(mouths[i]) : this.#atWall(anchor, stated),
      );
      // A river passage in another wall is a tributary.
      return ends.concat(
        wet.filter((one) => !mouths.includes(one)).map((one) => this.#atMouth(one)),
      );
    }
    if (wet.length > 1) return wet.map((doorway) => this.#atMouth(doorway));
    if (wet.length === 1)
      return [this.#atMouth(wet[0]!), this.#lake() ?? this.#atWall("center", [])];
    return this.endsOf(this.#crossing());
  }

  /** The middle of the room's water, if that has a place. */
  #lake(): BandEnd | undefined {
    const { items, footprints } = this.builder;
    const lake = lakeFor(items[this.room]!, this.item);
    const { upright } = footprints[this.room]!;
    const box = lake && statedBoxes(upright, settled(lake, items[this.room]!, upright))?.[0];
    return box && { at: centerOf(box), inward: null, width: this.width };
  }

  /** A road runs between the doors, and a river between the walls that have fewest. */
  #crossing(): Anchor[] {
    const {
      box: { width, height },
      shapes,
    } = this.builder.footprints[this.room]!.upright;
    const walls = [...new Set(this.#doorways.map(({ wall }) => wall))];
    const [first, second] = new Set(this.#doorways.map(anchorOf));
    if (traitsOf(this.item).surface === "trail" && first)
      return [first, second ?? anchorBehind(BEARINGS[first])];
    // The rooms that stand in this one have left it this way clear.
    if (shapes.some(({ isGuest }) => isGuest)) return ["west", "east"];
    const doorsIn = (pair: Direction[]): number =>
      walls.filter((wall) => pair.includes(wall)).length;
    const pairs: Direction[][] = [
      ["west", "east"],
      ["north", "south"],
    ];
    if (height > width) pairs.reverse();
    return pairs.sort((a, b) => doorsIn(a) - doorsIn(b))[0]!;
  }

  #mouthIn(anchor: Anchor, wet: readonly Doorway[]): Doorway | undefined {
    const { flows, surface } = traitsOf(this.item);
    const inWall = flows ? this.#doorways.filter((doorway) => liesAt(doorway, anchor)) : [];
    const leadsOn = (doorway: Doorway): boolean => {
      const { from, to } = this.#corridorAt(doorway);
      if (surface === "trail") return isWayThrough(from.kind);
      return from.kind !== "door" && to?.kind !== "door" && this.#fellowBeyond(doorway) !== null;
    };
    return inWall.find((doorway) => wet.includes(doorway)) ?? inWall.find(leadsOn);
  }

  #atMouth(doorway: Doorway): BandEnd {
    const { wall, lane, width } = doorway;
    const corridor = this.#corridorAt(doorway);
    if (!corridor.to || this.#fellowBeyond(doorway) !== null) this.through.push(corridor.id);
    return (
      doorway.skew ?? {
        ...endAt(this.builder.footprints[this.room]!.upright, wall, lane + width / 2),
        width,
      }
    );
  }

  #atWall(anchor: Anchor, both: readonly Anchor[]): BandEnd {
    const footprint = this.builder.footprints[this.room]!.upright;
    if (!isDirection(anchor)) return endAt(footprint, anchor, 0);
    // A band between facing walls keeps straight, if only one of them has a neighbour to meet.
    const facing = DIRECTIONS.filter(
      (wall) => both.includes(wall) && acrossOf(wall) === acrossOf(anchor),
    );
    // In a cave it may slant, so only the end that has a door in its way gives ground.
    const walls = this.item.inCave ? [anchor] : facing;
    const shared = [anchor, ...walls]
      .map((wall) => this.#sharedLane(wall))
      .find((lane) => lane !== null);
    const inWay = this.#doorways.filter(({ wall }) => walls.includes(wall));
    return endAt(
      footprint,
      anchor,
      shared ?? this.#laneIn(footprint.box, anchor, this.fullWidth, inWay),
    );
  }

  /** A band keeps off the side walls, where it would bar their doors and strand a bridge. */
  #laneIn(
    box: Box,
    wall: Direction,
    width: number,
    doorways: readonly Doorway[],
    fellow = this.item,
  ): number {
    const mayNarrow =
      width > NARROWEST && [this.item, fellow].every(({ band }) => band!.width === null);
    for (const tried of mayNarrow ? [width, NARROWEST] : [width]) {
      const lane = clearLane(box, wall, tried, doorways, BANK);
      if (lane === undefined) continue;
      this.width = Math.min(this.width, tried);
      return lane;
    }
    return clearLane(box, wall, width, doorways, 0) ?? middleLane(box, wall, width);
  }

  /** Where the band meets that of the next room. Both rooms come to the same answer. */
  #sharedLane(wall: Direction): number | null {
    const { footprints, arrangement, items } = this.builder;
    const across = acrossOf(wall);
    for (const doorway of this.#doorways.filter((one) => one.wall === wall)) {
      const other = this.#fellowBeyond(doorway);
      if (other === null) continue;
      const pair = [this.room, other];
      if (pair.some((room) => footprints[room]!.turn)) continue;
      const [own, theirs] = pair.map((room) =>
        moveBox(footprints[room]!.box, arrangement.origins[room]!),
      );
      const gap = gapBeyond(own!, wall, theirs!);
      const common = commonBox(own!, theirs!);
      const fellow = items[other]!.find((item) =>
        this.#isFellow(item, (end) => end === OPPOSITE[wall]),
      );
      const width = Math.max(
        this.fullWidth,
        fellow ? widthOf(footprints[other]!, fellow, fellow.band!) : 0,
      );
      if (!fellow || gap < -0.01 || gap > NEXT_DOOR || extentOf(common, across) < width) continue;
      const inWay = pair.flatMap((room, i) =>
        seenIn(this.builder, room)
          .filter((one) => one.wall === (i === 0 ? wall : OPPOSITE[wall]))
          .map((one) => ({ ...one, lane: one.lane + arrangement.origins[room]![across] })),
      );
      return (
        this.#laneIn(common, wall, width, inWay, fellow) - arrangement.origins[this.room]![across]
      );
    }
    return null;
  }

  /** The room beyond a doorway, if the same kind of band ends in the wall that it arrives by. */
  #fellowBeyond({ corridor }: Doorway): number | null {
    const { start, finish } = this.builder.input.facts.corridors[corridor]!;
    const other = start.room === this.room ? finish?.room : start.room;
    if (other === undefined || other === this.room) return null;
    const far = seenIn(this.builder, other).find((one) => one.corridor === corridor);
    const meets = (item: Furnishing): boolean =>
      this.#isFellow(item, (anchor) => liesAt(far!, anchor));
    return far && this.builder.items[other]!.some(meets) ? other : null;
  }

  #isFellow(other: Furnishing, isThere: (end: Anchor) => boolean): boolean {
    const { kind, band, round } = other;
    if (kind !== this.item.kind || round !== this.item.round || band?.kind !== "band") return false;
    return band.ends?.some(isThere) ?? traitsOf(other).surface === "trail";
  }

  #corridorAt({ corridor }: Doorway): Corridor {
    return this.builder.input.ends[corridor]!.start.corridor;
  }
}

function liesAt({ wall, skew }: Doorway, anchor: Anchor): boolean {
  if (!skew) return wall === anchor;
  const bearing = BEARINGS[anchor];
  return dot(bearing, skew.inward) < -0.8 * Math.hypot(bearing.x, bearing.y);
}

/** The wall or the corner that a doorway is in. */
function anchorOf({ wall, skew }: Doorway): Anchor {
  return skew ? anchorBehind(skew.inward) : wall;
}

/** The wall or the corner that one leaves behind, going that way. */
function anchorBehind(way: Point): Anchor {
  const along = (anchor: Anchor): number =>
    dot(BEARINGS[anchor], way) / (Math.hypot(BEARINGS[anchor].x, BEARINGS[anchor].y) || 1);
  return ANCHORS.reduce((best, anchor) => (along(anchor) < along(best) ? anchor : best));
}

/** Returns the doorways that players see. */
export function seenIn({ doorways }: LevelBuilder, room: number): Doorway[] {
  return doorways[room]!.filter(({ unseen }) => !unseen);
}

/** The lane nearest the middle of a wall on which a band covers none of these doorways, and leaves `bank` at each side. */
function clearLane(
  box: Box,
  wall: Direction,
  width: number,
  doorways: readonly Doorway[],
  bank: number,
): number | undefined {
  const [start, length] = [box[acrossOf(wall)], extentOf(box, acrossOf(wall))];
  const middle = middleLane(box, wall, width);
  const range = { min: bank, max: length - width - bank };
  if (range.max < range.min) return undefined;
  const lanes = offsetsNear(middle - width / 2 - start, range, LANES_TRIED).map(
    (offset) => start + offset + width / 2,
  );
  const isClear = (lane: number): boolean =>
    doorways.every(
      (one) => Math.abs(one.lane + one.width / 2 - lane) > (one.width + width) / 2 - 0.01,
    );
  return lanes.find(isClear);
}
