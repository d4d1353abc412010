import type { Item } from "../../frame/frame.js";
import { path, polygon } from "../../frame/shapes.js";
import { add, times } from "../../geometry/point.js";
import type { Plan } from "../../plan/plan.js";
import type { Look, MapFrame, View } from "../view.js";
import { cornersOfCell, latticeExtent, shownCells } from "./cells.js";

export { latticeBox, latticeExtent } from "./cells.js";

export function drawLattice(plan: Plan, view: View): MapFrame {
  const { square, theme, crop = latticeExtent(plan) } = view;
  const origin = times(crop, -square);
  const cells = shownCells(plan).flatMap((cell) =>
    polygon(cornersOfCell(cell).map((corner) => add(origin, times(corner, square)))),
  );
  const grid = path(cells, { stroke: { colour: theme.grid, width: 0.5 } });
  const items: Item[] = [{ type: "group", layer: "grid", items: [grid] }];
  return { width: crop.width * square, height: crop.height * square, origin, square, items };
}

export function latticeLegend(_plan: Plan, _look: Look): { sample: Item[]; text: string }[] {
  return [];
}
