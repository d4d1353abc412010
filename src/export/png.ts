import { renderAsync } from "@resvg/resvg-js";
import type { Frame } from "../frame/frame.js";
import type { Size } from "../geometry/box.js";
import { toSvg } from "./svg.js";

/** The frame, stretched over exactly that many pixels. Without `ground`, it is transparent. */
export async function toPng(frame: Frame, pixels: Size, ground?: string): Promise<Buffer> {
  const image = await renderAsync(toSvg(frame, { pixels }), {
    // Letters are outlines already, and looking for fonts takes longer than drawing.
    font: { loadSystemFonts: false },
    background: ground,
    logLevel: "off",
  });
  return image.asPng();
}
