import { runInThisContext } from "node:vm";
import { build } from "esbuild";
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
  return runInThisContext(`(() => {${outputFiles[0]!.text};return bundled.result})()`);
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
