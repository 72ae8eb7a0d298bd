import type { SaveStore } from "./save-store.js";

/** Reads fall through to `beneath`, which is never written. */
export function memorySaveStore(beneath?: SaveStore): SaveStore {
  const saves = new Map<string, string>();
  return {
    read: (name) => saves.get(name) ?? beneath?.read(name),
    write: (name, json) => void saves.set(name, json),
    names: () => [...new Set([...saves.keys(), ...(beneath?.names() ?? [])])].sort(),
    describe: (name) => `The save "${name}"`,
  };
}
