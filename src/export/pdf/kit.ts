/// <reference types="pdfkit" />

import { promisify } from "node:util";
import { deflate } from "node:zlib";

export type Pdf = PDFKit.PDFDocument;
export type Ref = PDFKit.PDFKitReference;
export type Element = PDFKit.PDFStructureElement;

/** pdfkit writes a plain string as a name, and a boxed one as a string. */
export function pdfString(text: string): object {
  return Object(text) as object;
}

/**
 * Compresses the finished page on another thread, and gives the function that writes it. pdfkit
 * would do it on this one, at an effort that takes four times as long on maps to save a seventh.
 */
export function compressPage(pdf: Pdf): () => Promise<void> {
  const content = pdf.page.content as Ref & { buffer: Uint8Array[] };
  const raw = Buffer.concat(content.buffer);
  // In one chunk, it needs nothing of this thread until it is done.
  const compressed = promisify(deflate)(raw, { level: 1, chunkSize: raw.length + 1024 });
  const end = content.end.bind(content);
  content.end = () => {};
  return async () => {
    content.buffer = [await compressed];
    content.compress = false;
    end(undefined);
  };
}
