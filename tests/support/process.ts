import { spawn } from "node:child_process";
import { onTestFinished, vi } from "vitest";
import { BIN } from "./cli.js";

/** Starts a command that runs until the test ends. */
export function start(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  onTestFinished(() => void child.kill());
  const printed = { out: "", err: "" };
  child.stdout.on("data", (data) => (printed.out += data));
  child.stderr.on("data", (data) => (printed.err += data));
  return printed;
}

/** Retries an assertion until it holds. The limit only guards against a hang. */
export function eventually<T>(attempt: () => T | Promise<T>) {
  return vi.waitFor(attempt, { timeout: 60_000, interval: 25 });
}

export async function startPreview(cwd: string, file: string) {
  const printed = start(cwd, "preview", file, "--port", "0");
  return eventually(() => new URL(printed.out.trim()));
}
