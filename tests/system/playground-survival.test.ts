import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import {
  append,
  kept,
  liveWorker,
  ORIGINS,
  playgroundVisits,
  room,
  savedText,
  shown,
} from "../support/playground.js";

const visit = playgroundVisits();

async function crash(page: Page) {
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
}

async function hang(page: Page) {
  await (await liveWorker(page)).evaluate("onmessage = () => { for (;;); }; 0");
}

async function keptCount(page: Page) {
  await page.click("#open");
  await page.waitForSelector("#open-dialog[open]");
  return page.locator("#kept-list li").count();
}

describe.each(ORIGINS)("from %s", (origin) => {
  test("work survives a reload, a crash, and opening something else", async () => {
    const { tab } = await visit(origin);
    let page = await tab();
    await kept(page);
    // The page goes before its transaction can end.
    await page.press(".cm-content", "ControlOrMeta+End");
    await Promise.all([
      page.waitForEvent("load"),
      page.evaluate(`IDBObjectStore.prototype.get = () => new Promise(() => {});
        document.execCommand("insertText", false, "One.");
        setTimeout(() => location.reload(), 100)`),
    ]);
    await shown(page, "#key", "One.");
    await append(page, " Two.");
    await shown(page, "#key", "Two.");
    await kept(page);
    await crash(page);

    page = await tab();
    // The crash may catch the worker at a completion, and then drawing is paused.
    const resume = page.getByRole("button", { name: "Draw it" });
    await resume.or(room(page, "1:1")).first().waitFor();
    if (await resume.isVisible()) await resume.click();
    await shown(page, "#key", "One. Two.");
    await page.click("#open");
    await page.click("#new");
    await page.locator("#key", { hasText: "skeletons", hasNotText: "Two." }).waitFor();
    expect(await keptCount(page)).toBe(2);
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Delete" }).first().click();
    await shown(page, "#key", "One. Two.");
    await page.locator("#kept-list li").nth(1).waitFor({ state: "detached" });
  });

  test("two tabs follow each other, and a clash keeps both texts", async () => {
    const { tab } = await visit(origin);
    const first = await tab();
    await append(first, "One.");
    await kept(first);
    const second = await tab();
    await append(second, " Two.");
    await shown(first, "#key", "One. Two.");

    // A hidden tab doesn't follow, so its next change is made to an old text.
    await first.evaluate("void Object.defineProperty(document, 'hidden', { value: true })");
    await append(second, " Left.");
    await kept(second);
    await append(first, " Right.");
    await shown(first, ".notice", "now a copy");
    await kept(first);
    await Promise.all([first.reload(), second.reload()]);
    await shown(first, "#key", "One. Two. Right.");
    await shown(second, "#key", "One. Two. Left.");
  });

  test("a worker that dies or hangs leaves the text alive", async () => {
    const { tab, context, complaints } = await visit(origin);
    await context.clock.install();
    let page = await tab();
    await room(page, "1:1").waitFor();
    await (
      await liveWorker(page)
    ).evaluate("onmessage = () => { throw new Error('Out of luck') }; 0");
    await append(page, "One. Two.");
    await shown(page, ".notice.bad", /crashed.*Out of luck/);
    complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes("Out of luck")));
    await page.getByRole("button", { name: "Try again" }).click();
    await shown(page, "#key", "One. Two.");

    await page.reload();
    await shown(page, "#key", "One. Two.");
    await hang(page);
    await append(page, " Three.");
    await context.clock.runFor(5000);
    await shown(page, ".notice", "Still working");
    await context.clock.runFor(30_000);
    await shown(page, ".notice.bad", "no answer");
    expect(await savedText(page)).toMatch(/One\. Two\. Three\.$/);
    await append(page, " Four.");
    await shown(page, "#key", "Four.");
    expect(await page.locator(".notice").count()).toBe(0);

    // Running out of memory takes the tab too, and mustn't do so at every visit.
    await (await liveWorker(page)).evaluate("void (self.postMessage = () => {})");
    await append(page, " Five.");
    await kept(page);
    await crash(page);
    page = await tab();
    await shown(page, ".notice.bad", "drawing is paused");
    expect(page.workers()).toEqual([]);
    await page.getByRole("button", { name: "Draw it" }).click();
    await shown(page, "#key", "Five.");
  });
});

test("what a closing tab couldn't store outlasts another tab's changes", async () => {
  const { tab } = await visit("loopback");
  const first = await tab();
  await append(first, "One.");
  await kept(first);
  const second = await tab();
  await kept(second);
  await first.evaluate("void (IDBObjectStore.prototype.get = () => new Promise(() => {}))");
  await append(first, " Left.");
  await first.goto("about:blank");
  await append(second, " Right.");
  await shown(second, "#key", "One. Right.");
  await kept(second);

  const third = await tab();
  await shown(third, "#key", "One. Left.");
  expect(await keptCount(third)).toBe(2);
});

test("with no storage, it says so and still works", async () => {
  const { tab, context } = await visit("loopback");
  await context.addInitScript(`for (const name of ["indexedDB", "localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } })`);
  const page = await tab();
  await append(page, "One.");
  await shown(page, ".notice.bad", "storage can't be used");
  await shown(page, "#key", "One.");
  await page.click("#open");
  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.evaluate("void setTimeout(() => document.getElementById('new').click())"),
  ]);
  await question.dismiss();
  expect(await savedText(page)).toMatch(/One\.$/);
});
