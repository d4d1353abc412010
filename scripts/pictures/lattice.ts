// Draws the picture of docs/table.md from the cave sample.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "../../src/index.js";

const source = readFileSync("samples/stolen-river.dungeon.md", "utf8");
const { files } = await build(source, { to: ["png"], pixels: 18 });
writeFileSync("docs/pictures/lattice.png", files[0]!.data);
