import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export interface Cost {
  readonly ms: number;
  /** Peak resident memory. */
  readonly mb: number;
}

export const CLI = resolve("dist/cli.cjs");
export const SCRATCH = mkdtempSync(join(tmpdir(), "dungeonkey-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

// Extra certificates triple Node's start-up, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const PEAK = scratch(
  "peak.cjs",
  'process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS)));',
);

export function scratch(name: string, content: string): string {
  writeFileSync(join(SCRATCH, name), content);
  return join(SCRATCH, name);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Runs a program to its end, and gives what it wrote to its fourth stream. */
export function execute(program: string, args: readonly string[]): string {
  const { status, stderr, output } = spawnSync(program, args, {
    cwd: SCRATCH,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    maxBuffer: 2 ** 28,
  });
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed: ${stderr?.slice(0, 2000)}`);
  return output[3] ?? "";
}

/** The median cost of a whole process, from its start to its exit. */
export function dungeonkey(runs: number, ...args: string[]): Cost {
  const peaks: number[] = [];
  const times = Array.from({ length: runs }, () =>
    timed(() => peaks.push(Number(execute(process.execPath, ["-r", PEAK, CLI, ...args])))),
  );
  return { ms: median(times), mb: median(peaks) / 1024 };
}

/** Node's start-up, in milliseconds: the time to run an empty script. */
export function startUp(): number {
  const empty = scratch("empty.cjs", "");
  return timed(() => execute(process.execPath, [empty]));
}

/** The medians of two timings that take turns, so that a machine's moods touch both alike. */
export function inTurns(runs: number, first: () => number, second: () => number): [number, number] {
  const pairs = Array.from({ length: runs }, () => [first(), second()] as const);
  return [median(pairs.map(([time]) => time)), median(pairs.map(([, time]) => time))];
}
