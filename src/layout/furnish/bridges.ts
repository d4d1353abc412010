/* A bridge with no size or place reaches from bank to bank. Every box here is from the room's origin. */
import { boxAround, cornersOf, grow, holds, overlaps, type Box } from "../../base/geometry/box.js";
import { acrossOf, axisOf, extentOf, pointOn, stripOn } from "../../base/geometry/compass.js";
import { lengthOf, stationsOn } from "../../base/geometry/line.js";
import { contains, moveRegion, type Region } from "../../base/geometry/region.js";
import { tidy } from "../../base/units.js";
import { offsetsNear } from "../shapes/opening-ranges.js";
import { raycast } from "../shapes/walls.js";
import { traitsOf, type Furnishing } from "./item.js";
import { firstOnFloor } from "./patterns.js";
import { isOnFloor, type FloorSpace } from "./space.js";

const LANES_TRIED = 9;

/** Longer than it is wide, so that its box tells which way it runs. */
const SHORTEST = 2;

/** What a bridge may cross: a chasm, or water that has banks. */
export function isGap(item: Furnishing): boolean {
  const { surface } = traitsOf(item);
  return (surface === "liquid" || surface === "gap") && item.placement.kind !== "flood";
}

/** Shares the bridges out among the gaps, and spaces evenly those that cross the same one. */
export function placeBridges(
  space: FloorSpace,
  items: readonly Furnishing[],
  placed: (Box[] | null)[],
): void {
  // A river with no ends of its own may lie in a lake that the author drew, so it comes last.
  const isLoose = (i: number): number =>
    Number(items[i]!.band?.kind === "band" && !items[i]!.band.ends);
  const gaps = items
    .flatMap((item, i) => (isGap(item) ? [i] : []))
    .sort((a, b) => isLoose(a) - isLoose(b));
  const bridges = items.flatMap((item, i) =>
    item.spans && !placed[i]
      ? Array<number>("count" in item.placement ? item.placement.count : 1).fill(i)
      : [],
  );
  // A secret bridge comes after the open ones, and must not lie on them, nor any on a waterfall or a boat.
  const built = items.flatMap(
    (item, i) =>
      ((item.spans || traitsOf(item).inStream || traitsOf(item).inWater) && placed[i]) || [],
  );
  bridges.forEach((bridge, n) => {
    const gap = gaps[n % gaps.length]!;
    const fellows = Math.ceil((bridges.length - (n % gaps.length)) / gaps.length);
    const share = (Math.floor(n / gaps.length) + 0.5) / fellows;
    const box = placed[gap]![0]!;
    placed[bridge] = [
      ...(placed[bridge] ?? []),
      overBand(space, items[bridge]!, items[gap]!, box, share, built) ??
        span(space, items[bridge]!, items[gap]!, box, share, built),
    ];
  });
}

/** A band may bend, so each place on its course is weighed, by the deck's length above all. */
function overBand(
  space: FloorSpace,
  { facing }: Furnishing,
  { polygon, laid }: Furnishing,
  box: Box,
  share: number,
  built: readonly Box[],
): Box | undefined {
  if (!laid || !polygon) return undefined;
  const banks = moveRegion([polygon], box);
  const length = lengthOf(laid.course);
  const decks = stationsOn(laid.course, Math.max(0.5, length / 40)).map((station) => {
    const { ahead, along } = station;
    const axis = facing ? axisOf(facing) : Math.abs(ahead.x) > Math.abs(ahead.y) ? "y" : "x";
    const lane = Math.floor(station[axis === "x" ? "y" : "x"]);
    const isWet = (at: number): boolean =>
      [0.1, 0.9].some((side) => contains(banks, pointOn(axis, at, lane + side)));
    const [from, to] = [-1, 1].map((way) => {
      const step = Math.max(0.25, laid.width / 16);
      let at = Math.round(station[axis] * 4) / 4;
      for (let n = 0; n < 64 && isWet(at); n++) at += way * step;
      return at + way * 0.25;
    });
    const spare = Math.max(0, SHORTEST - (to! - from!)) / 2;
    const deck = stripOn(axis, tidy(from! - spare, 2), tidy(to! + spare, 2), lane, 1);
    const isClear = !space.blocksDoor(deck) && !built.some((it) => overlaps(grow(it, 0.4), deck));
    const isSound = isClear && isOnFloor(space.footprint, deck);
    // A cave can bulge round a deck, but not beyond its box.
    const flaws = Number(!isSound) + Number(!holds(space.footprint.box, deck));
    const cost = to! - from! + 0.4 * Math.abs(along - share * length) + flaws * (length + 9);
    return { deck, cost };
  });
  const [best] = decks.sort((a, b) => a.cost - b.cost);
  if (!best || holds(space.footprint.box, best.deck)) return best?.deck;
  // Where the band leaves no bank anywhere, the deck is drawn in from the wall.
  return firstOnFloor(space.footprint, best.deck, boxAround(space.middle, best.deck)) ?? best.deck;
}

/** The short way over, `share` of the way along the gap, or as near to that as is all floor. */
function span(
  space: FloorSpace,
  { facing }: Furnishing,
  { polygon }: Furnishing,
  box: Box,
  share: number,
  built: readonly Box[],
): Box {
  const short = box.width === box.height ? null : box.width < box.height ? "east" : "south";
  const heading = facing ?? short ?? space.doorways[0]?.wall ?? "east";
  const [axis, across] = [axisOf(heading), acrossOf(heading)];
  const banks: Region = polygon ? moveRegion([polygon], box) : [cornersOf(box)];
  const deckAt = (lane: number): Box => {
    const [from, to] = [
      raycast(banks, axis === "x" ? "west" : "north", lane + 0.5) ?? box[axis],
      raycast(banks, axis === "x" ? "east" : "south", lane + 0.5) ??
        box[axis] + extentOf(box, axis),
    ];
    const spare = Math.max(0, SHORTEST - (to - from)) / 2;
    return stripOn(axis, tidy(from - spare, 2), tidy(to + spare, 2), lane, 1);
  };
  const [least, length] = [box[across], extentOf(box, across)];
  const range = { min: least, max: least + Math.max(0, length - 1) };
  const decks = offsetsNear(Math.ceil(least + share * length - 1), range, LANES_TRIED).map(deckAt);
  const sound = decks.filter((deck) => isOnFloor(space.footprint, deck));
  return sound.find((deck) => !built.some((it) => overlaps(it, deck))) ?? sound[0] ?? decks[0]!;
}
