import type { Command } from "commander";
import { hasErrors, toDiagnostic } from "../../diagnostics/diagnostic.js";
import { printText, summarise } from "../../diagnostics/text.js";
import { openDungeon } from "../../disk/open.js";
import type { Shell } from "../shell.js";

export function define(command: Command, shell: Shell): void {
  command
    .argument("<paths...>")
    .option("--format <format>")
    .action((paths: string[], flags: { format?: string }) => {
      const findings = paths.flatMap((path) => openDungeon(shell.cwd, path).findings);
      shell.status = hasErrors(findings) ? 1 : 0;
      shell.out.write(
        flags.format === "json"
          ? `${JSON.stringify(findings.map(toDiagnostic))}\n`
          : `${printText(findings, shell.out.paint)}${summarise(findings)}\n`,
      );
    });
}
