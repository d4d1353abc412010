/* Once the doors are placed, each band finds its ends, and becomes a polygon between them. */
import { boundsOf } from "../base/geometry/box.js";
import { subtract } from "../base/geometry/point.js";
import type { BandPlacement } from "../model/dungeon.js";
import { BandSite, seenIn } from "./band-site.js";
import { bandBetween, plainBand, widthOf } from "./furnish/bands.js";
import { traitsOf, type Furnishing } from "./furnish/item.js";
import { inRiver, lakeFor, settled } from "./furnish/rivers.js";
import type { Doorway } from "./furnish/space.js";
import type { LevelBuilder } from "./level-builder.js";

/** A room's items, with each band as a polygon in its place, and each waterfall in its river. */
export function joinBands(builder: LevelBuilder, room: number): Furnishing[] {
  const items = builder.items[room]!;
  if (!items.some(({ band }) => band)) return items;
  const river = items.find((item) => item.kind === "river" && endsHere(builder, room, item));
  const lake = river && lakeFor(items, river);
  const { upright } = builder.footprints[room]!;
  const laid = items.map((item) =>
    item.band
      ? lay(builder, room, item, item.band)
      : item === lake
        ? settled(item, items, upright)
        : item,
  );
  return laid.map((item, i) => (traitsOf(item).inStream ? inRiver(item, i, laid) : item));
}

/** Whether it comes in by the room's only river passage, and so ends in the room. */
function endsHere(builder: LevelBuilder, room: number, { band }: Furnishing): boolean {
  const isWet = ({ corridor }: Doorway): boolean =>
    builder.input.ends[corridor]!.start.corridor.river;
  const passages = new Set(
    seenIn(builder, room)
      .filter(isWet)
      .map(({ corridor }) => corridor),
  );
  return band?.kind === "band" && !band.ends && passages.size === 1;
}

function lay(
  builder: LevelBuilder,
  room: number,
  item: Furnishing,
  band: BandPlacement,
): Furnishing {
  const footprint = builder.footprints[room]!.upright;
  const site = new BandSite(builder, room, item, widthOf(footprint, item, band));
  const ends = band.kind === "band" ? site.endsOf(band.ends) : null;
  const openings = ends?.flatMap((end) => (end.inward && end.width) || []) ?? [];
  // A river that only passes through is as wide as its passages, and spreads a little in a cave.
  const isPassing = band.width === null && openings.length > 0;
  const width = isPassing ? Math.max(...openings) + (item.inCave ? 0.4 : 0) : site.width;
  const { outline, course, cover } = ends
    ? bandBetween(footprint, item, ends, width)
    : plainBand(footprint, item, band);
  const { x, y, ...size } = boundsOf(outline);
  return {
    ...item,
    size,
    polygon: outline.map((point) => subtract(point, { x, y })),
    placement: { kind: "points", points: [{ x, y }] },
    laid: { course, cover, width, through: site.through },
  };
}
