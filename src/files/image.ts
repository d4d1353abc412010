import { LIMITS } from "../support/limits.js";
import type { Folder, Unopened } from "./folder.js";
import { inspectJpeg } from "./jpeg.js";
import { isPngWhole, pngSize } from "./png.js";

export interface Image {
  readonly format: "png" | "jpeg";
  readonly bytes: Uint8Array;
  /** In pixels, the right way up. */
  readonly width: number;
  readonly height: number;
}

const opened = new WeakMap<Folder, Map<string, Image | Unopened>>();

/** A picture that is safe to draw. The same file gives the same object, so outputs can embed it once. */
export function openImage(folder: Folder, name: string, base = "."): Image | Unopened {
  let images = opened.get(folder);
  if (!images) opened.set(folder, (images = new Map()));
  const key = `${base}\0${name}`;
  let image = images.get(key);
  if (!image) {
    const file = folder.open(name, LIMITS.imageBytes, base);
    image = "problem" in file ? file : inspect(file.bytes);
    images.set(key, image);
  }
  return image;
}

function inspect(bytes: Uint8Array): Image | Unopened {
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = data.toString("latin1", 0, 8);
  const format =
    start === "\x89PNG\r\n\x1a\n" ? "png" : start.startsWith("\xff\xd8") ? "jpeg" : null;
  if (!format) return { problem: "unreadable", reason: "is no PNG or JPEG picture" };
  const damaged: Unopened = { problem: "unreadable", reason: "is damaged or cut short" };
  const header = format === "png" ? { whole: true, size: pngSize(data) } : inspectJpeg(data);
  if (!header.size) return damaged;
  const { width, height } = header.size;
  if (width * height > LIMITS.imagePixels) {
    return {
      problem: "too-large",
      reason: `is ${width} × ${height} pixels, past the limit of ${LIMITS.imagePixels / 1e6} megapixels`,
    };
  }
  const whole = width * height > 0 && (format === "png" ? isPngWhole(data) : header.whole);
  return whole ? { format, bytes, width, height } : damaged;
}
