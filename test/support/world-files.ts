import type { WorldFiles } from "../../src/compile/files.js";
import { memoryFiles } from "../../src/compile/memory-files.js";

/** A world held in memory. The first file is the main one. */
export function filesOf(texts: string | Record<string, string>): WorldFiles {
  return typeof texts === "string" ? filesOf({ "world.yaml": texts }) : memoryFiles(Object.keys(texts)[0], texts);
}
