import { boxAround, centerOf, moveBox, type Box, type Size } from "../../base/geometry/box.js";
import { add, subtract, type Point } from "../../base/geometry/point.js";
import { turnPoint, undone } from "../../base/geometry/turn.js";
import { getOrInsert } from "../../base/once.js";
import { tidy } from "../../base/units.js";
import type { ReservedLanding } from "../facts.js";
import { costOf, crowdingOf, candidatesFor, type Candidate } from "../furnish/candidates.js";
import { fixedBoxes, furnishRounds, statedBoxes } from "../furnish/furnish.js";
import { ROUND, type Furnishing } from "../furnish/item.js";
import { innerBoxOf, isOnFloor, type FloorSpace } from "../furnish/space.js";
import type { LevelBuilder } from "../level-builder.js";
import type { Footprint } from "../shapes/footprint.js";

const PARTLY_COVERED = 100;

/** The floors that a level's landings share, by room and round, so that they keep apart. */
export type LandingSpaces = Map<string, FloorSpace>;

/** What a landing keeps clear of, besides the things that have their places. */
type LandingRegard = "nothing" | "doors" | "doors and furniture";

/** A landing is one end of a stair or shaft between levels. Its boxes are in level coordinates. */
export interface Landing {
  readonly size: Size;
  /** Returns the area that the landing must lie in, which is its own box once it is placed. */
  area(): Box;
  /** Returns the boxes of the placed things in its room. */
  fixtures(): Box[];
  /** Returns null while the landing is free to move. */
  box(): Box | null;
  /** Returns the spots where the landing could go, with the best first. */
  spots(): Candidate[];
  /** Returns the cost of lying over or under that box, or Infinity if the landing can't. */
  costOver(other: Box): number;
  placeOver(other: Box): void;
}

export function fixedLanding(box: Box): Landing {
  return {
    size: box,
    area: () => box,
    fixtures: () => [],
    box: () => box,
    spots: () => [{ box, cost: 0 }],
    costOver: (other) => offsetCost(box, other),
    placeOver: () => {},
  };
}

/** Ends of different sizes line up if the smaller lies in the larger, and well enough if they meet. */
function offsetCost(box: Box, other: Box): number {
  const { x, y } = subtract(centerOf(box), centerOf(other));
  const meets =
    2 * Math.abs(x) < box.width + other.width && 2 * Math.abs(y) < box.height + other.height;
  return meets ? 100 * (Math.abs(x) + Math.abs(y)) : Infinity;
}

export class RoomLanding implements Landing {
  #spots: Candidate[] | undefined;

  constructor(
    private readonly builder: LevelBuilder,
    readonly room: number,
    private readonly thing: number,
    private readonly spaces: LandingSpaces,
    private readonly regard: LandingRegard = "doors",
  ) {}

  get size(): Size {
    return this.#item.size;
  }

