/* A cave system, which is drawn as a diagram and not to scale. */
import { path, rectangle } from "../../frame/shapes.js";
import { edgesOf } from "../../geometry/region.js";
import type { Point } from "../../geometry/point.js";
import type { Room } from "../../model/dungeon.js";
import type { Plan } from "../../plan/plan.js";
import { Canvas } from "../canvas.js";
import { wallWidth } from "../ground/ground.js";
import { Placer } from "../labels/placer.js";
import { Space, type Obstacle } from "../labels/space.js";
import type { Pen } from "../pen.js";
import { Scene } from "../scene.js";
import type { Stamp } from "../stamp.js";
import type { MapFrame, View } from "../view.js";
import { labelCave } from "./cave-labels.js";
import { latticeExtent } from "./cells.js";
import { chartOf, type Chart } from "./chart.js";
import { drawCave, drawRock } from "./ground.js";
import { labelPassage, takeLine } from "./passage-labels.js";
import { drawPassage } from "./passages.js";
import { drawRivers, riversIn } from "./rivers.js";
import { latticePen } from "./signs.js";

export { latticeBox, latticeExtent } from "./cells.js";
export { latticeLegend } from "./legend.js";

export function drawLattice(plan: Plan, view: View): MapFrame {
  const window = view.crop ?? latticeExtent(plan);
  const scene = new Scene(plan, view, window);
  const canvas = new Canvas();
  const notes = paintLattice(scene, canvas);
  const { size, origin, pen } = scene;
  const layers = canvas.groups(view.overlay, view.crop && rectangle({ x: 0, y: 0, ...size }));
  if (!notes) return { ...size, items: layers, origin, square: view.square };

  const height = view.square * Math.ceil(notes.height / view.square);
  const whole = new Canvas();
  whole.add("rock", [
    path(rectangle({ x: 0, y: size.height, width: size.width, height }), { fill: pen.theme.paper }),
  ]);
  whole.merge(layers, { x: 0, y: 0 });
  whole.stamp(notes, { x: 0, y: size.height });
  return {
    width: size.width,
    height: size.height + height,
    items: whole.groups(view.overlay),
    origin,
    square: view.square,
  };
}

/** Gives the notes, for labels that found no place. */
export function paintLattice(scene: Scene, canvas: Canvas): Stamp | null {
  const chart = chartOf(scene.plan, scene.window);
  const { caves, courses, wayIn } = chart;
  const penIf = (inFocus: boolean): Pen => latticePen(scene.penIf(inFocus));
  if (!scene.view.overlay) drawGround(chart, scene, canvas);
  const marks = courses.flatMap((course) => {
    const { corridor, near } = course;
    const inward = corridor === wayIn?.corridor || near !== corridor.from;
    return drawPassage(course, inward, scene, penIf(scene.leavesFocus(corridor)), canvas);
  });

  const floors = caves.map(({ outline }) => scene.region([outline]));
  const half = wallWidth(scene.pen.square) / 2;
  const obstacles: Obstacle[] = [
    ...floors.flatMap(([ring]) => edgesOf(ring!).map((edge) => ({ edge, half }))),
    ...marks.map((box) => ({ box })),
  ];
  const placer = new Placer(new Space(scene.size, obstacles), canvas, penIf(true), floors);
  const caveTags = caves.flatMap((cave) =>
    labelCave(cave, chart, scene, penIf(scene.inFocus(cave.room)), placer),
  );
  const passageTags = courses
    .filter(({ corridor }) => scene.forGm && scene.leavesFocus(corridor))
    .flatMap((course) => labelPassage(course, scene, penIf(true), placer));
  for (const course of courses) takeLine(course, scene, placer);
  for (const tag of [...passageTags, ...caveTags]) placer.tag(tag);
  return placer.notes(scene.size.width);
}

function drawGround(chart: Chart, scene: Scene, canvas: Canvas): void {
  const mouths = new Map<Room, Point[]>(chart.caves.map(({ room }) => [room, []]));
  for (const { corridor, near, far, points } of chart.courses) {
    if (!corridor.river) continue;
    mouths.get(near.room)?.push(points[0]!);
    if (far) mouths.get(far.room)?.push(points.at(-1)!);
  }
  drawRock(chart, scene, canvas);
  for (const cave of chart.caves) {
    const rivers = riversIn(cave, mouths.get(cave.room)!, scene);
    drawCave(cave, drawRivers(rivers, scene.penIf(scene.inFocus(cave.room))), scene, canvas);
  }
}
