import { distance } from "fastest-levenshtein";
import type { Fault } from "../../base/diagnostics/fault.js";
import { nearest } from "../../base/nearest.js";
import { tidy, type Units } from "../../base/units.js";
import { WORD_KEYS } from "../../base/words/all.js";
import { inUnits } from "../lengths.js";
import { paperNamed, paperProblem, PAPERS, type Paper } from "../paper.js";
import { APPENDICES, THEMES, type Settings } from "../settings.js";
import { designOf } from "./design.js";
import { FieldReader, type WrittenText } from "./fields.js";
import { DESIGN_KEYS, FRONT_MATTER_KEYS, LABELS, RULES, SEVERITIES, UNITS } from "./keys.js";
import { notesSettings } from "./notes.js";
import type { FrontMatter } from "./read.js";
import type { YamlValue } from "./value.js";

const VERSION = 1;

const LENGTH =
  /^(\d{1,9}(?:\.\d+|,\d\d?)?|\.\d+) ?(?:(ft\.?|feet|foot|['′’])|(m|met(?:er|re)s?))?$/i;
/** A slip away from a key, but words in their own right that other tools use. */
const OTHERS_KEYS = /^(?:link|line|list|land|long|hint|[rnfs]ights|roles|works|edits|grit|guid)$/;

export function settingsOf(frontMatter: FrontMatter, faults: Fault[]): Settings {
  const fields = new FieldReader(frontMatter.fields, faults);
  checkKeys(frontMatter, fields);
  const units = fields.choice("units", UNITS) ?? "ft";
  const paper = paperOf(fields) ?? (units === "m" ? "a4" : "letter");
  return {
    units,
    grid: gridOf(fields, units) ?? (units === "m" ? 1.5 : 5),
    authors: [fields.value("author"), fields.value("authors")].flatMap((value) => namesIn(value)),
    lang: languageOf(fields) ?? "en",
    rules: fields.choice("rules", RULES) ?? "5e",
    lights: lightsOf(fields, units),
    ...notesSettings(frontMatter.fields, faults),
    words: wordsOf(fields),
    paper,
    design: designOf(frontMatter.fields, paper, faults),
    theme: fields.choice("theme", THEMES) ?? "ink",
    exits: fields.choice("exits", ["true", "false"]) === "true",
    labels: new Set(fields.choices("labels", LABELS)),
    fonts: fields.list("fonts").map(({ text, span }) => ({ path: text, span })),
    appendix: fields.choices("appendix", APPENDICES),
    ...lintSettings(fields),
  };
}

function lintSettings(fields: FieldReader): Pick<Settings, "lint" | "strict"> {
  let strict = false;
  const lint = fields.pairs("lint").flatMap(({ name, value }) => {
    const code = name.text.toLowerCase();
    if (code === "strict") {
      strict = fields.oneOf(name.text, value, ["true", "false"]) === "true";
      return [];
    }
    const severity = fields.oneOf(name.text, value, SEVERITIES);
    return severity ? [[code, { severity, span: name.span }] as const] : [];
  });
  return { lint: new Map(lint), strict };
}

/** Reports a version of the language that this release doesn't know, and is then true. */
export function isTooNew(frontMatter: FrontMatter, faults: Fault[]): boolean {
  const fields = new FieldReader(frontMatter.fields, faults);
  const written = fields.text("dungeonkey");
  if (!written || /^1(?:\.0)*$/.test(written.text)) return false;
  if (!(Number.parseFloat(written.text) >= VERSION)) {
    fields.reject("dungeonkey", written.span, "the number of a version");
    return false;
  }
  fields.report(
    written.span,
    `This dungeon is written in version ${written.text} of the language, and this release reads version ${VERSION}.`,
    "Update dungeonkey.",
    { severity: "error" },
  );
  return true;
}

function checkKeys({ fields: all }: FrontMatter, fields: FieldReader): void {
  const title = fields.value("title");
  if (title && title.type !== "text")
    fields.reject("title", title.span, "text, in quotes if it starts with a bracket");
  for (const [key, { keySpan, repeated }] of all) {
    if (isShared(key)) continue;
    if (FRONT_MATTER_KEYS.has(key)) {
      const related = [{ span: keySpan, message: "It is first set here." }];
      if (repeated)
        fields.report(repeated, `"${key}" is set twice.`, "Keep one of them.", { related });
      continue;
    }
    if (key === "strict") {
      const message = '"strict" is no setting by itself, so it is ignored.';
      fields.report(keySpan, message, "It belongs under lint, as in lint: {strict: true}", {
        code: "unused-setting",
      });
      continue;
    }
    const meant = key === "language" ? "lang" : slipFor(key);
    if (!meant || all.has(meant)) continue;
    const edits = [{ span: keySpan, text: meant }];
    fields.report(
      keySpan,
      `"${key}" is no setting, so it is ignored.`,
      `Did you mean "${meant}"?`,
      {
        severity: "warning",
        fixes: [{ title: `Change to "${meant}"`, edits, safe: false }],
      },
    );
  }
}

/** Other tools may use such a key, or one like it, in their own way. */
function isShared(key: string): boolean {
  return DESIGN_KEYS.has(key) || key === "dialect" || key === "breaks";
}

/** Only one slip counts: `levels` and `exclude` are two away from keys of ours. */
function slipFor(key: string): string | undefined {
  const keys = [...FRONT_MATTER_KEYS.keys()].filter((known) => !isShared(known));
  const meant = OTHERS_KEYS.test(key) ? undefined : nearest(key, keys);
  const letters = (word: string): string => word.split("").toSorted().join("");
  return meant && (distance(key, meant) === 1 || letters(key) === letters(meant))
    ? meant
    : undefined;
}

/** Other tools give an author as a map with a `name`. */
function namesIn(value: YamlValue | undefined): string[] {
  if (value?.type === "list") return value.items.flatMap(namesIn);
  if (value?.type === "map") return namesIn(value.fields.find(({ key }) => key === "name")?.value);
  return value?.text ? [value.text] : [];
}

function paperOf(fields: FieldReader): Paper | undefined {
  const written = fields.text("paper");
  if (!written) return undefined;
  const { text, span } = written;
  const paper = paperNamed(text);
  const hint = `Write ${PAPERS.join(", ")}, or a size with its unit: 6x9in, 170x240mm.`;
  if (!paper) {
    const meant = nearest(text.toLowerCase(), PAPERS);
    const message = `"paper" can't be "${text.slice(0, 40)}".`;
    return fields.report(span, message, meant ? `Did you mean ${meant}? ${hint}` : hint);
  }
  const problem = paperProblem(paper);
  return problem ? fields.report(span, `Paper of ${paper} ${problem}.`, hint) : paper;
}

function languageOf(fields: FieldReader): string | undefined {
  const written = fields.text("lang");
  if (!written) return undefined;
  const tag = written.text.replaceAll("_", "-");
  if (/^[a-z]{2,3}(?:-[a-z\d]{1,8}){0,8}$/i.test(tag))
    return tag.replace(/^[a-z]+/i, (language) => language.toLowerCase());
  return fields.reject("lang", written.span, "a language's tag, such as en or de-CH");
}

function lengthOf({ text }: WrittenText, units: Units): number | undefined {
  const [, amount, feet, metres] = LENGTH.exec(text) ?? [];
  if (amount === undefined) return undefined;
  const unit = feet ? "ft" : metres ? "m" : units;
  return tidy(inUnits({ amount: Number(amount.replace(",", ".")), unit }, { units, grid: 1 }));
}

function gridOf(fields: FieldReader, units: Units): number | undefined {
  const written = fields.text("grid");
  if (!written) return undefined;
  const length = lengthOf(written, units) ?? 0;
  return length >= 0.01 ? length : fields.reject("grid", written.span, "a length above zero");
}

function lightsOf(fields: FieldReader, units: Units): Map<string, number> {
  const lights = new Map<string, number>();
  for (const { name, value } of fields.pairs("lights")) {
    const radius = lengthOf(value, units);
    if (radius === undefined) fields.reject("lights", value.span, "a radius for each name");
    else lights.set(name.text.toLowerCase(), radius);
  }
  return lights;
}

function wordsOf(fields: FieldReader): Map<string, string> {
  const words = new Map<string, string>();
  // Some editors keep a count of words under this key.
  if (fields.value("words")?.type === "text" && /^\d+$/.test(fields.text("words")!.text))
    return words;
  const known = new Map(WORD_KEYS.map((key) => [key.toLowerCase(), key]));
  for (const { name, value } of fields.pairs("words")) {
    const key = known.get(name.text.toLowerCase());
    if (key) words.set(key, value.text);
    else {
      const meant = nearest(name.text, known.values());
      const hint = meant
        ? `Did you mean "${meant}"?`
        : "The manual lists the words that can be replaced.";
      fields.report(name.span, `There is no word "${name.text}" to replace.`, hint, {
        severity: "warning",
      });
    }
  }
  return words;
}
