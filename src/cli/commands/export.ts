import { existsSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileWorld } from "../../compile/compile-world.js";
import { recordingOf } from "../../export/packed-world.js";
import { webPageOf } from "../../export/web-page.js";
import { InputError } from "../../model/diagnostic.js";
import { readTextFile } from "../../node/text-files.js";
import { findWorld, worldFilesAt } from "../../node/world-files.js";
import { writeTextFile } from "../../node/write-file.js";

/** The build puts these beside the program. */
function readBuilt(name: string): string {
  return readTextFile(fileURLToPath(new URL(`web/${name}`, import.meta.url)));
}

function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && realpathSync.native(first) === realpathSync.native(second);
}

export async function run(nameOrPath: string, { out }: { out: string }): Promise<number> {
  const files = worldFilesAt(findWorld(nameOrPath));
  const recording = recordingOf(files);
  const { title } = compileWorld(recording.files);
  const sources = recording.sources();
  if (sources.texts.some(([path]) => isSameFile(out, files.label(path)))) {
    throw new InputError(`Cannot write ${out}: it is one of the world's own files. Give a name that ends in .html.`);
  }
  const player = { markup: readBuilt("page.html"), style: readBuilt("page.css"), script: readBuilt("page.js") };
  const page = await webPageOf(title, sources, player);
  writeTextFile(out, page);
  console.log(`Wrote ${out} (${Math.ceil(Buffer.byteLength(page) / 1000)} kB). Open it in a browser to play.`);
  return 0;
}
