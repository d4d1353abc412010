import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { check } from "../../src/index.js";
import { BIN, workspace } from "../support/cli.js";
import { codes, rooms, sample } from "../support/dungeon.js";
import { LspClient } from "../support/lsp-client.js";

let client: LspClient;
beforeAll(async () => void (client = await new LspClient([BIN]).start()));
afterAll(async () => {
  expect(client.logs).toEqual([]);
  expect(await client.stop()).toBe(0);
});

/** Opens a buffer whose cursor is at `‸`. */
async function edit(marked: string, { folder = workspace(), name = "a.md" } = {}) {
  const uri = pathToFileURL(join(folder.cwd, name)).href;
  const text = marked.replace("‸", "");
  const document = TextDocument.create(uri, "markdown", 0, text);
  const position = document.positionAt(Math.max(0, marked.indexOf("‸")));
  await client.open(uri, text);
  const close = () => client.notify("textDocument/didClose", { textDocument: { uri } });
  onTestFinished(close);
  return {
    uri,
    close,
    ask: (method: string, more = {}) =>
      client.request(`textDocument/${method}`, { textDocument: { uri }, position, ...more }),
    apply: (edits: any[]) => TextDocument.applyEdits(document, edits),
    textAt: (range: any) => document.getText(range),
    here: { range: { start: position, end: position }, context: { diagnostics: [] } },
  };
}

const codesOf = (diagnostics: any[]) => diagnostics.map(({ code }) => code);

describe("diagnostics", () => {
  test("have the rule's code and an exact UTF-16 range", async () => {
    const buffer = await edit(rooms('label "😀😀"; door north to 21').replaceAll("\n", "\r\n"));
    const [found, ...others] = await client.diagnostics(buffer.uri);
    expect([found.code, found.severity, buffer.textAt(found.range), others]).toEqual([
      "unknown-room",
      1,
      "21",
      [],
    ]);
  });

  test("follow a sample typed piece by piece, and are never stale", async () => {
    const text = sample("salt-tomb.dungeon.md");
    const { uri, ask } = await edit("", { name: "a.dungeon.md" });
    const whole = TextDocument.create(uri, "markdown", 0, text);
    for (let at = 0; at < text.length; at += 3) {
      await client.change(uri, text.slice(at, at + 3), whole.positionAt(at));
      expect(codesOf(await client.diagnostics(uri))).toEqual(codesOf(check(text.slice(0, at + 3))));
      const position = whole.positionAt(at + 3);
      expect(await ask("completion", { position })).toBeInstanceOf(Array);
      await ask("hover", { position });
      await ask("documentSymbol");
      await ask("codeAction", {
        range: { start: position, end: position },
        context: { diagnostics: [] },
      });
    }
    expect(await client.diagnostics(uri)).toEqual([]);
  });

  test("cross included files, and prefer unsaved text to the disk's", async () => {
    const folder = workspace({
      "main.md": `---\ninclude: rooms/*.md\n---\n${rooms("door north to 2")}`,
      "rooms/b é.md": "### 2. Vault\nGold.\n",
    });
    const main = pathToFileURL(join(folder.cwd, "main.md")).href;
    const part = await edit("### 3. Vault\nGold.\n", { folder, name: "rooms/b é.md" });
    expect(codesOf(await client.diagnostics(main, () => true))).toContain("unknown-room");
    await client.change(part.uri, "### 2. Vault\nBack to [[1]].\n");
    expect(await client.diagnostics(part.uri)).toEqual([]);
    await client.diagnostics(main, ({ diagnostics }) => diagnostics.length === 0);
    expect(await part.ask("definition", { position: { line: 1, character: 10 } })).toMatchObject({
      uri: main,
      range: { start: { line: 3 } },
    });
  });

  test("see a file deleted on the disk, and are cleared on closing", async () => {
    const folder = workspace({ "b.md": "### 2. Vault\nGold.\n" });
    const { uri, close } = await edit(`---\ninclude: b.md\n---\n${rooms("door north to 2")}`, {
      folder,
    });
    expect(await client.diagnostics(uri)).toEqual([]);
    rmSync(join(folder.cwd, "b.md"));
    await client.notify("workspace/didChangeWatchedFiles", { changes: [] });
    expect(
      codesOf(await client.diagnostics(uri, ({ diagnostics }) => diagnostics.length > 0)),
    ).toEqual(["missing-file"]);
    await close();
    await client.diagnostics(uri, ({ diagnostics }) => diagnostics.length === 0);
  });

  test("are silent on Markdown that is no dungeon", async () => {
    const notes = await edit(
      "---\ninclude: x\n---\n# 1. Install\n\nSee [[‸2]] and room 9.\n\n````md\n```map\n```\n````\n",
    );
    await client.diagnostics((await edit(rooms("room"))).uri);
    expect(client.published.has(notes.uri)).toBe(false);
    for (const method of ["completion", "hover", "documentSymbol"])
      expect(await notes.ask(method)).toBeNull();
  });
});

