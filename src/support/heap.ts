/** A binary heap that gives the item of least cost first. */
export class Heap<T> {
  readonly #items: T[] = [];
  readonly #costs: number[] = [];

  push(item: T, cost: number): void {
    const items = this.#items;
    const costs = this.#costs;
    let at = items.length;
    for (let parent = (at - 1) >> 1; at > 0 && costs[parent]! > cost; parent = (at - 1) >> 1) {
      items[at] = items[parent]!;
      costs[at] = costs[parent]!;
      at = parent;
    }
    items[at] = item;
    costs[at] = cost;
  }

  pop(): T | undefined {
    const items = this.#items;
    const costs = this.#costs;
    const first = items[0];
    const item = items.pop()!;
    const cost = costs.pop()!;
    if (items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && costs[child + 1]! < costs[child]!) child++;
      if (costs[child]! >= cost) break;
      items[at] = items[child]!;
      costs[at] = costs[child]!;
      at = child;
    }
    items[at] = item;
    costs[at] = cost;
    return first;
  }

  clear(): void {
    if (this.#items.length > 0) this.#items.length = this.#costs.length = 0;
  }
}
