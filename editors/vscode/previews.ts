import { spawn, type ChildProcess, type SpawnOptionsWithoutStdio } from "node:child_process";

/** One `dungeonkey preview` for each file, until the editor closes. */
export class Previews {
  readonly #running = new Map<string, { child: ChildProcess; address: Promise<string> }>();
  readonly #cli: string;
  readonly #options: SpawnOptionsWithoutStdio;

  constructor(cli: string, options: SpawnOptionsWithoutStdio) {
    this.#cli = cli;
    this.#options = options;
  }

  addressOf(file: string): Promise<string> {
    const known = this.#running.get(file);
    if (known) return known.address;
    const child = spawn(process.execPath, [this.#cli, "preview", file], this.#options);
    const address = new Promise<string>((resolve, reject) => {
      let complaint = "";
      child.stderr.on("data", (data: Buffer) => (complaint = String(data)));
      child.stdout.once("data", (data: Buffer) => resolve(String(data).trim()));
      child.on("error", reject);
      child.on("close", () => {
        this.#running.delete(file);
        reject(new Error(complaint || "The preview stopped."));
      });
    });
    this.#running.set(file, { child, address });
    return address;
  }

  dispose(): void {
    for (const { child } of this.#running.values()) child.kill();
  }
}
