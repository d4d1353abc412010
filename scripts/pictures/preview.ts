// A screenshot of the live preview. Needs Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { launchChromium } from "../../tests/support/chromium.js";

const server = spawn(process.execPath, [
  "dist/cli.cjs",
  "preview",
  "samples/bell-foundry.dungeon.md",
  "--port",
  "0",
]);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(String(await once(server.stdout, "data")).trim());
  await page.click('.area[data-entry="1:2"]');
  await page.screenshot({ path: "docs/pictures/preview.png" });
} finally {
  await browser.close();
  server.kill();
}
