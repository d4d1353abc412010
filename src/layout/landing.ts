import { boxAround, centerOf, moveBox, type Box, type Size } from "../geometry/box.js";
import { add, subtract, type Point } from "../geometry/point.js";
import { fixedBoxes, placeFixed, statedBoxes } from "./furnish/furnish.js";
import type { Item } from "./furnish/item.js";
import { innerBoxOf, isOnFloor, Space, type Doorway } from "./furnish/space.js";
import { costOf, crowdingOf, spotsFor, type Spot } from "./furnish/spots.js";
import type { Storey } from "./storey.js";

const PARTLY_COVERED = 100;

/** One end of a way up or down, as the level at its other end sees it. Boxes are in level coordinates. */
export interface Landing {
  readonly size: Size;
  /** The ground that it must lie in: its own box, if it is placed. */
  area(): Box;
  /** The placed things in its room. */
  fixtures(): Box[];
  /** Null while it is free. */
  box(): Box | null;
  /** Where it could go, the best first. */
  spots(): Spot[];
  /** Of lying over or under that box; Infinity if it can't. */
  costOver(other: Box): number;
  settleOver(other: Box): void;
}

export function fixedLanding(box: Box): Landing {
  return {
    size: box,
    area: () => box,
    fixtures: () => [],
    box: () => box,
    spots: () => [{ box, cost: 0 }],
    costOver: (other) => offsetCost(box, other),
    settleOver: () => {},
  };
}

/** Ends of different sizes line up if the smaller lies in the larger, and well enough if they meet. */
function offsetCost(box: Box, other: Box): number {
  const { x, y } = subtract(centerOf(box), centerOf(other));
  const meets =
    2 * Math.abs(x) < box.width + other.width && 2 * Math.abs(y) < box.height + other.height;
  return meets ? 100 * (Math.abs(x) + Math.abs(y)) : Infinity;
}

function spaceOf({ footprints, items }: Storey, room: number, doorways: readonly Doorway[]): Space {
  const space = new Space(footprints[room]!, doorways);
  placeFixed(space, items[room]!);
  return space;
}

export class RoomLanding implements Landing {
  #spots: Spot[] | undefined;

  /** `spaces` is shared by the landings of a level, so that they keep out of each other's way. */
  constructor(
    private readonly storey: Storey,
    readonly room: number,
    private readonly thing: number,
    private readonly spaces: Map<number, Space>,
  ) {}

  get size(): Size {
    return this.#item.size;
  }

  /** From its room's origin. It can be asked before the level is arranged. */
  localArea(): Box {
    const footprint = this.storey.footprints[this.room]!;
    return statedBoxes(footprint, this.#item)?.[0] ?? innerBoxOf(footprint);
  }

  area(): Box {
    return moveBox(this.localArea(), this.#origin);
  }

  localFixtures(): Box[] {
    return fixedBoxes(this.storey.footprints[this.room]!, this.storey.items[this.room]!);
  }

  fixtures(): Box[] {
    return this.localFixtures().map((box) => moveBox(box, this.#origin));
  }

  /** As if its room had no doors. `spaces` is shared as before, but only by such landings. */
  doorless(spaces: Map<number, Space>): RoomLanding {
    const { storey, room } = this;
    if (!spaces.has(room)) spaces.set(room, spaceOf(storey, room, []));
    return new RoomLanding(storey, room, this.thing, spaces);
  }

  get isFree(): boolean {
    return this.#item.placement.kind === "free";
  }

  box(): Box | null {
    return this.isFree ? null : this.area();
  }

  spots(): Spot[] {
    const box = this.box();
    if (box) return [{ box, cost: 0 }];
    const [space, item] = [this.#space, this.#item];
    this.#spots ??= spotsFor(space, item)
      .map((spot) => ({ box: spot.box, cost: spot.cost + crowdingOf(space, item, spot.box) }))
      .sort((a, b) => a.cost - b.cost);
    return this.#spots.map((spot) => ({ box: moveBox(spot.box, this.#origin), cost: spot.cost }));
  }

  costOver(other: Box): number {
    const fixed = this.box();
    if (fixed) return offsetCost(fixed, other);
    const box = this.#localOver(other);
    if (!isOnFloor(this.storey.footprints[this.room]!, box)) return Infinity;
    const space = this.#space;
    // A large opening can still be made out where something else covers a part of it.
    const covered = space.shareTaken(box);
    const crowding =
      covered > 0 && covered <= 0.5 ? PARTLY_COVERED : crowdingOf(space, this.#item, box);
    return costOf(space, this.#item, box) + crowding;
  }

  settleOver(other: Box): void {
    if (this.box()) return;
    const box = this.#localOver(other);
    this.#space.take(box);
    this.storey.claim(this.room, this.thing, box);
  }

  get #item(): Item {
    return this.storey.items[this.room]![this.thing]!;
  }

  get #origin(): Point {
    return add(this.storey.arrangement.origins[this.room]!, this.storey.shift);
  }

  get #space(): Space {
    const { storey, room, spaces } = this;
    if (!spaces.has(room)) spaces.set(room, spaceOf(storey, room, storey.doorways[room]!));
    return spaces.get(room)!;
  }

  /** Centred on the other as nearly as whole squares allow. */
  #localOver(other: Box): Box {
    const { x, y } = subtract(boxAround(centerOf(other), this.size), other);
    const corner = subtract(add(other, { x: Math.trunc(x), y: Math.trunc(y) }), this.#origin);
    return { ...corner, ...this.size };
  }
}
