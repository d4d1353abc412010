import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import { chardet } from "jschardet";
import { areUint8ArraysEqual } from "uint8array-extras";
import { Refusal } from "../base/refusal.js";

/** The encodings that a file may have: the detector's names, and the Encoding Standard's. */
const NAMES = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
} as const;

const WRITERS = {
  "utf-8": (text: string) => new TextEncoder().encode(text),
  "utf-16le": (text: string) => utf16fromStringLoose(text, "uint8-le"),
  "utf-16be": (text: string) => utf16fromStringLoose(text, "uint8-be"),
  "windows-1252": (text: string) => windows1252fromString(text),
};

// oxlint-disable-next-line no-control-regex -- these are what no note holds
const NO_TEXT = /\0|[\x01-\x08]{4}|^%PDF-\d/;

/** Null for bytes that are no text. As the standard says, a byte-order mark outranks the name. */
export function decode(bytes: Uint8Array): string | null {
  // Nearly every file is flawless UTF-8, which needs no detector.
  let text = new TextDecoder().decode(bytes);
  if (text.includes("\ufffd") || text.includes("\0"))
    text = legacyHookDecode(bytes, encodingOf(bytes));
  return NO_TEXT.test(text) ? null : text;
}

/** Encodes the new text of a file as its `saved` text was. Throws a refusal if anything would be lost. */
export function encodeLike(saved: Uint8Array, text: string): Uint8Array {
  const mark = getBOMEncoding(saved);
  const encoding = mark ?? encodingOf(saved);
  const write = (whole: string): Uint8Array => WRITERS[encoding](mark ? `\ufeff${whole}` : whole);
  if (!areUint8ArraysEqual(saved, write(legacyHookDecode(saved, encoding))))
    throw new Refusal(
      "A file mixes encodings, and would lose the letters shown as \ufffd. Save it as UTF-8, and try again.",
    );
  try {
    return write(text);
  } catch {
    const held = legacyHookDecode(Uint8Array.from(Array(256).keys()), encoding);
    const lacking = Array.from(text).find((character) => !held.includes(character));
    throw new Refusal(
      `A file saved as Windows-1252 can't hold "${lacking}". Save it as UTF-8, and try again.`,
    );
  }
}

/** In UTF-8. */
export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

function encodingOf(bytes: Uint8Array): keyof typeof WRITERS {
  const name = chardet.detect(bytes, {
    includeEncodings: Object.keys(NAMES),
    // A long file's only accent may come at its end.
    maxBytes: Number.MAX_SAFE_INTEGER,
    compatNames: false,
  }).encoding as keyof typeof NAMES | null;
  // The detector names none for a short note that holds a control character.
  return NAMES[name ?? "ascii"];
}
