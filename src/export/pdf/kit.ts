/// <reference types="pdfkit" />

import { deflateSync } from "node:zlib";

export type Pdf = PDFKit.PDFDocument;
export type Ref = PDFKit.PDFKitReference;
export type Element = PDFKit.PDFStructureElement;

/** pdfkit writes a plain string as a name, and a boxed one as a string. */
export function pdfString(text: string): object {
  return Object(text) as object;
}

/**
 * Compresses the finished page in pdfkit's place, which offers no choice of effort: on maps, its
 * default takes four times as long to save a seventh.
 */
export function compressPage(pdf: Pdf): void {
  const content = pdf.page.content as Ref & { buffer: Uint8Array[] };
  content.buffer = [deflateSync(Buffer.concat(content.buffer), { level: 1 })];
  content.compress = false;
}
