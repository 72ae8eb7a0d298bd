// The library. All that is exported here is kept in every later release.

import { createGame, type Game, type GameOptions } from "./game/game.js";
import type { World as CompiledWorld } from "./model/world.js";
import { loadWorldFile } from "./node/world-files.js";

export { WorldError } from "./compile/diagnostics/world-error.js";
export type { Game, GameOptions } from "./game/game.js";
export type { Save } from "./game/saves/save-format.js";
export type { Diagnostic } from "./model/diagnostic.js";
export type { Ending, Outcome, Reply } from "./model/reply.js";

/** A loaded world. It never changes, so any number of games can share it. */
export interface World {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly author: string;
  readonly version: string;
}

// Kept out of sight, so that no program comes to depend on how a world is compiled.
const compiledWorlds = new WeakMap<World, CompiledWorld>();

/**
 * Loads a YAML or JSON world from a path, or a bundled world by its name.
 * A world with mistakes throws a `WorldError` that lists them all.
 */
export function loadWorld(path: string): World {
  const compiled = loadWorldFile(path);
  const { id, title, blurb, author, version } = compiled;
  const world = Object.freeze({ id, title, blurb, author, version });
  compiledWorlds.set(world, compiled);
  return world;
}

export function startGame(world: World, options: GameOptions = {}): Game {
  const compiled = compiledWorlds.get(world);
  if (!compiled) throw new TypeError("startGame needs a world from loadWorld.");
  return createGame(compiled, options);
}
