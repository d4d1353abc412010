// Draws the pictures of docs/maps.md from the samples.
import { readFileSync, writeFileSync } from "node:fs";
import { analyseSource } from "../../src/check.js";
import { toPng } from "../../src/export/png.js";
import { Fonts } from "../../src/frame/fonts.js";
import type { Frame } from "../../src/frame/frame.js";
import { drawMap, drawSheet, THEME } from "../../src/map/draw.js";
import { planLevels } from "../../src/plan/make-plan.js";
import { THEMES } from "../../src/syntax/settings.js";

async function save(name: string, frame: Frame, width: number): Promise<void> {
  const height = Math.round((frame.height * width) / frame.width);
  writeFileSync(`docs/pictures/${name}.png`, await toPng(frame, { width, height }));
}

const { dungeon, layout } = analyseSource(
  readFileSync("samples/bell-foundry.dungeon.md", "utf8"),
  {},
);
const [upper, lower] = [...planLevels(dungeon, layout, "gm").values()].map((plan) => plan());
const fonts = new Fonts();

await save("map-ink", drawSheet(lower!, { fonts, theme: THEME.ink }), 1100);
for (const name of THEMES) {
  await save(`theme-${name}`, drawMap(upper!, { fonts, theme: THEME[name], square: 18 }), 520);
}
