/* The side view: a cut-away of the whole dungeon, looking north. For the game master alone. */
import { boundsOf, centerOf, cornersOf, grow, type Box, type Size } from "../base/geometry/box.js";
import { subtract, times, type Point } from "../base/geometry/point.js";
import { contains, edgesOf } from "../base/geometry/region.js";
import { SIDE_VIEW_WORDS } from "../base/words/side-view.js";
import { translator } from "../base/words/words.js";
import type { Frame } from "../graphics/frame.js";
import { moved, path, rectangle, transformed } from "../graphics/shapes.js";
import type { Layout } from "../layout/layout.js";
import { Canvas } from "../map/canvas.js";
import { LabelPlacer, type Annotation } from "../map/labels/placer.js";
import { FreeSpace, type LabelObstacle } from "../map/labels/space.js";
import { inHouseStyle, penFor, type Pen } from "../map/pen.js";
import { rule, titleBlock } from "../map/sheet/surround.js";
import { capitals, column, lifted, named, paragraph, type Stamp } from "../map/stamp.js";
import type { MapLook } from "../map/view.js";
import type { Dungeon } from "../model/dungeon.js";
import { recordSettings } from "../plan/records.js";
import { SideContents } from "./contents.js";
import { boxOfChamber, type CutChamber, type Cut } from "./cut.js";
import { chamberRing } from "./hollows.js";
import { levelNames, marginsOf, scaleOfHeights } from "./margins.js";
import { carve, paintRock, type CutRock } from "./rock.js";
import { cutOf } from "./ways.js";

export interface SideView {
  readonly dungeon: Dungeon;
  readonly cut: Cut;
  readonly rock: CutRock;
}

export interface SideFrame extends Frame {
  /** Points a pace, and where the surface meets x = 0. */
  readonly pace: number;
  readonly origin: Point;
}

/** In paces: what one level may take, where nothing constrains it. */
const NATURAL_WIDTH = 100;
/** In points: a pace where nothing constrains it, and the longest side of a drawing. */
const [NATURAL_PACE, LONGEST] = [10, 12_000];
/** In points: round a sheet of its own, and for the lines below the drawing. */
const [BORDER, FOOT] = [18, 26];

/** Null where no level has a plan. `width` is what one level may take, in paces. */
export function sideViewOf(
  dungeon: Dungeon,
  layout: Layout,
  width = NATURAL_WIDTH,
): SideView | null {
  if (layout.rooms.size === 0) return null;
  const cut = cutOf(dungeon, layout, width);
  return { dungeon, cut, rock: carve(cut) };
}

/** The points a pace at which it fills `size`. */
export function paceWithin({ rock: { frame }, cut }: SideView, size: Size): number {
  const { left, right } = marginsOf(cut);
  return Math.min((size.width - left - right) / frame.width, (size.height - FOOT) / frame.height);
}

/** On a sheet of its own, under the dungeon's title. */
export function drawSideSheet(view: SideView, look: MapLook): SideFrame {
  const { dungeon, rock } = view;
  const roomy = Math.min(1.6 * NATURAL_PACE, Math.max(NATURAL_PACE, 480 / rock.frame.width));
  const drawing = drawSideView(view, look, roomy);
  const pen = inHouseStyle(penFor(look, recordSettings(dungeon.settings), drawing.pace));
  const subtitle = translator(SIDE_VIEW_WORDS, dungeon.settings)("section-title");
  const block = titleBlock(dungeon.title, subtitle, pen, drawing.width);
  const title = column([block, rule(drawing.width, pen, 1.1)], 5, 0);
  const at = { x: BORDER, y: BORDER + title.height };
  const size = { width: drawing.width + 2 * BORDER, height: at.y + drawing.height + BORDER };
  const canvas = new Canvas();
  canvas.add("rock", [path(rectangle({ x: 0, y: 0, ...size }), { fill: look.theme.paper })]);
  canvas.merge(drawing.items as ReturnType<Canvas["groups"]>, at);
  canvas.add("legend", [moved(title.items, BORDER, BORDER)]);
  const origin = { x: drawing.origin.x + at.x, y: drawing.origin.y + at.y };
  return { ...size, items: canvas.groups(), pace: drawing.pace, origin };
}

