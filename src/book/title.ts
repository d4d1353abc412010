import type { Block, Inline } from "../syntax/prose.js";
import { ruleRow } from "./flow/ornaments.js";
import { paragraphRows, textRows } from "./flow/paragraph.js";
import {
  inset,
  inside,
  keptWithNext,
  spaced,
  spanning,
  type Row,
  type Setting,
} from "./flow/row.js";
import type { Citations, Kit } from "./kit.js";
import { columnSetting, type Part } from "./part.js";
import { withNotes } from "./passages.js";
import { displayType, resized } from "./style.js";

/** In points: a title shrinks from the first towards the second, to stay on one line. */
const [LARGEST, SMALLEST] = [34, 22];
const LONGEST_SUBTITLE = 160;

/** A short line in italics that opens the book is its subtitle. */
export function subtitleOf(first: Block | undefined): readonly Inline[] | null {
  if (first?.type !== "paragraph" || first.span.end - first.span.start > LONGEST_SUBTITLE)
    return null;
  return first.children.length === 1 && first.children[0]!.type === "emphasis"
    ? first.children
    : null;
}

export function titlePart(
  subtitle: readonly Inline[] | null,
  frontispiece: readonly Row[],
  kit: Kit,
): Part {
  const set = (citations: Citations): Row[] => {
    const column = columnSetting(kit, citations);
    return withNotes(kit, column, () => [
      ...titleRows(subtitle, { ...column, width: kit.format.body.width }),
      ...frontispiece,
    ]);
  };
  return { set };
}

function titleRows(subtitle: readonly Inline[] | null, setting: Setting): Row[] {
  const { dungeon, fonts, palette, say, format } = setting.kit;
  const { title, settings } = dungeon;
  const largest = format.columns === 1 ? 0.8 * LARGEST : LARGEST;
  const oneLine =
    (0.95 * setting.width) / fonts.width(title.slice(0, 200), { font: "serif-bold", size: 1 });
  const size = Math.max(SMALLEST, Math.min(largest, oneLine));
  const type = { ...displayType("serif", size, palette.accent), align: "center" } as const;
  const centred = { ...setting.type, align: "center", hyphenate: false } as const;
  const narrower = inset(setting, 0.1 * setting.width, 0.1 * setting.width);
  const byLine =
    settings.authors.length > 0 ? [say("by-line", { authors: settings.authors.join(", ") })] : [];
  const rows = [
    ...textRows([title], { ...inside(setting, "H1"), type }),
    ...spaced(paragraphRows(subtitle ?? [], { ...narrower, type: resized(centred, 12) }), 1),
    ...spaced(
      paragraphRows(byLine, {
        ...narrower,
        type: { ...resized(centred, 10), family: "sans", fill: palette.quiet },
      }),
      3,
    ),
    ...spaced([ruleRow(setting, 1, 3.4)], 6, 12),
  ];
  return spanning(keptWithNext(rows));
}
