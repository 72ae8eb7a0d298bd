// `lampwick/core`: the library with no Node in it. All that is exported here is kept in every later release.

import { compileWorld as compileFiles } from "./compile/compile-world.js";
import { memoryFiles } from "./compile/memory-files.js";
import { createGame, type Game, type GameOptions } from "./game/game.js";
import { compiledOf, publicWorld, type World } from "./game/public-world.js";
import { openAdviser } from "./transcripts/walkthrough.js";

export { WorldError } from "./compile/diagnostics/world-error.js";
export type { Game, GameOptions } from "./game/game.js";
export type { World } from "./game/public-world.js";
export type { Save } from "./game/saves/save-format.js";
export type { Ending, Outcome, Reply } from "./model/reply.js";
export type { Diagnostic } from "./model/source/diagnostic.js";

export interface CompileOptions {
  /** The file name that mistakes are reported under, and that a world with no `id` takes one from. Default: `world.yaml`. */
  name?: string;
  /** The texts of the files that the world includes, by their paths from its folder. An npm kit's go under `node_modules/`. */
  files?: Readonly<Record<string, string>>;
}

/** Compiles a world from its YAML or JSON text. A world with mistakes throws a `WorldError` that lists them all. */
export function compileWorld(text: string, { name = "world.yaml", files = {} }: CompileOptions = {}): World {
  const texts = { ...files, [name]: text };
  const [wrong] = Object.entries(texts).find(([, contents]) => typeof contents !== "string") ?? [];
  if (wrong !== undefined) throw new TypeError(`compileWorld needs the text of ${wrong} as a string.`);
  return publicWorld(compileFiles(memoryFiles(name, texts)));
}

export function startGame(world: World, options: GameOptions = {}): Game {
  return createGame(compiledOf(world), options, openAdviser);
}
