import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { generate } from "../../bench/generate.js";

const folder = mkdtempSync(join(tmpdir(), "dungeonkey-threads-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Builds as on a machine with so many cores, and counts the maps that another thread sends. */
async function built(rooms: number, cores: number) {
  const name = `${rooms}-on-${cores}`;
  const probe = `
    require("os").availableParallelism = () => ${cores};
    const threads = require("worker_threads");
    const { receiveMessageOnPort } = threads;
    const seen = { workers: 0, maps: 0 };
    threads.receiveMessageOnPort = (port) => {
      const received = receiveMessageOnPort(port);
      if (received) seen.maps++;
      return received;
    };
    process.on("worker", () => seen.workers++);
    process.on("exit", () => console.log(JSON.stringify(seen)));`;
  writeFileSync(join(folder, `${name}.cjs`), probe);
  writeFileSync(join(folder, "halls.md"), generate({ rooms, creatures: true }));
  const args = ["-r", `./${name}.cjs`, resolve("dist/cli.cjs"), "build", "halls.md", "-o", name];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: folder });
  const files = readdirSync(join(folder, name)).map((file) =>
    readFileSync(join(folder, name, file)),
  );
  return { ...JSON.parse(stdout.trim().split("\n").at(-1)!), files };
}

test("a large book has the same bytes on one core and on two", async () => {
  const [one, two] = [await built(250, 1), await built(250, 2)];
  expect([one.workers, two.workers]).toEqual([0, 1]);
  expect(two.maps).toBeGreaterThan(0);
  expect(two.files.length).toBeGreaterThan(2);
  expect(two.files.filter((bytes: Buffer, i: number) => !bytes.equals(one.files[i]))).toEqual([]);
}, 120_000);

test("a small build starts no thread", async () => {
  expect((await built(20, 2)).workers).toBe(0);
}, 60_000);
