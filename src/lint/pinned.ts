import type { Layout, PlacedRoom } from "../layout/layout.js";
import type { Room } from "../model/dungeon.js";

/** Where a room lies, if the author put it there. The compiler's own choices are no faults. */
export function pinnedPlace(room: Room, layout: Layout): PlacedRoom | undefined {
  return room.site.kind === "shapes" && room.site.at ? layout.rooms.get(room.id) : undefined;
}
