import type { Item } from "../../frame/frame.js";
import { tagged } from "../../frame/shapes.js";
import type { Box } from "../../geometry/box.js";
import { boxOf, extentOf } from "../../map/draw.js";
import type { Entry, Level, Room } from "../../model/dungeon.js";
import type { Plan } from "../../plan/plan.js";
import type { Kit } from "../kit.js";
import type { MapNeeds } from "../pages/fill.js";
import { roomRange } from "../pages/furniture.js";
import { drawInset } from "./draw-inset.js";
import { fitInsets, insetHeights, type Subject } from "./insets.js";

/** The dungeon's maps, as the pages of its key need them. */
export class Atlas implements MapNeeds {
  readonly #kit: Kit;
  readonly #plans = new Map<Level, Plan>();
  readonly #subjects = new Map<Entry, Subject[]>();
  readonly #heights = new Map<string, ReturnType<MapNeeds["heights"]>>();

  constructor(plans: ReadonlyMap<Level, () => Plan>, kit: Kit) {
    this.#kit = kit;
    for (const [level, make] of plans) {
      const plan = make();
      const extent = extentOf(plan);
      this.#plans.set(level, plan);
      for (const { room } of plan.rooms)
        this.#add(room, { plan, extent, rooms: [room], box: boxOf(plan, room)! });
    }
  }

  planOf(level: Level): Plan | undefined {
    return this.#plans.get(level);
  }

  has(entry: Entry): boolean {
    return this.#subjects.get(entry)?.some(({ rooms }) => rooms[0] === entry.room) ?? false;
  }

  heights(entries: readonly Entry[], width: number): ReturnType<MapNeeds["heights"]> {
    const key = `${width}\n${entries[0]!.room.id}\n${entries.at(-1)!.room.id}`;
    let heights = this.#heights.get(key);
    if (!heights)
      this.#heights.set(key, (heights = insetHeights(this.#subjectsOf(entries), width)));
    return heights;
  }

  /** The detail map of a page. */
  draw(entries: readonly Entry[], box: Box, page: number): Item {
    const insets = fitInsets(this.#subjectsOf(entries), box).map((inset) =>
      drawInset(inset, page, this.#kit),
    );
    const alt = this.#kit.say("map-of", { what: roomRange(entries, this.#kit) });
    return tagged(insets, { role: "Figure", parent: null, alt });
  }

  #subjectsOf(entries: readonly Entry[]): Subject[] {
    return entries.flatMap((entry) => this.#subjects.get(entry)!);
  }

  /** An entry's halls are shown with it. */
  #add({ entry }: Room, subject: Subject): void {
    if (!this.#subjects.has(entry)) this.#subjects.set(entry, []);
    this.#subjects.get(entry)!.push(subject);
  }
}
