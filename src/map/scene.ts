/* The part of a plan that one view shows, and where it falls in the frame. */
import { grow, type Box, type Size } from "../base/geometry/box.js";
import { cropRegion } from "../base/geometry/crop.js";
import { weld } from "../base/geometry/edges.js";
import { times, type Point } from "../base/geometry/point.js";
import type { Region, Ring } from "../base/geometry/region.js";
import { oncePer } from "../base/once.js";
import { isAboveGround } from "../model/level-kinds.js";
import type { Plan, Wall } from "../plan/plan.js";
import type { MapCorridor, MapRoom } from "../plan/records.js";
import { contentsOf, OVERSPILL, type SceneContents } from "./contents.js";
import { penFor, type Pen } from "./pen.js";
import { faded, type Theme } from "./theme.js";
import type { View } from "./view.js";

/** In points: the farthest that hatching shows from a wall, on a map of small squares. */
const HATCH_REACH = 14;

/** Above ground there is no rock to fill. */
const aboveGround = oncePer((theme: Theme): Theme =>
  theme.rock === "solid" ? { ...theme, rock: "hatched" } : theme,
);

export class Scene {
  readonly plan: Plan;
  readonly view: View;
  /** In squares. */
  readonly window: Box;
  readonly size: Size;
  readonly origin: Point;
  readonly pen: Pen;
  readonly shown: SceneContents;
  /** In squares, like `focusFloor`. Beyond a crop, its outline is not true. */
  readonly floor: Region;
  /** The rooms in focus and the corridors that leave them; null if the view has no focus. */
  readonly focusFloor: Region | null;
  readonly #faint: Pen;
  /** The walls that are shown, in points. */
  readonly walls: readonly Wall[];
  readonly #regions = new Map<Region, Region>();

  constructor(plan: Plan, view: View, window: Box) {
    this.plan = plan;
    this.view = view;
    this.window = window;
    this.size = { width: window.width * view.square, height: window.height * view.square };
    this.origin = times(window, -view.square);
    const theme = isAboveGround(plan.level) ? aboveGround(view.theme) : view.theme;
    this.pen = penFor({ ...view, theme }, plan.settings, view.square);
    this.#faint = { ...this.pen, theme: faded(theme) };
    this.shown = contentsOf(plan, view.crop && window);
    const { rooms, corridors, walls } = this.shown;
    this.walls = walls.map((wall) => ({
      points: this.points(wall.points),
      closed: wall.closed,
      style: wall.style,
    }));
    // Where only the focus is hatched, the rest is just filled, and needs no single outline.
    this.floor = !view.crop
      ? plan.floor
      : view.focus
        ? cropRegion(floorOf(rooms, corridors), window)
        : cropRegion(plan.floor, grow(window, Math.max(OVERSPILL, HATCH_REACH / view.square)));
    this.focusFloor = view.focus
      ? weld([
          floorOf(
            rooms.filter(({ room }) => this.inFocus(room)),
            corridors.filter(({ corridor }) => this.leavesFocus(corridor)),
          ),
        ])
      : null;
  }

  /** In points. */
  get frame(): Box {
    return { x: 0, y: 0, ...this.size };
  }

  get forGm(): boolean {
    return this.plan.audience === "gm";
  }

  /** On the author's own picture, all that is drawn is a detail. */
  get onPicture(): boolean {
    return this.plan.level.drawing === "picture";
  }

  /** A hall is in focus with the entry that declares it. */
  inFocus(room: MapRoom): boolean {
    const { focus } = this.view;
    return !focus || focus.has(room.id) || focus.has(room.entry.id);
  }

  /** For a thing or an exit, which may be a spot's. */
  hasFocus({ room, owner }: { readonly room: MapRoom; readonly owner: MapRoom }): boolean {
    return this.inFocus(room) || this.inFocus(owner);
  }

  leavesFocus({ from, to }: MapCorridor): boolean {
    return this.hasFocus(from) || (to !== null && this.hasFocus(to));
  }

  penIf(inFocus: boolean): Pen {
    return inFocus ? this.pen : this.#faint;
  }

  /** What `data-room` may say: nothing, to players. */
  idOf(room: MapRoom): string | null {
    return this.forGm ? room.id : null;
  }

  /** From squares to the frame's points, like `box` and `region`. */
  point({ x, y }: Point): Point {
    const { origin, view } = this;
    return { x: origin.x + x * view.square, y: origin.y + y * view.square };
  }

  box(box: Box): Box {
    const { square } = this.view;
    const { x, y } = this.point(box);
    return { x, y, width: box.width * square, height: box.height * square };
  }

  region(region: Region): Region {
    let placed = this.#regions.get(region);
    if (!placed) this.#regions.set(region, (placed = region.map((ring) => this.points(ring))));
    return placed;
  }

  points(points: readonly Point[]): Point[] {
    const placed: Point[] = [];
    for (let i = 0; i < points.length; i++) placed.push(this.point(points[i]!));
    return placed;
  }
}

function floorOf(rooms: SceneContents["rooms"], corridors: SceneContents["corridors"]): Region {
  const rings: Ring[] = [];
  // Spots share their room's floor.
  for (const floor of new Set(rooms.map((room) => room.floor)))
    for (const ring of floor) rings.push(ring);
  for (const { floor } of corridors) for (const ring of floor) rings.push(ring);
  return rings;
}
