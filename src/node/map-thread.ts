/* The thread that `MapWorker` starts. */
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { Fonts } from "../graphics/fonts.js";
import { imagesIn } from "../graphics/writers/pictures.js";
import { drawAfresh, noting, pagesSeenFrom, type AskedPages } from "../map/supply.js";
import type { Plan } from "../plan/plan.js";
import { NODE_ASSETS } from "./host.js";
import { layOutAhead } from "./layout-ahead.js";
import { claim, DONE, type DrawnMap, type MapBatch, type MapThreadData } from "./map-orders.js";

const { results, layout } = workerData as MapThreadData;
const fonts = new Fonts(NODE_ASSETS);
const plans = new Map<number, Plan>();
/** Orders are taken from its end. */
let queue: (readonly [MapBatch, index: number])[] = [];

layOutAhead(layout);

parentPort!.on("message", (first: MapBatch) => {
  accept(first);
  for (let next; (next = queue.pop());) {
    fulfil(...next);
    for (let more; (more = receiveMessageOnPort(parentPort!));) accept(more.message as MapBatch);
  }
});

/** A book's pages can't go on without their maps, so those come before the levels' own files. */
function accept(batch: MapBatch): void {
  for (const [id, plan] of batch.plans) plans.set(id, plan);
  const orders = batch.orders.map((_, i) => [batch, i] as const).reverse();
  queue = batch.pages ? [...queue, ...orders] : [...orders, ...queue];
}

function fulfil({ orders, pages, states }: MapBatch, index: number): void {
  if (!claim(states, index)) return;
  const { number, job, plan, view, page } = orders[index]!;
  const asked: AskedPages = new Map();
  const whole = noting({ ...view, fonts, pageOf: pages && pagesSeenFrom(page!, pages) }, asked);
  try {
    const result = drawAfresh(job, plans.get(plan)!, whole);
    // Writers know a picture by identity, so a copy would be embedded again.
    if (typeof result === "object" && "items" in result && imagesIn(result.items).length > 0)
      return;
    results.postMessage({ number, result, asked } satisfies DrawnMap);
  } finally {
    Atomics.store(states, index, DONE);
    Atomics.notify(states, index);
  }
}
