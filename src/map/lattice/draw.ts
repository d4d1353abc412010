/* A cave system, which is drawn as a diagram and not to scale. */
import type { Point } from "../../base/geometry/point.js";
import { edgesOf } from "../../base/geometry/region.js";
import type { MapRoom } from "../../plan/records.js";
import type { Canvas } from "../canvas.js";
import { drawLatticePatrols } from "../creatures.js";
import { wallWidth } from "../ground/ground.js";
import { LabelPlacer } from "../labels/placer.js";
import { FreeSpace, type LabelObstacle } from "../labels/space.js";
import type { Pen } from "../pen.js";
import type { Scene } from "../scene.js";
import type { Stamp } from "../stamp.js";
import { labelCave } from "./cave-labels.js";
import { labelCorridor, takeLine } from "./corridor-labels.js";
import { drawCorridor } from "./corridors.js";
import { drawCave, drawRock } from "./ground.js";
import { latticeLayoutOf, type LatticeLayout } from "./layout.js";
import { drawRivers, riversIn } from "./rivers.js";
import { latticePen } from "./signs.js";

/** Gives the notes, for labels that found no place. */
export function paintLattice(scene: Scene, canvas: Canvas): Stamp | null {
  const layout = latticeLayoutOf(scene.plan, scene.window);
  const { caves, corridors, wayIn } = layout;
  const penIf = (inFocus: boolean): Pen => latticePen(scene.penIf(inFocus));
  if (!scene.view.overlay) drawGround(layout, scene, canvas);
  const marks = corridors.flatMap((line) => {
    const { corridor, near } = line;
    const inward = corridor === wayIn?.corridor || near !== corridor.from;
    return drawCorridor(line, inward, scene, penIf(scene.leavesFocus(corridor)), canvas);
  });

  drawLatticePatrols(corridors, scene, canvas);

  const floors = caves.map(({ outline }) => scene.region([outline]));
  const half = wallWidth(scene.pen.square) / 2;
  const obstacles: LabelObstacle[] = [
    ...floors.flatMap(([ring]) => edgesOf(ring!).map((edge) => ({ edge, half }))),
    ...marks.map((box) => ({ box })),
  ];
  const placer = new LabelPlacer(
    new FreeSpace(scene.frame, obstacles),
    canvas,
    penIf(true),
    () => floors,
  );
  const caveAnnotations = caves.flatMap((cave) =>
    labelCave(cave, layout, scene, penIf(scene.inFocus(cave.room)), placer),
  );
  const corridorAnnotations = corridors
    .filter(({ corridor }) => scene.forGm && scene.leavesFocus(corridor))
    .flatMap((line) => labelCorridor(line, scene, penIf(true), placer));
  for (const line of corridors) takeLine(line, scene, placer);
  for (const annotation of [...corridorAnnotations, ...caveAnnotations])
    placer.annotation(annotation);
  return placer.notes(scene.size.width);
}

function drawGround(layout: LatticeLayout, scene: Scene, canvas: Canvas): void {
  const mouths = new Map<MapRoom, Point[]>(layout.caves.map(({ room }) => [room, []]));
  for (const { corridor, near, far, points } of layout.corridors) {
    if (!corridor.river) continue;
    mouths.get(near.room)?.push(points[0]!);
    if (far) mouths.get(far.room)?.push(points.at(-1)!);
  }
  drawRock(layout, scene, canvas);
  for (const cave of layout.caves) {
    const rivers = riversIn(cave, mouths.get(cave.room)!, scene);
    drawCave(cave, drawRivers(rivers, scene.penIf(scene.inFocus(cave.room))), scene, canvas);
  }
}
