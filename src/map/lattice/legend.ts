import { ROUTES } from "../../../grammar/vocabulary.js";
import type { Item } from "../../frame/frame.js";
import { polygon, rectangle } from "../../frame/shapes.js";
import { boxAround } from "../../geometry/box.js";
import { ellipseIn } from "../../geometry/region.js";
import type { Corridor } from "../../model/dungeon.js";
import type { Plan } from "../../plan/plan.js";
import { TABLE_WORDS } from "../../words/table.js";
import { speaker } from "../../words/words.js";
import { penFor, type Pen } from "../pen.js";
import { SAMPLES, upright } from "../sheet/samples.js";
import { stroked } from "../symbols/ink.js";
import type { Look } from "../view.js";
import { chartOf } from "./chart.js";
import { symbolsOf } from "./contents.js";
import { travelText } from "./passage-labels.js";
import { has, isHidden } from "./passages.js";
import { drawRivers } from "./rivers.js";
import { SCENERY } from "./scenery.js";
import {
  arrowhead,
  blockage,
  digits,
  entranceSign,
  latticePen,
  leadSign,
  passageLine,
  placeSign,
  plate,
} from "./signs.js";

interface Entry {
  /** Centred on 0,0, within 24 by 16 points. */
  readonly sample: Item[];
  readonly text: string;
}

const SQUARE = 10;
const EAST = { x: 1, y: 0 };
const at = (x: number, y = 0): { x: number; y: number } => ({ x, y });

/** The marks that the lattice uses, but for ceilings, lights and floors. */
export function latticeLegend(plan: Plan, look: Look): Entry[] {
  const pen = latticePen(penFor(look, plan.dungeon.settings, SQUARE));
  const say = speaker(TABLE_WORDS, pen.settings);
  const { caves, courses, wayIn } = chartOf(plan);
  const corridors = courses.map((course) => course.corridor);
  const any = (test: (corridor: Corridor) => boolean): boolean => corridors.some(test);
  const forGm = plan.audience === "gm";
  const line = (hidden = false, end = 10): Item => passageLine([at(-10), at(end)], hidden, pen);
  const arrow = (x: number): Item => arrowhead(at(x), EAST, pen);
  const label = (travel: Parameters<typeof travelText>[0]): Item[] => [
    ...upright(() => plate(travelText(travel, pen), pen))(pen),
  ];
  const entry = (isUsed: boolean, text: string, sample: () => readonly Item[]): Entry[] =>
    isUsed ? [{ text, sample: [...sample()] }] : [];
  const things = new Set(caves.flatMap((cave) => cave.things.flatMap(symbolsOf)));
  return [
    entry(forGm && caves.some(({ roll }) => roll), say("lattice-dice"), () =>
      upright(() => digits("453", pen))(pen),
    ),
    entry(
      caves.some(({ roll }) => !roll),
      say("lattice-prepared"),
      () => prepared(pen),
    ),
    entry(wayIn !== null, say("lattice-entrance"), () => upright(entranceSign)(pen)),
    entry(corridors.length > 0, say("lattice-passage"), () => [line(false, 6), arrow(11)]),
    entry(
      any((way) => has(way, "one-way")),
      pen.say("legend-one-way"),
      () => [line(false, 2), arrow(5.5), arrow(11)],
    ),
    entry(any(isHidden), pen.say("legend-hidden"), () => [line(true)]),
    entry(
      any((way) => has(way, "blocked")),
      pen.say("legend-blocked"),
      () => [line(), blockage(at(0), EAST, pen)],
    ),
    entry(
      any(({ target }) => target.kind === "unexplored"),
      pen.say("legend-unexplored"),
      () => [line(false, 6), ...leadSign(at(6.5), pen)],
    ),
    entry(
      any(({ river }) => river) || caves.some(({ room }) => room.river),
      say("lattice-river"),
      () => river(pen),
    ),
    ...(["roof", "high", "floor"] as const).map((place) =>
      entry(
        forGm && any(({ from, to }) => from.place === place || to?.place === place),
        say(`lattice-${place}`),
        () => [placeSign(place, at(0), pen)],
      ),
    ),
    entry(forGm && any(({ hours }) => hours !== null), say("lattice-time"), () =>
      label({ hours: 4, route: null }),
    ),
    ...ROUTES.map((route) =>
      entry(forGm && any((way) => way.route === route), pen.say(`legend-by-${route}`), () =>
        label({ hours: null, route }),
      ),
    ),
    ...[...things].map((name) => entry(true, pen.say(`legend-${name}`), () => SAMPLES[name](pen))),
  ].flat();
}

function river(pen: Pen): Item[] {
  const bed = [-14, -10, -6, -2, 2, 6, 10, 14].map((x) => at(x, 1.2 * Math.sin(x / 3)));
  const clip = rectangle(boxAround(at(0), { width: 20, height: 16 }));
  return [{ type: "group", items: drawRivers([bed], pen), clip }];
}

function prepared({ theme }: Pen): Item[] {
  const outline = ellipseIn(boxAround(at(0), { width: 19, height: 13 }), 9);
  const items = SCENERY.prepared!({ center: at(0), outline, seed: 0, square: 5, theme });
  return [
    { type: "group", items, clip: polygon(outline) },
    stroked(polygon(outline), theme.wall, 1.3),
  ];
}
