import type { Box } from "../base/geometry/box.js";
import type { Point } from "../base/geometry/point.js";
import { groupBy } from "../base/group.js";
import type { Memo } from "../base/memo.js";
import type { Corridor, Level, Room } from "../model/dungeon.js";
import { doorwaysOf } from "./doorways.js";
import {
  levelInputOf,
  type LevelInput,
  type ReservedLanding,
  type StairAlignment,
} from "./facts.js";
import { finishLevel, type FinishedLevel } from "./finish.js";
import { itemOf, itemOfSpot, type Furnishing } from "./furnish/item.js";
import { movedAside } from "./furnish/rivers.js";
import type { Doorway } from "./furnish/space.js";
import { joinBands } from "./join-bands.js";
import { arrange, type LevelArrangement } from "./place/arrange.js";
import { Footprint } from "./shapes/footprint.js";

/**
 * A builder takes one level from facts to positions. Each costly step is remembered by what it
 * reads.
 */
export class LevelBuilder {
  readonly input: LevelInput;
  readonly footprints: readonly Footprint[];
  /** Each room's list has its things, then its spots. */
  readonly items: Furnishing[][];
  readonly spots: readonly (readonly Room[])[];
  /** A level with a pinned room can't be shifted. */
  readonly pinned: boolean;
  /** The shift leads from the arrangement's coordinates to the level's. */
  shift: Point = { x: 0, y: 0 };
  readonly #factsKey: string;
  #key = "";
  #alignments: readonly StairAlignment[] = [];
  #arranged?: { arrangement: LevelArrangement; doorways: readonly Doorway[][] };

  constructor(
    readonly level: Level,
    corridors: readonly Corridor[],
    private readonly memo: Memo,
  ) {
    this.input = levelInputOf(level, corridors);
    const { facts, rooms } = this.input;
    this.#factsKey = JSON.stringify(facts);
    this.footprints = memo.recall("footprints", this.#factsKey, () =>
      facts.rooms.map(({ shapes, turned }) => new Footprint(shapes, turned)),
    );
    this.pinned = facts.rooms.some(({ at }) => at);
    const spots = groupBy(level.rooms, ({ site }) => site.kind === "spot" && site.host);
    this.spots = rooms.map((room) => spots.get(room) ?? []);
    this.items = rooms.map((room, i) =>
      itemsOf(room, this.footprints[i]!.upright).concat(this.spots[i]!.map(itemOfSpot)),
    );
  }

  get isArranged(): boolean {
    return this.#arranged !== undefined;
  }

  get arrangement(): LevelArrangement {
    return this.#arranged!.arrangement;
  }

  /** Each room's doorways are in the order written. */
  get doorways(): readonly Doorway[][] {
    return this.#arranged!.doorways;
  }

  /** Arranges the level again, with the same alignments, and with its doors clear of these. */
  reserve(landings: readonly ReservedLanding[]): void {
    this.arrange(this.#alignments, landings);
  }

  arrange(alignments: readonly StairAlignment[], landings: readonly ReservedLanding[] = []): void {
    this.#alignments = alignments;
    this.#key = this.#factsKey + JSON.stringify([alignments, landings]);
    this.#arranged = this.memo.recall("arrangement", this.#key, () => {
      const arrangement = arrange(this.input.facts, this.footprints, alignments, landings);
      return { arrangement, doorways: doorwaysOf(this.input.facts, this.footprints, arrangement) };
    });
    for (const room of this.items.keys()) this.items[room] = joinBands(this, room);
  }

  /** Fixes a free thing at a box that is measured from its room's origin. */
  claim(room: number, thing: number, box: Box): void {
    const placement = { kind: "points", points: [{ x: box.x, y: box.y }] } as const;
    this.items[room]![thing] = { ...this.items[room]![thing]!, placement };
  }

  finish(): FinishedLevel {
    const key = this.#key + JSON.stringify([this.shift, this.items]);
    return this.memo.recall("finished", key, () => finishLevel(this, this.memo));
  }
}

function itemsOf({ things }: Room, footprint: Footprint): Furnishing[] {
  return things.map(itemOf).map((item, i, all) => {
    const tookMiddle = things[i]!.placement.kind === "free" && item.placement.kind === "anchor";
    return tookMiddle && item.kind === "water" ? movedAside(item, all, footprint) : item;
  });
}
