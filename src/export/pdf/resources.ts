import type { Image } from "../../files/image.js";
import type { Face } from "../../frame/face.js";
import type { Tag } from "../../frame/frame.js";
import { PdfFont } from "./font.js";
import type { Element, Pdf } from "./kit.js";

/** What pages share: each font, picture and structure element is made when it is first met. */
export class Resources {
  readonly #pdf: Pdf;
  readonly #fonts = new Map<Face, PdfFont>();
  readonly #images = new Map<Uint8Array, PDFKit.Mixins.ImageSrc>();
  readonly #elements = new WeakMap<Tag, Element>();
  #root: Element | undefined;

  constructor(pdf: Pdf) {
    this.#pdf = pdf;
  }

  /** Also makes it known to the current page. */
  font(face: Face): PdfFont {
    let font = this.#fonts.get(face);
    if (!font) this.#fonts.set(face, (font = new PdfFont(this.#pdf, face, `F${this.#fonts.size}`)));
    (this.#pdf.page.fonts as Record<string, unknown>)[font.name] = font.ref;
    return font;
  }

  image({ bytes }: Image): PDFKit.Mixins.ImageSrc {
    let opened = this.#images.get(bytes);
    if (!opened) {
      const pdf = this.#pdf as Pdf & { openImage(bytes: Uint8Array): PDFKit.Mixins.ImageSrc };
      this.#images.set(bytes, (opened = pdf.openImage(bytes)));
    }
    return opened;
  }

  element(tag: Tag | null): Element {
    if (!tag) {
      if (!this.#root) this.#pdf.addStructure((this.#root = this.#pdf.struct("Document")));
      return this.#root;
    }
    let element = this.#elements.get(tag);
    if (!element) {
      const options = { alt: tag.alt, scope: tag.role === "TH" ? "Column" : undefined };
      this.#elements.set(tag, (element = this.#pdf.struct(tag.role, options)));
      this.element(tag.parent).add(element);
    }
    return element;
  }

  embedFonts(): void {
    for (const font of this.#fonts.values()) font.embed(this.#pdf);
  }
}
