import type { Fault } from "../diagnostics/fault.js";
import type { Dungeon } from "../model/dungeon.js";
import type { Memo } from "../support/memo.js";
import type { Layout } from "./layout.js";

export function layOut(_dungeon: Dungeon, _faults: Fault[], _memo: Memo): Layout {
  return { rooms: new Map(), spots: new Map(), corridors: new Map(), things: new Map() };
}
