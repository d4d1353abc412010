import { overlaps, type Box } from "./box.js";

/** The side of the finest cells. Each coarser tier's is four times that of the last. */
const FINEST = 16;

interface Tier<T> {
  readonly side: number;
  readonly cells: Map<number, T[]>;
  readonly items: Set<T>;
}

/**
 * Finds items by their boxes, while they come and go. An item is filed by its corner, in the finest
 * tier whose cells are as large as it is, so a vast one costs no more than a small one.
 */
export class BoxIndex<T extends { readonly box: Box }> {
  readonly #tiers: Tier<T>[] = [];

  /** Its box must not change until it is removed. */
  add(item: T): void {
    const tier = this.#tierOf(item.box);
    const key = cornerKey(item.box, tier.side);
    const cell = tier.cells.get(key);
    if (cell) cell.push(item);
    else tier.cells.set(key, [item]);
    tier.items.add(item);
  }

  remove(item: T): void {
    const tier = this.#tierOf(item.box);
    if (!tier.items.delete(item)) return;
    const cell = tier.cells.get(cornerKey(item.box, tier.side))!;
    cell.splice(cell.indexOf(item), 1);
  }

  /** The first item that overlaps the box and passes the test. */
  find(box: Box, test: (item: T) => boolean = () => true): T | undefined {
    for (const { side, cells, items } of this.#tiers) {
      if (items.size === 0) continue;
      const west = Math.floor(box.x / side) - 1;
      const north = Math.floor(box.y / side) - 1;
      const east = Math.floor((box.x + box.width) / side);
      const south = Math.floor((box.y + box.height) / side);
      if ((east - west + 1) * (south - north + 1) > items.size) {
        for (const item of items) if (overlaps(item.box, box) && test(item)) return item;
        continue;
      }
      for (let row = north; row <= south; row++) {
        for (let column = west; column <= east; column++) {
          const cell = cells.get(keyOf(column, row));
          if (!cell) continue;
          for (const item of cell) if (overlaps(item.box, box) && test(item)) return item;
        }
      }
    }
    return undefined;
  }

  /** Every item that overlaps the box. */
  within(box: Box): T[] {
    const found: T[] = [];
    this.find(box, (item) => found.push(item) < 0);
    return found;
  }

  #tierOf({ width, height }: Box): Tier<T> {
    for (let i = 0, side = FINEST; ; i++, side *= 4) {
      const tier = (this.#tiers[i] ??= { side, cells: new Map(), items: new Set() });
      if (!(width > side || height > side)) return tier;
    }
  }
}

function cornerKey({ x, y }: Box, side: number): number {
  return keyOf(Math.floor(x / side), Math.floor(y / side));
}

/** Cells that lie far apart may share a key, which only costs a test. */
function keyOf(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff);
}
