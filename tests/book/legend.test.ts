import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { readPdf } from "../support/pdf.js";

test("a legend longer than a page runs on to the next", async () => {
  const names = Array.from(
    { length: 150 },
    (_, i) => `Relic${i} of the old and forgotten kings of the hill`,
  );
  const block = ["room 150x150", ...names.map((name) => `mark "${name}"`)].join("\n");
  const folder = workspace({ "a.md": `### 1. Hoard\n\n\`\`\`map\n${block}\n\`\`\`\n\nGold.\n` });
  await folder.run("build", "a.md", "--to", "pdf");
  const { pages } = await readPdf(folder.bytes("out/a.pdf"));
  const shown = pages.flatMap(({ texts }) => texts.filter(({ size }) => size >= 7));
  const found = shown.flatMap(({ text }) => text.match(/Relic\d+/g) ?? []);
  expect(new Set(found).size).toBe(names.length);
});
