import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { rooms } from "../support/dungeon.js";
import { png } from "../support/images.js";
import { eventually, start } from "../support/process.js";

async function watching(files: Record<string, string | Uint8Array>, to: string) {
  const folder = workspace(files);
  const printed = start(folder.cwd, "build", "a.md", "--to", to, "--watch");
  await eventually(() => expect(printed.err).toContain("Watching"));
  return { ...folder, printed };
}

test("it follows includes, new files under a glob, and saves by renaming", async () => {
  const main = `---\ninclude: rooms/*.md\n---\n${rooms("room")}`;
  const { cwd, write, read, printed } = await watching(
    { "a.md": main, "rooms/2.md": "### 2. Vault\nGold." },
    "json",
  );
  const shows = (name: string) => eventually(() => expect(read("out/a.json")).toContain(name));
  write("rooms/2.md", "### 2. Crypt\nBones.");
  await shows("Crypt");
  write("rooms/3.md", "### 3. Well\nWater.");
  await shows("Well");
  for (const name of ["Porch", "Gate"]) {
    write("a.md~", main.replace("Place", name));
    renameSync(join(cwd, "a.md~"), join(cwd, "a.md"));
    await shows(name);
  }

  write("a.md", rooms("dor north"));
  await eventually(() => expect(printed.err).toContain("unknown-word"));
  rmSync(join(cwd, "a.md"));
  await eventually(() => expect(printed.err).toContain("Can't read a.md: there is no such file."));
  await shows("Gate");
  write("a.md", main.replace("Place", "Hall"));
  await shows("Hall");
});

test("it follows an image, even one whose folder isn't there yet", async () => {
  const source = `## Level 1\n\`\`\`map\nimage "art/map.png" grid 10px\n\`\`\`\n${rooms("spot at 50px,50px")}`;
  const { write, read } = await watching({ "a.md": source }, "svg");
  for (const picture of [png(100, 100), png(200, 100)]) {
    write("art/map.png", picture);
    await eventually(() => expect(read("out/a-level-1.svg")).toContain(picture.toString("base64")));
  }
});
