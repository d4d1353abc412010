import { boundsOf, overlaps, type Box } from "../../../base/geometry/box.js";
import { mix } from "../../../base/colour.js";
import { getOrInsert, oncePer } from "../../../base/once.js";
import { tidy } from "../../../base/units.js";
import type {
  Cue,
  Group,
  Hotspot,
  Item,
  Matrix,
  Motifs,
  Path,
  PathSegment,
  PictureItem,
  Recording,
  Scatter,
  Stroke,
  StructureTag,
  TextRun,
} from "../../frame.js";
import { compose, IDENTITY, transformBox } from "../../matrix.js";
import { pointsOf } from "../../shapes.js";
import { placingOf } from "../orientation.js";
import { Operators } from "./operators.js";
import { componentsOf, isTagged, type PdfOptions } from "./options.js";

const CAPS = { butt: 0, round: 1, square: 2 };
const JOINS = { miter: 0, round: 1, bevel: 2 };
const [FINE, FINEST] = [1_000_000, 100_000_000];
/** In points: between the lines that stand for a tint. */
const SCREEN = 1.2;

/** What the enclosing groups have set. */
interface PaintState {
  /** To the page. */
  readonly matrix: Matrix;
  /** Coordinates are rounded to one part in this. */
  readonly unit: number;
  readonly clip: Clip | null;
  readonly tag: StructureTag | null;
}

interface Clip {
  readonly segments: readonly PathSegment[];
  readonly matrix: Matrix;
  readonly outer: Clip | null;
  /** On the page, around what it lets through. Few clips hold a link, so it is found on demand. */
  window?: Box;
}

/** Paints items as the operators of a PDF. */
export class Painter {
  readonly #options: PdfOptions;
  /** Whether it says which content is which part of the document. */
  #marks = false;
  #offsets: number[] = [];
  #cues: Cue[] = [];
  /** The operands and the operator that fill with each colour. In capitals, they stroke. */
  readonly #colours = new Map<string, string>();
  readonly #out = new Operators();
  /** The marked content that is open: null for decoration, undefined for none. */
  #marked: StructureTag | null | undefined;
  /** The colours and the stroke that are in force, if known. */
  #fill: string | undefined;
  #stroke: Stroke | undefined;

  constructor(options: PdfOptions) {
    this.#options = options;
  }

  page(items: readonly Item[]): Recording {
    return this.#record(items, isTagged(this.#options));
  }

  /** For a group of a page, which gives it its tag and doesn't enlarge it. */
  figure(items: readonly Item[]): Recording {
    return this.#record(items, false);
  }

  #record(items: readonly Item[], marks: boolean): Recording {
    this.#marks = marks;
    this.#fill = this.#stroke = undefined;
    this.#offsets = [];
    this.#cues = [];
    this.#items(items, { matrix: IDENTITY, unit: 100, clip: null, tag: null });
    this.#mark(undefined);
    return { operators: this.#out.take(), offsets: this.#offsets, cues: this.#cues };
  }

