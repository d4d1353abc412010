export { build, type BuildOptions, type BuildResult } from "./build.js";
export { check, type CheckOptions } from "./check.js";
export type { Diagnostic } from "./diagnostics/diagnostic.js";
export type { FileReader } from "./files/folder.js";
export type { Format, OutputFile } from "./outputs/formats.js";
