import { getOrInsert } from "../../../base/once.js";
import type { Host } from "../../../host/host.js";
import type { Image } from "../../../host/image.js";
import type { Face } from "../../face.js";
import type { Fonts } from "../../fonts.js";
import type { Frame, Motifs, StructureTag } from "../../frame.js";
import { strokesOf } from "../../motifs.js";
import { enlarged, exchangePictures } from "../pictures.js";
import { PdfFont } from "./font.js";
import type { PictureFinish } from "./image.js";
import { Operators } from "./operators.js";
import { pdfString, type PdfElement, type Pdf, type PdfRef } from "./pdfkit.js";

/** Larger than any glyph with its halo. */
const GLYPH_BOX = [-2000, -2500, 4000, 2000];
/** Larger than any motif with its stroke. */
const MOTIF_BOX = [-160, -160, 160, 160];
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
  readonly #outlines = new Map<Face, Map<number, string>>();
  readonly #motifs = new Set<string>();
  /** By name. Pages share one list of them, since each would name hundreds. */
  readonly #forms: Record<string, PdfRef> = {};
  #formList: PdfRef | undefined;
  /** Those on the current page, by name. */
  readonly #shown = new Map<string, PdfRef>();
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

  /** The name of a form that strokes a glyph, in thousandths of an em. */
  outline(face: Face, glyph: number): string {
    const known = getOrInsert(this.#outlines, face, () => new Map());
    return getOrInsert(known, glyph, () => {
      const name = `${this.font(face).name}G${glyph}`;
      this.#addForm(name, GLYPH_BOX, this.#scratch.path(face.outline(glyph), 1));
      return name;
    });
  }

  /** Each becomes a form, whose name is the set's and its own number. */
  addMotifs(motifs: Motifs): void {
    if (this.#motifs.has(motifs.name)) return;
    this.#motifs.add(motifs.name);
    strokesOf(motifs).forEach((ends, i) =>
      this.#addForm(`${motifs.name}${i}`, MOTIF_BOX, this.#scratch.lines(ends, 1)),
    );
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
    this.#shown.set(name, ref);
    return name;
  }

  /** A page with pictures has a list of its own, so that no other page carries them when it is taken out. */
  endPage(): void {
    const XObject =
      this.#shown.size > 0
        ? { ...this.#forms, ...Object.fromEntries(this.#shown) }
        : (this.#formList ??= this.#pdf.ref(this.#forms));
    const { resources } = this.#pdf.page as PDFKit.PDFPage & { resources: PdfRef };
    Object.assign(resources.data, { XObject });
    this.#shown.clear();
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

  /** Writes what could still grow while there were pages to come. */
  end(): void {
    for (const font of this.#embedded.values()) font.embed(this.#pdf);
    this.#formList?.end(undefined);
  }

  #addForm(name: string, box: readonly number[], path: Operators): void {
    const ref = this.#pdf.ref({ Subtype: "Form", BBox: box, Resources: {} });
    // Compressing would make a motif longer, and save only 250 bytes on a glyph.
    ref.compress = false;
    ref.end(path.write("S").take());
    this.#forms[name] = ref;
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
