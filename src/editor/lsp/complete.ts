import { CompletionItemKind as Kind, MarkupKind, type CompletionItem } from "vscode-languageserver";
import { lineSpan, positionAt } from "../../base/diagnostics/span.js";
import { WORD_KEYS } from "../../base/words/all.js";
import { RULES } from "../../lint/registry.js";
import { FRONT_MATTER_KEYS, SEVERITIES } from "../../syntax/front-matter/keys.js";
import { completeIgnore, completeStatement } from "./complete-statement.js";
import { levelAt, mapLineAt, type Cursor } from "./cursor.js";
import { rangeOf } from "./ranges.js";
import {
  nameSuggestions,
  numberSuggestions,
  type Suggestion,
  type Suggestions,
} from "./suggestions.js";

/** No statement or reference that is being typed starts further back, in characters. */
const LOOK_BACK = 500;

export function completionsAt(cursor: Cursor): CompletionItem[] {
  const { file, offset } = cursor;
  const { typed, suggestions, closer = "" } = suggestionsAt(cursor);
  const range = rangeOf({ file, start: offset - typed, end: offset });
  const ending = file.text.startsWith(closer, offset) ? "" : closer;
  return suggestions.map(({ label, kind, detail, about, match }, i) => ({
    label,
    kind,
    detail,
    documentation: about === undefined ? undefined : { kind: MarkupKind.Markdown, value: about },
    filterText: match,
    sortText: String(i).padStart(6, "0"),
    textEdit: { range, newText: label + ending },
  }));
}

function suggestionsAt(cursor: Cursor): Suggestions {
  const { file, offset, analysis } = cursor;
  const mapLine = mapLineAt(cursor);
  const { start } = mapLine ?? lineSpan(file, positionAt(file, offset).line);
  const line = file.text.slice(Math.max(start, offset - LOOK_BACK), offset);
  if (mapLine) return completeStatement(line, cursor);
  const above = file.text.startsWith("---") ? file.text.slice(3, start) : null;
  if (start > 0 && above !== null && !/^(?:---|\.\.\.)\s*$/m.test(above))
    return completeFrontMatter(above, line);
  const reference = /(?<!!)\[\[([^[\]|]*)$/.exec(line);
  if (!reference) return completeIgnore(line);
  const level = levelAt(cursor);
  const suggestions = [
    ...numberSuggestions(analysis.dungeon, level),
    ...nameSuggestions(analysis.dungeon, level, false),
  ];
  return { typed: reference[1]!.length, suggestions, closer: "]]" };
}

function completeFrontMatter(above: string, line: string): Suggestions {
  const typed = line.split(/[\s,:[{]/).at(-1)!.length;
  const keys = [...`${above}${line}`.matchAll(/^(\w+)\s*:/gm)].map((match) => match[1]!);
  if (/^\w*$/.test(line)) {
    const unused = [...FRONT_MATTER_KEYS].filter(([key]) => !keys.includes(key));
    return {
      typed,
      suggestions: unused.map(([label, { meaning }]) => ({
        label,
        kind: Kind.Field,
        about: meaning,
      })),
      closer: ": ",
    };
  }
  const values = (list: readonly string[]): Suggestion[] =>
    list.map((label) => ({ label, kind: Kind.EnumMember }));
  const key = keys.at(-1) ?? "";
  const afterInnerKey = /[\s{,][\w-]+:\s+\w*$/.test(line);
  if (key === "lint") {
    const settings = /\bstrict:\s+\w*$/.test(line) ? ["true", "false"] : SEVERITIES;
    return { typed, suggestions: values(afterInnerKey ? settings : ["strict", ...RULES.keys()]) };
  }
  if (key === "words") return { typed, suggestions: values(afterInnerKey ? [] : WORD_KEYS) };
  return { typed, suggestions: values(FRONT_MATTER_KEYS.get(key)?.values ?? []) };
}
