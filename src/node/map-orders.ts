/* What passes between `MapWorker` and its thread. */
import type { MessagePort } from "node:worker_threads";
import type { SourceFile } from "../base/diagnostics/span.js";
import type { MapJob, ResultOf } from "../map/jobs.js";
import type { AskedPages, MapOrder } from "../map/supply.js";
import type { SheetView } from "../map/view.js";
import type { Plan } from "../plan/plan.js";
import type { IncludedFile } from "../syntax/include.js";

export interface MapThreadData {
  readonly results: MessagePort;
  /** The thread does this before any map. */
  readonly layout: LayoutOrder;
}

export interface LayoutOrder {
  readonly main: SourceFile;
  readonly included: readonly IncludedFile[];
  readonly results: MessagePort;
  /** In memory that both threads share: how many results were sent, and whether more are wanted. */
  readonly signals: Int32Array;
}

export interface MapBatch {
  /** Those that weren't sent before, by their ids. */
  readonly plans: ReadonlyMap<number, Plan>;
  readonly orders: readonly (Pick<MapOrder, "job" | "page"> & {
    /** They count up through all the batches. */
    readonly number: number;
    readonly plan: number;
    readonly view: Omit<SheetView, "fonts">;
  })[];
  readonly pages?: ReadonlyMap<string, number>;
  /** One for each order, in memory that both threads share. */
  readonly states: Int32Array;
}

export interface DrawnMap {
  readonly number: number;
  readonly result: ResultOf<MapJob>;
  readonly asked: AskedPages;
}

/** In milliseconds. A thread that ran out of memory never finishes what it began. */
export const PATIENCE = 10_000;

export const [OPEN, CLAIMED, DONE] = [0, 1, 2];

/** Whether this thread is the first to take the order. */
export function claim(states: Int32Array, index: number): boolean {
  return Atomics.compareExchange(states, index, OPEN, CLAIMED) === OPEN;
}
