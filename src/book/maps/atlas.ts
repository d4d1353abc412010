import { grow, type Box } from "../../base/geometry/box.js";
import { getOrInsert } from "../../base/once.js";
import type { Item } from "../../graphics/frame.js";
import { tagged } from "../../graphics/shapes.js";
import { boxOf, extentOf } from "../../map/draw.js";
import type { MapOrder } from "../../map/supply.js";
import type { Entry, Level, Room } from "../../model/dungeon.js";
import { kindOf } from "../../model/level-kinds.js";
import type { Plan } from "../../plan/plan.js";
import type { BookContext } from "../context.js";
import type { MapNeeds, MapNeed } from "../pages/fill.js";
import { roomRange } from "../pages/header-footer.js";
import { drawInset, insetView } from "./draw-inset.js";
import { fitInsets, needOf, type InsetSubject } from "./insets.js";

/** In squares of its box. */
const LARGEST_HALL = 600;
/** In squares. On the author's own picture only a room's number has a place, so its size is a guess. */
const AROUND_POINT = 3;

/** The dungeon's maps, as the pages of its key need them. */
export class Atlas implements MapNeeds {
  readonly #context: BookContext;
  readonly #plans = new Map<Level, Plan>();
  readonly #subjects = new Map<Entry, InsetSubject[]>();
  readonly #needs = new Map<string, MapNeed>();

  constructor(context: BookContext) {
    this.#context = context;
    for (const [level, make] of context.plans("gm")) {
      const plan = make();
      const extent = extentOf(plan);
      if (plan.rooms.length === 0 && kindOf(level).drawing === "scale") continue;
      this.#plans.set(level, plan);
      for (const room of level.rooms) {
        const own = boxOf(plan, room.id);
        if (!own) continue;
        const box = grow(own, room.site.kind === "point" ? AROUND_POINT : 0);
        if (!room.hall || isWorthShowing(room, box))
          getOrInsert(this.#subjects, room.entry, () => []).push({
            plan,
            extent,
            rooms: [room],
            box,
          });
      }
    }
  }

  planOf(level: Level): Plan | undefined {
    return this.#plans.get(level);
  }

  has(entry: Entry): boolean {
    return this.#subjects.get(entry)?.some(({ rooms }) => rooms[0] === entry.room) ?? false;
  }

  need(entries: readonly Entry[], width: number): MapNeed {
    const key = `${width}\n${entries[0]!.room.id}\n${entries.at(-1)!.room.id}`;
    return getOrInsert(this.#needs, key, () => needOf(this.#subjectsOf(entries), width));
  }

  /** The detail map of a page. */
  draw(entries: readonly Entry[], box: Box, page: number): Item {
    const insets = fitInsets(this.#subjectsOf(entries), box).flatMap((inset) =>
      drawInset(inset, page, this.#context),
    );
    const alt = this.#context.say("map-of", { what: roomRange(entries, this.#context) });
    return tagged(insets, { role: "Figure", parent: null, alt });
  }

  /** The maps that `draw` will ask for first. */
  ordersFor(entries: readonly Entry[], box: Box, page: number): MapOrder[] {
    return fitInsets(this.#subjectsOf(entries), box).map((inset) => ({
      job: "map",
      plan: inset.subject.plan,
      view: insetView(inset, page, this.#context),
      page,
    }));
  }

  #subjectsOf(entries: readonly Entry[]): InsetSubject[] {
    return entries.flatMap((entry) => this.#subjects.get(entry)!);
  }
}

/** A hall goes on its entry's map if there is something in it, unless it sprawls. */
function isWorthShowing(hall: Room, { width, height }: Box): boolean {
  if (hall === hall.entry.room) return true;
  const furnished =
    hall.things.length > 0 || hall.shows !== null || Object.values(hall.details).some(Boolean);
  return furnished && width * height <= LARGEST_HALL;
}
