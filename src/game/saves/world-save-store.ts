import type { World } from "../../model/world.js";
import type { SaveStore } from "./save-store.js";
import { inspectSave } from "./stored-game.js";

/**
 * A world's own store: the one for its ifid, or else for its id. Saves that were made before it had an ifid are still
 * found under the id, unless they are another world's.
 */
export function saveStoreFor(world: World, storeCalled: (key: string) => SaveStore): SaveStore {
  const former = storeCalled(world.id);
  if (!world.ifid) return former;
  const own = storeCalled(world.ifid);
  const isInFormer = (name: string) => (inspectSave(former, world, name)?.sort ?? "foreign") !== "foreign";
  const holderOf = (name: string) => (!own.has(name) && isInFormer(name) ? former : own);
  return {
    read: (name) => holderOf(name).read(name),
    has: (name) => holderOf(name).has(name),
    describe: (name) => holderOf(name).describe(name),
    write: own.write,
    rename: (from, to) => holderOf(from).rename(from, to),
    remove(name) {
      if (isInFormer(name)) former.remove(name);
      own.remove(name);
    },
    names: () => [...new Set([...own.names(), ...former.names().filter(isInFormer)])].sort(),
  };
}
