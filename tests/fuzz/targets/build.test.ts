import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { assertPdf } from "./build.js";

function pdf(entries: string, content: string) {
  return Buffer.concat([
    Buffer.from(`%PDF-1.7\n1 0 obj\n<< ${entries} /Filter /FlateDecode >>\nstream\n`),
    deflateSync(content),
    Buffer.from("\nendstream\nendobj\nstartxref\n9\n%%EOF\n"),
  ]);
}

test.each([
  ["page", ""],
  ["symbol", "/Type /XObject /Subtype /Form /Resources << >>"],
])("the fuzzer sees a number that is none in a PDF's %s", (_, entries) => {
  expect(() => assertPdf(pdf(entries, "1 0 m"))).not.toThrow();
  expect(() => assertPdf(pdf(entries, "NaN 0 m"))).toThrow("a number that is none");
});
