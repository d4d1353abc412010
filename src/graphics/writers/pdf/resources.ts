import { getOrInsert } from "../../../base/once.js";
import type { Host } from "../../../host/host.js";
import type { Image } from "../../../host/image.js";
import type { Face } from "../../face.js";
import type { Fonts } from "../../fonts.js";
import type { Frame, StructureTag } from "../../frame.js";
import { enlarged, exchangePictures } from "../pictures.js";
import { PdfFont } from "./font.js";
import type { PictureFinish } from "./image.js";
import { Operators } from "./operators.js";
import { pdfString, type PdfElement, type Pdf, type PdfRef } from "./pdfkit.js";

/** Larger than any glyph with its halo. */
const GLYPH_BOX = [-2000, -2500, 4000, 2000];
/** The least that an SVG picture is drawn at, in pixels a point: 400 an inch. */
const SVG_PIXELS = 400 / 72;

interface XObject {
  readonly name: string;
  readonly ref: PdfRef;
}

/** What pages share: each font, outline, picture and structure element is made when it is first met. */
export class Resources {
  readonly #pdf: Pdf;
  readonly #fonts: Fonts;
  readonly #host: Host;
  readonly #finish: PictureFinish;
  readonly #embedded = new Map<Face, PdfFont>();
  readonly #images = new Map<Image, XObject>();
  readonly #outlines = new Map<Face, Map<number, XObject>>();
  readonly #scratch = new Operators();
  readonly #elements = new WeakMap<StructureTag, PdfElement>();
  #root: PdfElement | undefined;
  /** The levels of the headings that the next may stand under, as the author wrote them. */
  readonly #headings: number[] = [];
  #notes = 0;

  constructor(pdf: Pdf, fonts: Fonts, host: Host, finish: PictureFinish = {}) {
    this.#pdf = pdf;
    this.#fonts = fonts;
    this.#host = host;
    this.#finish = finish;
  }

  face(name: string): Face {
    return this.#fonts.face(name);
  }

  /** Also makes it known to the current page. */
  font(face: Face): PdfFont {
    const embed = (): PdfFont => new PdfFont(this.#pdf, face, `F${this.#embedded.size}`);
    const font = getOrInsert(this.#embedded, face, embed);
    (this.#pdf.page.fonts as Record<string, unknown>)[font.name] = font.ref;
    return font;
  }

  /** The name on the current page of a form that strokes a glyph, in thousandths of an em. */
  outline(face: Face, glyph: number): string {
    const known = getOrInsert(this.#outlines, face, () => new Map());
    const { name, ref } = getOrInsert(known, glyph, () => {
      const name = `${this.font(face).name}G${glyph}`;
      const ref = this.#pdf.ref({
        Type: "XObject",
        Subtype: "Form",
        BBox: GLYPH_BOX,
        Resources: {},
      });
      ref.end(this.#scratch.path(face.outline(glyph), 1).write("S").take());
      return { name, ref };
    });
    (this.#pdf.page.xobjects as Record<string, unknown>)[name] = ref;
    return name;
  }

  /** Embeds a page's pictures, which may load a decoder, and gives the page to paint. */
  openImages(page: Frame): Promise<Frame> {
    return exchangePictures(page, async (given, points) => {
      const image = given.format === "svg" ? enlarged(given, points * SVG_PIXELS) : given;
      if (!this.#images.has(image)) {
        const { embedImage } = await import("./image.js");
        const ref = await embedImage(this.#pdf, image, this.#host, this.#finish);
        this.#images.set(image, { name: `I${this.#images.size}`, ref });
      }
      return image;
    });
  }

  /** The name on the current page of a picture that was opened. */
  image(image: Image): string {
    const { name, ref } = this.#images.get(image)!;
    (this.#pdf.page.xobjects as Record<string, unknown>)[name] = ref;
    return name;
  }

  element(tag: StructureTag | null): PdfElement {
    if (!tag) {
      if (!this.#root) this.#pdf.addStructure((this.#root = this.#pdf.struct("Document")));
      return this.#root;
    }
    let element = this.#elements.get(tag);
    if (!element) {
      const options = { alt: tag.alt, scope: tag.role === "TH" ? "Column" : undefined };
      this.#elements.set(tag, (element = this.#pdf.struct(this.#roleOf(tag), options)));
      if (tag.role === "Note") identify(element, `note-${++this.#notes}`);
      this.element(tag.parent).add(element);
    }
    return element;
  }

  embedFonts(): void {
    for (const font of this.#embedded.values()) font.embed(this.#pdf);
  }

  /** PDF/UA lets no heading skip a level. Elements are made in reading order. */
  #roleOf({ role }: StructureTag): string {
    if (role[0] !== "H") return role;
    const level = Number(role[1]);
    while ((this.#headings.at(-1) ?? 0) >= level) this.#headings.pop();
    return `H${this.#headings.push(level)}`;
  }
}

function identify(element: PdfElement, id: string): void {
  Object.assign((element as PdfElement & { dictionary: PdfRef }).dictionary.data, {
    ID: pdfString(id),
  });
}
