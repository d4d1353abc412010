/* What passes between `MapWorker` and its thread. */
import type { MessagePort } from "node:worker_threads";
import type { MapJob, ResultOf } from "../map/jobs.js";
import type { AskedPages, MapOrder } from "../map/supply.js";
import type { SheetView } from "../map/view.js";
import type { Plan } from "../plan/plan.js";

export interface MapThreadData {
  readonly results: MessagePort;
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

export const [OPEN, CLAIMED, DONE] = [0, 1, 2];

/** Whether this thread is the first to take the order. */
export function claim(states: Int32Array, index: number): boolean {
  return Atomics.compareExchange(states, index, OPEN, CLAIMED) === OPEN;
}
