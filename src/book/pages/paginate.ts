import { fillPage, heightOf, tryPage, type Filled, type MapNeeds } from "./fill.js";
import { HARM, type Strip } from "./strip.js";

/** A page that is less full than this takes rooms from the one before. */
const SPARSE = 0.7;

export function paginate(strip: Strip, maps: MapNeeds): Filled[] {
  const pages: Filled[] = [];
  for (let from = 0; from < strip.length; from = pages.at(-1)!.to) {
    const page = fillPage(strip, from, maps);
    const evened = pages.length > 0 ? evenOut(pages.at(-1)!, page, strip, maps) : null;
    if (evened) pages.splice(-1, 1, ...evened);
    else pages.push(page);
  }
  return pages;
}

/** Shares the rooms of a full page and a sparse one, where their maps can grow into what is left. */
function evenOut(
  full: Filled,
  sparse: Filled,
  strip: Strip,
  maps: MapNeeds,
): [Filled, Filled] | null {
  const room = strip.format.body.height;
  if (!sparse.slot || heightOf(sparse) > SPARSE * room || strip.forced.has(sparse.from))
    return null;
  const canGrow =
    full.slot !== null || strip.parts.slice(full.from, full.to).some(({ shows }) => shows);
  if (!canGrow) return null;
  let best: [Filled, Filled] | null = null;
  let emptiest = heightOf(sparse);
  for (let split = full.to - 1; split > full.from && !strip.forced.has(split); split--) {
    if (strip.harms[split] !== HARM.none || !strip.parts[split]!.entry) continue;
    const first = tryPage(strip, full.from, split, maps, { room });
    const second = tryPage(strip, split, sparse.to, maps, { room });
    if (!first || !second || Math.min(heightOf(first), heightOf(second)) <= emptiest) break;
    [best, emptiest] = [[first, second], Math.min(heightOf(first), heightOf(second))];
  }
  return best;
}
