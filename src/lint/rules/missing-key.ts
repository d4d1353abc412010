import { describeRoom } from "../../model/names.js";
import { quote } from "../../syntax/print.js";
import { example, room } from "../examples.js";
import { keyringOf } from "../graph/keys.js";
import type { Rule } from "../rule.js";

const CHEST = 'room 30x20\nchest locked "iron key"';

export const missingKey: Rule = {
  code: "missing-key",
  severity: "warning",
  summary: "A lock names a key that no room holds.",
  explanation: `Write \`key "iron key"\` in the block of the room where it is found, or where its bearer starts.
Case doesn't matter. If the key is meant to be lost, write \`locked\` with no name.`,
  faulty: [example(room("1. Hall", CHEST)), example(room("1. Hall", `${CHEST}\nkey "iron kye"`))],
  sound: [example(room("1. Hall", `${CHEST}\nkey "Iron Key"`))],
  needsWhole: true,

  *find({ dungeon }) {
    const { keys, locks, slips } = keyringOf(dungeon);
    for (const [wanted, [lock, ...others]] of locks) {
      if (keys.has(wanted) || !lock) continue;
      const meant = slips.has(wanted) ? keys.get(slips.get(wanted)!)![0] : undefined;
      yield {
        span: lock.span,
        message: `No room holds the key "${lock.name}".`,
        hint: meant
          ? `Did you mean "${meant.name}", in ${describeRoom(meant.room, lock.end.room.level)}?`
          : `Add \`key ${quote(lock.name)}\` to the room where it is found.`,
        related: others.slice(0, 3).map(({ span }) => ({ span, message: "It opens this too." })),
      };
    }
  },
};
