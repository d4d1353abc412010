import type { Command } from "commander";
import type { Shell } from "../shell.js";

export function define(_command: Command, _shell: Shell): void {
  throw new Error("not built yet");
}
