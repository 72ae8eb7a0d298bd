import { gatherWorld } from "../../export/gather.js";
import { playerFor, webPageOf } from "../../export/web-page.js";
import { withoutControls } from "../../model/text/text.js";
import { findWorld, worldFilesAt } from "../../node/world-files.js";
import { isStandardOutput, writeTextFile } from "../../node/write-file.js";
import { readBuilt } from "../built-files.js";

/** One site may serve many games, and they all share its storage. */
function adviceOnIfid(id: string): string {
  const risk = `warning: this world has no ifid, so it shares its saves with any other game called "${id}" on the same site.`;
  return `${risk}\nAdd this line to it, and export it again:\n  ifid: ${crypto.randomUUID().toUpperCase()}`;
}

export async function run(nameOrPath: string, { out }: { out: string }): Promise<number> {
  const { world, sources } = gatherWorld(worldFilesAt(findWorld(nameOrPath)));
  const page = await webPageOf(world, sources, playerFor(world, readBuilt));
  writeTextFile(out, page, "other");
  const size = `${Math.ceil(Buffer.byteLength(page) / 1000)} kB`;
  if (!isStandardOutput(out)) console.log(`Wrote ${withoutControls(out)} (${size}). Open it in a browser to play.`);
  if (!world.ifid) console.error(withoutControls(adviceOnIfid(world.id)));
  return 0;
}
