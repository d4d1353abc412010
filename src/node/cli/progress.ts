import type { OutputStream } from "./shell.js";

/** In milliseconds: how long a build runs before the bar shows, and how often it is redrawn. */
const PATIENCE = 1000;
const INTERVAL = 80;
const WIDTH = 24;
const CLEAR_LINE = "\r\u001b[K";

export interface ProgressBar {
  readonly update: (step: string, done: number, total: number) => void;
  readonly clear: () => void;
}

/** A bar that shows only on a terminal, and only once the work has proved slow. */
export function progressBar(
  stream: OutputStream,
  now: () => number = () => Date.now(),
): ProgressBar {
  let due = now() + PATIENCE;
  let shown = false;
  return {
    update(step, done, total) {
      if (!stream.isTerminal || now() < due) return;
      due = now() + INTERVAL;
      shown = true;
      const filled = Math.round(WIDTH * Math.min(1, done / Math.max(1, total)));
      stream.write(
        `${CLEAR_LINE}${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${step} ${done}/${total}`,
      );
    },
    clear() {
      if (shown) stream.write(CLEAR_LINE);
      shown = false;
    },
  };
}
