import { escaped } from "../model/markup.js";
import { pack, type Sources } from "./packed-world.js";

/** What the build makes of `src/web`. It is the same for every world. */
interface Player {
  readonly markup: string;
  readonly style: string;
  readonly script: string;
}

async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}'`;
}

/** The browser may run this script and this style, and fetch nothing. The one image is the empty icon. */
async function policyFor({ script, style }: Player): Promise<string> {
  const allowed = `script-src ${await hashOf(script)}; style-src ${await hashOf(style)}; img-src data:`;
  return `default-src 'none'; ${allowed}; base-uri 'none'; form-action 'none'`;
}

export async function webPageOf(title: string, sources: Sources, player: Player): Promise<string> {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${await policyFor(player)}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>${player.style}</style>
</head>
<body>
${player.markup}
<script type="application/gzip" id="world">${await pack(sources)}</script>
<script>${player.script}</script>
</body>
</html>
`;
}
