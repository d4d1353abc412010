import type { Snapshot } from "../preview/snapshot.js";
import { Camera } from "./camera.js";
import { byId, render, showStatus } from "./render.js";

const view = byId("view") as HTMLSelectElement;
const theme = byId("theme") as HTMLSelectElement;
const camera = new Camera(byId("stage"), byId("sheet"));

/** What the reader has picked. It lives in the address, so a reload never falls back to the GM's view. */
const picks = new URLSearchParams(location.search);
let shown: Snapshot | undefined;
let chosen: string | undefined;
let requests = 0;

async function refresh(): Promise<void> {
  const request = ++requests;
  const response = await fetch(`snapshot.json?${picks}`).catch(() => null);
  const next = response?.ok ? ((await response.json()) as Snapshot) : null;
  if (request !== requests) return;
  if (!next) return showStatus(response ? await response.text() : "The preview has stopped.");
  view.value = picks.get("view") ?? "gm";
  theme.value = next.theme;
  byId("pdf").hidden = view.value === "player";
  byId("pdf").setAttribute("href", `book.pdf?theme=${next.theme}`);
  render(next, shown);
  shown = next;
  camera.show(next.map);
  markChosen();
}

function pick(name: string, value: string): Promise<void> {
  picks.set(name, value);
  history.replaceState(null, "", `?${picks}`);
  return refresh();
}

function partOf(pane: string, entry: string): HTMLElement | null {
  return byId(pane).querySelector(`:is(section, .area)[data-entry="${CSS.escape(entry)}"]`);
}

function markChosen(): void {
  for (const part of document.querySelectorAll<HTMLElement>("section[data-entry], .area")) {
    part.classList.toggle("chosen", part.dataset.entry === chosen);
  }
}

/** Shows an entry in the key, and its room on the map. */
async function choose(entry: string, scrollKey: boolean): Promise<void> {
  chosen = entry;
  markChosen();
  const section = partOf("key", entry);
  if (scrollKey) section?.scrollIntoView({ block: "start" });
  const level = section?.dataset.level;
  if (level !== shown?.map?.level && shown?.levels.some(({ id }) => id === level))
    await pick("level", level!);
  const area = partOf("sheet", entry);
  if (area) camera.reveal(area);
}

function entryAt(event: Event): HTMLElement | null {
  return (event.target as Element).closest<HTMLElement>("[data-entry]");
}

function chooseRoom(event: Event): void {
  const entry = entryAt(event)?.dataset.entry;
  if (entry) void choose(entry, true);
}

byId("sheet").addEventListener("click", (event) => camera.dragged || chooseRoom(event));
byId("sheet").addEventListener(
  "keydown",
  (event) => ["Enter", " "].includes(event.key) && chooseRoom(event),
);
byId("sheet").addEventListener("focusin", (event) => camera.reveal(event.target as Element));
byId("key").addEventListener("click", (event) => {
  const part = entryAt(event);
  if ((event.target as Element).closest('a[href="#"]')) event.preventDefault();
  if (part) void choose(part.dataset.entry!, part.tagName === "A");
});
byId("levels").addEventListener("click", (event) => {
  const { level } = (event.target as HTMLElement).dataset;
  if (level) void pick("level", level);
});
byId("levels").addEventListener("keydown", (event) => {
  const tab = event.target as HTMLElement;
  const next =
    event.key === "ArrowRight"
      ? tab.nextElementSibling
      : event.key === "ArrowLeft" && tab.previousElementSibling;
  if (next instanceof HTMLElement) next.click();
});
view.addEventListener("change", () => void pick("view", view.value));
theme.addEventListener("change", () => void pick("theme", theme.value));
byId("zoom-in").addEventListener("click", () => camera.zoom(1));
byId("zoom-out").addEventListener("click", () => camera.zoom(-1));
byId("zoom-fit").addEventListener("click", () => camera.fit());

const saves = new EventSource("events");
saves.addEventListener("message", () => void refresh());
saves.addEventListener("error", () => showStatus("The preview has stopped."));
