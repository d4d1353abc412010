/* A sample of every symbol, in the legend's order, drawn by the same code as the map. */
import type { ExitAdjective, ExitKind, ThingAdjective } from "../../../grammar/vocabulary.js";
import type { Item } from "../../frame/frame.js";
import { line, path } from "../../frame/shapes.js";
import { boxAround } from "../../geometry/box.js";

import { ellipseIn } from "../../geometry/region.js";
import { noise } from "../../support/random.js";
import type { SymbolName } from "../../words/map.js";
import type { Pen } from "../pen.js";
import { shifted, type Stamp } from "../stamp.js";
import { ceilingMark, depthMark, floorMark, lightMark } from "../symbols/details.js";
import { disguiseOf, drawDoor, drawEntrance, drawLead, type DoorLook } from "../symbols/doors.js";
import { centred, LINE, stroked, UNIT, WALL } from "../symbols/ink.js";
import {
  disguiseLetter,
  letters,
  lightSource,
  padlock,
  ROUTE_LETTERS,
  trapdoorSign,
  trapLetter,
} from "../symbols/signs.js";
import { drawChasm, drawWater } from "../symbols/terrain.js";
import { THING_SYMBOLS } from "../symbols/things.js";
import type { Theme } from "../theme.js";

/** Centred on 0,0, and within about 1.6 by 1 squares. */
export type Sample = (pen: Pen) => readonly Item[];

function scaled(draw: (theme: Theme) => Item[], y = 0): Sample {
  return ({ theme, square }) => {
    const scale = square / UNIT;
    // A sample stands on paper, even where the map's rock is solid.
    const items = draw(theme.rock === "solid" ? { ...theme, rock: "hatched" } : theme);
    return [{ type: "group", items, transform: [scale, 0, 0, scale, 0, y * scale] }];
  };
}

export function upright(draw: (pen: Pen) => Stamp): Sample {
  return (pen) => {
    const stamp = draw(pen);
    const { x, y } = boxAround({ x: 0, y: 0 }, stamp);
    return shifted(stamp.items, x, y);
  };
}

function both(first: Sample, second: Sample): Sample {
  return (pen) => [...first(pen), ...second(pen)];
}

function wall(theme: Theme, ...lines: [number, number, number, number][]): Item {
  return path(
    lines.flatMap((ends) => line(...ends)),
    { stroke: { colour: theme.wall, width: WALL } },
  );
}

function door(
  kind: ExitKind,
  adjective?: ExitAdjective,
  more: Partial<DoorLook> = {},
  y = 0,
): Sample {
  const adjectives = new Set(adjective ? [adjective] : []);
  const look = { kind, adjectives, opens: null, barred: null, oneWay: null, steps: null, ...more };
  const width = adjective === "double" ? 1.4 : 1;
  const jamb = (width * UNIT) / 2 - WALL / 2;
  const drawn = scaled(
    (theme) => [wall(theme, [-15, 0, -jamb, 0], [jamb, 0, 15, 0]), ...drawDoor(look, width, theme)],
    y,
  );
  const disguise = disguiseOf(look);
  return disguise
    ? both(
        drawn,
        upright((pen) => disguiseLetter(disguise, pen)),
      )
    : drawn;
}

function thing(
  kind: keyof typeof THING_SYMBOLS,
  adjective?: ThingAdjective,
  width = 1,
  rises = false,
): Sample {
  const adjectives = new Set(adjective ? [adjective] : []);
  const figure = { width: width * UNIT, height: UNIT, polygon: null, adjectives, rises, seed: 3 };
  return scaled((theme) => THING_SYMBOLS[kind].draw(figure, theme));
}

/** Lying on its side, to fit the legend's line. */
function long(kind: keyof typeof THING_SYMBOLS): Sample {
  const figure = {
    width: UNIT,
    height: 1.55 * UNIT,
    polygon: null,
    adjectives: new Set([]),
    rises: false,
    seed: 3,
  };
  return scaled((theme) => [
    {
      type: "group",
      items: THING_SYMBOLS[kind].draw(figure, theme),
      transform: [0, -1, 1, 0, 0, 0],
    },
  ]);
}

/** A round figure in the dungeon's units. */
function example(feet: number, { settings }: Pen): number {
  return settings.units === "ft" ? feet : feet * 0.3;
}

function ceiling(form: Parameters<typeof ceilingMark>[1]): Sample {
  return upright((pen) =>
    ceilingMark(form === "open" ? pen.say("sky") : String(example(20, pen)), form, pen),
  );
}

function route(name: keyof typeof ROUTE_LETTERS): Sample {
  return upright((pen) => letters(ROUTE_LETTERS[name], pen, pen.theme.accent));
}

function trapdoor(code: string): Sample {
  return upright((pen) => trapdoorSign(code, pen));
}

