/* Turning a thing's box into what its symbol is drawn from. */
import type { Drawing, Figure } from "../../grammar/brush.js";
import type { Traits } from "../../grammar/traits.js";
import { boundsOf, boxAround, centerOf, type Box } from "../base/geometry/box.js";
import { HEADINGS, OPPOSITE, type Point } from "../base/geometry/point.js";
import { rotate } from "../base/geometry/turn.js";
import { noise } from "../base/random.js";
import type { Group, Item } from "../graphics/frame.js";
import { transformed } from "../graphics/shapes.js";
import type { Plan, PlanThing } from "../plan/plan.js";
import { keptForLevel } from "./kept.js";
import type { Scene } from "./scene.js";
import { drawWith } from "./symbols/brush.js";
import { placing, UNIT } from "./symbols/ink.js";
import { ownSymbol } from "./symbols/own.js";
import type { Theme } from "./theme.js";

type ThingSymbol = Pick<Traits, "turn"> & { readonly draw: Drawing };

/** What no view changes of one copy. `middle` is in squares. */
interface DrawnFigure {
  readonly items: readonly Item[];
  readonly middle: Point;
  readonly ahead: Point;
}

const copiesOf = keptForLevel<PlanThing, DrawnFigure[]>();

/** One copy of a thing, in its place in the frame. `trim` gives the part of its box that it fills. */
export function drawFigure(
  placed: PlanThing,
  copy: number,
  symbol: ThingSymbol,
  scene: Scene,
  theme: Theme,
  trim?: (box: Box, plan: Plan) => Box,
): Group {
  const box = placed.boxes[copy]!;
  const copies = copiesOf(scene.plan, theme, placed, () => []);
  const { items, middle, ahead } = (copies[copy] ??= figureIn(
    placed,
    trim?.(box, scene.plan) ?? box,
    symbol,
    theme,
  ));
  return transformed(items, placing(scene.point(middle), ahead, scene.pen.square));
}

function figureIn(placed: PlanThing, box: Box, symbol: ThingSymbol, theme: Theme): DrawnFigure {
  const { turned } = placed;
  const facing = placed.facings?.[placed.boxes.indexOf(box)] ?? placed.facing;
  const middle = centerOf(box);
  const upright = turned ? boxAround(middle, turned.size) : box;
  const ahead = aheadOf(placed, facing, upright, symbol);
  const figure = figureOf(placed, upright, ahead);
  const { image } = placed.thing;
  const items = image ? [ownSymbol(image, figure)] : drawWith(symbol.draw, figure, theme);
  return { items, middle, ahead: rotate(ahead, turned?.angle ?? 0) };
}

function aheadOf(
  { thing, within }: PlanThing,
  facing: PlanThing["facing"],
  box: Box,
  { turn }: ThingSymbol,
): Point {
  if (!turn) return HEADINGS.south;
  if (turn === "pointing") return HEADINGS[OPPOSITE[thing.facing ? facing : "north"]];
  const faces = HEADINGS[facing];
  if (turn === "facing" || turn === "walked" || box.width === box.height) return faces;
  const eastWest = box.width > box.height === (turn === "along");
  if (eastWest === (faces.y === 0)) return faces;
  // It can't face that way and keep its size, so it turns its back on the nearer wall.
  const [middle, room] = [centerOf(box), centerOf(boundsOf(within.flat()))];
  if (thing.facing !== null && turn === "across") return faces;
  if (eastWest) return middle.x <= room.x ? HEADINGS.east : HEADINGS.west;
  return middle.y <= room.y ? HEADINGS.south : HEADINGS.north;
}

function figureOf({ thing }: PlanThing, box: Box, ahead: Point): Figure {
  const [width, height] = ahead.y === 0 ? [box.height, box.width] : [box.width, box.height];
  const polygon = thing.polygon?.map((corner) => {
    const [x, y] = [(corner.x - box.width / 2) * UNIT, (corner.y - box.height / 2) * UNIT];
    return { x: x * ahead.y - y * ahead.x, y: x * ahead.x + y * ahead.y };
  });
  return {
    width: width * UNIT,
    height: height * UNIT,
    corners: polygon ?? null,
    adjectives: thing.adjectives,
    north: Math.atan2(ahead.x, ahead.y) / (2 * Math.PI),
    rises: thing.up !== null,
    flight: thing.flight,
    seed: Math.floor(noise(Math.round(box.x * 4), Math.round(box.y * 4), 0) * 2 ** 20),
  };
}
