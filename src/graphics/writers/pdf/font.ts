import type { Font, Subset } from "fontkit";
import { CURLY } from "../../../base/quotes.js";
import { hash } from "../../../base/random.js";
import { tidy } from "../../../base/units.js";
import type { Face, PlacedGlyph } from "../../face.js";
import type { TextRun } from "../../frame.js";
import type { Operators } from "./operators.js";
import { pdfString, type Pdf, type PdfRef } from "./pdfkit.js";

const SOFT_HYPHEN = 0xad;
const STRAIGHT = new Map([
  [0x2018, 0x27],
  [0x2019, 0x27],
  [0x201c, 0x22],
  [0x201d, 0x22],
  [0x201e, 0x22],
]);
const MOST_CODES = 0x10000;
/** The most entries that a CMap allows in one block. */
const CMAP_BLOCK = 100;

/** A glyph with the text that it copies out as. Its place in the list is its code in the PDF. */
interface PdfCharacter {
  /** In the subset. */
  readonly glyph: number;
  /** In thousandths of an em. */
  readonly width: number;
  readonly text: string;
}

/** A face in a PDF. It shows the glyphs that measured the text, and embeds only those. */
export class PdfFont {
  readonly name: string;
  readonly ref: PdfRef;
  readonly #face: Face;
  readonly #subset: Subset;
  /** CFF outlines are found by code, so there each glyph has one code. TrueType glyphs may have many. */
  readonly #cff: boolean;
  readonly #characters: PdfCharacter[] = [];
  readonly #codes = new Map<string, number>();
  readonly #words = new Map<string, string>();
  readonly #glyphs = new WeakMap<PlacedGlyph, string>();

  constructor(pdf: Pdf, face: Face, name: string) {
    this.name = name;
    this.ref = pdf.ref({ Type: "Font", Subtype: "Type0", Encoding: "Identity-H" });
    this.#face = face;
    this.#subset = face.font.createSubset();
    this.#cff = "cff" in this.#subset;
    this.#codeOf(0, []);
  }

  /** Writes the operators that show a run, in a text space whose unit is its size. */
  show({ text, size, wordSpacing = 0, hyphenated, curled }: TextRun, out: Operators): void {
    const stretch = wordSpacing ? `>${tidy((-1000 * wordSpacing) / size, 1)}<` : "";
    const words = text.split(" ");
    out.write("/").write(this.name).write(" 1 Tf[<");
    for (let i = 0; i < words.length; i++) {
      const word = words[i]!;
      if (i > 0) out.write(this.#word(" ")).write(stretch);
      const isBroken = hyphenated && i === words.length - 1;
      const isChanged = isBroken || (curled && CURLY.test(word));
      out.write(isChanged ? this.#spelt(word, isBroken, curled) : this.#word(word));
    }
    out.write(">]TJ");
  }

  embed(pdf: Pdf): void {
    const { font } = this.#face;
    const characters = this.#characters;
    const baseFont = `${subsetTag(characters)}+${(font.postscriptName ?? "Font").replace(/[^\w-]/g, "")}`;
    const stream = (data: object, bytes: Uint8Array): PdfRef => {
      const ref = pdf.ref(data);
      ref.end(bytes);
      return ref;
    };
    const program = this.#subset.encode();
    const descriptor = pdf.ref({
      ...descriptorOf(font),
      FontName: baseFont,
      ...(this.#cff
        ? { FontFile3: stream({ Subtype: "CIDFontType0C" }, program) }
        : { FontFile2: stream({ Length1: program.length }, program) }),
    });
    const descendant = pdf.ref({
      Type: "Font",
      Subtype: this.#cff ? "CIDFontType0" : "CIDFontType2",
      BaseFont: baseFont,
      CIDSystemInfo: {
        Registry: pdfString("Adobe"),
        Ordering: pdfString("Identity"),
        Supplement: 0,
      },
      FontDescriptor: descriptor,
      W: [0, characters.map(({ width }) => width)],
      CIDToGIDMap: this.#cff
        ? undefined
        : stream(
            {},
            Uint8Array.from(characters.flatMap(({ glyph }) => [glyph >> 8, glyph & 0xff])),
          ),
    });
    Object.assign(this.ref.data, {
      BaseFont: baseFont,
      DescendantFonts: [descendant],
      ToUnicode: stream({}, new TextEncoder().encode(unicodeMap(characters))),
    });
    for (const ref of [descriptor, descendant, this.ref]) ref.end(undefined);
  }

  /** Nothing kerns across a space, so a word is the same wherever it stands. */
  #word(word: string): string {
    let spelt = this.#words.get(word);
    if (spelt === undefined) this.#words.set(word, (spelt = this.#spelt(word)));
    return spelt;
  }

  /** It copies out without the hyphen that breaks it, and with its quotes as they were typed. */
  #spelt(word: string, isBroken = false, curled = false): string {
    return this.#face
      .glyphs(word)
      .map((glyph, i, { length }) => {
        const straight = curled ? STRAIGHT.get(glyph.codePoints[0]!) : undefined;
        const typed = isBroken && i === length - 1 ? SOFT_HYPHEN : straight;
        return typed ? this.#encode({ ...glyph, codePoints: [typed] }) : this.#shown(glyph);
      })
      .join("");
  }

