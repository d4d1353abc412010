import { analyseSource, type CheckOptions } from "./check.js";
import { hasErrors, toDiagnostic, type Diagnostic } from "./diagnostics/diagnostic.js";
import type { OutputFile } from "./outputs/formats.js";
import { requestFor, type OutputOptions } from "./outputs/request.js";

export interface BuildOptions extends CheckOptions, OutputOptions {}

export interface BuildResult {
  diagnostics: Diagnostic[];
  /** Empty if any diagnostic is an error. */
  files: OutputFile[];
  /** What the user should know that is no fault, such as where a VTT needs a secret door added. */
  notes: string[];
}

/** Compiles a dungeon to files in memory. It rejects only for options that can't be met. */
export async function build(source: string, options: BuildOptions = {}): Promise<BuildResult> {
  const request = requestFor(options);
  const analysis = analyseSource(source, options);
  const diagnostics = analysis.findings.map(toDiagnostic);
  if (hasErrors(diagnostics)) return { diagnostics, files: [], notes: [] };
  const { produce } = await import("./outputs/produce.js");
  return { diagnostics, ...(await produce(analysis, request)) };
}
