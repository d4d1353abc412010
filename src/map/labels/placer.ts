/* Gives every label a place: on the floor, else framed in the rock, else in a note below the map. */
import { boxAround, centerOf, grow, overlaps, type Box } from "../../base/geometry/box.js";
import { BoxIndex } from "../../base/geometry/box-index.js";
import { outlineMeets } from "../../base/geometry/crop.js";
import type { Edge } from "../../base/geometry/edges.js";
import { distance, type Point } from "../../base/geometry/point.js";
import { boundsOfRegion, contains, type Region } from "../../base/geometry/region.js";
import { lettersFor } from "../../base/letters.js";
import { getOrInsert } from "../../base/once.js";
import { circle, path, polyline } from "../../graphics/shapes.js";
import type { Canvas } from "../canvas.js";
import type { Pen } from "../pen.js";
import { composed, framed, named, row, type Stamp } from "../stamp.js";
import { noteSign } from "../symbols/signs.js";
import { beside, nearest, type NearbySearch, type LabelOption } from "./search.js";
import type { FreeSpace, LabelObstacle } from "./space.js";

/** What is said about one thing on the map. Everything is in points. */
export interface Annotation {
  /** Draws it with any text wrapped to `most`. */
  readonly draw: (most: number) => Stamp;
  readonly subject: Box;
  /** Where it may stand without a frame; null for anywhere. */
  readonly floor: Region | null;
  /** `rock` for one that is better off outside; `callout` for one that must be framed and led. */
  readonly prefers?: "rock" | "callout";
  /** It has a leader, however near it stands. */
  readonly led?: boolean;
  /** It would be misread beside another symbol, as an exit's "to 17" is beside a pit. */
  readonly shy?: boolean;
  /** It is left out rather than moved far from its subject. */
  readonly optional?: boolean;
}

/** In ems: the widths that text is wrapped to, and the height past which it becomes a note. */
const WIDTHS = [11, 6];
const TALLEST = 7;
/** For standing in the rock, and on the floor of another room. */
const [FRAME_COST, TRESPASS_COST] = [1.6, 4.5];
/** For a shy label that stands near something else: within an em if framed, and further if bare. */
const MISREAD_COST = 6;
/** For a shy label that hides a greyed wall, which is better than a long leader. */
const COVER_COST = 2.6;
/** The most that an optional label may cost. */
const OPTIONAL_COST = 5.5;

/** Once a crowd of annotations has tried in a patch this many ems wide, the rest don't search: it is full. */
const [CROWD, PATCH] = [5, 10];
type LabelForm = LabelOption & { readonly size: Stamp };

export class LabelPlacer {
  readonly #forms = new Map<Annotation, LabelForm[]>();
  readonly #reserved = new Map<number, number>();
  readonly #failed = new Map<number, number>();
  readonly #fruitless = new Map<number, number>();
  readonly #jammed = new Set<number>();
  readonly space: FreeSpace;
  readonly #canvas: Canvas;
  readonly #pen: Pen;
  readonly #findFloors: () => readonly Region[];
  #floors: BoxIndex<Region> | undefined;
  readonly #focus: Region | null;
  readonly #notes: { key: string; annotation: Annotation }[] = [];

  /** Framed labels keep off `floors`, which a map with none never asks for. On a detail map, all is greyed but the `focus`. */
  constructor(
    space: FreeSpace,
    canvas: Canvas,
    pen: Pen,
    floors: () => readonly Region[],
    focus: Region | null = null,
  ) {
    this.#focus = focus;
    this.space = space;
    this.#canvas = canvas;
    this.#pen = pen;
    this.#findFloors = floors;
  }

