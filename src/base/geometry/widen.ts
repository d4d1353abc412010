import { distance, type Point } from "./point.js";
import type { Region, Ring } from "./region.js";

/** The cosine of the sharpest turn that is mitred, whose tip stands two margins out. */
const SHARPEST = -0.5;

/**
 * A region with each edge moved out by `margin`. Its rings may cross themselves, so it serves only
 * to fill or to clip by the non-zero rule; to untangle them is what makes `inflate` slow.
 */
export function widened(region: Region, margin: number): Region {
  return region.map((ring) => widenedRing(ring, margin));
}

function widenedRing(ring: Ring, margin: number): Ring {
  const points: Point[] = [];
  for (let i = 0; i < ring.length; i++) {
    const [before, corner, after] = [ring.at(i - 1)!, ring[i]!, ring[(i + 1) % ring.length]!];
    const [back, on] = [distance(before, corner) || 1, distance(corner, after) || 1];
    const [inX, inY] = [(corner.x - before.x) / back, (corner.y - before.y) / back];
    const [outX, outY] = [(after.x - corner.x) / on, (after.y - corner.y) / on];
    const [cos, sin] = [inX * outX + inY * outY, inX * outY - inY * outX];
    const isHollow = sin < 0;
    const isMitred = isHollow ? -2 * sin * margin < (1 + cos) * Math.min(back, on) : cos > SHARPEST;
    // How far each moved edge runs on past the corner, in margins.
    const past = isMitred ? sin / (1 + cos) : isHollow ? 0 : Math.tan(Math.atan2(sin, cos) / 4);
    const { x, y } = corner;
    points.push({ x: x + (inY + inX * past) * margin, y: y + (inY * past - inX) * margin });
    if (isMitred) continue;
    // By way of the corner, the loop in a tight hollow winds the same way as the rest.
    if (isHollow) points.push(corner);
    points.push({ x: x + (outY - outX * past) * margin, y: y - (outX + outY * past) * margin });
  }
  return points;
}
