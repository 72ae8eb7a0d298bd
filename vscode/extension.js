// Starts `lampwick lsp`, which does all the work.
import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client;

export async function activate() {
  const command = workspace.getConfiguration("lampwick").get("command");
  // On Windows, npm installs a command as a batch file, which only a shell runs.
  const shell = process.platform === "win32";
  const server = { command: shell ? `"${command}"` : command, args: ["lsp", "--stdio"], options: { shell } };
  client = new LanguageClient("lampwick", "lampwick", server, {
    documentSelector: ["yaml", "json"].map((language) => ({ scheme: "file", language })),
    synchronize: { fileEvents: workspace.createFileSystemWatcher("**/*.{yaml,yml,json}") },
  });
  await client.start();
}

export function deactivate() {
  return client?.stop();
}
