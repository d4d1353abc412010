import type { Box } from "../geometry/box.js";
import { acrossOf } from "../geometry/compass.js";
import type { Point } from "../geometry/point.js";
import type { Corridor, Level, Room } from "../model/dungeon.js";
import type { Memo } from "../support/memo.js";
import { survey, type Survey, type Tie } from "./facts.js";
import { finish, type Finished } from "./finish.js";
import { itemOf, itemOfSpot, type Item } from "./furnish/item.js";
import type { Doorway } from "./furnish/space.js";
import { arrange, type Arrangement } from "./place/arrange.js";
import { arrivalOf } from "./route/course.js";
import { Footprint } from "./shapes/footprint.js";

/** One level on its way from facts to places. Each costly step is remembered by what it reads. */
export class Storey {
  readonly survey: Survey;
  readonly footprints: readonly Footprint[];
  /** By room: its things, then its spots. */
  readonly items: Item[][];
  readonly spots: readonly (readonly Room[])[];
  /** Whether pins fix it, so that it can't be slid. */
  readonly pinned: boolean;
  /** From the arrangement to level coordinates. */
  shift: Point = { x: 0, y: 0 };
  #key: string;
  #arranged?: { arrangement: Arrangement; doorways: readonly Doorway[][] };

  constructor(
    readonly level: Level,
    corridors: readonly Corridor[],
    private readonly memo: Memo,
  ) {
    this.survey = survey(level, corridors);
    const { facts, rooms, indexOf } = this.survey;
    this.#key = JSON.stringify(facts);
    this.footprints = memo.recall("footprints", this.#key, () =>
      facts.rooms.map(({ shapes }) => new Footprint(shapes)),
    );
    this.pinned = facts.rooms.some(({ at }) => at);
    const spots = rooms.map((): Room[] => []);
    for (const room of level.rooms) {
      if (room.site.kind === "spot") spots[indexOf.get(room.site.host) ?? -1]?.push(room);
    }
    this.spots = spots;
    this.items = rooms.map((room, i) => [...room.things.map(itemOf), ...spots[i]!.map(itemOfSpot)]);
  }

  get isArranged(): boolean {
    return this.#arranged !== undefined;
  }

  get arrangement(): Arrangement {
    return this.#arranged!.arrangement;
  }

  /** By room, in the order written. */
  get doorways(): readonly Doorway[][] {
    return this.#arranged!.doorways;
  }

  arrange(ties: readonly Tie[]): void {
    if (ties.length > 0) this.#key += JSON.stringify(ties);
    this.#arranged = this.memo.recall("arrangement", this.#key, () => {
      const arrangement = arrange(this.survey.facts, this.footprints, ties);
      return { arrangement, doorways: this.#doorwaysOf(arrangement) };
    });
  }

  /** Fixes a free thing at a box, from its room's origin. */
  claim(room: number, thing: number, box: Box): void {
    const placement = { kind: "points", points: [{ x: box.x, y: box.y }] } as const;
    this.items[room]![thing] = { ...this.items[room]![thing]!, placement };
  }

  finish(): Finished {
    const key = this.#key + JSON.stringify([this.shift, this.items]);
    const { footprints, arrangement, doorways, items, shift } = this;
    return this.memo.recall("finished", key, () =>
      finish(
        { facts: this.survey.facts, footprints, arrangement, doorways, items, shift },
        this.memo,
      ),
    );
  }

  #doorwaysOf({ courses, origins }: Arrangement): Doorway[][] {
    const doorways = origins.map((): Doorway[] => []);
    this.survey.facts.corridors.forEach(({ start, finish: end, width }, i) => {
      const course = courses[i];
      if (!course) return;
      const note = (room: number, wall: Doorway["wall"], lane: number): void => {
        doorways[room]!.push({ wall, lane: lane - origins[room]![acrossOf(wall)], width });
      };
      note(start.room, course.headings[0]!, course.stops[1]!);
      if (end) note(end.room, arrivalOf(course.headings), course.stops.at(-2)!);
    });
    return doorways;
  }
}
