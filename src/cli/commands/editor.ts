import { editorPageOf } from "../../export/editor-page.js";
import { withoutControls } from "../../model/text/text.js";
import { isStandardOutput, writeTextFile } from "../../node/write-file.js";
import { readBuilt } from "../built-files.js";

export async function run({ out }: { out: string }): Promise<number> {
  writeTextFile(out, await editorPageOf(readBuilt), "other");
  if (!isStandardOutput(out)) console.log(`Wrote ${withoutControls(out)}. Open it in a browser to write a game.`);
  return 0;
}
