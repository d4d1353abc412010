import { isUtf8 } from "node:buffer";
import { Refusal } from "../support/refusal.js";

/** How a file was saved, so that it can be saved the same way. UTF-16 that is `bare` has no mark. */
export type Encoding =
  | "utf-8"
  | "utf-8-bom"
  | "utf-16le"
  | "utf-16be"
  | "utf-16le-bare"
  | "utf-16be-bare"
  | "windows-1252";

/** What Windows-1252 has from 0x80 to 0x9F. Some versions of Node decode it as Latin-1. */
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SAMPLE = 4096;

/** Null for bytes that are no text. */
export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } | null {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const encoding = detect(buffer);
  if (encoding.startsWith("utf-16") && buffer.length % 2 === 1) return null;
  const text = toText(buffer, encoding).replace(/^\ufeff/, "");
  return isBinary(text) ? null : { text, encoding };
}

/** Throws a refusal if the encoding can't hold the text. */
export function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "windows-1252") return toWindows(text);
  const marked = encoding === "utf-8" || encoding.endsWith("bare") ? text : `\ufeff${text}`;
  if (encoding.startsWith("utf-8")) return Buffer.from(marked);
  const bytes = Buffer.from(marked, "utf16le");
  return encoding.startsWith("utf-16be") ? bytes.swap16() : bytes;
}

function detect(bytes: Buffer): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const [even, odd] = [shareOfZeros(bytes, 0), shareOfZeros(bytes, 1)];
  if (odd > 0.6 && even < 0.05) return "utf-16le-bare";
  if (even > 0.6 && odd < 0.05) return "utf-16be-bare";
  // Any bytes come back unchanged from Windows-1252, so a rewrite can't damage a misread file.
  if (!isUtf8(bytes)) return "windows-1252";
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? "utf-8-bom" : "utf-8";
}

function shareOfZeros(bytes: Buffer, first: 0 | 1): number {
  const end = Math.min(bytes.length, SAMPLE);
  let zeros = 0;
  for (let i = first; i < end; i += 2) if (bytes[i] === 0) zeros++;
  return zeros / (end / 2);
}

function toText(bytes: Buffer, encoding: Encoding): string {
  if (encoding.startsWith("utf-8")) return bytes.toString("utf8");
  if (encoding.startsWith("utf-16le")) return bytes.toString("utf16le");
  if (encoding.startsWith("utf-16be")) return Buffer.from(bytes).swap16().toString("utf16le");
  return bytes
    .toString("latin1")
    .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_SIGNS[byte.charCodeAt(0) - 0x80]!);
}

function isBinary(text: string): boolean {
  const start = text.slice(0, SAMPLE);
  // oxlint-disable-next-line no-control-regex -- these are what text doesn't hold
  const controls = start.match(/[\x01-\x08\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return text.includes("\0") || controls > 4 + start.length / 20 || /^%PDF-\d/.test(start);
}

function toWindows(text: string): Uint8Array {
  const latin = text.replace(/[\x80-\x9f\u0100-\u{10ffff}]/gu, (character) => {
    const index = WINDOWS_SIGNS.indexOf(character);
    if (index >= 0) return String.fromCharCode(0x80 + index);
    throw new Refusal(
      `A file saved as Windows-1252 can't hold "${character}". Save it as UTF-8, and try again.`,
    );
  });
  return Buffer.from(latin, "latin1");
}
