import type { Assets } from "../host/host.js";
import type { Face } from "./face.js";
import type { TextRun } from "./frame.js";
import { isOrdinary, printable } from "./printable.js";
import { ShippedFonts, type TEXT_FACES } from "./shipped.js";

/** A character with its accents and joiners, which one face should draw together. */
const CLUSTER = /.(?:\p{M}|\u200c|\u200d)*/gsu;
const JOINERS = /\u200c|\u200d/g;

/** The display faces are for titles and headings: the bold ones, unless a house style has its own. */
export type FontName = keyof typeof TEXT_FACES | "mono" | `${"serif" | "sans"}-display`;

/** The faces that a house style puts in place of ours. */
export type HouseFaces = Partial<Record<FontName, Face>>;

export interface TextStyle extends Pick<
  TextRun,
  "size" | "fill" | "halo" | "wordSpacing" | "curled"
> {
  readonly font: FontName;
}

/** The fonts of one dungeon: its house style's or ours, with the author's own as fallbacks. */
export class Fonts {
  /** Without the house style, for a map's labels and symbols, which are shaped round our figures. */
  readonly plain: Fonts;
  /** With it again. */
  readonly house: Fonts;
  readonly #faces: Readonly<Record<FontName, Face>>;
  readonly #replaced: HouseFaces;
  readonly #shipped: ShippedFonts;
  readonly #own: readonly Face[];
  readonly #byName: ReadonlyMap<string, Face>;

  constructor(assets: Assets, own: readonly Face[] = [], replaced: HouseFaces = {}, house?: Fonts) {
    this.#shipped = ShippedFonts.of(assets);
    this.#own = own;
    this.#replaced = replaced;
    const { faces } = this.#shipped;
    const display = { "serif-display": faces["serif-bold"], "sans-display": faces["sans-bold"] };
    this.#faces = { ...faces, ...display, ...replaced };
    this.house = house ?? this;
    this.plain = Object.keys(replaced).length > 0 ? new Fonts(assets, own, {}, this) : this;
    const all = [...Object.values(faces), ...own, ...Object.values(replaced)];
    this.#byName = new Map(all.map((face) => [face.name, face]));
  }

  /** The face that a run of text names. */
  face(name: string): Face {
    const face = this.#byName.get(name);
    if (!face) throw new Error(`The text was set in ${name}, which is none of these fonts.`);
    return face;
  }

  /** Whether any font has the character. One that none has prints as an empty box. */
  has(codePoint: number): boolean {
    return this.#shipped.has(codePoint) || this.#own.some((face) => face.has(codePoint));
  }

  /** Splits a text wherever another face must take over. */
  split(text: string, font: FontName): { face: Face; text: string }[] {
    if (this.#needsOneFace(text, font)) return [{ face: this.#faces[font], text }];
    const parts: { face: Face; text: string }[] = [];
    for (const [cluster] of printable(text).matchAll(CLUSTER)) {
      const whole = this.#faceFor(cluster, font);
      for (const piece of whole ? [cluster] : cluster) {
        const face = whole ?? this.#faceFor(piece, font) ?? this.#shipped.faces.symbols;
        const last = parts.at(-1);
        if (last?.face === face) last.text += piece;
        else parts.push({ face, text: piece });
      }
    }
    return parts;
  }

  /** In points. */
  width(text: string, { font, size }: Pick<TextStyle, "font" | "size">): number {
    const known = this.#faces[font].knownWidth(text);
    if (known !== null) return known * size;
    return this.split(text, font).reduce((sum, part) => sum + part.face.width(part.text) * size, 0);
  }

  /** One line of text, with its baseline at `y`, and starting, centred or ending at `x`. */
  line(
    text: string,
    style: TextStyle,
    x: number,
    y: number,
    align: "start" | "middle" | "end" = "start",
  ): TextRun[] {
    const { size, fill, halo, wordSpacing = 0, curled } = style;
    let pen = align === "start" ? x : x - this.width(text, style) / (align === "middle" ? 2 : 1);
    return this.split(text, style.font).map(({ face, text: part }, i, { length }) => {
      const start = pen;
      if (i < length - 1) pen += face.width(part) * size + wordSpacing * spacesIn(part);
      return {
        type: "text",
        x: start,
        y,
        text: part,
        face: face.name,
        size,
        fill,
        halo,
        wordSpacing,
        curled,
      };
    });
  }

  /** Cut short, if it is wider than `width` points. */
  shortened(text: string, style: TextStyle, width: number): string {
    const letters = Array.from(text.slice(0, 400));
    if (letters.length < 300 && this.width(text, style) <= width) return text;
    let [fits, fails] = [0, letters.length];
    const cut = (length: number): string => `${letters.slice(0, length).join("").trimEnd()}…`;
    while (fails - fits > 1) {
      const middle = (fits + fails) >> 1;
      if (this.width(cut(middle), style) <= width) fits = middle;
      else fails = middle;
    }
    return cut(fits);
  }

  #needsOneFace(text: string, font: FontName): boolean {
    if (!isOrdinary(text)) return false;
    const face = this.#replaced[font];
    for (let i = 0; face && i < text.length; i++) if (!face.has(text.charCodeAt(i))) return false;
    return true;
  }

  #faceFor(cluster: string, font: FontName): Face | undefined {
    const needed = Array.from(cluster.replace(JOINERS, ""), (character) =>
      character.codePointAt(0)!,
    );
    const covers = (face: Face): boolean => needed.every((codePoint) => face.has(codePoint));
    const { faces, lastResorts } = this.#shipped;
    if (covers(this.#faces[font])) return this.#faces[font];
    const bold = /bold|display/.test(font) ? [faces["sans-bold"]] : [];
    return [this.plain.#faces[font], ...this.#own, ...bold, ...lastResorts].find(covers);
  }
}

export function spacesIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf(" "); at >= 0; at = text.indexOf(" ", at + 1)) count++;
  return count;
}
