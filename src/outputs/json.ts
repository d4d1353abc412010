import type { OutputFile } from "./formats.js";
import type { Job } from "./job.js";

export function write(_job: Job): OutputFile[] {
  throw new Error("not built yet");
}