describe("completion", () => {
  const VAULT = '\n### 2. Deep Vault\n```map\nkey "iron key"\n```\n## Level 2\n### 2. Well\nWet.\n';
  test.each([
    ["cei‸", "ceiling", "ceiling"],
    ["room 20x20; secret ‸", "door", "room 20x20; secret door"],
    ["door north l‸", "locked", "door north locked"],
    ["door n‸", "north", "door north"],
    ["ceiling 20 ‸", "vaulted", "ceiling 20 vaulted"],
    ["trapdoor S‸", "S+/C-", "trapdoor S+/C-"],
    ["light ‸", "torch", "light torch"],
    ["light n‸", "none", "light none"],
    ["door north to ‸", "2", "door north to 2"],
    ["stairs down to 2:‸", "2:2", "stairs down to 2:2"],
    ["door north to ‸", '"Deep Vault"', 'door north to "Deep Vault"'],
    ['door north to "Deep V‸"', "Deep Vault", 'door north to "Deep Vault"'],
    ['door locked "ir‸', "iron key", 'door locked "iron key"'],
    ['altar; npc "Maud" behind the ‸', "altar", 'altar; npc "Maud" behind the altar'],
    ['pool; monster "eel" in w‸', "water", 'pool; monster "eel" in water'],
    ['altar; npc "Maud" next to ‸', "altar", 'altar; npc "Maud" next to altar'],
    ['altar; npc "Maud" at ‸', "north", 'altar; npc "Maud" at north'],
    ["door north // ignore dan‸", "dangling-exit", "door north // ignore dangling-exit"],
  ])("%s offers %s", async (typed, label, result) => {
    const buffer = await edit(`## Level 1\n${rooms(typed)}${VAULT}`);
    const item = (await buffer.ask("completion")).find((offer: any) => offer.label === label);
    expect(buffer.apply([item.textEdit]).split("\n")).toContain(result);
  });

  test.each([
    [`${rooms("room")}See [[De‸\n${VAULT}`, "Deep Vault", "See [[Deep Vault]]"],
    [`${rooms("room")}See [[‸]]\n`, "1", "See [[1]]"],
    [`---\nun‸\n---\n${rooms("room")}`, "units", "units: "],
    [`---\ntheme: ‸\n---\n${rooms("room")}`, "blue", "theme: blue"],
    [`---\nlint:\n  em‸\n---\n${rooms("room")}`, "empty-room", "  empty-room"],
    [`---\nlint:\n  empty-room: ‸\n---\n${rooms("room")}`, "off", "  empty-room: off"],
  ])("outside blocks (%#)", async (text, label, result) => {
    const buffer = await edit(text);
    const item = (await buffer.ask("completion")).find((offer: any) => offer.label === label);
    expect(buffer.apply([item.textEdit]).split("\n")).toContain(result);
  });

  test("offers only what fits", async () => {
    const labels = async (text: string) =>
      (await (await edit(text)).ask("completion")).map((offer: any) => offer.label);
    expect(await labels(rooms("door opens ‸"))).toEqual(["in", "out"]);
    expect(await labels(rooms('2 urns; trap; npc "Maud" beside ‸', "altar"))).toEqual(["urn"]);
    expect(await labels(rooms("pit 10 ‸"))).not.toContain("vaulted");
    expect(await labels(`${rooms("room")}The door ‸`)).toEqual([]);
  });
});

