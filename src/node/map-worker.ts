/*
 * Has a second thread draw a large book's maps ahead of its pages. Whichever thread comes to a map
 * first draws it, and both make the same bytes of it.
 */
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { getOrInsert } from "../base/once.js";
import type { FontFile } from "../graphics/author-fonts/fonts-of.js";
import type { MapJob, ResultOf } from "../map/jobs.js";
import { drawAfresh, stillHold, viewKey, type MapSupply, type RecallMap } from "../map/supply.js";
import type { SheetView } from "../map/view.js";
import type { Plan } from "../plan/plan.js";
import {
  claim,
  CLAIMED,
  PATIENCE,
  type DrawnMap,
  type LayoutOrder,
  type MapBatch,
  type MapThreadData,
} from "./map-orders.js";

interface Ticket {
  readonly number: number;
  readonly states: Int32Array;
  readonly index: number;
}

export class MapWorker implements MapSupply {
  readonly #worker: Worker;
  #hasOwnFonts = false;
  readonly #channel = new MessageChannel();
  readonly #plans = new Map<Plan, number>();
  readonly #tickets = new Map<string, Ticket>();
  #ordered = 0;
  readonly #arrived = new Map<number, DrawnMap>();

  constructor(layout: LayoutOrder) {
    const workerData: MapThreadData = { results: this.#channel.port2, layout };
    const options = {
      workerData,
      transferList: [workerData.results, layout.results],
      execArgv: [],
    };
    this.#worker = new Worker(new URL("map-thread.cjs", import.meta.url), options);
    // Whatever it fails to do is done here, where a fault is reported as usual.
    this.#worker.on("error", () => {});
  }

  /** The other thread has only our own fonts. */
  begin(fonts: readonly FontFile[]): void {
    this.#hasOwnFonts = fonts.length > 0;
  }

  readonly order: MapSupply["order"] = (all, pages) => {
    const wanted = all.filter(({ plan }) => !plan.level.picture);
    if (this.#hasOwnFonts || wanted.length === 0) return;
    const plans = new Map<number, Plan>();
    const states = new Int32Array(new SharedArrayBuffer(4 * wanted.length));
    const orders = wanted.map(({ job, plan, view, page }, index) => {
      const id = getOrInsert(this.#plans, plan, () => {
        plans.set(this.#plans.size, plan);
        return this.#plans.size;
      });
      const number = this.#ordered++;
      this.#tickets.set(this.#keyOf(job, plan, view), { number, states, index });
      return { number, job, plan: id, view: { ...view, fonts: null, pageOf: undefined }, page };
    });
    this.#worker.postMessage({ plans, orders, pages, states } satisfies MapBatch);
  };

  readonly recall: RecallMap = (job, plan, view) => {
    const key = this.#keyOf(job, plan, view);
    const ticket = this.#tickets.get(key);
    this.#tickets.delete(key);
    const drawn = ticket && !claim(ticket.states, ticket.index) && this.#take(ticket);
    return drawn && stillHold(drawn.asked, view)
      ? (drawn.result as ResultOf<typeof job>)
      : drawAfresh(job, plan, view);
  };

  stop(): void {
    void this.#worker.terminate();
    this.#channel.port1.close();
  }

  #keyOf(job: MapJob, plan: Plan, view: SheetView): string {
    return `${job} ${this.#plans.get(plan)} ${viewKey(view)}`;
  }

  #take({ number, states, index }: Ticket): DrawnMap | undefined {
    Atomics.wait(states, index, CLAIMED, PATIENCE);
    for (
      let next;
      !this.#arrived.has(number) && (next = receiveMessageOnPort(this.#channel.port1));
    ) {
      const drawn = next.message as DrawnMap;
      this.#arrived.set(drawn.number, drawn);
    }
    const drawn = this.#arrived.get(number);
    this.#arrived.delete(number);
    return drawn;
  }
}