  /** The area is measured from the room's origin, so it is known before the level is arranged. */
  localArea(): Box {
    const { upright, isAskew } = this.#footprint;
    const stated = statedBoxes(upright, this.#item)?.[0];
    if (stated) return this.#turned(stated);
    const inner = this.#turned(innerBoxOf(upright));
    const side = Math.min(inner.width, inner.height) * Math.SQRT1_2;
    return isAskew ? boxAround(centerOf(inner), { width: side, height: side }) : inner;
  }

  area(): Box {
    return moveBox(this.localArea(), this.#origin);
  }

  localFixtures(): Box[] {
    const items = this.builder.items[this.room]!.filter(({ round }) => round <= this.#item.round);
    return fixedBoxes(this.#footprint.upright, items).map((box) => this.#turned(box));
  }

  fixtures(): Box[] {
    return this.localFixtures().map((box) => moveBox(box, this.#origin));
  }

  /** Returns a copy that ignores its room's doors. Only such copies may share these `spaces`. */
  doorless(spaces: LandingSpaces): RoomLanding {
    return new RoomLanding(this.builder, this.room, this.thing, spaces, "nothing");
  }

  /** Returns a copy that sees its room as it is now, with or without the unplaced furniture. */
  afresh(furnished: boolean): RoomLanding {
    const regard = furnished ? "doors and furniture" : "doors";
    return new RoomLanding(this.builder, this.room, this.thing, new Map(), regard);
  }

  get isSecret(): boolean {
    return this.#item.round === ROUND.secret;
  }

  get isOnRing(): boolean {
    return this.#item.onRing === true;
  }

  get isFree(): boolean {
    return this.#item.placement.kind === "free";
  }

  box(): Box | null {
    return this.isFree ? null : this.area();
  }

  spots(): Candidate[] {
    const box = this.box();
    if (box) return [{ box, cost: 0 }];
    const [space, item] = [this.#space, this.#item];
    this.#spots ??= candidatesFor(space, item)
      .map((spot) => ({ box: spot.box, cost: spot.cost + crowdingOf(space, item, spot.box) }))
      .sort((a, b) => a.cost - b.cost);
    return this.#spots.map((spot) => ({
      box: moveBox(this.#turned(spot.box), this.#origin),
      cost: spot.cost,
    }));
  }

  costOver(other: Box): number {
    const fixed = this.box();
    if (fixed) return offsetCost(fixed, other);
    const box = this.#localOver(other);
    if (!isOnFloor(this.#footprint.upright, box)) return Infinity;
    const space = this.#space;
    // A large opening can still be made out where something else covers a part of it.
    const covered = space.shareTaken(box);
    const crowding =
      covered > 0 && covered <= 0.5 ? PARTLY_COVERED : crowdingOf(space, this.#item, box);
    return costOf(space, this.#item, box) + crowding;
  }

  /** Returns the ground that the landing would take, over or under that box. */
  reservedOver(other: Box): ReservedLanding {
    return { room: this.room, box: this.#footprint.turnBox(this.#localOver(other)) };
  }

  placeOver(other: Box): void {
    if (this.box()) return;
    const box = this.#localOver(other);
    this.#space.take(box);
    this.builder.claim(this.room, this.thing, box);
  }

  get #item(): Furnishing {
    return this.builder.items[this.room]![this.thing]!;
  }

  get #footprint(): Footprint {
    return this.builder.footprints[this.room]!;
  }

  /** Returns where a box of the upright room comes to lie. One that is askew keeps its size. */
  #turned(box: Box): Box {
    const turned = this.#footprint.turnBox(box);
    return this.#footprint.isAskew ? boxAround(centerOf(turned), box) : turned;
  }

  get #origin(): Point {
    return add(this.builder.arrangement.origins[this.room]!, this.builder.shift);
  }

  get #space(): FloorSpace {
    const { builder, room, regard } = this;
    const { round } = this.#item;
    return getOrInsert(this.spaces, `${room} ${round}`, () => {
      const doorways = regard === "nothing" ? [] : builder.doorways[room]!;
      const freeBefore = regard === "doors and furniture" ? round : ROUND.open;
      const [footprint, items] = [this.#footprint.upright, builder.items[room]!];
      return furnishRounds(footprint, doorways, items, round, freeBefore).space;
    });
  }

  /** Returns the landing's box, centred on the other as nearly as whole squares allow. */
  #localOver(other: Box): Box {
    const { turn } = this.#footprint;
    if (turn) {
      const middle = turnPoint(subtract(centerOf(other), this.#origin), undone(turn));
      const box = boxAround(middle, this.size);
      return { ...box, x: tidy(box.x), y: tidy(box.y) };
    }
    const { x, y } = subtract(boxAround(centerOf(other), this.size), other);
    const corner = subtract(add(other, { x: Math.trunc(x), y: Math.trunc(y) }), this.#origin);
    const box = { ...corner, ...this.size };
    if (!this.builder.level.building) return box;
    // Stairs at the middle of a wall may stand on half a square, under a passage that is one wide.
    const onGrid = [Math.floor, Math.ceil].flatMap((across) =>
      [Math.floor, Math.ceil].map((down) => ({ ...box, x: across(box.x), y: down(box.y) })),
    );
    return [box, ...onGrid].find((one) => isOnFloor(this.#footprint.upright, one)) ?? box;
  }
}
