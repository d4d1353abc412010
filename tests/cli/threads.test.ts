import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { generate } from "../../bench/generate.js";

const folder = mkdtempSync(join(tmpdir(), "dungeonkey-threads-"));
let builds = 0;
afterAll(() => rmSync(folder, { recursive: true }));

/** Builds as on a machine with so many cores, and counts what another thread sends. */
async function built(sources: Record<string, string>, cores: number, ...flags: string[]) {
  const name = `build-${builds++}`;
  const probe = `
    require("os").availableParallelism = () => ${cores};
    const threads = require("worker_threads");
    const { receiveMessageOnPort } = threads;
    const seen = { workers: 0, maps: 0, layouts: 0 };
    threads.receiveMessageOnPort = (port) => {
      const received = receiveMessageOnPort(port);
      if (received?.message) seen[received.message.key ? "layouts" : "maps"]++;
      return received;
    };
    process.on("worker", () => seen.workers++);
    process.on("exit", () => console.log(JSON.stringify(seen)));`;
  writeFileSync(join(folder, `${name}.cjs`), probe);
  for (const [file, text] of Object.entries(sources)) writeFileSync(join(folder, file), text);
  const args = ["-r", `./${name}.cjs`, resolve("dist/cli.cjs"), "build", "halls.md", "-o", name];
  const { stdout } = await promisify(execFile)(process.execPath, [...args, ...flags], {
    cwd: folder,
  });
  const files = readdirSync(join(folder, name)).map((file) =>
    readFileSync(join(folder, name, file)),
  );
  return { ...JSON.parse(stdout.trim().split("\n").at(-1)!), files };
}

const differing = (one: { files: Buffer[] }, two: { files: Buffer[] }) =>
  one.files.flatMap((bytes, i) => (bytes.equals(two.files[i]!) ? [] : i));

const LARGE = generate({ rooms: 250, creatures: true });

test("a large book has the same bytes on one core and on two", async () => {
  const sources = { "halls.md": "---\ninclude: [rooms-*.md]\n---\n", "rooms-1.md": LARGE };
  const [one, two] = [await built(sources, 1), await built(sources, 2)];
  expect([one.workers, two.workers]).toEqual([0, 1]);
  expect(two.maps).toBeGreaterThan(0);
  expect(two.layouts).toBeGreaterThan(2);
  expect(two.files.length).toBeGreaterThan(2);
  expect(differing(one, two)).toEqual([]);
}, 120_000);

test("so has one that the second thread misreads, since a heading is underlined", async () => {
  const sources = { "halls.md": LARGE.replace(/^## (Level 2.*)/m, "$1\n---") };
  const [one, two] = [
    await built(sources, 1, "--to", "json"),
    await built(sources, 2, "--to", "json"),
  ];
  expect(two.layouts).toBe(1);
  expect(differing(one, two)).toEqual([]);
}, 120_000);

test("a large build goes on alone where threads are forbidden", async () => {
  writeFileSync(join(folder, "alone.md"), LARGE);
  const sandbox = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const node = [sandbox, "--allow-fs-read=*", "--allow-fs-write=*", resolve("dist/cli.cjs")];
  const args = [...node, "build", "alone.md", "--to", "json"];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: folder });
  expect(stdout.trim()).toBe(join("out", "alone.json"));
}, 120_000);

test("a small build starts no thread", async () => {
  expect((await built({ "halls.md": generate({ rooms: 20 }) }, 2)).workers).toBe(0);
}, 60_000);
