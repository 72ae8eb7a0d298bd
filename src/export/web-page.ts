import { toBase64 } from "@exodus/bytes/base64.js";
import { sayFor } from "../game/controller/labels.js";
import { openSession } from "../game/open-session.js";
import { bundledTagOf } from "../locales/bundled.js";
import { screenMessages } from "../locales/messages/screen.js";
import { escaped } from "../model/text/markup.js";
import type { World } from "../model/world.js";
import { pack, type WorldSources } from "./packed-world.js";
import { packText } from "./packing.js";

/** What the build makes of `src/web`. It is the same for every world. */
interface BuiltPlayer {
  readonly style: string;
  /** It is packed to half its size, and the loader unpacks it. */
  readonly script: string;
  readonly loader: string;
}

/** `read` gives a built file by its name. */
export function playerFor({ locale }: World, read: (name: string) => string): BuiltPlayer {
  const script = read(`languages/${bundledTagOf(locale.tag) ?? "en"}.js`) + read("page.js");
  return { style: read("page.css"), script, loader: read("loader.js") };
}

export async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return `'sha256-${toBase64(new Uint8Array(digest))}'`;
}

/** The browser may run these scripts and this style, and fetch nothing. Pictures and sounds are in the page. */
async function policyFor({ script, loader, style }: BuiltPlayer): Promise<string> {
  const allowed = `script-src ${await hashOf(loader)} ${await hashOf(script)}; style-src ${await hashOf(style)}; img-src data:; media-src data:`;
  return `default-src 'none'; ${allowed}; base-uri 'none'; form-action 'none'`;
}

/** The card that sites show for a link, and the Treaty of Babel's tag. */
function cardOf({ title, blurb, author, ifid }: World): string {
  const tag = (key: string, name: string, content: string) =>
    content && `<meta ${key}="${name}" content="${escaped(content)}">\n`;
  return [
    tag("name", "description", blurb),
    tag("name", "author", author),
    tag("name", "twitter:card", "summary"),
    tag("property", "og:type", "website"),
    tag("property", "og:title", title),
    tag("property", "og:description", blurb),
    tag("property", "ifiction:ifid", ifid),
  ].join("");
}

const prefixes = "og: https://ogp.me/ns# ifiction: http://babel.ifarchive.org/protocol/iFiction/";

export async function webPageOf(world: World, sources: WorldSources, player: BuiltPlayer): Promise<string> {
  const { title, locale } = world;
  const say = sayFor(openSession(world, { seed: 1 }));
  return `<!doctype html>
<html lang="${locale.tag}" dir="${locale.textDirection}" prefix="${prefixes}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${await policyFor(player)}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
${cardOf(world)}<link rel="icon" href="data:,">
<style>${player.style}</style>
</head>
<body>
<main><noscript>${escaped(say(screenMessages.page_needs_script))}</noscript></main>
<script type="application/gzip" id="world">${await pack(sources)}</script>
<script type="application/gzip" id="player" data-failure="${escaped(say(screenMessages.page_cannot_start))}">${await packText(player.script)}</script>
<script>${player.loader}</script>
</body>
</html>
`;
}
