/* What lies round the rooms in place of rock, and the ground that has no walls. */
import { grow, overlaps, boundsOf, type Box } from "../../base/geometry/box.js";
import { inflate, unite, without } from "../../base/geometry/clip.js";
import { areaOf, type Region } from "../../base/geometry/region.js";
import { noise } from "../../base/random.js";
import type { Colour, Item } from "../../graphics/frame.js";
import { motifsOf } from "../../graphics/motifs.js";
import { moved, outlines, path, rectangle } from "../../graphics/shapes.js";
import { isAboveGround } from "../../model/level-kinds.js";
import type { Scene } from "../scene.js";
import { drawPath, edgeOfArea } from "../symbols/outdoors.js";
import { mix } from "../theme.js";
import { drawAround } from "./below.js";
import { builtFloor, OUTER_WALL } from "./masonry.js";

/** In points: tufts of grass that stood closer would print as grey. */
const LEAST_PITCH = 9;

/** Bounds the tufts along one side of a map. */
const MOST_TUFTS = 160;

/** Each blade of a tuft runs from its foot to its tip, in sizes of the tuft. */
const BLADES = [
  [-0.35, 0, -0.85, -0.7],
  [0, 0, -0.1, -1.15],
  [0.35, 0, 0.75, -0.8],
] as const;
/** In hundredths of the largest that has room. */
const TUFT_SIZES = [47, 51, 55, 59, 63, 67, 71, 75, 79, 83];
/** Each size with all its blades, and then without the first. */
const TUFTS = motifsOf(
  "T",
  TUFT_SIZES.flatMap((size) =>
    [BLADES, BLADES.slice(1)].map((blades) => blades.flat().map((value) => value * size)),
  ),
);

/** What lies under the floors of a level above ground. */
export function surroundings(scene: Scene): Item[] {
  const { plan } = scene;
  if (!isAboveGround(plan.level)) return [];
  const { theme } = scene.penIf(!scene.focusFloor);
  // What a house encloses and no room fills is masonry, for all that one can tell.
  const shell = plan.level.outdoors ? [] : builtFloor(scene, () => true);
  const masonry = mix(theme.wall, theme.paper, 0.72);
  const cores = shell.filter((ring) => areaOf(ring) < 0);
  return [
    ...(plan.level.outdoors
      ? [
          path(rectangle(scene.frame), { fill: theme.turf }),
          grass(scene, scene.window, 0.5, theme.grass),
        ]
      : []),
    ...drawAround(scene),
    path(outlines(scene.region(cores)), { fill: masonry }),
    path(outlines(scene.region(plan.blocks ?? [])), {
      fill: masonry,
      stroke: { colour: theme.wall, width: (scene.pen.square * OUTER_WALL) / 2 },
    }),
    ...castShadow(scene),
  ];
}

/** Areas and paths, over the floor that they share with the rooms. */
export function openGround(scene: Scene): Item[] {
  const { shown, plan, pen } = scene;
  const areas = shown.rooms.filter(
    ({ room }) => room.walling === "none" && room.site.kind === "shapes",
  );
  const paths = shown.corridors.filter(({ inTheOpen, floor }) => inTheOpen && floor.length > 0);
  if (areas.length + paths.length === 0) return [];
  const items = paths.flatMap(({ corridor, floor }) =>
    drawPath(scene.region(floor), pen.square, scene.penIf(scene.leavesFocus(corridor)).theme),
  );
  for (const { room, floor, box } of areas) {
    const { theme } = scene.penIf(scene.inFocus(room));
    const clip = outlines(scene.region(floor));
    if (plan.level.outdoors) {
      const turf = path(clip, { fill: mix(theme.turf, theme.floor, 0.5) });
      items.push({
        type: "group",
        clip,
        items: [turf, grass(scene, box, 0.2, theme.grass), ...castShadow(scene)],
      });
    }
    items.push(edgeOfArea(clip, pen.square, theme));
  }
  return items;
}

/** The floor that has rock round it, which no area or path has. In squares. */
export function hewnFloor(scene: Scene): Region {
  const { shown, plan, window } = scene;
  const floor = scene.focusFloor ?? scene.floor;
  const open = [
    ...shown.rooms.filter(({ room }) => room.walling === "none"),
    ...shown.corridors.filter(({ inTheOpen }) => inTheOpen),
  ].flatMap((one) => one.floor);
  const water = (plan.moats ?? [])
    .flatMap((moat) => moat.water)
    .filter((ring) => overlaps(boundsOf(ring), window));
  if (open.length + water.length === 0) return floor;
  return without(unite([...floor, ...water]), inflate(open, 0.01));
}

/** To the south-east, as the walls' own shadows fall. */
function castShadow(scene: Scene): Item[] {
  const { theme, square } = scene.pen;
  if (!theme.shadow) return [];
  const roofs = inflate(
    builtFloor(scene, ({ walling }) => walling === "whole"),
    OUTER_WALL,
    "sharp",
  );
  const shade = path(outlines(scene.region(roofs)), { fill: theme.shadow, opacity: 0.16 });
  return [moved([shade], square * 0.22, square * 0.22)];
}

/** Tufts in drifts, over a box in squares. Each depends on its position alone. */
function grass(scene: Scene, box: Box, density: number, colour: Colour): Item {
  const { square } = scene.pen;
  const { width, height } = scene.window;
  const pitch = Math.max(0.8, LEAST_PITCH / square, Math.max(width, height) / MOST_TUFTS);
  const unit = Math.min(pitch * square * 0.3, 4.5) / 100;
  const [view, places] = [grow(scene.window, -0.25), [] as number[]];
  const [west, east] = [Math.max(box.x, view.x), Math.min(box.x + box.width, view.x + view.width)];
  const [north, south] = [
    Math.max(box.y, view.y),
    Math.min(box.y + box.height, view.y + view.height),
  ];
  for (let j = Math.floor(north / pitch); j * pitch < south; j++) {
    for (let i = Math.floor(west / pitch); i * pitch < east; i++) {
      const at = { x: (i + noise(i, j, 1)) * pitch, y: (j + noise(i, j, 2)) * pitch };
      const drift = 1 + 0.5 * (Math.sin(i * 0.45 + j * 0.2) + Math.sin(j * 0.55 - i * 0.25));
      const isOff = at.x < west || at.x > east || at.y < north || at.y > south;
      if (isOff || noise(i, j, 3) > density * drift) continue;
      const { x, y } = scene.point(at);
      const size = Math.floor(noise(i, j, 4) * TUFT_SIZES.length);
      const motif = 2 * size + (noise(i, j, 5) < 0.35 ? 1 : 0);
      places.push(motif, Math.round(x / unit), Math.round(y / unit));
    }
  }
  const stroke = { colour, width: Math.max(0.35, square * 0.028), cap: "round" } as const;
  return { type: "scatter", motifs: TUFTS, unit, places, stroke };
}
