import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { sheetOf, wordsIn } from "./drawn.js";

const SOURCE = `---
title: L'Hôtel
labels: [names]
---

### 1. The "Cook's" Room

\`\`\`map
room 60x60
label "Tom's 10' pole"
\`\`\`
`;

test("quotes are curled as in the book, but for feet", () => {
  const words = wordsIn(sheetOf(SOURCE));
  for (const text of ["L’Hôtel", "The “Cook’s” Room", "Tom’s 10' pole"])
    expect(words).toContain(text);
});

test("an SVG's title and searchable text keep the author's characters", async () => {
  const folder = workspace({ "a.md": SOURCE });
  await folder.run("build", "a.md", "--to", "svg");
  expect(folder.read("out/a-level-1.svg")).not.toMatch(/[’“”]/);
});
