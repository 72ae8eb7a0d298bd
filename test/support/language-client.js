// The real language server, spoken to as an editor would. The benchmark uses this too.
import { spawn } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createProtocolConnection } from "vscode-languageserver/node";

const program = fileURLToPath(new URL("../../bin/lampwick.js", import.meta.url));
export const uriOf = (path) => pathToFileURL(path).href;

export async function startLanguageClient() {
  const server = spawn(process.execPath, [program, "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const waiting = new Map();
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) =>
    waiting.get(uri)?.(diagnostics),
  );
  connection.listen();
  await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification("initialized", {});
  let version = 0;

  /** Resolves to the next diagnostics of `watched`. */
  function tell(method, path, textDocument, more, watched = path) {
    version += 1;
    const published = new Promise((resolve) => waiting.set(uriOf(watched), resolve));
    connection.sendNotification(method, { textDocument: { uri: uriOf(path), version, ...textDocument }, ...more });
    return published;
  }

  return {
    open: (path, text) => tell("textDocument/didOpen", path, { languageId: "yaml", text }),
    change: (path, change, watched) => tell("textDocument/didChange", path, {}, { contentChanges: [change] }, watched),
    ask: (method, path, more) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(path) }, ...more }),
    async close() {
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      return new Promise((resolve) => server.on("exit", resolve));
    },
  };
}
