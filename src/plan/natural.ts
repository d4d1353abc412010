/* Which walls are nature's work, and how they look. */
import { edgesAlong, snap } from "../geometry/edges.js";
import { add, between, distance, times, type Point } from "../geometry/point.js";
import type { Room } from "../model/dungeon.js";
import { groupBy } from "../support/group.js";
import { noise } from "../support/random.js";
import type { Passage } from "./passages.js";

/** In squares: how far apart the bumps of a rough wall are, and how far they stand out or in. */
const BUMP_SPACING = 0.45;
const BUMP_DEPTH = 0.11;
const MOST_BUMPS = 200;

export function isCave({ site }: Room): boolean {
  return site.kind === "shapes" && site.shapes.some(({ form, cut }) => form === "cave" && !cut);
}

/** A hall with no size or shape is only the place where corridors meet. */
function isJunction({ site }: Room): boolean {
  if (site.kind !== "shapes" || site.shapes.length > 1) return false;
  const { form, statement } = site.shapes[0]!;
  return form === "rectangle" && statement?.noun === "hall" && !statement.size;
}

/** The caves, and the junctions from which these passages lead to caves and to no built room. */
export function naturalRooms(rooms: readonly Room[], passages: readonly Passage[]): Set<Room> {
  const natural = new Set(rooms.filter(isCave));
  if (natural.size === 0) return natural;
  const links = passages.flatMap(({ near, far }) =>
    far
      ? [
          { from: near.room, to: far.room },
          { from: far.room, to: near.room },
        ]
      : [],
  );
  const linksFrom = groupBy(links, ({ from }) => from);
  const unseen = new Set(rooms.filter(isJunction));
  for (const first of unseen) {
    const [network, ends] = [new Set([first]), new Set<Room>()];
    for (const junction of network) {
      unseen.delete(junction);
      for (const { to } of linksFrom.get(junction) ?? []) (isJunction(to) ? network : ends).add(to);
    }
    if (ends.size > 0 && [...ends].every(isCave))
      for (const junction of network) natural.add(junction);
  }
  return natural;
}

/** The bumps depend on their position alone, so an edit elsewhere moves none. */
export function roughen(points: readonly Point[]): Point[] {
  const result = [points[0]!];
  for (const [a, b] of edgesAlong(points)) {
    const steps = Math.min(MOST_BUMPS, Math.round(distance(a, b) / BUMP_SPACING));
    for (let step = 1; step < steps; step++) {
      const point = between(a, b, step / steps);
      const [x, y] = [Math.round(point.x * 16), Math.round(point.y * 16)];
      const shift = { x: noise(x, y, 1) - 0.5, y: noise(x, y, 2) - 0.5 };
      result.push(snap(add(point, times(shift, 2 * BUMP_DEPTH))));
    }
    result.push(b);
  }
  return result;
}
