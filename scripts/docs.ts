// Rewrites every generated page, and redraws every picture from real output.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

for (const folder of ["scripts/pages", "scripts/pictures"]) {
  for (const name of readdirSync(folder).toSorted()) {
    console.log(`${folder}/${name}`);
    execFileSync(process.execPath, ["--import", "tsx", `${folder}/${name}`], { stdio: "inherit" });
  }
}
