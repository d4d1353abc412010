import { basename } from "pathe";
import type { Fault } from "../base/diagnostics/fault.js";
import type { SourceFile } from "../base/diagnostics/span.js";
import { LIMITS } from "../base/limits.js";
import type { Memo } from "../base/memo.js";
import { NameIndex } from "../base/plurals.js";
import { byteLength } from "../host/encoding.js";
import type { Folder } from "../host/folder.js";
import { scopeIgnores, settleFootnotes } from "./asides.js";
import { parseBlock, roleOf } from "./block.js";
import type { Document } from "./document.js";
import { readFrontMatter } from "./front-matter/read.js";
import { isTooNew, settingsOf } from "./front-matter/settings.js";
import { readIncludes, type IncludedFile } from "./include.js";
import { lexiconOf } from "./lexicon.js";
import { MentionFinder } from "./markdown/mentions.js";
import { readMarkdown } from "./markdown/read.js";
import { withHeader, type NotesHeader } from "./notes/header.js";
import { headRoomLines } from "./notes/room-lines.js";
import { translateNotes, untranslated, type WrittenNotes } from "./notes/translate.js";
import { outlineTest } from "./outline/boxed-headings.js";
import { labeller, type Labeller } from "./outline/label.js";
import { NamedRooms } from "./outline/named.js";
import { outline } from "./outline/outline.js";
import type { StatBlock } from "./prose.js";
import type { Settings } from "./settings.js";
import { statBlocksIn, withStatBlocks } from "./stat-blocks/find.js";

type MainFile = ReturnType<typeof translateNotes>[number];

/**
 * Reads a dungeon's files. It never fails: what can't be read is a fault, and is left out. With
 * `plain`, no other tool's markup is read.
 */
export function parseDocument(
  main: SourceFile,
  folder: Folder,
  faults: Fault[],
  memo: Memo,
  plain = false,
): Document {
  const frontMatter = headerOf(main, faults, plain);
  const refused = isTooLarge(main, faults) || isTooNew(frontMatter, faults);
  const settings = settingsOf(frontMatter, refused ? [] : faults);
  const before = faults.length;
  const included = refused ? [] : readIncludes(main, frontMatter, folder, faults);
  const lost = refused || frontMatter.broken || faults.length > before;
  const from = refused ? main.text.length : frontMatter.end;
  const written = [
    { file: main, path: basename(main.path), frontMatter, from },
    ...included.map((one) => withFrontMatter(one, faults, plain)),
  ];
  const labels = labeller(lexiconOf(settings));
  let sources = plain
    ? written.map(untranslated)
    : translateNotes(written, settings, labels, folder);
  let own: Fault[] = [];
  let document = read(sources, settings, false, own, memo, plain);
  const named = namedButHidden(sources, document, labels);
  if (named.size > 0) {
    sources = translateNotes(written, settings, labels, folder, named);
    document = read(sources, settings, false, (own = []), memo, plain);
  }
  if (
    lacksRooms(document) &&
    sources.filter(({ notes }) => headRoomLines(notes, labels)).length > 0
  )
    document = read(sources, settings, false, (own = []), memo, plain);
  // Only the headings tell whether "rooms 2-14" is a range.
  if (hasHyphenatedNumbers(document))
    document = read(sources, settings, true, (own = []), memo, plain);
  for (const fault of own) faults.push(fault);
  return lost ? { ...document, incomplete: true } : document;
}

function read(
  sources: readonly MainFile[],
  settings: Settings,
  hyphenated: boolean,
  faults: Fault[],
  memo: Memo,
  plain: boolean,
): Document {
  const finder = new MentionFinder(lexiconOf(settings), hyphenated);
  const labels = labeller(lexiconOf(settings));
  const bodies = readMarkdown(sources, finder, faults, memo, (maps) =>
    outlineTest(labels, maps, settings.rooms),
  );
  const footnotes = settleFootnotes(bodies);
  const prose = sources.map(({ frontMatter }, i) =>
    withStatBlocks(bodies[i]!.blocks, frontMatter, memo),
  );
  let statBlocks: NameIndex<StatBlock> | undefined;
  const isNamed = (name: string): boolean =>
    (statBlocks ??= new NameIndex(statBlocksIn(prose.flat()), settings.lang)).find(name).length > 0;
  const texts = sources.map((source, i) => ({
    ...source,
    blocks: prose[i]!,
    maps: bodies[i]!.maps.map(({ span, lines }) =>
      parseBlock(span, lines, settings, faults, memo, isNamed),
    ),
  }));
  const { title, sections, strayBlocks, falseRooms } = outline(texts, settings, faults, plain);
  return {
    title,
    settings,
    files: sources.map(({ file }) => file),
    paths: new Map(sources.map(({ file, path }) => [file, path])),
    sections,
    footnotes,
    ignores: scopeIgnores(bodies, sections),
    borrowings: sources.flatMap(({ notes }) => notes.borrowings),
    translated:
      falseRooms ||
      sources.some(({ notes, frontMatter }) => notes.isChanged || frontMatter.foreign),
    incomplete: strayBlocks || bodies.some(({ refused }) => refused),
  };
}

function isTooLarge(file: SourceFile, faults: Fault[]): boolean {
  if (byteLength(file.text) <= LIMITS.fileBytes) return false;
  faults.push({
    code: "limit",
    span: { file, start: 0, end: 1 },
    message: `This file is larger than ${LIMITS.fileBytes / 2 ** 20} MB.`,
    hint: 'Split it into several files, and name them under "include".',
  });
  return true;
}

function headerOf(file: SourceFile, faults: Fault[], plain: boolean): NotesHeader {
  const own = readFrontMatter(file, faults);
  return plain ? { ...own, renderer: null, foreign: false } : withHeader(file, own);
}

function withFrontMatter(included: IncludedFile, faults: Fault[], plain: boolean): WrittenNotes {
  const frontMatter = headerOf(included.file, faults, plain);
  const nested = frontMatter.fields.get("include");
  if (nested) {
    faults.push({
      code: "bad-value",
      span: nested.keySpan,
      message: "An included file can't include others.",
      hint: "Name these files in the main file's front matter.",
    });
  }
  return { ...included, frontMatter, from: frontMatter.end };
}

/** Shapes that all fell to one heading were meant for rooms of their own. */
function lacksRooms({ sections, settings }: Document): boolean {
  if (settings.dialect === "commonmark") return false;
  return sections.every(
    (section) =>
      section.kind !== "room" ||
      (section.label === null && section.blocks.filter((block) => roleOf(block).shape).length > 1),
  );
}

/** The headings in comments that a statement or a link names, and that no other room answers for. */
function namedButHidden(
  sources: readonly MainFile[],
  { sections }: Document,
  labels: Labeller,
): Set<string> {
  const hidden = sources.flatMap(({ hiddenRooms }) => hiddenRooms);
  if (hidden.length === 0) return new Set();
  const named = new NamedRooms(sections.map(({ prose, blocks }) => ({ prose, maps: blocks })));
  const found = new Set(
    sections.flatMap((section) => (section.kind === "room" ? section.numbers : [])),
  );
  return new Set(
    hidden.filter((words) => {
      const label = labels.room(words);
      return (
        label &&
        !found.has(label.first) &&
        named.links(label.first, words, words.slice(label.nameStart))
      );
    }),
  );
}

function hasHyphenatedNumbers({ sections }: Document): boolean {
  return sections.some(
    (section) => section.kind === "room" && section.numbers.some((one) => /\d-\d/.test(one)),
  );
}
