/// <reference types="pdfkit" />

import type { Host } from "../../../host/host.js";

export type Pdf = PDFKit.PDFDocument;
export type PdfRef = PDFKit.PDFKitReference;
export type PdfElement = PDFKit.PDFStructureElement;

/** pdfkit writes a plain string as a name, and a boxed one as a string. */
export function pdfString(text: string): object {
  return Object(text) as object;
}

/**
 * Has the host compress the finished page while the next is drawn, and gives the function that
 * writes it. pdfkit would block, at an effort that takes four times as long on maps to save a seventh.
 */
export function compressPage(pdf: Pdf, operators: Uint8Array, host: Host): () => Promise<void> {
  const content = pdf.page.content as PdfRef;
  const compressed = host.deflate(operators);
  const end = content.end.bind(content);
  content.end = () => {};
  return async () => {
    content.write(await compressed);
    content.compress = false;
    end(undefined);
  };
}
