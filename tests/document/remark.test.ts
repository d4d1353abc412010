import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Memo } from "../../src/support/memo.js";
import { blocksOf } from "../../src/syntax/markdown/blocks.js";
import { habitsOf } from "../../src/syntax/markdown/habits.js";
import { parseQuickly } from "../../src/syntax/markdown/quick.js";
import { readMarkdown } from "../../src/syntax/markdown/read.js";
import { readingOf } from "../../src/syntax/markdown/reading.js";
import { parseWithRemark, unmask } from "../../src/syntax/markdown/remark.js";
import { split } from "../../src/syntax/markdown/split.js";
import { sample, SAMPLES } from "../support/dungeon.js";
import { parsed, show } from "./support.js";

const RUNS = Number(process.env.RUNS ?? 1);
const habits = habitsOf(parsed("").settings, false);

const joined = (parts: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((chosen) => chosen.join(""));
const often = (common: fc.Arbitrary<string>, rare: fc.Arbitrary<string>) =>
  fc.oneof({ arbitrary: common, weight: 5 }, { arbitrary: rare, weight: 1 });
const PLAIN = [
  "salt",
  "a b",
  " é",
  "12",
  " **bold:**",
  " *it*",
  " _x_",
  ". Go",
  " [[4|a]]",
  " [7]",
  " (",
  ")",
  "!",
  " & y",
];
const ODD = [
  "*",
  "**",
  "_",
  "[",
  "]",
  "[[",
  "]]",
  " ",
  "\u00a0",
  "|",
  "#",
  ":",
  "&amp;",
  "\\",
  "`",
  "~",
  "😀",
  "\u2028",
  "-",
  "1.",
  "^",
];
const words = often(joined(PLAIN, 5), joined([...PLAIN, ...ODD], 6)).map((text) =>
  text.replace(/^ /, ""),
);
const linesOf = (line: fc.Arbitrary<string>, maxLength: number) =>
  fc
    .tuple(fc.array(line, { minLength: 1, maxLength }), fc.constantFrom("\n", "\n", "\r\n", "\r"))
    .map(([lines, end]) => lines.join(end));
const prefixed = (prefix: fc.Arbitrary<string>) =>
  fc.tuple(prefix, words).map((parts) => parts.join(""));

/** Lines and columns aside. */
function bare(nodes: unknown) {
  const json = JSON.stringify(nodes, (key, value) =>
    key === "line" || key === "column" ? undefined : value,
  );
  return JSON.parse(unmask(json));
}

describe("the quick reader", () => {
  const row = fc
    .array(
      often(
        words.map((cell) => ` ${cell} `),
        words,
      ),
      { minLength: 2, maxLength: 2 },
    )
    .map((cells) => `|${cells.join("|")}|`);
  const rule = fc.constantFrom("|---|---|", "| :- | -: |", "|:-:|-|", "|-|", "| | - |");
  const kinds = {
    paragraphs: linesOf(words, 3),
    comments: words.map((text) => `<!--${text}-->`),
    containers: linesOf(
      often(
        prefixed(joined(["", "> ", ">", "- ", "  ", "1. ", "2. ", "   ", "* ", "## "], 2)),
        fc.constantFrom("", ">", "> ", "-", "- - -"),
      ),
      4,
    ),
    tables: fc
      .tuple(
        row,
        rule,
        linesOf(
          often(
            row,
            words.map((cell) => `|${cell}|`),
          ),
          2,
        ),
      )
      .map((parts) => parts.join("\n")),
    fences: linesOf(fc.oneof(words, fc.constantFrom("", " ", "```", "``")), 3).map(
      (text) => `\`\`\`txt\n${text}\n\`\`\``,
    ),
  };

  test.each(Object.entries(kinds))("gives remark's tree for %s, or none", (_, texts) => {
    let read = 0;
    const agrees = (text: string) => {
      const quick = parseQuickly(text);
      if (!quick) return;
      read++;
      expect(bare(quick)).toEqual(bare(parseWithRemark(text)));
    };
    fc.assert(fc.property(texts, agrees), { seed: 1, numRuns: 600 * RUNS });
    expect(read).toBeGreaterThan(40);
  });

  test.each(SAMPLES)("gives remark's tree for nearly all of %s", (name) => {
    const text = sample(name).replace(/^---\n[^]*?\n---\n/, "");
    const pieces = split(text, 0).chunks.map(({ start, end }) => text.slice(start, end));
    const quick = pieces.filter((piece) => parseQuickly(piece));
    for (const piece of quick)
      expect(bare(parseQuickly(piece))).toEqual(bare(parseWithRemark(piece)));
    expect(quick.length).toBeGreaterThanOrEqual(0.8 * pieces.length);
  });
});

describe("a file read in chunks", () => {
  function whole(text: string) {
    const reading = readingOf({ path: "a.md", text }, 0, habits, new Map());
    return [show(blocksOf(parseWithRemark(text), reading)), reading.maps.length];
  }

  function inChunks(text: string) {
    const file = { file: { path: "a.md", text }, path: "a.md", from: 0 };
    const [body] = readMarkdown([file], habits, [], new Memo());
    return [show(body!.blocks), body!.maps.length];
  }

  test("says what it says when read whole", () => {
    // Remark departs from CommonMark on empty items, and on those that aren't numbered 1.
    const prefix = joined(["", "", "> ", "- ", "* ", "1. ", "  ", "   "], 2);
    const leaf = fc.constantFrom(
      "salt",
      "*a",
      "b*",
      "# H",
      "```",
      "~~~",
      "---",
      "===",
      "***",
      "| a |",
      "|-|",
      "<!-- x -->",
    );
    const line = fc.tuple(prefix, leaf).map((parts) => parts.join(""));
    const texts = linesOf(often(line, fc.constant("")), 7).map((text) => text.trimEnd());
    const agrees = (text: string) => {
      // A blank line in a fence that is never closed may count as parting two items.
      const loosely = ([prose, maps]: any[]) => [
        /```|~~~/.test(text) ? prose.replaceAll("loose", "list") : prose,
        maps,
      ];
      expect(loosely(inChunks(text))).toEqual(loosely(whole(text)));
    };
    fc.assert(fc.property(texts, agrees), { seed: 1, numRuns: 400 * RUNS });
  });

  test.each(
    Object.entries({
      table: `| a | b |\n|-|-|\n${"| `x` | *y* |\n".repeat(300)}`,
      quote: `> [!note] Title\n${"> A `b` *c*.\n>\n".repeat(300)}`,
      "nested list": `1. Top\n${"   - *a* `b`\n".repeat(400)}2. Next`,
      "line of words": `${"word ".repeat(13_000)}\`end\``,
      paragraph: "A *b* `c`\n".repeat(400),
      line: `- > ${"A *b* and _c_ ".repeat(400)}`,
    }),
  )("puts a long %s together again", (_, text) => {
    expect(split(text, 0).chunks.some(({ joins, lead }) => joins > 0 || lead)).toBe(true);
    expect(inChunks(text)).toEqual(whole(text));
  });
});
