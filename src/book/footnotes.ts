import type { Block } from "../syntax/prose.js";

export interface Footnote {
  readonly number: number;
  readonly anchor: string;
  readonly prose: readonly Block[];
}

/**
 * Numbers notes as they are first cited. Each prints at the end of the passage that cites it first,
 * so that a room's notes stay with the room.
 */
export class Footnotes {
  readonly #texts: ReadonlyMap<string, readonly Block[]>;
  readonly #byId = new Map<string, Footnote>();
  readonly #byPassage = new Map<object, Footnote[]>();
  #current: Footnote[] = [];

  constructor(texts: ReadonlyMap<string, readonly Block[]>) {
    this.#texts = texts;
  }

  /** Starts a passage, or starts it again. The list of its notes grows as they are cited. */
  open(passage: object): readonly Footnote[] {
    this.#current = this.#byPassage.get(passage) ?? [];
    this.#byPassage.set(passage, this.#current);
    return this.#current;
  }

  /** Forgets the numbers given while parts were only being measured, out of order. */
  reset(): void {
    this.#byId.clear();
    this.#byPassage.clear();
  }

  cite(id: string): Footnote {
    let note = this.#byId.get(id);
    if (!note) {
      const number = this.#byId.size + 1;
      note = { number, anchor: `\nnote ${number}`, prose: this.#texts.get(id) ?? [] };
      this.#byId.set(id, note);
      this.#current.push(note);
    }
    return note;
  }
}