  #shown(glyph: PlacedGlyph): string {
    let shown = this.#glyphs.get(glyph);
    if (shown === undefined) this.#glyphs.set(glyph, (shown = this.#encode(glyph)));
    return shown;
  }

  /** Part of a hexadecimal string in a `TJ` array, which it leaves to move the pen. */
  #encode({ id, codePoints, advance, dx, dy }: PlacedGlyph): string {
    const code = this.#codeOf(id, codePoints);
    const shown = dy ? `>]TJ ${tidy(-dy, 3)} Ts[<${hex(code)}>]TJ 0 Ts[<` : hex(code);
    return back(-1000 * dx) + shown + back(this.#characters[code]!.width - 1000 * (advance - dx));
  }

  #codeOf(id: number, codePoints: readonly number[]): number {
    const key = this.#cff ? `${id}` : `${id} ${codePoints.join()}`;
    let code = this.#codes.get(key);
    if (code === undefined) {
      if (this.#characters.length === MOST_CODES) return 0;
      const { font } = this.#face;
      this.#codes.set(key, (code = this.#characters.length));
      this.#characters.push({
        glyph: this.#subset.includeGlyph(id),
        width: tidy(font.getGlyph(id).advanceWidth * (1000 / font.unitsPerEm), 1),
        text: String.fromCodePoint(...codePoints),
      });
    }
    return code;
  }
}

function back(thousandths: number): string {
  return Math.abs(thousandths) < 0.05 ? "" : `>${tidy(thousandths, 1)}<`;
}

function descriptorOf({ bbox, italicAngle, ascent, descent, unitsPerEm }: Font): object {
  const thousandths = (length: number): number => Math.round(length * (1000 / unitsPerEm));
  const [symbolic, italic] = [4, 64];
  return {
    Type: "FontDescriptor",
    Flags: symbolic | (italicAngle ? italic : 0),
    FontBBox: [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY].map(thousandths),
    ItalicAngle: italicAngle,
    Ascent: thousandths(ascent),
    Descent: thousandths(descent),
    // Required, but only of use to a viewer that must find a stand-in for the font.
    CapHeight: 700,
    StemV: 0,
  };
}

function hex(code: number): string {
  return code.toString(16).padStart(4, "0");
}

/** Six capitals that tell this subset from others of its font, should two PDFs be merged. */
function subsetTag(characters: readonly PdfCharacter[]): string {
  const bits = hash(characters.map(({ text }) => text).join(""));
  return Array.from({ length: 6 }, (_, i) =>
    String.fromCharCode(65 + ((bits >>> (4 * i)) & 15)),
  ).join("");
}

function unicodeMap(characters: readonly PdfCharacter[]): string {
  const entries = characters.flatMap(({ text }, code) =>
    text ? [`<${hex(code)}><${text.replace(/./gs, (unit) => hex(unit.charCodeAt(0)))}>`] : [],
  );
  const blocks: string[] = [];
  for (let i = 0; i < entries.length; i += CMAP_BLOCK) {
    const block = entries.slice(i, i + CMAP_BLOCK);
    blocks.push(`${block.length} beginbfchar\n${block.join("\n")}\nendbfchar`);
  }
  return [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
    "1 begincodespacerange <0000><ffff> endcodespacerange",
    blocks.join("\n"),
    "endcmap CMapName currentdict /CMap defineresource pop end end",
  ].join("\n");
}
