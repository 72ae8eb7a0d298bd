import { fileURLToPath } from "node:url";
import { gatherWorld } from "../../export/gather.js";
import { webPageOf } from "../../export/web-page.js";
import { bundledTagOf } from "../../locales/bundled.js";
import { withoutControls } from "../../model/text.js";
import { readTextFile } from "../../node/text-files.js";
import { findWorld, worldFilesAt } from "../../node/world-files.js";
import { isStandardOutput, writeTextFile } from "../../node/write-file.js";

/** The build puts these beside the folder of the program's chunks. */
function readBuilt(name: string): string {
  return readTextFile(fileURLToPath(new URL(`../web/${name}`, import.meta.url)));
}

/** One site may serve many games, and they all share its storage. */
function adviceOnIfid(id: string): string {
  const risk = `warning: this world has no ifid, so it shares its saves with any other game called "${id}" on the same site.`;
  return `${risk}\nAdd this line to it, and export it again:\n  ifid: ${crypto.randomUUID().toUpperCase()}`;
}

export async function run(nameOrPath: string, { out }: { out: string }): Promise<number> {
  const { world, sources } = gatherWorld(worldFilesAt(findWorld(nameOrPath)));
  const player = {
    style: readBuilt("page.css"),
    script: readBuilt(`languages/${bundledTagOf(world.locale.tag) ?? "en"}.js`) + readBuilt("page.js"),
    loader: readBuilt("loader.js"),
  };
  const page = await webPageOf(world, sources, player);
  writeTextFile(out, page, "other");
  const size = `${Math.ceil(Buffer.byteLength(page) / 1000)} kB`;
  if (!isStandardOutput(out)) console.log(`Wrote ${withoutControls(out)} (${size}). Open it in a browser to play.`);
  if (!world.ifid) console.error(withoutControls(adviceOnIfid(world.id)));
  return 0;
}
