import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode, encode } from "../../src/files/encoding.js";
import { Memo } from "../../src/support/memo.js";
import { sample } from "../support/dungeon.js";
import { parsed } from "./support.js";

const CLEAN = sample("stadtkeller.dungeon.md");

function meaning(text: string) {
  const { title, settings, sections, faults } = parsed(text);
  const isPlace = (key: string) => /span$|^lines$|^places$/i.test(key);
  const json = JSON.stringify({ title, settings, sections, faults }, (key, value) =>
    isPlace(key) ? undefined : value,
  );
  return JSON.parse(json.replaceAll("\u00a0", " "));
}

test.each([
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["loose accents", CLEAN.normalize("NFD")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["tabs", CLEAN.replace(/^(#+|-|\w+:) /gm, "$1\t")],
  ["tildes", CLEAN.replaceAll("```map", "~~~ Map").replaceAll("```", "~~~")],
  ["spaces at the ends of lines", CLEAN.replaceAll("\n", " \n")],
  ["blank lines first", `\n\n${CLEAN.trimEnd()}`],
])("a file with %s is the same document", (_, text) =>
  expect(meaning(text)).toEqual(meaning(CLEAN)),
);

describe("encodings", () => {
  const text = "# Tür – „auf“ €\r\nand some more plain words";
  const utf16 = Buffer.from(text, "utf16le");
  const marked = Buffer.from(`\ufeff${text}`, "utf16le");

  test.each([
    ["utf-8", Buffer.from(text)],
    ["utf-8-bom", Buffer.from(`\ufeff${text}`)],
    ["utf-16le", marked],
    ["utf-16be", Buffer.from(marked).swap16()],
    ["utf-16le-bare", utf16],
    ["utf-16be-bare", Buffer.from(utf16).swap16()],
    [
      "windows-1252",
      Buffer.from("# T\xfcr \x96 \x84auf\x93 \x80\r\nand some more plain words", "latin1"),
    ],
  ] as const)("%s is read, and written back the same", (encoding, bytes) => {
    expect(decode(bytes)).toEqual({ text, encoding });
    expect(encode(text, encoding)).toEqual(bytes);
  });

  test("whatever is read is written back byte for byte", () => {
    const returns = (bytes: Uint8Array) => {
      const read = decode(bytes);
      return !read || Buffer.from(bytes).equals(encode(read.text, read.encoding));
    };
    fc.assert(fc.property(fc.uint8Array({ maxLength: 12 }), returns), { seed: 1, numRuns: 2000 });
  });

  test("bytes that are no text are refused", () => {
    for (const bytes of ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "%PDF-1.7\n", "\x01\x02\x03\x04\x05\x06"])
      expect(decode(Buffer.from(bytes, "latin1"))).toBeNull();
  });

  test("a character that the encoding lacks is refused", () => {
    expect(() => encode("Ж", "windows-1252")).toThrow(/Save it as UTF-8/);
  });
});

test("after any edit, a document read with a memo is the one read afresh", () => {
  const memo = new Memo();
  const typed = fc.constantFrom(
    "",
    "x",
    "\n",
    "\n- a\n",
    "```",
    "\n## 9\n",
    "[^1]",
    "\n\n[^1]: n\n",
    "[a]",
    "\n\n[a]: b\n",
    "<!--",
    "> ",
  );
  const plain = ({ sections, footnotes, faults }: any) =>
    JSON.stringify([sections, [...footnotes], faults], (key, value) =>
      key === "file" ? value?.text?.length : value,
    );
  let text = CLEAN.slice(0, 2500);
  for (const [at, length, insert] of fc.sample(fc.tuple(fc.nat(2500), fc.nat(9), typed), {
    seed: 1,
    numRuns: 60,
  })) {
    text = text.slice(0, at) + insert + text.slice(at + length);
    expect(plain(parsed(text, {}, memo))).toBe(plain(parsed(text)));
    memo.sweep();
  }
});
