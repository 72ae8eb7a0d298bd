// The editor as one page. It carries the player's parts, so that it can export a game by itself.
import { bundledLocales } from "../locales/bundled.js";
import { packText } from "./packing.js";
import { hashOf } from "./web-page.js";

/** `read` gives a built file by its name. */
export async function editorPageOf(read: (name: string) => string): Promise<string> {
  const languages = [...bundledLocales.keys()].map((tag) => `languages/${tag}.js`);
  const names = ["solver-worker.js", "page.js", "page.css", "loader.js", ...languages];
  const parts = JSON.stringify(Object.fromEntries(names.map((name) => [name, read(name)])));
  const [script, loader] = [read("editor.js"), read("loader.js")];
  // CodeMirror writes its own styles.
  const allowed = "style-src 'unsafe-inline'; worker-src blob:; img-src data:; media-src data:";
  const policy = `default-src 'none'; script-src ${await hashOf(loader)} ${await hashOf(script)}; ${allowed}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>lampwick editor</title>
<link rel="icon" href="data:,">
<style>${read("editor.css")}</style>
</head>
<body>
<noscript>The editor needs JavaScript.</noscript>
<script type="application/gzip" id="parts">${await packText(parts)}</script>
<script type="application/gzip" id="player" data-failure="The editor cannot start in this browser.">${await packText(script)}</script>
<script>${loader}</script>
</body>
</html>
`;
}
