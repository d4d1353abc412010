import { describe, expect, test } from "vitest";
import { rooms } from "../support/dungeon.js";
import { numbersIn, planOf, plansOf } from "./support.js";

const shown = (...blocks: string[]) => numbersIn(planOf(rooms(...blocks), "player")).join(" ");

/** Rooms are numbered on through the levels. */
function levels(...blocks: string[][]) {
  let number = 0;
  const room = (block) => `### ${++number}. Place\n\n\`\`\`map\nroom 20\n${block}\n\`\`\`\n\n`;
  return blocks.map((level, i) => `## Level ${i + 1}\n\n${level.map(room).join("")}`).join("");
}

describe("the rooms that players see", () => {
  test.each(["secret door", "concealed door", "hidden passage"])(
    "a %s hides all behind it",
    (exit) => {
      expect(shown(`door north to 2; ${exit} east to 3`, "room", "door east to 4", "room")).toBe(
        "1 2",
      );
    },
  );

  test("a way that is secret at the far end goes too", () => {
    expect(shown("door east to 2", "secret door west to 1")).toBe("1");
  });

  test("a room with another way in stays", () => {
    const source = rooms("door north to 2; secret door east to 3", "door east to 3", "room");
    const plan = planOf(source, "player");
    expect([plan.rooms.length, plan.corridors.length]).toEqual([3, 2]);
  });

  test("they count from every entrance", () => {
    const entrance = "stairs up to outside";
    expect(shown("secret door east to 2", entrance)).toBe("2");
    expect(shown(`secret door east to 2; ${entrance}`, entrance)).toBe("1 2");
    expect(shown(`secret door east to 2; ${entrance}`, `secret ${entrance}`)).toBe("1");
  });

  test.each(["one-way door", "window"])(
    "a %s out of a secret room doesn't give it away",
    (exit) => {
      const plan = planOf(rooms("secret door east to 2", `another ${exit} west to 1`), "player");
      expect([numbersIn(plan), plan.doors]).toEqual([["1"], []]);
    },
  );

  test("a cell behind bars is seen from its own side only", () => {
    expect(shown("bars north to 2; secret door east to 3", "room", "bars east to 4", "room")).toBe(
      "1 2",
    );
  });

  test("a part that nothing leads to counts from its first room", () => {
    expect(shown("room", "secret door east to 3", "room")).toBe("1 2");
  });

  test("a level that only secret ways reach counts from where they arrive", () => {
    const source = levels(
      ["secret door east to 2", "stairs down to 4"],
      ["", "secret door east to 3; door west to 5", "stairs down to 6"],
      ["secret door east to 7", ""],
    );
    const plans = plansOf(source, "player");
    expect(plans.map(numbersIn)).toEqual([["1"], ["4", "5"], ["6"]]);
    expect(plans.map((plan) => plan.things.length)).toEqual([0, 1, 1]);
  });

  test("a covered pit is a secret way", () => {
    const source = levels(["stairs down to 2; covered pit 20 to 3"], ["", ""]);
    expect(plansOf(source, "player").map(numbersIn)).toEqual([["1"], ["2"]]);
  });
});

describe("the things that players see", () => {
  const things = (block: string, audience = "player") =>
    planOf(rooms(`room 40; ${block}`), audience).things.map(({ thing }) => thing);

  test.each(["player", "vtt"])("a %s plan has no traps, labels, lights or secrets", (audience) => {
    const block =
      'trap; label "Hush"; covered pit 10; secret chest; trapdoor C-; light torch at 0,0; altar';
    expect(things(block, audience).map(({ kind }) => kind)).toEqual(["altar"]);
  });

  test("what is left has no locks, measures or destinations", () => {
    const [chest, pit] = things('trapped chest locked "tin key"; spiked pit 30 to unexplored');
    expect(chest).toMatchObject({ adjectives: new Set(), key: null });
    expect(pit).toMatchObject({ depth: null, links: [] });
    expect(pit.adjectives).toContain("spiked");
  });

  test("a trapdoor keeps only its plain way", () => {
    expect(things("trapdoor -/S+")).toMatchObject([{ up: null, down: { hidden: null } }]);
  });

  test("a trapdoor that is secret from one side goes from both", () => {
    const source = levels(["stairs down to 2; trapdoor - to 2"], ["trapdoor S+ to 1"]);
    const kinds = plansOf(source, "player").map((plan) =>
      plan.things.map(({ thing }) => thing.kind),
    );
    expect(kinds).toEqual([["stairs"], ["stairs"]]);
  });
});

test("a cave doesn't bulge round a secret", () => {
  const cave = (more, audience) =>
    planOf(rooms(`cave 40 at 0,0; door north at 0 to outside${more}`), audience);
  expect(cave("; trap at 0,0", "gm").floor).not.toEqual(cave("", "gm").floor);
  expect(cave("; trap at 0,0", "player").floor).toEqual(cave("", "gm").floor);
});