test.each([
  ["trapdoor S+‸/C-", "A secret trapdoor in the ceiling, and a concealed one in the floor."],
  ["door north to ‸2", "**2 Place**\n\n30 ft × 20 ft · ceiling 40 ft, vaulted · light 20 ft · pit"],
  ["bar‸red door north to 2", "**barred**: Opens from this side only."],
])("hover on %s", async (statement, value) => {
  const buffer = await edit(
    rooms(statement, "room 30x20; ceiling 40 vaulted; light torch; pit 10"),
  );
  expect((await buffer.ask("hover")).contents.value).toBe(value);
});

test("a stat block's name is offered, and hover shows the block", async () => {
  const ghoul = "**Ghoul:** AC 6 [13], HD 2* (9hp), Att 2 × claw, ML 9\n";
  const typing = await edit(`${rooms('monster 2 "‸')}\n${ghoul}`);
  expect((await typing.ask("completion")).map(({ label }: any) => label)).toEqual(["Ghoul"]);
  const written = await edit(`${rooms('monster 2 "gho‸uls"')}\n${ghoul}`);
  expect((await written.ask("hover")).contents.value).toMatch(
    /^\*\*Ghoul:\*\* \*\*AC\*\* 6 \\\[13\\\], \*\*HD\*\* 2\\\* .* 9$/,
  );
});

describe("finding and changing rooms", () => {
  const TEXT = `## Level 1: Top\n${rooms('door north to ‸2; door east to "Way"\nhall "Way"', "room")}See [[2]], room 2, and 2 rats.\n`;

  test("definition and references", async () => {
    const buffer = await edit(TEXT);
    expect(buffer.textAt((await buffer.ask("definition")).range)).toBe("### 2. Place");
    expect(
      buffer.textAt(
        (await buffer.ask("definition", { position: { line: 4, character: 32 } })).range,
      ),
    ).toBe('hall "Way"');
    const places = await buffer.ask("references", { context: { includeDeclaration: true } });
    expect(places.map(({ range }: any) => buffer.textAt(range))).toEqual([
      "2",
      "[[2]]",
      "room 2",
      "### 2. Place",
    ]);
  });

  test("rename rewrites the heading, targets and references, and refuses a clash", async () => {
    const buffer = await edit(TEXT);
    expect((await buffer.ask("prepareRename")).placeholder).toBe("2");
    const { changes } = await buffer.ask("rename", { newName: "7a" });
    expect(buffer.apply(changes[buffer.uri])).toBe(
      TEXT.replace("‸", "").replace(/2(?! rats)/g, "7a"),
    );
    await expect(buffer.ask("rename", { newName: "1" })).rejects.toThrow("already has a room 1");
    await expect(buffer.ask("rename", { newName: "the vault" })).rejects.toThrow("no room number");
  });

  test("the outline has levels with their rooms", async () => {
    expect(await (await edit(TEXT)).ask("documentSymbol")).toMatchObject([
      { name: "Level 1: Top", children: [{ name: "1 Place" }, { name: "2 Place" }] },
    ]);
  });

  test("formatting tidies the blocks", async () => {
    const buffer = await edit(rooms("Ceiling: 20"));
    expect(
      buffer.apply(await buffer.ask("formatting", { options: { tabSize: 2, insertSpaces: true } })),
    ).toBe(rooms("ceiling 20"));
  });
});

test.each([
  [`${rooms("room 20x20")}The cei‸ling is 30 feet high.\n`, /ceiling/i, "ceiling 30"],
  [rooms("door north to ‸7"), /create room 7/i, "### 7"],
  [rooms("door north to 2", "room 30‸x30"), /pin this room/i, "room 30x30 at "],
])("quick fix %#", async (text, title, added) => {
  const buffer = await edit(text);
  const action = (await buffer.ask("codeAction", buffer.here)).find((offer: any) =>
    title.test(offer.title),
  );
  const mended = buffer.apply(action.edit.changes[buffer.uri]);
  expect(mended).toContain(added);
  expect(codes(mended).filter((code) => !["empty-room", "number-gap"].includes(code))).toEqual([]);
});
