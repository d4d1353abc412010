import Flatbush from "flatbush";
import type { Box } from "./box.js";

/** A fixed set of things, to be looked up by where they lie. */
export class Finder<T> {
  readonly #items: readonly T[];
  readonly #index: Flatbush | null;

  constructor(items: readonly T[], boxOf: (item: T) => Box) {
    this.#items = items;
    this.#index = items.length > 0 ? new Flatbush(items.length) : null;
    for (const item of items) {
      const { x, y, width, height } = boxOf(item);
      this.#index!.add(x, y, x + width, y + height);
    }
    this.#index?.finish();
  }

  /** Any one whose box meets or touches this one, and which passes the test. */
  find({ x, y, width, height }: Box, test: (item: T) => boolean = () => true): T | undefined {
    const found = this.#index
      ?.search(x, y, x + width, y + height)
      .find((i) => test(this.#items[i]!));
    return found === undefined ? undefined : this.#items[found];
  }

  /** Those whose boxes meet or touch this one, in the order given. */
  near({ x, y, width, height }: Box): T[] {
    const found = this.#index?.search(x, y, x + width, y + height) ?? [];
    return found.sort((a, b) => a - b).map((i) => this.#items[i]!);
  }
}
