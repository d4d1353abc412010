import { commands, env, Uri, window, workspace, type ExtensionContext } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { Previews } from "./previews.js";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  // The extension carries its own dungeonkey, and runs it on the editor's Node.
  const cli = context.asAbsolutePath("server/dist/cli.cjs");
  const options = { env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } };
  const previews = new Previews(cli, options);
  context.subscriptions.push(
    previews,
    commands.registerCommand("dungeonkey.preview", () => showPreview(previews)),
  );
  client = new LanguageClient(
    "dungeonkey",
    { command: process.execPath, args: [cli, "lsp", "--stdio"], options },
    {
      documentSelector: [
        { language: "markdown", scheme: "file" },
        { language: "markdown", scheme: "untitled" },
      ],
    },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}

async function showPreview(previews: Previews): Promise<void> {
  const document = window.activeTextEditor?.document;
  if (document?.uri.scheme !== "file")
    return void window.showErrorMessage("Save the dungeon to a file first.");
  try {
    await workspace.save(document.uri);
    await env.openExternal(Uri.parse(await previews.addressOf(document.uri.fsPath)));
  } catch (error) {
    void window.showErrorMessage(error instanceof Error ? error.message : String(error));
  }
}
