import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/chromium.js";
import { workspace } from "../support/cli.js";
import { sample } from "../support/dungeon.js";
import { eventually, startPreview } from "../support/process.js";

const SOURCE = sample("bell-foundry.dungeon.md");

async function open(width: number, height: number) {
  const folder = workspace({ "a.md": SOURCE });
  const address = await startPreview(folder.cwd, "a.md");
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width, height } });
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on(
    "request",
    (request) => request.url().startsWith(address.href) || complaints.push(request.url()),
  );
  onTestFinished(async () => {
    await browser.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(address.href);
  await page.waitForSelector(".area");
  return { ...folder, page };
}

test("a save redraws the map in place; an error keeps it; players see no secret", async () => {
  const { page, write } = await open(1300, 800);
  const ceiling = (height: number) =>
    page.locator(`[data-room="1:2"][data-symbol="ceiling"][data-value="${height}"]`);
  const pose = () => page.evaluate("[sheet.style.transform, key.scrollTop]");
  await page.click("#zoom-in");
  await page.evaluate("key.scrollTop = 300");
  const before = await pose();
  write("a.md", SOURCE.replace("ceiling 35", "ceiling 45").replace("A crane", "A hoist"));
  await ceiling(45).waitFor();
  expect(await pose()).toEqual(before);

  write("a.md", SOURCE.replace("ceiling 35", "cieling 55"));
  await page.locator("#problems", { hasText: "cieling 55" }).waitFor();
  expect(await ceiling(45).count()).toBe(1);
  write("a.md", SOURCE.replace("ceiling 35", "ceiling 55"));
  await ceiling(55).waitFor();
  expect(await page.isHidden("#status")).toBe(true);

  await page.getByRole("tab", { name: "Level 2" }).click();
  await page.waitForSelector('[data-room="2:13"][data-value="S+"]');
  await page.selectOption("#view", "player");
  await page.waitForSelector(".area", { state: "detached" });
  expect(await page.content()).not.toMatch(/Odile|Bolt-Hole|2:13|S\+|secret/i);
  await page.reload();
  await page.waitForSelector("#sheet svg");
  expect(await page.content()).not.toContain("Odile");
});

test("rooms and entries lead to each other, by mouse and keyboard, at a tablet's width", async () => {
  const { page } = await open(768, 1024);
  const inSight = (entry: string) =>
    eventually(async () => {
      const [section, key] = await Promise.all(
        [`section.chosen[data-entry="${entry}"]`, "#key"].map((part) =>
          page.locator(part).boundingBox(),
        ),
      );
      expect(Math.abs(section!.y - key!.y)).toBeLessThan(20);
    });
  await page.click('.area[data-entry="1:5"]');
  await inSight("1:5");
  await page.press('.area[data-entry="1:3"]', "Enter");
  await inSight("1:3");
  await page.press('section[data-entry="2:9"] h3 a', "Enter");
  await page.waitForSelector('.area.chosen[data-entry="2:9"]');

  const box = () => page.locator("#sheet svg").boundingBox();
  const fitted = (await box())!;
  await page.press("#stage", "+");
  expect((await box())!.width).toBeGreaterThan(fitted.width);
  await page.press("#stage", "0");
  await page.press("#stage", "ArrowLeft");
  expect((await box())!.x).toBeCloseTo(fitted.x + 60);

  const ink = await page.innerHTML("#rock");
  await page.selectOption("#theme", "blue");
  await eventually(async () => expect(await page.innerHTML("#rock")).not.toBe(ink));
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(768);
});
