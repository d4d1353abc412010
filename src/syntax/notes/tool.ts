/* Which tool a file was written for, where tools disagree. */
import type { Settings } from "../settings.js";
import type { Translation } from "./translation.js";

/** `legacy` is Homebrewery's first renderer and GM Binder. `unknown` has given no sign. */
export type NotesTool = NonNullable<Settings["dialect"]> | "legacy" | "unknown";

/** Which of a paragraph's line ends print as line breaks. */
export type KeptBreaks = "all" | "some" | "none";

const V3 =
  /^[ \t]*\{\{(?:[\w#-][^\s{}]{0,500})?[ \t]*$|\{\{(?:pageNumber|(?:front|inside|part|back)Cover|watercolor\d|(?:footnote|descriptive|note|artist)[ ,](?!\s*[|}]))/gm;
const PAGES = /^[ \t]*\\(?:page|column)|<div class=["']?(?:pageNumber|classTable)/gm;
const OBSIDIAN = /^[ \t>]*```(?:dataview|leaflet|zoommap)|`dice(?:[+-]|-mod)?:|`= ?this\./m;

/** `renderer` is what a `metadata` fence says: empty if it says nothing, and null without one. */
export function toolOf(
  notes: Translation,
  stated: Settings["dialect"],
  renderer: string | null,
): NotesTool {
  if (stated && stated !== "homebrewery") return stated;
  if (renderer) return renderer.toLowerCase() === "legacy" ? "legacy" : "homebrewery";
  if (notes.text.includes("{{") && notes.matches(V3).length > 0) return "homebrewery";
  if (/\\[pc]|<div/.test(notes.text) && notes.matches(PAGES).length > 0)
    return stated && !/<div/.test(notes.text) ? stated : "legacy";
  if (stated || renderer === "") return "homebrewery";
  return notes.text.includes("`") && OBSIDIAN.test(notes.text) ? "obsidian" : "unknown";
}

export function isBrew(tool: NotesTool): boolean {
  return tool === "homebrewery" || tool === "legacy";
}

export function breaksOf(
  { text, file }: Translation,
  tool: NotesTool,
  { breaks, dialect }: Pick<Settings, "breaks" | "dialect">,
): KeptBreaks {
  if (breaks !== null) return breaks ? "all" : "none";
  if (tool === "commonmark") return "none";
  if (dialect === "obsidian") return "all";
  const byLines = tool === "obsidian" || /\.txt$/i.test(file.path);
  return byLines && !isHardWrapped(text) ? "all" : "some";
}

/** More of its lines stop in mid-sentence near a margin than run far past one. */
function isHardWrapped(text: string): boolean {
  const wrapped = text.match(/^.{50,100}[\p{L},](?:\r\n?|\n)[ \t>]*\p{Ll}/gmu)?.length ?? 0;
  return wrapped > (text.match(/^.{120}/gm)?.length ?? 0);
}
