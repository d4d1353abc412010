import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInThisContext } from "node:vm";
import { build } from "esbuild";
import { create, type Font } from "fontkit";
import { expect, test } from "vitest";
import { NODE_BUNDLE } from "../../scripts/node-bundle.js";

/** Bundles a module with the libraries as they are, or with their cuts, and gives its `result`. */
async function resultOf(contents: string, isCut: boolean): Promise<unknown> {
  const { outputFiles } = await build({
    ...NODE_BUNDLE,
    plugins: isCut ? NODE_BUNDLE.plugins! : [],
    stdin: { contents, resolveDir: "." },
    globalName: "bundled",
    format: "iife",
    write: false,
  });
  const run = runInThisContext(`((require) => {${outputFiles[0]!.text};return bundled.result})`);
  return run(createRequire(import.meta.url));
}

test.each([
  ["with no extensions", `[fromMarkdown("*a*"), fromMarkdown("- b", {})]`],
  [
    "again with the same extensions",
    `["[^a]: b\\n\\n[c]: d\\n\\n[^a] [c]", "[^a] [c]"].map((text) => fromMarkdown(text, options))`,
  ],
  [
    "within a handler",
    `fromMarkdown("a *b* c", { extensions, mdastExtensions: [{ exit: { emphasis(token) {
      this.stack.at(-1).data = [fromMarkdown("# [^d]", options), this.sliceSerialize(token)];
      this.exit(token);
    } } }] })`,
  ],
])("remark's cuts change nothing in a parse %s", async (_, expression) => {
  const contents = `
    import { fromMarkdown } from "mdast-util-from-markdown";
    import { gfmFromMarkdown } from "mdast-util-gfm";
    import { gfmFootnote } from "micromark-extension-gfm-footnote";
    const extensions = [gfmFootnote()];
    const options = { extensions, mdastExtensions: gfmFromMarkdown() };
    export const result = ${expression};`;
  expect(await resultOf(contents, true)).toStrictEqual(await resultOf(contents, false));
});

test.each([
  ["DejaVuSans", "سرداب الموتى"],
  ["DejaVuSans", "מְעָרָה"],
  ["DejaVuSans", "ຖ້ຳ"],
  ["SourceSerif4-Regular", "Gruft der Königin, fünfte Öffnung"],
])("fontkit's cuts change neither the shaping nor the subset of %s for %s", async (name, text) => {
  const bytes = readFileSync(`assets/fonts/${name}.ttf`);
  const setIn = (font: Font) => {
    const subset = font.createSubset();
    const { glyphs, positions } = font.layout(text);
    return {
      glyphs: glyphs.map(({ id }) => [id, subset.includeGlyph(id)]),
      positions: JSON.stringify(positions),
      program: createHash("sha256").update(subset.encode()).digest("hex"),
    };
  };
  const cut = (await resultOf(
    `export { create as result } from "fontkit";`,
    true,
  )) as typeof create;
  expect(setIn(cut(bytes) as Font)).toEqual(setIn(create(bytes) as Font));
});
