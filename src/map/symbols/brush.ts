/* Runs a thing's drawing, and gives the items that it drew. */
import { FINE, type Brush, type Drawing, type Figure, type Tone } from "../../../grammar/brush.js";
import { boundsOf, cornersOf, type Box } from "../../base/geometry/box.js";
import { lengthOf, stationsOn } from "../../base/geometry/line.js";
import { ellipseIn, type Region } from "../../base/geometry/region.js";
import { noise } from "../../base/random.js";
import type { Colour, Item, PathSegment } from "../../graphics/frame.js";
import {
  circle,
  ellipse,
  line,
  outlines,
  path,
  polygon,
  polyline,
  rectangle,
} from "../../graphics/shapes.js";
import { mix, type Theme } from "../theme.js";
import { billow, curve, flame, placed } from "./freehand.js";
import {
  centred,
  closed,
  INSET,
  outlined,
  polar,
  solid,
  spaced,
  star,
  stroked,
  UNIT,
} from "./ink.js";
import { border, pieces, scatter, shrunk, stone } from "./terrain.js";

const MOST_STATIONS = 2000;

const PLACES = { centred, spaced, polar, noise, scatter, border, shrunk, pieces };
const OUTLINES = { line, polyline, polygon, closed, rectangle, ellipse, circle, star, stone };
const FREEHAND = { curve, billow, placed };
const TOOLS = { ...PLACES, ...OUTLINES, ...FREEHAND };

/** What a figure is unless told: a plain square. */
export const PLAIN: Figure = {
  width: UNIT,
  height: UNIT,
  corners: null,
  adjectives: new Set(),
  rises: false,
  seed: 0,
};

/** Draws ground that lies in a body. The region is in symbol units. */
export function drawBody(draw: Drawing, region: Region, theme: Theme, rises = true): Item[] {
  const { width, height } = boundsOf(region.flat());
  return drawWith(draw, { ...PLAIN, width, height, rises }, theme, region);
}

export function drawWith(draw: Drawing, figure: Figure, theme: Theme, region?: Region): Item[] {
  const { width, height, corners, adjectives } = figure;
  const isRound = adjectives.has("round");
  const isBox = !corners && !isRound;
  const whole = centred(width, height);
  const course = figure.course ?? [-0.5, 0.5].map((share) => ({ x: share * width, y: 0 }));
  let items: Item[] = [];
  const colour = (tone: Tone = "ink"): Colour =>
    tone === "wash"
      ? mix(theme.tint, theme.paper, 0.5)
      : theme[tone !== "depths" ? tone : theme.rock === "bare" ? "grid" : "ink"];
  const shape = (box: Box, radius = 0): PathSegment[] => {
    if (!corners) return isRound ? ellipse(box) : rectangle(box, radius);
    const [sx, sy] = [box.width / width, box.height / height];
    return polygon(corners.map(({ x, y }) => ({ x: x * sx, y: y * sy })));
  };
  const clip = (outline: PathSegment[], drawInside: () => void): void => {
    const outer = items;
    outer.push({ type: "group", items: (items = []), clip: outline });
    drawInside();
    items = outer;
  };
  // Spelt out, since all that follows a spread is added slowly. The type lets no field be missed.
  const brush: Omit<Brush, keyof typeof TOOLS> & Record<keyof Figure, unknown> = {
    width,
    height,
    corners,
    adjectives,
    rises: figure.rises,
    flight: figure.flight,
    north: figure.north,
    seed: figure.seed,
    isBox,
    course,
    stations: (pitch) => stationsOn(course, Math.max(pitch, lengthOf(course) / MOST_STATIONS)),
    outlines,
    shape,
    clip,
    region: region ?? [corners ?? (isRound ? ellipseIn(whole, 32) : cornersOf(whole))],
    inner(inset = INSET) {
      const margin = 2 * inset * Math.min(1, Math.min(width, height) / UNIT);
      return centred(Math.max(width - margin, width / 10), Math.max(height - margin, height / 10));
    },
    flame: (x, y, radius) => flame(x, y, radius, figure.north),
    fit: (across, down, angle) => (outline) =>
      placed(outline, 0, 0, Math.min(width / across, height / down), angle),
    scaled: (box, factor) => centred(box.width * factor, box.height * factor),
    round: (box) => (corners ? shape(box) : ellipse(box)),
    body: (outline, tone = "paper") => items.push(outlined(outline, theme, colour(tone))),
    fill: (outline, tone) => items.push(solid(outline, colour(tone))),
    stroke: (outline, weight, tone, dash) =>
      items.push(stroked(outline, colour(tone), weight, dash)),
    paint(outline, { fill, tone, width: weight = FINE, join, dash }) {
      const stroke = { colour: colour(tone), width: weight, join, dash };
      items.push(path(outline, { fill: fill && colour(fill), stroke }));
    },
    within: (box, drawInside) => (isBox ? drawInside() : clip(shape(box), drawInside)),
  };
  // Copying the tools into each brush would take longer than the drawing does.
  draw(Object.setPrototypeOf(brush, TOOLS) as Brush);
  return items;
}
