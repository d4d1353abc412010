import { pluralOf } from "../../../grammar/everyday.js";
import { THINGS } from "../../../grammar/things.js";
import { commonArea } from "../../base/geometry/bars.js";
import type { Box } from "../../base/geometry/box.js";
import { BoxIndex } from "../../base/geometry/box-index.js";
import { sideTowards } from "../../layout/furnish/neighbours.js";
import { boxesInRoom } from "../../layout/turned.js";
import type { Room, Thing } from "../../model/dungeon.js";
import { describeRoom } from "../../model/names.js";
import { example, room } from "../examples.js";
import type { Rule, RuleReport } from "../rule.js";

/** Of the smaller symbol, which can't be made out when more of it is covered. */
const MOST_HIDDEN = 0.5;

type BoxesOf = (thing: Thing) => readonly Box[];

export const crowdedRoom: Rule = {
  severity: "hint",
  summary: "A room is too full for its furniture to stand as it was told.",
  explanation: `A thing with no free floor is drawn on top of another, and a seat with no place at its table stands
elsewhere. Each takes a whole square, so a table with four chairs needs three squares each way.`,
  faulty: [
    example(room("1. Closet", "room 10x5\nbarrel; crate; sack")),
    example(room("1. Snug", "room 30x5\ntable with 4 chairs")),
  ],
  sound: [example(room("1. Snug", "room 20x20\ntable with 4 chairs"))],

  *find({ dungeon, layout }) {
    for (const one of dungeon.rooms) {
      const frame = layout.rooms.get(one.id) ?? { origin: { x: 0, y: 0 } };
      const boxesOf: BoxesOf = ({ id }) => {
        const placed = layout.things.get(id);
        return placed ? boxesInRoom(frame, placed) : [];
      };
      const report = piledIn(one, boxesOf) ?? unseatedIn(one, boxesOf);
      if (report) yield report;
    }
  },
};

/** Whether the floor that it takes is its own. */
function isSolid({ kind, placement }: Thing): boolean {
  const { surface, covering, underfoot, partition, hung, area } = THINGS[kind];
  const shares = surface ?? covering ?? underfoot ?? partition ?? hung ?? area;
  return !shares && kind !== "light" && !(placement.kind === "group" && placement.on);
}

function piledIn(where: Room, boxesOf: BoxesOf): RuleReport | undefined {
  const solids = where.things.filter(isSolid);
  if (solids.length < 2) return undefined;
  const all = solids.flatMap((thing) => boxesOf(thing).map((box) => ({ thing, box })));
  const index = new BoxIndex(all, ({ box }) => box);
  for (const { thing, box } of all.toReversed()) {
    const { placement, kind, statement, implied } = thing;
    // What the author placed may be meant to overlap.
    if (implied || (placement.kind !== "free" && placement.kind !== "group")) continue;
    const under = index.find(box, (other) => other.thing !== thing && hides(box, other.box));
    if (under)
      return {
        span: statement.span,
        message: `In ${describeRoom(where)}, the ${kind} and the ${under.thing.kind} share a square, as there is no free floor.`,
        hint: "Leave something to the text, give a smaller `size`, or make the room larger.",
      };
  }
  return undefined;
}

function hides(a: Box, b: Box): boolean {
  return commonArea(a, b) > MOST_HIDDEN * Math.min(a.width * a.height, b.width * b.height);
}

function unseatedIn(where: Room, boxesOf: BoxesOf): RuleReport | undefined {
  for (const thing of where.things) {
    const { placement, kind, statement } = thing;
    const host = placement.kind === "group" && placement.beside;
    if (!host || !THINGS[kind].standsBy?.includes(host)) continue;
    const hosts = where.things.filter((other) => other.kind === host).flatMap(boxesOf);
    const astray = boxesOf(thing).filter((box) => !sideTowards(box, hosts)).length;
    if (astray > 0 && hosts.length > 0)
      return {
        span: statement.span,
        message: `In ${describeRoom(where)}, there is no place beside the ${host} for ${astray} ${astray > 1 ? pluralOf(kind) : kind}.`,
        hint: `Give fewer, or a ${host} of another \`size\`, or more free floor round it.`,
      };
  }
  return undefined;
}
