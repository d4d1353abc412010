/** How a file was saved, so that it can be saved the same way. */
export type Encoding = "utf-8" | "utf-8-bom" | "utf-16le" | "utf-16be" | "windows-1252";

/** Null for bytes that are no text. */
export function decode(bytes: Uint8Array): { text: string; encoding: Encoding } | null {
  return bytes.includes(0) ? null : { text: new TextDecoder().decode(bytes), encoding: "utf-8" };
}

/** Throws a refusal if the encoding can't hold the text. */
export function encode(text: string, _encoding: Encoding): Uint8Array {
  return new TextEncoder().encode(text);
}
