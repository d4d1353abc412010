import type { Metafile } from "esbuild";

export function noticesFor(metafile: Metafile): string;
export const PATTERNS_NOTICE: string;