function crossing(theme: Theme): Item[] {
  const covered = [...line(-6, -5, 6, -5), ...line(-6, 5, 6, 5)];
  const sides = [-1, 1].flatMap((x) =>
    [-5, 5].map((y): [number, number, number, number] => [6 * x, y, 15 * x, y]),
  );
  return [
    stroked(covered, theme.wall, LINE, [2, 1.6]),
    wall(theme, ...sides, [-7, -10, -7, 10], [7, -10, 7, 10]),
  ];
}

function pool(theme: Theme): Item[] {
  return drawWater([ellipseIn(centred(28, 17), 24)], theme);
}

function rift(theme: Theme): Item[] {
  const brink = ellipseIn(centred(30, 19), 12).map(({ x, y }, i) => ({
    x,
    y: y + 3 * noise(i, 0, 1) - 1.5,
  }));
  return drawChasm([brink], theme);
}

export const SAMPLES: Readonly<Record<SymbolName, Sample>> = {
  flat: ceiling("flat"),
  vaulted: ceiling("vaulted"),
  domed: ceiling("domed"),
  peaked: ceiling("peaked"),
  sloped: ceiling("sloped"),
  uneven: ceiling("uneven"),
  sky: ceiling("open"),
  light: upright((pen) => lightMark(example(20, pen), pen)),
  source: upright(lightSource),
  dark: upright((pen) => lightMark(0, pen)),
  floor: upright((pen) => floorMark(example(-10, pen), pen)),
  depth: upright((pen) => depthMark(example(10, pen), pen)),
  height: upright((pen) => ceilingMark(String(example(10, pen)), "flat", pen)),
  door: door("door"),
  double: door("door", "double"),
  wooden: door("door", "wooden"),
  iron: door("door", "iron"),
  stone: door("door", "stone"),
  locked: door("door", "locked"),
  stuck: door("door", "stuck"),
  barred: door("door", "barred", { barred: "in" }, 2),
  open: door("door", "open", {}, 5),
  opens: door("door", undefined, { opens: "in" }, 5),
  "one-way": door("door", "one-way", { oneWay: "out" }, -3),
  secret: door("door", "secret"),
  concealed: door("door", "concealed"),
  false: door("door", "false", {}, 2),
  arch: door("arch"),
  portcullis: door("portcullis"),
  curtain: door("curtain"),
  window: door("window"),
  bars: door("bars"),
  hidden: door("passage", "hidden"),
  blocked: door("passage", "blocked"),
  treads: door("passage", undefined, { steps: "down" }, -7),
  entrance: scaled(drawEntrance, -9),
  unexplored: scaled(
    (theme) => [wall(theme, [-7, -4, -7, 2], [7, -4, 7, 2]), ...drawLead(0.7, theme)],
    -5,
  ),
  under: scaled(crossing),
  unrouted: scaled((theme) => [stroked(line(-14, 0, 14, 0), theme.ink, WALL / 2, [5.4, 3.6])]),
  stairs: long("stairs"),
  "spiral-up": thing("stairs", "spiral", 1, true),
  "spiral-down": thing("stairs", "spiral"),
  "ladder-up": thing("ladder", undefined, 1, true),
  "ladder-down": thing("ladder"),
  "trapdoor-up": trapdoor("+"),
  "trapdoor-down": trapdoor("-"),
  "trapdoor-secret": trapdoor("S±"),
  "trapdoor-concealed": trapdoor("C±"),
  pit: thing("pit"),
  covered: thing("pit", "covered"),
  spiked: thing("pit", "spiked"),
  flooded: thing("pit", "flooded"),
  chimney: thing("chimney"),
  trap: both(thing("trap"), upright(trapLetter)),
  trapped: upright(trapLetter),
  padlock: upright(padlock),
  "secret-thing": upright((pen) => letters("S", pen, pen.theme.ink, 1.25)),
  "concealed-thing": upright((pen) => letters("C", pen, pen.theme.ink, 1.25)),
  pillar: thing("pillar"),
  statue: thing("statue"),
  altar: thing("altar", undefined, 1.2),
  fountain: thing("fountain"),
  well: thing("well"),
  dais: thing("dais", undefined, 1.4),
  steps: thing("steps"),
  throne: thing("throne"),
  sarcophagus: long("sarcophagus"),
  table: thing("table", undefined, 1.4),
  bed: long("bed"),
  chest: thing("chest"),
  shelf: thing("shelf", undefined, 1.5),
  barrel: thing("barrel"),
  brazier: thing("brazier"),
  rubble: thing("rubble", undefined, 1.4),
  water: scaled(pool),
  chasm: scaled(rift),
  bridge: long("bridge"),
  "by-walk": route("walk"),
  "by-climb": route("climb"),
  "by-chimney": route("chimney"),
  "by-traverse": route("traverse"),
  "by-crawl": route("crawl"),
  "by-squeeze": route("squeeze"),
  "by-pitch": route("pitch"),
};
