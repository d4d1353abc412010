/* Creatures and their patrols, as the game master's plan holds them. */
import { boxAround, centerOf, type Box } from "../base/geometry/box.js";
import { add, type Point } from "../base/geometry/point.js";
import { oncePer } from "../base/once.js";
import type { Layout } from "../layout/layout.js";
import { pointOnLevel } from "../layout/turned.js";
import type { Creature, Level, Room } from "../model/dungeon.js";
import { roundOf, wayBetween, type PatrolStep } from "../model/patrols.js";
import { hostOf } from "../model/rooms.js";
import { placeByLandmark } from "./landmarks.js";

export interface MapCreature extends Pick<Creature, "kind" | "name" | "count"> {
  /** Stands for its name where that won't fit; null in a room where it surely will. */
  readonly key: string | null;
  /** Where the author put it, if it has a place to scale. */
  readonly at: Point | null;
  /** Its token must not stray to the other side of the feature that it stands behind. */
  readonly isBehind: boolean;
}

/** A way out of one room, and into the next. */
export interface PatrolLeg {
  /** Ids, like `corridor`. */
  readonly from: string;
  readonly to: string;
  readonly corridor: string | null;
  /** From wall to wall; empty where the map has no corridor for it. */
  readonly path: readonly Point[];
}

export interface PlanPatrol {
  /** The id of the room whose block says it. */
  readonly room: string;
  readonly name: string;
  /** Only those on this level, so one may not start where the last ended. */
  readonly legs: readonly PatrolLeg[];
}

/** By name: initials, with more letters or a number where two would be alike. */
export const keysOfCreatures = oncePer((level: Level): ReadonlyMap<string, string> => {
  const keys = new Map<string, string>();
  const taken = new Map<string, number>();
  for (const { name } of level.rooms.flatMap((room) => room.creatures).filter(mayNeedKey)) {
    if (keys.has(name)) continue;
    const words = (name.match(/[\p{L}\p{N}]+/gu) ?? ["?"]).map((word) => Array.from(word));
    const [first, last] = [words[0]!, words.at(-1)!];
    // Two letters can't be taken for a mark's one, or for a trap's T.
    const seconds = words.length > 1 ? [last[0]!.toUpperCase(), ...first.slice(1)] : first.slice(1);
    const choices = [...seconds, ""].map((second) => first[0]!.toUpperCase() + second);
    const stem = choices.slice(0, 4).find((choice) => !taken.has(choice)) ?? choices[0]!;
    const copy = (taken.get(stem) ?? 0) + 1;
    taken.set(stem, copy);
    keys.set(name, copy === 1 ? stem : `${stem}${copy}`);
  }
  return keys;
});

/** Whether its name fits is known only once the map is drawn, at some scale. */
function mayNeedKey({ name, room, placement, landmark }: Creature): boolean {
  return room.site.kind === "shapes" && placement.kind === "free" && !landmark && name.length > 3;
}

export function recordCreature(creature: Creature, layout: Layout): MapCreature {
  const { kind, name, count, room } = creature;
  const key = keysOfCreatures(room.level).get(name) ?? null;
  const isBehind = creature.landmark?.relation === "behind";
  return { kind, name, count, key, at: placeOfCreature(creature, layout), isBehind };
}

/** The middle of its square. */
export function placeOfCreature(creature: Creature, layout: Layout): Point | null {
  if (creature.landmark) return placeByLandmark(creature, layout);
  const { room, placement } = creature;
  const host = hostOf(room);
  const placed = layout.rooms.get(host.id);
  if (placement.kind === "points") {
    // On an image, points count from the corner of the picture.
    const middle = add(placement.points[0]!, { x: 0.5, y: 0.5 });
    return host.site.kind === "point" ? middle : placed ? pointOnLevel(placed, middle) : null;
  }
  return placement.kind === "anchor" && placed ? anchorIn(placed.box, placement.anchor) : null;
}

function anchorIn(box: Box, anchor: string): Point {
  const size = { width: Math.max(0, box.width - 1), height: Math.max(0, box.height - 1) };
  const { x, y, width, height } = boxAround(centerOf(box), size);
  const share = (low: RegExp, high: RegExp): number =>
    low.test(anchor) ? 0 : high.test(anchor) ? 1 : 0.5;
  return {
    x: x + width * share(/^(?:west|nw|sw)$/, /^(?:east|ne|se)$/),
    y: y + height * share(/^n/, /^s/),
  };
}

/** Every patrol that walks on the level, wherever it lives. */
export function patrolsOn(level: Level, rooms: readonly Room[], layout: Layout): PlanPatrol[] {
  return rooms
    .flatMap((room) => room.creatures)
    .flatMap((creature) => {
      const round = roundOf(creature);
      if (!round.some((room) => room.level === level)) return [];
      const legs = round.slice(1).flatMap((to, i) => {
        const from = round[i]!;
        // An image needs no exits, and its patrols go straight from number to number.
        const steps = wayBetween(from, to) ?? (from.site.kind === "point" ? [{ from, to }] : []);
        return steps.flatMap((step) => legOf(step, level, layout));
      });
      return legs.length > 0 ? { room: creature.room.id, name: creature.name, legs } : [];
    });
}

function legOf(
  { from, to, by }: Omit<PatrolStep, "by"> & Partial<PatrolStep>,
  level: Level,
  layout: Layout,
): PatrolLeg[] {
  if (from.level !== level || to.level !== level || by?.type === "link") return [];
  const path = (by && layout.corridors.get(by.id)?.path) ?? [];
  return [
    {
      from: from.id,
      to: to.id,
      corridor: by?.id ?? null,
      path: by?.from.room === from ? path : path.toReversed(),
    },
  ];
}
