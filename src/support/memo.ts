/**
 * Remembers results from one run to the next, for callers that compile the same dungeon again and
 * again. Whatever a run didn't ask for is forgotten at `sweep`, so memory stays flat.
 */
export class Memo {
  #current = new Map<string, Map<string, unknown>>();
  #previous = new Map<string, Map<string, unknown>>();

  /** `key` must hold everything that `compute` reads; a `topic` has one type of result. */
  recall<T>(topic: string, key: string, compute: () => T): T {
    let known = this.#current.get(topic);
    if (!known) this.#current.set(topic, (known = new Map()));
    if (known.has(key)) return known.get(key) as T;
    const earlier = this.#previous.get(topic);
    const value = earlier?.has(key) ? (earlier.get(key) as T) : compute();
    known.set(key, value);
    return value;
  }

  sweep(): void {
    this.#previous = this.#current;
    this.#current = new Map();
  }
}

/** A slice keeps its whole file alive, and so would anything remembered from it. This copy doesn't. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
