import { groupBy } from "../../base/group.js";
import { escapeMarkup } from "../../base/markup.js";
import { getOrInsert } from "../../base/once.js";
import { straightened } from "../../base/quotes.js";
import { tidy } from "../../base/units.js";
import { dataAddressOf, storedSizeOf, type Image } from "../../host/image.js";
import type { Fonts } from "../fonts.js";
import type {
  Frame,
  Group,
  Item,
  Matrix,
  Paint,
  Path,
  PictureItem,
  Scatter,
  Stroke,
  TextRun,
} from "../frame.js";
import { compose } from "../matrix.js";
import { placingOf } from "./orientation.js";
import { imagesIn } from "./pictures.js";
import { pathData, scatterData } from "./svg-path.js";

export interface SvgOptions {
  readonly title?: string;
  /** The size to show it at, in pixels. Without it, the frame's own size in points. */
  readonly pixels?: { readonly width: number; readonly height: number };
}

/**
 * A standalone SVG. Letters are outlines, since few renderers load embedded fonts; unpainted text
 * lies over them, for searching and for screen readers.
 */
export function toSvg(frame: Frame, fonts: Fonts, { title, pixels }: SvgOptions = {}): string {
  const ids = new Map<string | object, string>();
  const defined: string[] = [];
  const define: Defs["define"] = (key, write) =>
    getOrInsert(ids, key, () => {
      const id = `d${ids.size}`;
      defined.push(write(id));
      return id;
    });
  const uses = groupBy(imagesIn(frame.items), (image) => image);
  const defs: Defs = { fonts, define, uses, paths: new Map() };
  let body = "";
  for (const item of frame.items) body += `${element(item, defs)}\n`;
  const size = pixels
    ? `width="${pixels.width}" height="${pixels.height}"`
    : `width="${n(frame.width)}pt" height="${n(frame.height)}pt"`;
  const head = [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ` +
      `xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" ${size} ` +
      `viewBox="0 0 ${n(frame.width)} ${n(frame.height)}" stroke-miterlimit="10">`,
    ...(title ? [`<title>${escapeMarkup(title)}</title>`] : []),
    `<defs>${defined.join("")}</defs>`,
  ];
  // Joining would copy the whole drawing once more.
  return `${head.join("\n")}\n${body}</svg>\n`;
}

/** Glyphs, clips and pictures that recur, each written once and numbered in order of first use. */
interface Defs {
  readonly fonts: Fonts;
  readonly uses: ReadonlyMap<Image, readonly Image[]>;
  /** Symbols that look alike share their paths, which are spelt once. */
  readonly paths: Map<Path, string>;
  readonly define: (key: string | object, write: (id: string) => string) => string;
}

function element(item: Item, defs: Defs): string {
  switch (item.type) {
    case "path":
      return item.segments.length > 0
        ? getOrInsert(
            defs.paths,
            item,
            () => `<path d="${pathData(item.segments)}"${paint(item)}/>`,
          )
        : "";
    case "scatter":
      return item.places.length > 0 ? scatter(item) : "";
    case "text":
      return text(item, defs);
    case "picture":
      return picture(item, defs);
    case "group":
      return group(item, defs);
    case "hotspot":
      return "";
  }
}

function scatter(item: Scatter): string {
  const line = { ...item.stroke, width: item.stroke.width / item.unit };
  return `<path d="${scatterData(item)}" transform="scale(${tidy(item.unit, 8)})"${paint({ stroke: line })}/>`;
}

function group({ items, transform, clip, layer, data }: Group, defs: Defs): string {
  let attributes = layer
    ? ` id="${layer}" inkscape:groupmode="layer" inkscape:label="${layer}"`
    : "";
  for (const name in data) attributes += ` data-${name}="${escapeMarkup(data[name]!)}"`;
  if (transform) attributes += ` transform="${transformData(transform)}"`;
  if (clip) {
    const shape = `<path d="${pathData(clip)}"/>`;
    const clipId = defs.define(shape, (id) => `<clipPath id="${id}">${shape}</clipPath>`);
    attributes += ` clip-path="url(#${clipId})"`;
  }
  let content = "";
  for (const item of items) content += element(item, defs);
  return `<g${attributes}>${content}</g>`;
}

