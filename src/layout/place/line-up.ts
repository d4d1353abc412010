/* Puts rooms under or over the other ends of their ways up and down. */
import { DIRECTIONS } from "../../../grammar/vocabulary.js";
import { overlaps, type Box } from "../../geometry/box.js";
import { AXES, axisOf, extentOf, gapBeyond, sideOf, signOf } from "../../geometry/compass.js";
import type { Tie } from "../facts.js";
import { shifted } from "../solve/system.js";
import { RANK, WEIGHT, type Demand, type Draft } from "./draft.js";
import type { Chamber } from "./problem.js";

/** How far a room is moved, in squares, so that a way needn't land on a thing. */
const FARTHEST_DODGE = 3;

const RANKS = { first: RANK.fact, shaft: RANK.shaft, stairs: RANK.stairs } as const;

export function lineUp(
  draft: Draft,
  rooms: readonly Chamber[],
  kinds: readonly Tie["kind"][],
): void {
  for (const kind of kinds) {
    for (const room of rooms)
      for (const tie of room.ties) if (tie.kind === kind) hold(draft, tie, room);
  }
}

function hold(draft: Draft, { range, kind }: Tie, room: Chamber): void {
  const { origin } = draft;
  const site = draft.siteOf(room);
  const reason = { rank: RANKS[kind] };
  const demands = AXES.flatMap((axis): Demand[] => [
    [origin[axis], site[axis], range[axis]],
    [site[axis], origin[axis], -range[axis] - extentOf(range, axis)],
  ]);
  if (draft.demand(demands, reason)) return;
  for (const axis of AXES) {
    const middle = range[axis] + Math.floor(extentOf(range, axis) / 2);
    draft.system.attract(site[axis], shifted(origin[axis], middle), WEIGHT.drift, reason);
  }
}

export function keepOffThings(draft: Draft, room: Chamber): void {
  const ahead = new Set(room.ties.flatMap(({ avoid }) => avoid));
  while (ahead.size > 0) {
    const place = { ...draft.pointOf(room), width: 0, height: 0 };
    const hit = [...ahead].find((box) => overlaps(box, place));
    if (!hit) return;
    ahead.delete(hit);
    dodge(draft, room, place, hit);
  }
}

/** By the nearest side that nothing firm stands against. */
function dodge(draft: Draft, room: Chamber, place: Box, box: Box): void {
  const sides = DIRECTIONS.filter((side) => -gapBeyond(box, side, place) <= FARTHEST_DODGE);
  for (const side of sides.sort((a, b) => gapBeyond(box, b, place) - gapBeyond(box, a, place))) {
    const edge = shifted(draft.origin[axisOf(side)], sideOf(box, side));
    const site = draft.siteOf(room)[axisOf(side)];
    const demand: Demand = signOf(side) > 0 ? [edge, site, 0] : [site, edge, 0];
    if (!draft.demand([demand], { rank: RANK.stairs })) return;
  }
}
