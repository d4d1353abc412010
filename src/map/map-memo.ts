import { areUint8ArraysEqual } from "uint8array-extras";
import { Memo } from "../base/memo.js";
import { getOrInsert } from "../base/once.js";
import type { FontFile } from "../graphics/author-fonts/fonts-of.js";
import type { Plan } from "../plan/plan.js";
import type { ResultOf } from "./jobs.js";
import {
  drawAfresh,
  noting,
  spelledOut,
  stillHold,
  viewKey,
  type AskedPages,
  type MapSupply,
  type RecallMap,
} from "./supply.js";

interface KeptDrawing<Drawing> {
  drawing?: Drawing;
  readonly asked: AskedPages;
}

/** Keeps maps from one build to the next, for as long as their plans, views and fonts are the same. */
export class MapMemo implements MapSupply {
  #memo = new Memo();
  readonly #ids = new WeakMap<Plan, number | null>();
  #nextId = 0;
  #fonts: readonly FontFile[] = [];

  /** Forgets what the last build didn't use. */
  begin(fonts: readonly FontFile[]): void {
    const isKnown = ({ use, bytes }: FontFile, i: number): boolean =>
      use === this.#fonts[i]!.use && areUint8ArraysEqual(bytes, this.#fonts[i]!.bytes);
    if (fonts.length === this.#fonts.length && fonts.every(isKnown)) this.#memo.sweep();
    else this.#memo = new Memo();
    this.#fonts = fonts;
  }

  readonly recall: RecallMap = (job, plan, view) => {
    const id = getOrInsert(this.#ids, plan, () => this.#idOf(plan));
    if (id === null) return drawAfresh(job, plan, view);
    const kept = this.#memo.recall<KeptDrawing<ResultOf<typeof job>>>(
      job,
      `${id} ${viewKey(view)}`,
      () => ({ asked: new Map() }),
    );
    if (!stillHold(kept.asked, view)) {
      kept.drawing = undefined;
      kept.asked.clear();
    }
    return (kept.drawing ??= drawAfresh(job, plan, noting(view, kept.asked)));
  };

  #idOf(plan: Plan): number | null {
    const text = spelledOut(plan);
    return text === null ? null : this.#memo.recall("plans", text, () => this.#nextId++);
  }
}
