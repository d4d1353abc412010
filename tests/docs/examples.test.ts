import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { check } from "../../src/index.js";
import { ROOT } from "../support/cli.js";
import { built, readerOf } from "../support/dungeon.js";
import { fencesIn } from "../support/fences.js";
import { png } from "../support/images.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const files: Record<string, string | Uint8Array> = { "map.png": png(1400, 1050) };

  for (const { info, body, line } of fencesIn(text)) {
    const included = /^md file=(.+)/.exec(info)?.[1];
    if (included) files[included] = body;
    const reader = readerOf({ ...files });
    const faults = (source: string) =>
      check(source, { reader }).filter(({ severity }) => severity !== "hint");

    if (info === "md") {
      test(`the dungeon at line ${line} checks clean and builds`, async () => {
        expect(faults(body)).toEqual([]);
        expect(await built(body, { reader })).toHaveProperty(["dungeon.pdf"]);
      });
    } else if (info === "md faulty") {
      test(`the dungeon at line ${line} is faulty`, () =>
        expect(check(body, { reader })).not.toEqual([]));
    } else if (info === "map") {
      test(`the statements at line ${line} can be read`, () => {
        const found = faults(`### 1. Cell\n\`\`\`map\n${body}\`\`\`\n`);
        expect(
          found.filter(({ code }) => ["syntax", "unknown-word", "bad-value"].includes(code)),
        ).toEqual([]);
      });
    }
  }

  test("its links lead somewhere", () => {
    const prose = fencesIn(text)
      .reduce((rest, { body }) => rest.replace(body, ""), text)
      .replace(/`[^`\n]*`/g, "");
    const targets = [...prose.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)].map(
      (match) => match[1],
    );
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });
});