  put(stamp: Stamp, box: Box): void {
    this.#canvas.stamp(stamp, box);
    this.space.take({ box: grow(box, this.#pen.text * 0.09) });
  }

  /** At the nearest free place, if there is one. */
  putNear(stamp: Stamp, where: NearbySearch): Box | null {
    const box = nearest(this.space, stamp, where);
    if (box) this.put(stamp, box);
    return box;
  }

  /** Runs a search near a point, unless a crowd of such searches has failed in that patch. */
  unlessFull(point: Point, search: () => Box | null): Box | null {
    const patch = this.#patchAt(point);
    const failures = this.#fruitless.get(patch) ?? 0;
    const box = failures > CROWD ? null : search();
    if (!box) this.#fruitless.set(patch, failures + 1);
    return box;
  }

  /** Asks the rooms' numbers to leave free the place right beside the annotation's subject. */
  reserve(annotation: Annotation): void {
    const patch = this.#patchOf(annotation);
    const asked = this.#reserved.get(patch) ?? 0;
    if (annotation.prefers || annotation.led || asked > CROWD) return;
    this.#reserved.set(patch, asked + 1);
    const found = beside(
      this.space,
      this.#formsFor(annotation),
      annotation.subject,
      this.#pen.text,
      "never",
    );
    if (found) this.space.want({ box: found.box });
  }

  /** Beside its subject, or as a note. */
  annotation(annotation: Annotation): void {
    const em = this.#pen.text;
    const patch = this.#patchOf(annotation);
    const failures = this.#failed.get(patch) ?? 0;
    const forms = failures > CROWD ? [] : this.#formsFor(annotation);
    const leaders = annotation.led || annotation.prefers === "callout" ? "always" : "if needed";
    const most = annotation.optional ? OPTIONAL_COST : Infinity;
    const found = beside(this.space, forms, annotation.subject, em, leaders, most);
    if (!found) {
      if (annotation.optional) return;
      if (forms.length > 0) this.#failed.set(patch, failures + 1);
      return this.#note(annotation);
    }
    if (found.leader) this.#lead(found.leader);
    this.put(found.option.size, found.box);
  }

  /** The notes in rows no wider than `width`; null if there are none. */
  notes(width: number): Stamp | null {
    if (this.#notes.length === 0) return null;
    const em = this.#pen.text;
    let [x, y, bottom] = [em, em * 0.6, 0];
    const parts = this.#notes.map(({ key, annotation }) => {
      const sign = noteSign(key, this.#pen);
      const body = annotation.draw(Math.max(4 * em, width - sign.width - 9 * em));
      const stamp = row([sign, body], em * 0.4);
      if (x > em && x + stamp.width > width - em) [x, y] = [em, bottom + em * 0.6];
      const part = { stamp, x, y };
      x += stamp.width + em * 1.5;
      bottom = Math.max(bottom, y + stamp.height);
      return part;
    });
    return composed(parts, width, bottom + em * 0.6);
  }

  #lead(leader: Edge): void {
    const { text: em, theme } = this.#pen;
    const [line, end] = [polyline(leader), leader[1]];
    this.#canvas.add("details", [
      path(line, { stroke: { colour: theme.paper, width: em * 0.27 } }),
      path(line, { stroke: { colour: theme.ink, width: em * 0.1 } }),
      path(circle(end.x, end.y, em * 0.15), { fill: theme.ink }),
    ]);
    this.space.take({ edge: leader, half: em * 0.1 });
  }

