import { cornersOf, grow, type Box } from "../../base/geometry/box.js";
import { intersect, unite, without } from "../../base/geometry/clip.js";
import { EPSILON, type Point } from "../../base/geometry/point.js";
import { areaOf, contains, ellipseIn, type Region, type Ring } from "../../base/geometry/region.js";
import type { ShapeFacts } from "../facts.js";
import { caveOutline } from "./cave.js";

/** Joins and cuts the shapes in the order written. Caves grow to enclose `contents`. */
export function floorOf(shapes: readonly ShapeFacts[], contents: readonly Box[] = []): Region {
  if (shapes.length === 1) return [ringOf(shapes[0]!, contents)];
  return floorChangeOf(shapes, contents, false).added;
}

/** A run of shapes first removes some of the floor before it, and then adds some. */
interface FloorChange {
  readonly removed: Region;
  readonly added: Region;
}

/** The shapes are combined by halves, as adding them one by one would take quadratic time. */
function floorChangeOf(
  shapes: readonly ShapeFacts[],
  contents: readonly Box[],
  follows: boolean,
): FloorChange {
  const { cut } = shapes[0]!;
  if (shapes.every((shape) => shape.cut === cut)) {
    const region = unite(shapes.map((shape) => ringOf(shape, cut ? [] : contents)));
    return cut ? { removed: region, added: [] } : { removed: [], added: region };
  }
  const half = shapes.length >> 1;
  const first = floorChangeOf(shapes.slice(0, half), contents, follows);
  const second = floorChangeOf(shapes.slice(half), contents, true);
  return {
    removed: follows ? unite([...first.removed, ...second.removed]) : [],
    added: unite([...without(first.added, second.removed), ...second.added]),
  };
}

/** Corridors are measured to the box of such a shape, not to its outline. */
export function isRounded({ form, cut }: ShapeFacts): boolean {
  return !cut && form !== "rectangle" && form !== "polygon";
}

/** If a polygon's sides cross, its corners measure one area and it covers another. */
export function isSelfIntersecting({ form, points }: ShapeFacts): boolean {
  if (form !== "polygon" || points.length < 4) return false;
  const covered = unite([points]).reduce((sum, ring) => sum + areaOf(ring), 0);
  return Math.abs(Math.abs(areaOf(points)) - covered) > 0.05 + covered / 1000;
}

/** Tells whether all of the box is floor. It may touch the walls. */
export function liesOn(floor: Region, box: Box): boolean {
  const inner = withinWalls(box);
  if (!contains(floor, inner)) return false;
  for (const ring of floor) {
    for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
      if (cuts(ring[j]!, ring[i]!, inner)) return false;
    }
  }
  return true;
}

/** Shrinks the box by a hair, so that it no longer touches the walls that it stands against. */
export function withinWalls(box: Box): Box {
  return grow(box, -Math.min(100 * EPSILON, box.width / 4, box.height / 4));
}

export function meetsFloor(floor: Region, box: Box): boolean {
  return liesOn(floor, box) || intersect(floor, [cornersOf(box)]).length > 0;
}

/** Tells whether the line from `a` to `b` meets the box. */
export function cuts(a: Point, b: Point, box: Box): boolean {
  const { x, width } = box;
  if (a.x < x ? b.x < x : a.x > x + width && b.x > x + width) return false;
  const { y, height } = box;
  if (a.y < y ? b.y < y : a.y > y + height && b.y > y + height) return false;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const offCentre = Math.abs(dx * (y + height / 2 - a.y) - dy * (x + width / 2 - a.x));
  return offCentre <= (Math.abs(dx) * height + Math.abs(dy) * width) / 2;
}

function ringOf({ form, box, points, seed }: ShapeFacts, contents: readonly Box[]): Ring {
  switch (form) {
    case "rectangle":
      return cornersOf(box);
    case "round":
      return ellipseIn(box, Math.max(box.width, box.height) > 16 ? 128 : 64);
    case "octagonal":
      return octagonIn(box);
    case "hexagonal":
    case "half round":
    case "polygon":
      return areaOf(points) < 0 ? points.toReversed() : points;
    case "cave":
      return caveOutline(box, seed, contents);
  }
}

/** As nearly regular as it can be with its corners on the grid. */
function octagonIn({ x, y, width, height }: Box): Ring {
  const side = Math.min(width, height);
  const bevel = side < 3 ? side * 0.29 : Math.round(side * 0.29);
  const [east, south] = [x + width, y + height];
  return [
    { x: x + bevel, y },
    { x: east - bevel, y },
    { x: east, y: y + bevel },
    { x: east, y: south - bevel },
    { x: east - bevel, y: south },
    { x: x + bevel, y: south },
    { x, y: south - bevel },
    { x, y: y + bevel },
  ];
}
