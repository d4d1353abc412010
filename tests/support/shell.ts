import { Readable } from "node:stream";
import { run } from "../../src/cli/run.js";
import { painter } from "../../src/diagnostics/terminal.js";

/** Runs a command line inside this process. */
export async function runIn(cwd: string, args: string[], { terminal = false, input = "" } = {}) {
  const printed = { out: "", err: "" };
  const stream = (name: "out" | "err") => ({
    write: (text: string) => void (printed[name] += text),
    isTerminal: terminal,
    paint: painter(false),
  });
  const status = await run(args, {
    cwd,
    input: Object.assign(Readable.from([input]), { isTTY: terminal }),
    out: stream("out"),
    err: stream("err"),
    status: 0,
  });
  return { status, ...printed };
}
