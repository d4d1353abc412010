import { expect, test } from "vitest";
import { built, rooms, sample, SAMPLES } from "../support/dungeon.js";
import { schemaErrors } from "../support/schema.js";

const jsonOf = async (source: string) =>
  JSON.parse(String((await built(source, { to: ["json"] }))["dungeon.json"]));

test.each(SAMPLES)("%s agrees with the schema", async (name) => {
  expect(schemaErrors(await jsonOf(sample(name)))).toEqual([]);
});

test("rooms and connections are in the dungeon's units and the level's coordinates", async () => {
  const nave =
    "room 30x50 at 0,-55; ceiling 40 vaulted; pit 20 at 10,20; trapdoor S+ to outside at 20,10";
  const json = await jsonOf(
    `# Tomb\n\`\`\`map\nlight 15\n\`\`\`\n${rooms('room 30x20 at 0,0; door north at 10 to 2\nhall "Way" 5x5 at 50,0', nave)}`,
  );
  expect(json).toMatchObject({ version: 1, title: "Tomb", units: "ft", grid: 5 });
  expect(json.rooms.map((room: any) => room.number)).toEqual(["1", null, "2"]);
  expect(json.rooms[2]).toMatchObject({
    id: "1:2",
    level: "1",
    name: "Place",
    box: { x: 0, y: -55, width: 30, height: 50 },
    outline: [
      [0, -55],
      [30, -55],
      [30, -5],
      [0, -5],
    ],
    ceiling: { height: 40, form: "vaulted" },
    light: { radius: 15 },
    marks: [
      { kind: "pit", depth: 20, box: { x: 10, y: -35, width: 5, height: 5 } },
      { kind: "trapdoor", code: "S+", box: { x: 20, y: -45, width: 5, height: 5 } },
    ],
  });
  expect(json.connections).toMatchObject([
    {
      from: "1:1",
      to: "1:2",
      width: 5,
      path: [
        [12.5, 0],
        [12.5, -5],
      ],
      ends: [
        { kind: "door", wall: "north" },
        { kind: "passage", wall: "south" },
      ],
    },
    { from: "1:2", to: "outside", path: null },
  ]);
});

test("a far end that nobody wrote is among the marks", async () => {
  const { rooms: all } = await jsonOf(sample("bell-foundry.dungeon.md"));
  const codeIn = (id: string) =>
    all.find((room: any) => room.id === id).marks.find((mark: any) => mark.code).code;
  expect([codeIn("2:13"), codeIn("1:3")]).toEqual(["S+", "S-"]);
});