/** With its scale and its levels' names, at `most` points a pace unless it is vast. */
export function drawSideView(
  { dungeon, cut, rock }: SideView,
  look: MapLook,
  most: number,
): SideFrame {
  const pace = Math.min(most, LONGEST / Math.max(rock.frame.width, rock.frame.height));
  const usual = penFor(look, recordSettings(dungeon.settings), pace);
  const pen = {
    ...usual,
    text: Math.min(7.5, Math.max(6, 0.68 * pace)),
    number: Math.min(13, Math.max(8, 1.15 * pace)),
  };
  const say = translator(SIDE_VIEW_WORDS, dungeon.settings);
  const { left, right } = marginsOf(cut);
  const origin = { x: left - rock.frame.x * pace, y: -rock.frame.y * pace };
  const place = ({ x, y }: Point): Point => ({ x: origin.x + x * pace, y: origin.y + y * pace });
  const frame = boundsOf(cornersOf(rock.frame).map(place));
  const contents = new SideContents(cut, rock, { theme: look.theme, point: 1 / pace }, pen, say);
  const { under, over } = paintRock(rock, place, pace, look.theme);
  const canvas = new Canvas();
  const clip = rectangle(frame);
  canvas.add("rock", [{ type: "group", clip, items: under }]);
  canvas.add("walls", [{ type: "group", clip, items: over }]);
  const { notes, numbers } = label(cut, rock, contents, { frame, place, pen }, canvas);
  const inPaces = (point: Point): Point => times(subtract(point, origin), 1 / pace);
  const items = contents.itemsBehind(numbers.map((box) => boundsOf(cornersOf(box).map(inPaces))));
  canvas.add("floor", [transformed(items, [pace, 0, 0, pace, origin.x, origin.y])]);

  const width = left + frame.width + right;
  const remark = [say("section-looking"), cut.isGuessed ? say("section-guessed") : ""]
    .join(" ")
    .trim();
  const style = { font: "serif-italic", size: 7.5, fill: look.theme.ink } as const;
  const foot = column(
    [...(notes ? [notes] : []), paragraph(remark, style, pen, frame.width + right, 0)],
    2,
    0,
  );
  canvas.stamp(foot, { x: left, y: frame.height + 5 });
  const margin = { frame, origin, pace, pen };
  canvas.add("legend", [...scaleOfHeights(cut, margin), ...levelNames(cut, margin)]);
  return { width, height: frame.height + 5 + foot.height, items: canvas.groups(), pace, origin };
}

interface Lettering {
  readonly frame: Box;
  readonly place: (point: Point) => Point;
  readonly pen: Pen;
}

/** Numbers first, and then the captions, each in the best place that is still free. */
function label(
  cut: Cut,
  rock: CutRock,
  contents: SideContents,
  { frame, place, pen }: Lettering,
  canvas: Canvas,
): { notes: Stamp | null; numbers: Box[] } {
  const boxAt = (box: Box): Box => boundsOf(cornersOf(box).map(place));
  const walls = [...rock.air, ...rock.masonry]
    .flatMap(edgesOf)
    .map(([a, b]): LabelObstacle => ({ edge: [place(a), place(b)], half: 0.6 }));
  const space = new FreeSpace(grow(frame, -2), [
    ...walls,
    ...contents.solids.map((box) => ({ box: boxAt(box) })),
  ]);
  for (const box of contents.furniture) space.want({ box: boxAt(box) });
  const air = rock.air.map((ring) => ring.map(place));
  const rooms = cut.chambers.map((chamber) => [chamberRing(chamber).map(place)]);
  const placer = new LabelPlacer(space, canvas, pen, () => rooms);
  const captions = contents.captions.map((one) => ({
    ...one,
    subject: boxAt(one.subject),
    floor: air,
  }));
  for (const caption of captions) placer.reserve(caption);
  const numbers: Box[] = [];
  const unplaced = cut.chambers.flatMap((chamber, i): Annotation[] => {
    const bounds = boxAt(boxOfChamber(chamber));
    const middle = { x: centerOf(bounds).x, y: bounds.y + 0.55 * bounds.height };
    const forms = [1, 0.8].flatMap(
      (scale) => numberOf(chamber, pen, scale, bounds.width - 4) ?? [],
    );
    const allows = (center: Point): boolean => contains(rooms[i]!, center);
    const fits = (polite: boolean, gap: number): boolean =>
      forms.some((form) => {
        const box = placer.putNear(form, { middle, bounds, gap, allows, polite });
        return box && numbers.push(box);
      });
    if (forms.length === 0 || fits(true, 1) || fits(true, 0.2) || fits(false, 0.2)) return [];
    const draw = (most: number): Stamp => numberOf(chamber, pen, 0.8, most)!;
    return [{ subject: grow(bounds, -1), floor: null, prefers: "callout", draw }];
  });
  for (const annotation of [...unplaced, ...captions]) placer.annotation(annotation);
  return { notes: placer.notes(frame.width), numbers };
}

function numberOf({ room }: CutChamber, pen: Pen, scale: number, most: number): Stamp | null {
  const keyed = room.shows?.room ?? room;
  const text = keyed.number ?? keyed.name;
  if (!text) return null;
  const size = keyed.number === null ? pen.text : pen.number * scale;
  const style = lifted({ font: "serif-bold", size, fill: pen.theme.ink }, pen);
  const { items, ...own } =
    keyed.number === null ? paragraph(text, style, pen, most) : capitals(text, style, pen);
  const link = {
    type: "hotspot",
    box: grow({ x: 0, y: 0, ...own }, 1),
    to: { anchor: keyed.entry.room.id },
  } as const;
  return { ...own, items: [], numbers: [named([...items, link], "number", room.id, text)] };
}
