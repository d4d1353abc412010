// Draws the first example of docs/placement.md.
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { build } from "../../src/index.js";

const [, source] = /````md\n([^]*?)````/.exec(readFileSync("docs/placement.md", "utf8"))!;
const { files } = await build(`# The Gatehouse\n\n${source}`, { to: ["svg"] });
const picture = new Resvg(Buffer.from(files[0]!.data), {
  background: "#ffffff",
  fitTo: { mode: "width", value: 760 },
  font: { loadSystemFonts: false },
});
writeFileSync("docs/pictures/placement.png", picture.render().asPng());
