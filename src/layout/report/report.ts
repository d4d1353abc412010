import type { Fault } from "../../diagnostics/fault.js";
import { samePoint, times, type Point } from "../../geometry/point.js";
import type { Scale } from "../../support/units.js";
import type { Clash } from "../clash.js";
import type { Finished } from "../finish.js";
import type { Storey } from "../storey.js";
import { corridorFault } from "./corridors.js";
import { openingFault } from "./openings.js";
import { roomFault, strayFault } from "./rooms.js";
import { Witness } from "./witness.js";

/** A level's clashes as faults, but for those that only follow from another fault. */
export function report(storey: Storey, finished: Finished, scale: Scale): Fault[] {
  const { clashes } = storey.arrangement;
  if (clashes.length === 0 && finished.strays.length === 0) return [];
  const witness = new Witness(storey, scale);
  const empty = new Set(clashes.flatMap((it) => (it.kind === "no-floor" ? [it.room] : [])));
  const overlapping = new Set(
    clashes.flatMap((it) => (it.kind === "overlap" ? [it.room, it.other] : [])),
  );
  const repeats = repeatedMisses(witness);

  const follows = (clash: Clash): boolean => {
    const involved = witness.roomsOf(clash);
    if (clash.kind === "no-floor") return false;
    if (involved.some((room) => empty.has(room))) return true;
    if (!dependsOnPlaces(clash)) return false;
    if (clash.kind !== "overlap" && involved.some((room) => overlapping.has(room))) return true;
    return clash.kind === "miss" && repeats(clash);
  };
  return [
    ...clashes.filter((clash) => !follows(clash)).map((clash) => faultOf(clash, witness)),
    ...finished.strays
      .filter(({ room }) => !empty.has(room))
      .map((stray) => strayFault(stray, witness)),
  ];
}

function faultOf(clash: Clash, witness: Witness): Fault {
  switch (clash.kind) {
    case "no-floor":
    case "overlap":
      return roomFault(clash, witness);
    case "beyond-wall":
    case "crowded":
    case "same-place":
    case "no-wall":
      return openingFault(clash, witness);
    default:
      return corridorFault(clash, witness);
  }
}

function dependsOnPlaces({ kind }: Clash): boolean {
  return ["overlap", "miss", "through", "merge", "unrouted"].includes(kind);
}

/** One misplaced room makes each of its corridors miss by the same amount. */
function repeatedMisses(witness: Witness): (miss: Clash & { kind: "miss" }) => boolean {
  const displacements = new Map<number, Point>();
  return (miss) => {
    const moves = witness
      .roomsOf(miss)
      .map((room, i) => ({ room, by: times(miss.by, i ? 1 : -1) }));
    const known = moves.some(({ room, by }) => {
      const earlier = displacements.get(room);
      return earlier !== undefined && samePoint(earlier, by);
    });
    if (!known) for (const { room, by } of moves) displacements.set(room, by);
    return known;
  };
}
