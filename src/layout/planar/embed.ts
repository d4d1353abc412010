/*
 * This finds the order of the corridors round each room, such that none need cross, by the method
 * of Demoucron, Malgrange and Pertuiset. What is not yet embedded falls into fragments, each of
 * which must lie in one face. A path through a fragment is laid in such a face, and splits it.
 *
 * A fragment with only one face to go in comes first. Any choice for the others leads to a plan
 * with no crossing if there is one, so the sketch decides, starting where it is surest. Stated walls
 * rule some corners out. A fragment that fits no face gives up a corridor, which will have to cross.
 * Trees fit anywhere, and are hung on last.
 */
import { sum } from "../../base/sum.js";
import type { Dart, PlanarGraph, Vertex } from "./graph.js";
import { DartRings } from "./rings.js";

export interface Embedding {
  readonly rings: DartRings;
  /** These corridors are left out. Each is given by the dart that starts it. */
  readonly crossing: readonly Dart[];
  readonly steps: number;
}

/** A fragment in one face has a corner there for each dart by which it touches what is embedded. */
interface FaceChoice {
  readonly positions: ReadonlyMap<Dart, number>;
  readonly cost: number;
}

export function embed(graph: PlanarGraph, angles: readonly number[]): Embedding {
  const embedder = new PlanarEmbedder(graph, new DartRings(graph.vertices, angles));
  embedder.embedLoops();
  embedder.hangTrees();
  return embedder;
}

class PlanarEmbedder implements Embedding {
  readonly crossing: Dart[] = [];
  steps = 0;
  /** These darts lie on loops, or between them, and are not yet embedded. */
  readonly #left: Set<Dart>;
  readonly #trees: Dart[] = [];
  readonly #placed = new Set<Vertex>();

  constructor(
    graph: PlanarGraph,
    readonly rings: DartRings,
  ) {
    this.#left = new Set(graph.darts);
    for (const dart of graph.branches) {
      this.#take(dart);
      this.#trees.push(dart.twin, dart);
    }
  }

  embedLoops(): void {
    const [first] = this.#left;
    if (first) this.#placed.add(first.from);
    while (this.#left.size > 0) {
      const fragments = this.#fragments();
      const spanning = fragments.filter((it) => it.some(({ from }) => from !== it[0]!.from));
      if (spanning.length > 0) this.#embedSurest(spanning);
      else this.#startBlock(fragments[0]!);
    }
  }

