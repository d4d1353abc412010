import type { Cue, Recording, TextRun } from "../../frame.js";
import { Operators } from "./operators.js";
import { pdfString, type Pdf } from "./pdfkit.js";
import type { Resources } from "./resources.js";

interface PdfDestination {
  readonly name: string;
  /** What a screen reader says of a link to it. */
  readonly description: string;
}

/** Completes recordings as pages of one PDF, with its fonts, pictures, links and structure. */
export class Player {
  readonly #pdf: Pdf;
  readonly #resources: Resources;
  /** By anchor. */
  readonly #destinations: ReadonlyMap<string, PdfDestination>;
  readonly #out = new Operators();

  constructor(pdf: Pdf, resources: Resources, destinations: ReadonlyMap<string, PdfDestination>) {
    this.#pdf = pdf;
    this.#resources = resources;
    this.#destinations = destinations;
    // pdfkit's own operators go between ours, and it would make a buffer of each.
    pdf.addContent = (operators: string) => {
      this.#out.write(operators).write("\n");
      return pdf;
    };
  }

  /** The content of the current page. */
  page({ operators, offsets, cues }: Recording): Uint8Array {
    let done = 0;
    cues.forEach((cue, i) => {
      const offset = offsets[i]!;
      if (offset > done) this.#out.bytes(operators.subarray(done, offset));
      done = offset;
      this.#play(cue);
    });
    this.#resources.endPage();
    return this.#out.bytes(operators.subarray(done)).take();
  }

  #play(cue: Cue): unknown {
    const [pdf, resources] = [this.#pdf, this.#resources];
    switch (cue.type) {
      case "glyphs":
        return resources.font(resources.face(cue.run.face)).show(cue.run, this.#out);
      case "outlines":
        return this.#outlines(cue.run);
      case "image":
        return this.#out.write(`/${resources.image(cue.image)} Do `);
      case "motifs":
        return resources.addMotifs(cue.motifs);
      case "opacity":
        return pdf.opacity(cue.opacity);
      case "mark":
        return resources.element(cue.tag).add(pdf.markStructureContent(cue.tag.role));
      case "unmark":
        return pdf.endMarkedContent();
      case "hotspot":
        return this.#link(cue);
    }
  }

  /** In thousandths of an em. */
  #outlines({ text, face: name, size, wordSpacing = 0 }: TextRun): void {
    const face = this.#resources.face(name);
    let pen = 0;
    for (const { id, codePoints, advance, dx, dy } of face.glyphs(text)) {
      if (codePoints[0] === 0x20) pen += wordSpacing / size;
      else {
        this.#out
          .write("q 1 0 0 1 ")
          .number(1000 * (pen + dx), 1)
          .number(1000 * dy, 1);
        this.#out.write("cm/").write(this.#resources.outline(face, id)).write(" Do Q ");
      }
      pen += advance;
    }
  }

  #link({ box, to, tag }: Cue & { type: "hotspot" }): void {
    const target =
      "url" in to ? { name: to.url, description: to.url } : this.#destinations.get(to.anchor);
    if (target === undefined) return;
    const link = tag && (tag.role === "Link" ? tag : ({ role: "Link", parent: tag } as const));
    const options = {
      Subtype: "Link",
      ...("url" in to ? { A: { S: "URI", URI: pdfString(target.name) } } : { Dest: target.name }),
      Contents: pdfString(target.description),
      structParent: link && this.#resources.element(link),
    };
    this.#pdf.annotate(box.x, box.y, box.width, box.height, options as object);
  }
}