  #items(items: readonly Item[], context: PaintState): void {
    for (const item of items) {
      if (item.type === "group") this.#group(item, context);
      else if (item.type === "hotspot") this.#hotspot(item, context);
      else {
        this.#mark(context.tag);
        if (item.type === "path") this.#path(item, context.unit);
        else if (item.type === "scatter") this.#scatter(item);
        else if (item.type === "text") this.#text(item, context.unit);
        else this.#picture(item);
      }
    }
  }

  #group(group: Group, outer: PaintState): void {
    const { items, transform, clip, recording } = group;
    if (recording) return this.#replay(recording, outer);
    if (!transform && !clip) return this.#items(items, group.tag ? within(outer, group) : outer);
    const inner = within(outer, group);
    // Marked content may not straddle a saved state. A figure is one piece, so it can hold them all.
    const around = inner.tag?.role === "Figure" ? inner.tag : undefined;
    this.#mark(around);
    this.#saved(() => {
      if (transform) {
        transform.forEach((value, i) => this.#out.number(value, i < 4 ? FINE : 10 * outer.unit));
        this.#out.write("cm ");
      }
      if (clip)
        this.#out.path(clip, inner.unit).write(clip.length > 0 ? "W n\n" : "0 0 0 0 re W n\n");
      this.#items(items, inner);
      this.#mark(around);
    });
  }

  #replay({ operators, offsets, cues }: Recording, context: PaintState): void {
    this.#mark(context.tag);
    this.#saved(() => {
      const start = this.#out.length;
      this.#out.bytes(operators);
      cues.forEach((cue, i) => {
        if (cue.type === "hotspot") this.#hotspot(cue, context, start + offsets[i]!);
        else this.#cue(cue, start + offsets[i]!);
      });
    });
  }

  #path(item: Path, unit: number): void {
    const { segments, fill, stroke, opacity } = item;
    if (segments.length === 0 || !(fill || stroke)) return;
    const paint = (): void => {
      if (fill) this.#setFill(fill);
      if (stroke) this.#setStroke(stroke);
      this.#out.path(segments, unit).write(fill ? (stroke ? "B\n" : "f\n") : "S\n");
    };
    if (opacity === undefined) return paint();
    if (this.#options.purpose === "press") return this.#flattened(item, opacity, unit);
    this.#saved(() => {
      this.#cue({ type: "opacity", opacity });
      paint();
    });
  }

  /** Without transparency: a fill as fine lines, between which its ground shows, and a stroke as it would be on white. */
  #flattened({ segments, fill, stroke }: Path, opacity: number, unit: number): void {
    if (fill) {
      const { x, y, width, height } = boundsOf(pointsOf(segments));
      const ends: number[] = [];
      for (let at = y; at <= y + height; at += SCREEN) ends.push(x, at, x + width, at);
      this.#saved(() => {
        this.#out.path(segments, unit).write("W n\n");
        this.#setStroke({ colour: fill, width: opacity * SCREEN });
        this.#out.lines(ends, unit).write("S\n");
      });
    }
    if (!stroke) return;
    const colour = mix("#ffffff", stroke.colour, opacity);
    this.#path({ type: "path", segments, stroke: { ...stroke, colour } }, unit);
  }

  /** Each motif is a form. Strokes written out in full would be half of a book's bytes. */
  #scatter({ motifs, unit, places, stroke }: Scatter): void {
    if (places.length === 0) return;
    const out = this.#out;
    this.#cue({ type: "motifs", motifs });
    this.#saved(() => {
      out.number(unit, FINEST).write("0 0 ").number(unit, FINEST).write("0 0 cm ");
      this.#setStroke({ ...stroke, width: stroke.width / unit });
      const uses = usesOf(motifs);
      let [x, y] = [0, 0];
      for (let i = 0; i < places.length; i += 3) {
        out.write("1 0 0 1 ");
        out.number(places[i + 1]! - x, 1).number(places[i + 2]! - y, 1);
        out.write(uses[places[i]!]!);
        x = places[i + 1]!;
        y = places[i + 2]!;
      }
    });
  }

  #text(run: TextRun, unit: number): void {
    if (run.text === "") return;
    if (run.halo) this.#halo(run, run.halo);
    this.#setFill(run.fill);
    this.#out.write("BT ");
    this.#out
      .number(run.size, 10 * unit)
      .write("0 0 ")
      .number(-run.size, 10 * unit);
    this.#out.number(run.x, unit).number(run.y, unit).write("Tm");
    this.#cue({ type: "glyphs", run });
    this.#out.write(" ET\n");
  }

  /** As outlines, since stroked text would be selected and copied twice. */
  #halo(run: TextRun, halo: Stroke): void {
    const scale = run.size / 1000;
    this.#saved(() => {
      this.#out.number(scale, FINE).write("0 0 ").number(scale, FINE);
      this.#out.number(run.x).number(run.y).write("cm ");
      this.#setStroke({ colour: halo.colour, width: halo.width / scale, join: "round" });
      this.#cue({ type: "outlines", run });
    });
  }

  #picture(picture: PictureItem): void {
    this.#saved(() => {
      // PDF draws a picture's first row at the top of a square whose y runs up.
      for (const value of compose(placingOf(picture), [1, 0, 0, -1, 0, 1]))
        this.#out.number(value, 1000);
      this.#out.write("cm ");
      this.#cue({ type: "image", image: picture.image });
    });
  }

  #hotspot({ box, to }: Hotspot, { matrix, clip, tag }: PaintState, offset?: number): void {
    if (!isTagged(this.#options)) return;
    const area = transformBox(matrix, box);
    for (let each = clip; each; each = each.outer) {
      each.window ??= transformBox(each.matrix, boundsOf(pointsOf(each.segments)));
      if (!overlaps(each.window, area)) return;
    }
    this.#cue({ type: "hotspot", box: area, to, tag }, offset);
  }

  #setFill(colour: string): void {
    if (colour !== this.#fill) this.#out.write(this.#colour((this.#fill = colour)));
  }

  #colour(colour: string): string {
    return getOrInsert(this.#colours, colour, () => {
      const components = componentsOf(colour, this.#options).map((value) => tidy(value, 3));
      return `${components.join(" ")} ${components.length === 1 ? "g" : "rg"} `;
    });
  }

  #setStroke(stroke: Stroke): void {
    const { colour, width, cap, join, dash } = stroke;
    const [old, out] = [this.#stroke, this.#out];
    if (colour !== old?.colour) out.write(this.#colour(colour).toUpperCase());
    if (width !== old?.width) out.number(width, 10_000).write("w ");
    if (!old || cap !== old.cap || join !== old.join)
      out.write(`${CAPS[cap ?? "butt"]} J ${JOINS[join ?? "miter"]} j `);
    if (!old || dash?.join() !== old.dash?.join()) {
      out.write("[");
      for (const length of dash ?? []) out.number(length, 10_000);
      out.write("]0 d ");
    }
    this.#stroke = stroke;
  }

  #saved(paint: () => void): void {
    const [fill, stroke] = [this.#fill, this.#stroke];
    this.#out.write("q ");
    paint();
    this.#out.write("Q\n");
    [this.#fill, this.#stroke] = [fill, stroke];
  }

  #mark(tag: StructureTag | null | undefined): void {
    if (tag === this.#marked || !this.#marks) return;
    if (this.#marked) this.#cue({ type: "unmark" });
    else if (this.#marked === null) this.#out.write("EMC\n");
    if (tag) this.#cue({ type: "mark", tag });
    else if (tag === null) this.#out.write("/Artifact BMC\n");
    this.#marked = tag;
  }

  #cue(cue: Cue, offset = this.#out.length): void {
    this.#offsets.push(offset);
    this.#cues.push(cue);
  }
}

/** What follows a motif's place, for each. */
const usesOf = oncePer((motifs: Motifs) =>
  Array.from({ length: motifs.starts.length - 1 }, (_, i) => `cm/${motifs.name}${i} Do\n`),
);

function within(outer: PaintState, { transform, clip, tag }: Group): PaintState {
  const matrix = transform ? compose(outer.matrix, transform) : outer.matrix;
  return {
    matrix,
    unit: matrix[0] ** 2 + matrix[1] ** 2 > 4 ? 10_000 : 100,
    clip: clip ? { segments: clip, matrix, outer: outer.clip, window: undefined } : outer.clip,
    tag: tag ?? outer.tag,
  };
}
