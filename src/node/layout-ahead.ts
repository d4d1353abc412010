/*
 * Has the second thread lay out a large dungeon from its skeleton, while this one reads the prose.
 * Each result comes with its key in the memo, which holds all that it depends on. So where the
 * skeleton misleads, time is lost and nothing else.
 */
import { MessageChannel, receiveMessageOnPort, type MessagePort } from "node:worker_threads";
import type { SourceFile } from "../base/diagnostics/span.js";
import { Memo } from "../base/memo.js";
import { Folder } from "../host/folder.js";
import { layOut } from "../layout/lay-out.js";
import { resolveDungeon } from "../model/resolve.js";
import type { IncludedFile } from "../syntax/include.js";
import { parseDocument } from "../syntax/parse.js";
import { skeletonOf } from "../syntax/skeleton.js";
import { PATIENCE, type LayoutOrder } from "./map-orders.js";

/** The thread sends null when it has no more. */
type LayoutResult = { readonly key: string; readonly value: unknown } | null;

const [SENT, UNWANTED] = [0, 1];
/** The layout's costly steps, whose results are plain data. */
const TOPICS: readonly string[] = ["arrangement", "finished"];

/** Takes the other thread's results, for as long as they are those that it asks for. */
export class LayoutAhead extends Memo {
  override readonly laysOutAhead = true;
  readonly order: LayoutOrder;
  readonly #port: MessagePort;
  #taken = 0;

  constructor(main: SourceFile, included: readonly IncludedFile[]) {
    super();
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    const signals = new Int32Array(new SharedArrayBuffer(8));
    this.order = { main, included, results: port2, signals };
  }

  override recall<T>(topic: string, key: string, compute: () => T): T {
    if (!TOPICS.includes(topic)) return super.recall(topic, key, compute);
    return super.recall(topic, key, () => (this.#take(topic + key) as T | undefined) ?? compute());
  }

  #take(key: string): unknown {
    const { signals } = this.order;
    if (Atomics.load(signals, UNWANTED)) return undefined;
    Atomics.wait(signals, SENT, this.#taken++, PATIENCE);
    const result = receiveMessageOnPort(this.#port)?.message as LayoutResult | undefined;
    if (result?.key === key) return result.value;
    Atomics.store(signals, UNWANTED, 1);
    return undefined;
  }
}

/** The other thread's part. */
export function layOutAhead({ main, included, results, signals }: LayoutOrder): void {
  const send = (result: LayoutResult): void => {
    results.postMessage(result);
    Atomics.add(signals, SENT, 1);
    Atomics.notify(signals, SENT);
  };
  const memo = new (class extends Memo {
    override recall<T>(topic: string, key: string, compute: () => T): T {
      if (!TOPICS.includes(topic)) return super.recall(topic, key, compute);
      if (Atomics.load(signals, UNWANTED)) throw new Error("The layout is no longer wanted.");
      return super.recall(topic, key, () => {
        const value = compute();
        send({ key: topic + key, value });
        return value;
      });
    }
  })();
  try {
    const files = new Map(included.map(({ path, file }) => [path, skeletonOf(file)]));
    const folder = new Folder({ read: (path) => files.get(path), list: () => [...files.keys()] });
    const document = parseDocument({ ...main, text: skeletonOf(main) }, folder, [], memo);
    layOut(resolveDungeon(document, folder, []), [], memo);
  } catch {
    // The main thread goes on by itself, and meets any real fault there.
  }
  send(null);
}
