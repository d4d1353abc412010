/* Where a build gets its maps: drawn on the spot, kept from the last build, or drawn on another thread. */
import { getOrInsert, oncePer } from "../base/once.js";
import type { FontFile } from "../graphics/author-fonts/fonts-of.js";
import type { Plan } from "../plan/plan.js";
import { MAP_JOBS, type MapJob, type ResultOf, type ViewFor } from "./jobs.js";
import type { Theme } from "./theme.js";
import type { SheetView } from "./view.js";

/** Does the job, or gives what it would. */
export type RecallMap = <Job extends MapJob>(
  job: Job,
  plan: Plan,
  view: ViewFor<Job>,
) => ResultOf<Job>;

/** A map that will be recalled later. */
export interface MapOrder {
  readonly job: MapJob;
  readonly plan: Plan;
  readonly view: SheetView;
  /** The page that it will stand on. */
  readonly page?: number;
}

export interface MapSupply {
  /** Starts a build with the author's `fonts`. */
  begin(fonts: readonly FontFile[]): void;
  readonly recall: RecallMap;
  /** In the order that they will be needed. `pages` has the page of each entry's room. */
  readonly order?: (orders: readonly MapOrder[], pages?: ReadonlyMap<string, number>) => void;
}

/** It keeps nothing, so that only one page's maps are in memory. */
export const drawAfresh: RecallMap = (job, plan, view) =>
  MAP_JOBS[job](plan, view as never) as never;

/** The page that a map was given for each room that it asked about. */
export type AskedPages = Map<string, number | undefined>;

export function noting<Of extends SheetView>(view: Of, asked: AskedPages): Of {
  const { pageOf } = view;
  return pageOf ? { ...view, pageOf: (id) => getOrInsert(asked, id, () => pageOf(id)) } : view;
}

export function stillHold(asked: AskedPages, { pageOf }: SheetView): boolean {
  return [...asked].every(([id, page]) => pageOf?.(id) === page);
}

/** A map on a page names the page of each room that is on another. */
export function pagesSeenFrom(
  page: number,
  pages: ReadonlyMap<string, number>,
): SheetView["pageOf"] {
  return (id) => (pages.get(id) === page ? undefined : pages.get(id));
}

/** All of a view but its fonts and its pages. */
export function viewKey(view: SheetView): string {
  return `${themeKey(view.theme).text} ${spelledOut({ ...view, fonts: null, theme: null, pageOf: !view.pageOf })}`;
}

const themeKey = oncePer((theme: Theme) => ({ text: spelledOut(theme) }));

/**
 * Plain data as a text that is the same only for the same data. Null if it holds a picture: writers
 * know those by identity, so one that was kept would be embedded twice.
 */
export function spelledOut(data: object): string | null {
  const seen = new Map<object, number>();
  let hasBytes = false;
  const text = JSON.stringify(data, (_, value: unknown) => {
    if (typeof value === "number" && !Number.isFinite(value)) return String(value);
    if (typeof value !== "object" || value === null) return value;
    if (ArrayBuffer.isView(value)) return (hasBytes = true);
    if (seen.has(value)) return { seen: seen.get(value) };
    seen.set(value, seen.size);
    return value instanceof Set || value instanceof Map ? [...value] : value;
  });
  return hasBytes ? null : text;
}
