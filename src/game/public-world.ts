// A world as the library hands it out.
import type { World as CompiledWorld } from "../model/world.js";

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

export function publicWorld(compiled: CompiledWorld): World {
  const { id, title, blurb, author, version } = compiled;
  const world = Object.freeze({ id, title, blurb, author, version });
  compiledWorlds.set(world, compiled);
  return world;
}

export function compiledOf(world: World): CompiledWorld {
  const compiled = compiledWorlds.get(world);
  if (!compiled) throw new TypeError("startGame needs a world from loadWorld or compileWorld.");
  return compiled;
}
