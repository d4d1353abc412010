import type { Metafile } from "esbuild";

export function noticesFor(metafile: Metafile): string;
