import type { Direction } from "../../../grammar/vocabulary.js";
import { barsAround } from "../../geometry/bars.js";
import { boundsOf, type Box } from "../../geometry/box.js";
import { acrossOf, axisOf, extentOf, sideOf, signOf, stripOn } from "../../geometry/compass.js";
import type { Region } from "../../geometry/region.js";
import type { ShapeFacts } from "../facts.js";
import { berthsOf, type Berth } from "./berths.js";
import { floorOf, isRounded } from "./floor.js";
import { meeting, type Outline } from "./walls.js";

/** A room of more pieces than this is kept clear as one box. */
const MOST_SOLIDS = 24;

/** A room's geometry, from the corner of its first shape. */
export class Footprint implements Outline {
  /** A bare rectangle, for which every question has a quick answer. */
  readonly plain: boolean;
  readonly floor: Region;
  readonly box: Box;
  /** Boxes that cover the floor closely. */
  readonly solids: readonly Box[];
  readonly #berths = new Map<string, readonly Berth[]>();
  #hull: Region | undefined;

  constructor(readonly shapes: readonly ShapeFacts[]) {
    const single = shapes.length === 1;
    this.plain = single && shapes[0]!.form === "rectangle";
    this.floor = floorOf(shapes);
    this.box = single ? shapes[0]!.box : boundsOf(this.floor.flat());
    this.solids = single ? [this.box] : (solidsOf(shapes) ?? [this.box]);
  }

  /** What legs are measured to: the floor, with rounded shapes squared off. */
  get hull(): Region {
    const squared = (shape: ShapeFacts): ShapeFacts =>
      isRounded(shape) ? { ...shape, form: "rectangle" } : shape;
    return (this.#hull ??= floorOf(this.shapes.map(squared)));
  }

  /** Offsets are counted from here. */
  wallStart(wall: Direction): number {
    return this.box[acrossOf(wall)];
  }

  wallLength(wall: Direction): number {
    return extentOf(this.box, acrossOf(wall));
  }

  /** The line that a corridor from this opening is measured from; null if it meets no floor. */
  lineAt(wall: Direction, offset: number, width: number): number | null {
    if (this.plain) return sideOf(this.box, wall);
    const [edge, middle] = [offset + this.wallStart(wall), width / 2];
    const hair = Math.min(0.01, width / 4);
    const meets = (lane: number): boolean => meeting(this.floor, wall, lane) !== null;
    if (!meets(edge + hair) || !meets(edge + middle) || !meets(edge + width - hair)) return null;
    return meeting(this.hull, wall, edge + middle);
  }

  /** The ground that an opening takes, from the room's box to `depth` squares inside its outline. */
  throat(wall: Direction, lane: number, width: number, depth = 0): Box {
    const [sign, side] = [signOf(wall), sideOf(this.box, wall)];
    let inner = sign * side;
    for (const at of this.plain ? [] : [lane + 0.01, lane + width / 2, lane + width - 0.01]) {
      inner = Math.min(inner, sign * (meeting(this.floor, wall, at) ?? side));
    }
    return stripOn(axisOf(wall), side, sign * (inner - depth), lane, width);
  }

  /** The places in a wall for an opening of that width, the best first. */
  berths(wall: Direction, offset: number | null, width: number): readonly Berth[] {
    if (this.plain) return berthsOf(this, wall, offset, width);
    const key = `${wall} ${offset} ${width}`;
    let found = this.#berths.get(key);
    if (!found) this.#berths.set(key, (found = berthsOf(this, wall, offset, width)));
    return found;
  }
}

function solidsOf(shapes: readonly ShapeFacts[]): Box[] | null {
  let solids: Box[] = [];
  for (const { form, cut, box } of shapes) {
    if (!cut) solids.push(box);
    else if (form === "rectangle") solids = solids.flatMap((solid) => barsAround(solid, box));
    if (solids.length > MOST_SOLIDS) return null;
  }
  return solids.length > 0 ? solids : null;
}