function transformData({ 0: a, 1: b, 2: c, 3: d, 4: e, 5: f }: Matrix): string {
  if (a === 1 && b === 0 && c === 0 && d === 1) return `translate(${n(e)} ${n(f)})`;
  return `matrix(${tidy(a, 8)} ${tidy(b, 8)} ${tidy(c, 8)} ${tidy(d, 8)} ${n(e)} ${n(f)})`;
}

function text(run: TextRun, defs: Defs): string {
  const { x, y, size, fill, halo, wordSpacing = 0 } = run;
  const face = defs.fonts.face(run.face);
  let pen = 0;
  let letters = "";
  for (const { id, codePoints, advance, dx, dy } of face.glyphs(run.text)) {
    if (codePoints[0] === 0x20) pen += wordSpacing / size;
    else {
      const place =
        (pen + dx ? ` x="${Math.round((pen + dx) * 1000)}"` : "") +
        (dy ? ` y="${Math.round(dy * 1000)}"` : "");
      const outline = face.outline(id);
      const write = (name: string): string => `<path id="${name}" d="${pathData(outline, 0)}"/>`;
      letters += `<use xlink:href="#${defs.define(outline, write)}"${place}/>`;
    }
    pen += advance;
  }
  const scale = tidy(size / 1000);
  const behind = halo
    ? `<g${stroke({ ...halo, width: halo.width / scale, join: "round" })}>${letters}</g>`
    : "";
  return (
    `<g transform="matrix(${scale} 0 0 ${scale} ${n(x)} ${n(y)})" fill="${fill}">${behind}${letters}</g>` +
    `<text x="${n(x)}" y="${n(y)}" font-size="${n(size)}" textLength="${n(pen * size)}" fill-opacity="0">${escapeMarkup(run.curled ? straightened(run.text) : run.text)}</text>`
  );
}

function picture(item: PictureItem, defs: Defs): string {
  const { box, image } = item;
  const write = (place: string): string =>
    `<image ${place} preserveAspectRatio="none" xlink:href="${dataAddressOf(image)}"/>`;
  const recurs = defs.uses.get(image)!.length > 1;
  if (!recurs && image.orientation === 1)
    return write(
      `x="${n(box.x)}" y="${n(box.y)}" width="${n(box.width)}" height="${n(box.height)}"`,
    );
  // At its own size, since some renderers draw an SVG picture no finer than the size it is given.
  const { width, height } = storedSizeOf(image);
  const size = `width="${width}" height="${height}"`;
  const matrix = compose(placingOf(item), [1 / width, 0, 0, 1 / height, 0, 0]);
  const transform = `transform="${transformData(matrix)}"`;
  return recurs
    ? `<use xlink:href="#${defs.define(image, (id) => write(`id="${id}" ${size}`))}" ${transform}/>`
    : write(`${size} ${transform}`);
}

function paint({ fill = "none", stroke: line, opacity }: Paint): string {
  return ` fill="${fill}"${line ? stroke(line) : ""}${opacity === undefined ? "" : ` opacity="${n(opacity)}"`}`;
}

function stroke({ colour, width, cap, join, dash }: Stroke): string {
  return (
    ` stroke="${colour}" stroke-width="${tidy(width, 3)}"` +
    (cap ? ` stroke-linecap="${cap}"` : "") +
    (join ? ` stroke-linejoin="${join}"` : "") +
    (dash ? ` stroke-dasharray="${dash.map((length) => tidy(length, 3)).join(" ")}"` : "")
  );
}

function n(value: number): number {
  return tidy(value, 2);
}
