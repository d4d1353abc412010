/// <reference types="pdfkit" />

export type Pdf = PDFKit.PDFDocument;
export type Ref = PDFKit.PDFKitReference;
export type Element = PDFKit.PDFStructureElement;

/** pdfkit writes a plain string as a name, and a boxed one as a string. */
export function pdfString(text: string): object {
  return Object(text) as object;
}
