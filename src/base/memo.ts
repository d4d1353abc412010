interface MemoEntry {
  value: unknown;
  /** The last run that asked for it. */
  run: number;
  /** What was recalled in computing it. They stay while it does, for when it must be made again. */
  readonly parts: MemoEntry[];
}

/**
 * Remembers results from one run to the next, for callers that compile the same dungeon again and
 * again. Whatever a run didn't ask for is forgotten at `sweep`, so memory stays flat.
 */
export class Memo {
  /** Another thread is making its layouts, so other work should come first. */
  readonly laysOutAhead: boolean = false;
  readonly #topics = new Map<string, Map<string, MemoEntry>>();
  #run = 0;
  #computing: MemoEntry | undefined;

  /** `key` must hold everything that `compute` reads; a `topic` has one type of result. */
  recall<T>(topic: string, key: string, compute: () => T): T {
    let known = this.#topics.get(topic);
    if (!known) this.#topics.set(topic, (known = new Map()));
    let entry = known.get(key);
    if (entry) this.#keep(entry);
    else known.set(detached(key), (entry = this.#make(compute)));
    this.#computing?.parts.push(entry);
    return entry.value as T;
  }

  sweep(): void {
    for (const [topic, known] of this.#topics) {
      known.forEach(({ run }, key) => run === this.#run || known.delete(key));
      if (known.size === 0) this.#topics.delete(topic);
    }
    this.#run++;
  }

  #keep(entry: MemoEntry): void {
    entry.run = this.#run;
    for (const part of entry.parts) this.#keep(part);
  }

  #make(compute: () => unknown): MemoEntry {
    const outer = this.#computing;
    const entry: MemoEntry = { value: undefined, run: this.#run, parts: [] };
    this.#computing = entry;
    try {
      entry.value = compute();
    } finally {
      this.#computing = outer;
    }
    return entry;
  }
}

/** A slice keeps its whole file alive, and so would anything remembered from it. This copy doesn't. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