  #patchOf({ subject }: Annotation): number {
    return this.#patchAt(centerOf(subject));
  }

  /** Numbers the patch of the map that a point lies in. */
  #patchAt({ x, y }: Point): number {
    const side = PATCH * this.#pen.text;
    return Math.floor(y / side) * 2 ** 16 + Math.floor(x / side);
  }

  #formsFor(annotation: Annotation): LabelForm[] {
    return getOrInsert(this.#forms, annotation, () => this.#formsOf(annotation));
  }

  #formsOf({ draw, floor, prefers, shy, optional, subject }: Annotation): LabelForm[] {
    const em = this.#pen.text;
    // The middle of a room is for its number.
    const middle = floor && centerOf(boundsOfRegion(floor));
    const centrality = (point: Point): number =>
      middle ? Math.max(0, 1.3 - distance(point, middle) / (4 * em)) : 0;
    // Walls and leaders have no word on whether they are flat.
    const isHarmless = (other: LabelObstacle): boolean =>
      "box" in other ? overlaps(other.box, subject) : "edge" in other && other.flat === undefined;
    const wide = draw(WIDTHS[0]! * em);
    const narrow = wide.width > WIDTHS[1]! * em ? draw(WIDTHS[1]! * em) : wide;
    const forms = narrow.width < wide.width && narrow.height < 4 * em ? [wide, narrow] : [wide];
    const options: LabelForm[] = [];
    forms
      .filter((stamp) => stamp.height <= TALLEST * em)
      .forEach((stamp, i) => {
        const [inside, outside] = prefers ? [FRAME_COST, 0] : [0, FRAME_COST];
        const doubt = (center: Point, gap: number): number =>
          shy && !this.space.isFree(boxAround(center, stamp), gap * em, isHarmless)
            ? MISREAD_COST
            : 0;
        const bare = (center: Point): number | null =>
          !floor || contains(floor, center)
            ? inside + i * 0.4 + centrality(center) + doubt(center, 2.2)
            : null;
        const inRock = (center: Point): number | null =>
          this.#isRock(center)
            ? outside + i * 0.4 + doubt(center, 1)
            : prefers === "callout" || optional
              ? null
              : TRESPASS_COST + doubt(center, 1);
        const plate = framed(stamp, this.#pen);
        const overGrey = (center: Point): number | null =>
          this.#meetsFocus(grow(boxAround(center, plate), 0.15 * em))
            ? null
            : COVER_COST + i * 0.4 + doubt(center, 0.5);
        if (prefers !== "callout") options.push(formOf(stamp, bare, inside));
        options.push(formOf(plate, inRock, outside, prefers !== "rock"));
        if (shy && this.#focus) options.push(formOf(plate, overGrey, COVER_COST, false, isWall));
      });
    return options;
  }

  #meetsFocus(box: Box): boolean {
    const focus = this.#focus!;
    return outlineMeets(focus, box) || contains(focus, centerOf(box));
  }

  #isRock(point: Point): boolean {
    this.#floors ??= new BoxIndex(this.#findFloors(), boundsOfRegion);
    return !this.#floors.findNear({ x: point.x, y: point.y, width: 0, height: 0 }, (floor) =>
      contains(floor, point),
    );
  }

  #note(annotation: Annotation): void {
    const letter = lettersFor(this.#notes.length + 1).toLowerCase();
    this.#notes.push({ key: letter, annotation });
    const sign = noteSign(letter, this.#pen);
    const key = { ...sign, items: [named(sign.items, "note", null, letter)] };
    const box = this.#placeForKey(key, annotation);
    if (box) return this.put(key, box);
    // With no place at all, a key that covers something is better than none.
    this.#jammed.add(this.#patchOf(annotation));
    this.#canvas.stamp(key, boxAround(centerOf(annotation.subject), key));
  }

  /** Close by, else on a leader, else on a wall or a line, where it hides no symbol. */
  #placeForKey(key: Stamp, annotation: Annotation): Box | null {
    const { subject } = annotation;
    const em = this.#pen.text;
    const middle = centerOf(subject);
    const near = (reach: number, excuses?: NearbySearch["excuses"]): Box | null => {
      const range = Math.min(subject.width, subject.height) / 2 + reach * em;
      const bounds = grow(boxAround(middle, key), range);
      return nearest(this.space, key, { middle, bounds, gap: 0.2, excuses });
    };
    const close = near(0.8);
    if (close || this.#jammed.has(this.#patchOf(annotation))) return close;
    const found = beside(this.space, [formOf(key, () => 0, 0)], subject, em);
    if (found?.leader) this.#lead(found.leader);
    return found?.box ?? near(7, (obstacle) => "edge" in obstacle);
  }
}

function formOf(
  size: Stamp,
  cost: LabelForm["cost"],
  least: number,
  led = false,
  excuses?: LabelForm["excuses"],
): LabelForm {
  return { size, cost, least, led, excuses };
}

function isWall(obstacle: LabelObstacle): boolean {
  return "wall" in obstacle;
}
