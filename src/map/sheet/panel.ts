import { getOrInsert, oncePer } from "../../base/once.js";
import type { Item } from "../../graphics/frame.js";
import type { Plan } from "../../plan/plan.js";
import { gridStep } from "../ground/ground.js";
import { painterOf } from "../painters.js";
import { inHouseStyle, type Pen } from "../pen.js";
import { column, paragraph, row, type Stamp } from "../stamp.js";
import { keysIn } from "../symbols/tokens.js";
import { NATURAL_SQUARE, type SheetView } from "../view.js";
import { keyEntries } from "./creatures.js";
import { entriesFor, legendPen, setLegend, type LegendEntry } from "./legend.js";
import { defaultsText, northArrow, rule, scaleBar, titleBlock } from "./surround.js";

const SETTLED_BY = ["fonts", "theme", "crop", "title", "legend"] as const;
const latestFor = oncePer<Plan, { panel?: SheetPanel }>(() => ({}));

/** The arrow with the scale bar. Every level is measured at one scale, and most are drawn at it. */
const bearingsBy = oncePer<Pen, Map<string, Stamp>>(() => new Map());

/** The surround of one sheet, which can be set to any width. */
export class SheetPanel {
  readonly #plan: Plan;
  readonly #view: SheetView;
  readonly #pen: Pen;
  readonly #entries: readonly LegendEntry[];
  readonly #keys: ReadonlyMap<string, LegendEntry>;

  readonly #bearings: Map<string, Stamp>;
  readonly #legends = new Map<number, Stamp>();
  readonly #heights = new Map<number, number>();

  /** The book asks for the same surround again and again as it looks for a size. */
  static of(plan: Plan, view: SheetView): SheetPanel {
    const latest = latestFor(plan);
    const last = latest.panel;
    if (last && SETTLED_BY.every((field) => last.#view[field] === view[field])) return last;
    return (latest.panel = new SheetPanel(plan, view));
  }

  private constructor(plan: Plan, view: SheetView, drawn?: ReadonlySet<string>) {
    this.#plan = plan;
    this.#view = view;
    const pen = legendPen(view, plan.settings);
    this.#pen = inHouseStyle(pen);
    this.#bearings = bearingsBy(pen);
    this.#keys = view.title === null ? new Map() : keyEntries(plan, pen);
    const keys = [...this.#keys].flatMap(([key, entry]) =>
      drawn?.has(key) === false ? [] : entry,
    );
    this.#entries = view.legend === false ? [] : [...entriesFor(plan, pen, view.crop), ...keys];
  }

  /** Room is kept for every creature's key, since only the finished map shows which are needed. */
  explaining(map: readonly Item[]): SheetPanel {
    if (this.#keys.size === 0) return this;
    const drawn = new Set(keysIn(map));
    return drawn.size < this.#keys.size ? new SheetPanel(this.#plan, this.#view, drawn) : this;
  }

  title(width: number): Stamp | null {
    if (this.#view.title === null) return null;
    const block = titleBlock(this.#plan.title, this.#plan.level.name, this.#pen, width);
    const style = { font: "serif-italic", size: 10, fill: this.#pen.theme.ink } as const;
    const caption = this.#plan.level.caption.map((text) =>
      paragraph(text, style, this.#pen, width, 0),
    );
    return column([block, rule(width, this.#pen, 1.1), ...caption], 5, 0);
  }

  /** Of the key, which is the same at any scale. */
  keyHeight(width: number): number {
    return getOrInsert(this.#heights, width, () => this.key(width, NATURAL_SQUARE).height);
  }

  /** The arrow, scale bar, defaults and legend. The bar is for a map of `square` points a square. */
  key(width: number, square: number, trueSquare = square): Stamp {
    const pen = this.#pen;
    const { level, bounds, audience } = this.#plan;
    const step = gridStep(this.#view.crop ?? bounds, trueSquare);
    const toScale = painterOf(this.#plan).hasScale(this.#plan);
    const bearings = getOrInsert(this.#bearings, `${square} ${step} ${toScale}`, () =>
      row([northArrow(pen), ...(toScale ? [scaleBar(square, step, pen)] : [])], 9),
    );
    const text = audience === "gm" ? defaultsText(level.defaults, pen) : "";
    const style = { font: "serif-italic", size: 8.5, fill: pen.theme.ink } as const;
    const rest = width - bearings.width - 10;
    const head = !text
      ? [bearings]
      : rest > 90
        ? [row([bearings, paragraph(text, style, pen, rest, 0)], 10)]
        : [bearings, paragraph(text, style, pen, width, 0)];
    const table = getOrInsert(this.#legends, width, () => setLegend(this.#entries, pen, width));
    const legend = this.#entries.length > 0 ? [rule(width, pen), table] : [];
    return { ...column([...head, ...legend], 5, 0), width };
  }
}
