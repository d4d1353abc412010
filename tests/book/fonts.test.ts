import fc from "fast-check";
import { create, type Font } from "fontkit";
import { expect, test } from "vitest";
import { Fonts } from "../../src/frame/fonts.js";
import { isOrdinary } from "../../src/frame/printable.js";
import { programOf, type Program } from "../../src/frame/program.js";
import { FACES, isShipped, LAST_RESORTS, SYMBOLS, TEXT_FACES } from "../../src/frame/shipped.js";

const LETTERS = Array.from("abcdefffghiijlmnoprsttuvwyAFLPTVWYäéçßØœ0147.,:'’“(-–′/");

test.each(Object.values(TEXT_FACES))(
  "the digest of $name shapes words as the font does",
  (face) => {
    const word = fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 1, maxLength: 10 });
    fc.assert(
      fc.property(word, (text) => {
        const real = face.font.layout(text, [], "latn");
        const { glyphs, width } = face.shape(text);
        expect(glyphs.map(({ id }) => id)).toEqual(real.glyphs.map(({ id }) => id));
        expect(width * face.font.unitsPerEm).toBeCloseTo(real.advanceWidth);
      }),
      { seed: 1, numRuns: 400 },
    );
  },
);

const rounded = (value: unknown) =>
  JSON.stringify(value, (_, x) => (typeof x === "number" ? Math.round(x + 0.123) : x));

test.each([...Object.values(FACES), SYMBOLS])(
  "$name is read and subset as fontkit would",
  ({ font, program }) => {
    const reference = programOf(font);
    const glyphs = Array.from({ length: Math.floor(font.numGlyphs / 23) }, (_, i) => 23 * i);
    const subset = program.subset();
    const numbers = glyphs.map((glyph) => subset.include(glyph));
    const reopened = programOf(create(Buffer.from(subset.encode())) as Font);
    const drawn = (source: Program, glyph: number) =>
      rounded([source.widthOf(glyph), source.outlineOf(glyph)]);
    glyphs.forEach((glyph, i) => {
      expect(drawn(program, glyph)).toBe(drawn(reference, glyph));
      expect(drawn(reopened, numbers[i]!)).toBe(drawn(reference, glyph));
    });
    expect(program.describe()).toEqual(reference.describe());
  },
);

test("the table of coverage agrees with the fonts", () => {
  const listed = LAST_RESORTS.flatMap((face) => face.font.characterSet);
  const near = new Set(listed.flatMap((codePoint) => [codePoint - 1, codePoint, codePoint + 1]));
  const wrong = [...near].filter(
    (point) => point >= 0 && isShipped(point) !== LAST_RESORTS.some((face) => face.has(point)),
  );
  expect(wrong).toEqual([]);
});

test("every font has the characters that are taken for granted", () => {
  const ordinary = Array.from({ length: 0x2300 }, (_, i) => i).filter((i) =>
    isOrdinary(String.fromCharCode(i)),
  );
  for (const { font } of Object.values(FACES))
    expect(ordinary.filter((i) => !font.hasGlyphForCodePoint(i))).toEqual([]);
});

test("a fallback keeps the weight, and what has no shape isn't printed", () => {
  const parts = new Fonts().split("ἄλφα\u200b\u00ad\ufe0f\tx", "serif-bold");
  expect(parts.map(({ face, text }) => [face.name, text])).toEqual([
    ["SourceSans3-Bold", "ἄ"],
    ["SourceSerif4-Bold", "λφα x"],
  ]);
});
