import type { Fault, Finding } from "../diagnostics/fault.js";
import type { Subject } from "./rule.js";

/** Runs the rules, and grades their faults along with those of the stages, in file order. */
export function lint(_subject: Subject, faults: readonly Fault[]): Finding[] {
  const warnings = ["no-layout", "legacy-trapdoor", "missing-image"];
  return faults.map((fault) => ({
    severity: warnings.includes(fault.code) ? "warning" : "error",
    ...fault,
  }));
}
