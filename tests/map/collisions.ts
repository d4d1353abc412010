import { grow, holds, overlaps } from "../../src/base/geometry/box.js";
import { edgesAlong, type Edge } from "../../src/base/geometry/edges.js";
import { partIn } from "../../src/base/geometry/part-in.js";
import { edgesOf, type Region } from "../../src/base/geometry/region.js";
import { cornersAlong } from "../../src/map/contents.js";
import type { MapFrame } from "../../src/map/draw.js";
import type { Plan } from "../../src/plan/plan.js";
import { symbolsIn } from "./drawn.js";

const LABELS = new Set(
  "number name ceiling light floor depth height trapdoor destination label mark route trapped locked secret concealed place monster npc".split(
    " ",
  ),
);

/**
 * Each label that lies over a wall, a door or another label, or off the frame.
 * On a detail map an exit's destination may hide a greyed wall, but none of the room in focus.
 */
export function collisionsIn(frame: MapFrame, plan: Plan, crop = plan.bounds, focus?: Region) {
  const { origin, square } = frame;
  const at = ({ x, y }: { x: number; y: number }) => ({
    x: origin.x + x * square,
    y: origin.y + y * square,
  });
  const drawn = (edges: Edge[]) =>
    edges
      .map((edge) => partIn(edge, crop))
      .filter((edge) => edge !== null)
      .map(([a, b]) => [at(a), at(b)] as const);
  const walls = drawn(plan.walls.map(cornersAlong).flatMap(edgesAlong));
  const wallsFor = (symbol: string) =>
    focus && symbol === "destination" ? drawn(focus.flatMap(edgesOf)) : walls;
  const symbols = symbolsIn(frame);
  const labels = symbols.filter(({ symbol }) => LABELS.has(symbol));
  const doors = symbols.filter(({ layer }) => layer === "doors");
  return labels.flatMap((label, i) =>
    [
      ...(holds({ x: 0, y: 0, ...frame }, label.box) ? [] : ["the edge"]),
      ...wallsFor(label.symbol)
        .filter((wall) => partIn(wall, grow(label.box, square * 0.08)))
        .map(() => "a wall"),
      ...[...doors, ...labels.slice(i + 1)]
        .filter(({ box }) => overlaps(box, label.box))
        .map(({ room, symbol }) => `${symbol} of ${room}`),
    ].map((other) => `${label.symbol} of ${label.room} lies over ${other}`),
  );
}
