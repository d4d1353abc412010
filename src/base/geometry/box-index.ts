import { append } from "../group.js";
import { overlaps, type Box } from "./box.js";

/** The side of the finest cells. Each coarser tier's is four times that of the last. */
const FINEST = 16;

interface IndexEntry<T> {
  readonly item: T;
  readonly box: Box;
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
  readonly serial: number;
}

interface IndexTier<T> {
  readonly side: number;
  readonly cells: Map<number, IndexEntry<T>[]>;
  readonly entries: Set<IndexEntry<T>>;
}

/**
 * Finds items by their boxes, while they come and go. An item is filed by its corner, in the finest
 * tier whose cells are as large as it is, so a vast one costs no more than a small one.
 */
export class BoxIndex<T> {
  readonly #tiers: IndexTier<T>[] = [];
  #serial = 0;

  constructor(
    items: Iterable<T>,
    private readonly boxOf: (item: T) => Box,
  ) {
    for (const item of items) this.add(item);
  }

  /** The item's box must not change until it is removed. */
  add(item: T): void {
    const box = this.boxOf(item);
    const { x: west, y: north } = box;
    const [east, south] = [west + box.width, north + box.height];
    const entry = { item, box, west, north, east, south, serial: this.#serial++ };
    const tier = this.#tierOf(box);
    append(tier.cells, cornerKey(box, tier.side), entry);
    tier.entries.add(entry);
  }

  remove(item: T): void {
    const box = this.boxOf(item);
    const tier = this.#tierOf(box);
    const cell = tier.cells.get(cornerKey(box, tier.side)) ?? [];
    const at = cell.findIndex((entry) => entry.item === item);
    if (at >= 0) tier.entries.delete(cell.splice(at, 1)[0]!);
  }

  /** Returns some item that overlaps the box and passes the test. */
  find(box: Box, test: (item: T) => boolean = () => true): T | undefined {
    return this.#scan(box, (entry) => overlaps(entry.box, box) && test(entry.item));
  }

  /** Returns every item that overlaps the box. */
  within(box: Box): T[] {
    const found: T[] = [];
    this.find(box, (item) => found.push(item) < 0);
    return found;
  }

  /** Returns some item that overlaps or touches the box, and passes the test. */
  findNear(box: Box, test: (item: T) => boolean = () => true): T | undefined {
    return this.#scan(box, (entry) => test(entry.item));
  }

  /** Returns every item that overlaps or touches the box, in the order that they were added. */
  near(box: Box): T[] {
    const found: IndexEntry<T>[] = [];
    this.#scan(box, (entry) => found.push(entry) < 0);
    return found.sort((a, b) => a.serial - b.serial).map(({ item }) => item);
  }

  /** Tests the entries that overlap or touch the box, until one passes. */
  #scan(box: Box, test: (entry: IndexEntry<T>) => boolean): T | undefined {
    const { x: west, y: north } = box;
    const [east, south] = [west + box.width, north + box.height];
    for (const { side, cells, entries } of this.#tiers) {
      if (entries.size === 0) continue;
      const [left, right] = [Math.floor(west / side) - 1, Math.floor(east / side)];
      const [top, bottom] = [Math.floor(north / side) - 1, Math.floor(south / side)];
      if ((right - left + 1) * (bottom - top + 1) > entries.size) {
        for (const entry of entries)
          if (reaches(entry, west, north, east, south) && test(entry)) return entry.item;
        continue;
      }
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const cell = cells.get(keyOf(column, row));
          for (let i = 0; cell && i < cell.length; i++)
            if (reaches(cell[i]!, west, north, east, south) && test(cell[i]!)) return cell[i]!.item;
        }
      }
    }
    return undefined;
  }

  #tierOf({ width, height }: Box): IndexTier<T> {
    for (let i = 0, side = FINEST; ; i++, side *= 4) {
      const tier = (this.#tiers[i] ??= { side, cells: new Map(), entries: new Set() });
      if (!(width > side || height > side)) return tier;
    }
  }
}

function reaches(
  entry: IndexEntry<unknown>,
  west: number,
  north: number,
  east: number,
  south: number,
): boolean {
  return entry.west <= east && west <= entry.east && entry.north <= south && north <= entry.south;
}

function cornerKey({ x, y }: Box, side: number): number {
  return keyOf(Math.floor(x / side), Math.floor(y / side));
}

/** Cells that lie far apart may share a key, which only costs a test. */
function keyOf(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff);
}