  hangTrees(): void {
    const isFree = ({ wall }: Dart): number => Number(wall === null);
    for (const dart of this.#trees.sort((a, b) => isFree(a) - isFree(b))) this.#hang(dart);
  }

  /** Each fragment is given by its darts that leave embedded vertices. */
  #fragments(): Dart[][] {
    const seen = new Set<Dart | Vertex>();
    const fragments: Dart[][] = [];
    for (const first of this.#left) {
      if (seen.has(first) || !this.#placed.has(first.from)) continue;
      const [contacts, ahead] = [[first], [first]];
      for (const { twin } of ahead) {
        if (this.#placed.has(twin.from)) {
          if (twin !== first) contacts.push(twin);
          seen.add(twin);
        } else if (!seen.has(twin.from)) {
          seen.add(twin.from);
          ahead.push(...twin.from.darts.filter((it) => this.#left.has(it)));
        }
      }
      fragments.push(contacts);
    }
    this.steps += this.#left.size;
    return fragments;
  }

  #embedSurest(fragments: readonly Dart[][]): void {
    const faceOf = new Map<Dart, number>();
    this.rings.faces().forEach((face, i) => face.forEach((dart) => faceOf.set(dart, i)));
    this.steps += faceOf.size;
    let best: { contacts: Dart[]; choice: FaceChoice; regret: number } | undefined;
    for (const contacts of fragments) {
      const [choice, second] = this.#choicesFor(contacts, faceOf);
      if (!choice) return this.#giveUp(contacts, faceOf);
      const regret = (second?.cost ?? Infinity) - choice.cost;
      if (!best || regret > best.regret) best = { contacts, choice, regret };
      if (!second) break;
    }
    const { contacts, choice } = best!;
    const path = this.#pathFrom(contacts[0]!, (end) => end.from !== contacts[0]!.from);
    for (const dart of [path[0]!, path.at(-1)!.twin])
      this.rings.insert(dart, choice.positions.get(dart)!);
    this.#lay(path);
  }

  /** Returns the faces that all of the darts can enter, with the best first. */
  #choicesFor(contacts: readonly Dart[], faceOf: ReadonlyMap<Dart, number>): FaceChoice[] {
    const { rings } = this;
    const corners = contacts.map((dart) => {
      const admitted = rings.cornersFor(dart).filter((it) => rings.admits(dart, it.position));
      const ring = rings.of(dart.from);
      return new Map(admitted.reverse().map((it) => [faceOf.get(ring[it.position]!)!, it]));
    });
    this.steps += 8 * contacts.length;
    return [...corners[0]!.keys()]
      .filter((face) => corners.every((it) => it.has(face)))
      .map((face) => ({
        positions: new Map(contacts.map((dart, i) => [dart, corners[i]!.get(face)!.position])),
        cost: sum(corners.map((it) => it.get(face)!.cost)),
      }))
      .sort((a, b) => a.cost - b.cost);
  }

  #giveUp(contacts: readonly Dart[], faceOf: ReadonlyMap<Dart, number>): void {
    const isCause = (dart: Dart): boolean =>
      this.#choicesFor(
        contacts.filter((it) => it !== dart),
        faceOf,
      ).length > 0;
    const dart = contacts.findLast(isCause) ?? contacts.at(-1)!;
    this.#take(dart);
    this.crossing.push(dart.end === "start" ? dart : dart.twin);
  }

  /** A fragment that touches one vertex starts with a bridge from it, or with a loop back to it. */
  #startBlock([first, ...others]: readonly Dart[]): void {
    const position = this.#hang(first!);
    if (others.length === 0) {
      this.rings.insert(first!.twin, 0);
      return this.#lay([first!]);
    }
    const path = this.#pathFrom(first!, (end) => end !== first);
    const last = path.at(-1)!.twin;
    const beside = [position, (position + 1) % this.rings.of(last.from).length];
    const corner = this.rings
      .cornersFor(last)
      .find((it) => beside.includes(it.position) && this.rings.admits(last, it.position));
    if (corner) {
      this.rings.insert(last, corner.position);
      return this.#lay(path);
    }
    this.rings.insert(first!.twin, 0);
    this.#lay([first!]);
  }

  /** Puts the dart in its best corner, whatever the face, and returns where. */
  #hang(dart: Dart): number {
    const corners = this.rings.cornersFor(dart);
    const { position } = corners.find((it) => this.rings.admits(dart, it.position)) ?? corners[0]!;
    this.rings.insert(dart, position);
    this.steps += corners.length;
    return position;
  }

  /** Returns the shortest path through a fragment, to a contact that `isEnd` accepts. */
  #pathFrom(first: Dart, isEnd: (contact: Dart) => boolean): Dart[] {
    const entries = new Map<Vertex, Dart>();
    const ahead = [first];
    for (const dart of ahead) {
      const { from } = dart.twin;
      if (this.#placed.has(from) && isEnd(dart.twin)) {
        const path = [dart];
        while (path.at(-1) !== first) path.push(entries.get(path.at(-1)!.from)!);
        return path.reverse();
      }
      if (this.#placed.has(from) || entries.has(from)) continue;
      entries.set(from, dart);
      ahead.push(...from.darts.filter((it) => this.#left.has(it)));
    }
    return [];
  }

  /** The path's two outer darts are in their rings already. */
  #lay(path: readonly Dart[]): void {
    path.forEach((dart, i) => {
      this.#take(dart);
      this.#placed.add(dart.twin.from);
      if (i > 0) for (const it of [dart, path[i - 1]!.twin]) this.rings.insert(it, 0);
    });
  }

  #take(dart: Dart): void {
    this.#left.delete(dart);
    this.#left.delete(dart.twin);
  }
}
