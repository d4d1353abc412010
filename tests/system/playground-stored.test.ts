/* `fixtures/playground` is what a browser held after some work. Every later release must open it. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { downloaded, playgroundVisits, room, shown } from "../support/playground.js";

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/playground/${name}`, import.meta.url), "utf8");
const visit = playgroundVisits();
const FILES = ["arms.png", "keep.dungeon.md", "yard.md"];

test("a shared link opens with all its files", async () => {
  const { tab, address } = await visit("loopback");
  const page = await tab(address + fixture("link.txt").trim());
  await shown(page, "#key", "Mud, and a dry well.");
  expect(Object.keys(await downloaded(page, "#save")).toSorted()).toEqual(FILES);
});

test("kept work opens with its picture, its last unsaved words and its revealed room", async () => {
  const { tab, address, context } = await visit("loopback");
  const stored = { origin: new URL(address).origin, ...JSON.parse(fixture("storage.json")) };
  await context.setStorageState({ cookies: [], origins: [stored] });
  const page = await tab();
  await shown(page, "#key", "Last words.");
  const files = await downloaded(page, "#save");
  expect(Object.keys(files).toSorted()).toEqual(FILES);
  expect(files["arms.png"].toString("latin1", 1, 4)).toBe("PNG");
  await page.click("#reveal");
  await room(page, "1:2").and(page.locator('[aria-pressed="true"]')).waitFor();
  expect(await room(page, "1:1").getAttribute("aria-pressed")).toBe("false");
});
