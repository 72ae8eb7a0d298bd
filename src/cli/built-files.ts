import { fileURLToPath } from "node:url";
import { readTextFile } from "../node/text-files.js";

/** A part of a page. The build puts these beside the folder of the program's chunks. */
export function readBuilt(name: string): string {
  return readTextFile(fileURLToPath(new URL(`../web/${name}`, import.meta.url)));
}
