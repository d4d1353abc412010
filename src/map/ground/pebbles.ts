import { distance } from "../../base/geometry/point.js";
import { noise } from "../../base/random.js";
import type { Item, PathSegment } from "../../graphics/frame.js";
import { path } from "../../graphics/shapes.js";
import { cornersAlong } from "../contents.js";
import type { Scene } from "../scene.js";
import { stone } from "../symbols/terrain.js";

/** Pebbles to a square of wall, counting those that fall in the rock and are clipped away. */
const DENSITY = 1.7;

/** Loose stones at the foot of a cave's walls. They depend on position alone. */
export function pebbles(scene: Scene): Item[] {
  const { square, theme } = scene.pen;
  const stones: PathSegment[] = [];
  const rough = scene.shown.walls.filter(({ style }) => style === "rough");
  for (const course of rough.map(cornersAlong))
    for (let at = 1; at < course.length; at++) {
      const [a, b] = [course[at - 1]!, course[at]!];
      const [i, j] = [Math.round((a.x + b.x) * 16), Math.round((a.y + b.y) * 16)];
      const length = distance(a, b);
      if (noise(i, j, 1) >= length * DENSITY) continue;
      const aside = ((noise(i, j, 2) < 0.5 ? -1 : 1) * (0.2 + 0.3 * noise(i, j, 3) ** 2)) / length;
      const { x, y } = scene.point({ x: a.x + (b.y - a.y) * aside, y: a.y - (b.x - a.x) * aside });
      stones.push(...stone(x, y, square * (0.03 + 0.075 * noise(i, j, 4) ** 2), i + j));
    }
  const stroke = { colour: theme.muted, width: square * 0.025, join: "round" } as const;
  return stones.length > 0 ? [path(stones, { fill: theme.floor, stroke })] : [];
}
