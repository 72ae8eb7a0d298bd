// The library. All that is exported here is kept in every later release.

import { compileWorld } from "./compile/compile-world.js";
import { embeddedWorlds } from "./compile/embedded-worlds.js";
import { memoryFiles } from "./compile/memory-files.js";
import { publicWorld, type World } from "./game/public-world.js";
import { findAmong, worldFilesAt } from "./node/world-files.js";

export type { Diagnostic, Ending, Game, GameOptions, Outcome, Reply, Save, World } from "./core.js";
export { startGame, WorldError } from "./core.js";

/**
 * Loads a YAML or JSON world from a path, or a bundled world by its name.
 * A world with mistakes throws a `WorldError` that lists them all.
 */
export function loadWorld(path: string): World {
  const found = findAmong(embeddedWorlds, path);
  const files = typeof found === "string" ? worldFilesAt(found) : memoryFiles(`${found.name}.yaml`, found.texts);
  return publicWorld(compileWorld(files));
}
