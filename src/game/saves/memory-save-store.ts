import type { SaveStore } from "./save-store.js";

/** Reads fall through to `beneath`, which is never changed. */
export function memorySaveStore(beneath?: SaveStore): SaveStore {
  // Undefined hides a save that was removed.
  const saves = new Map<string, string | undefined>();
  const read = (name: string) => (saves.has(name) ? saves.get(name) : beneath?.read(name));
  const has = (name: string) => (saves.has(name) ? saves.get(name) !== undefined : (beneath?.has(name) ?? false));
  return {
    read,
    has,
    write: (name, json) => void saves.set(name, json),
    rename: (from, to) => void saves.set(to, read(from)).set(from, undefined),
    remove: (name) => void saves.set(name, undefined),
    names: () => [...new Set([...saves.keys(), ...(beneath?.names() ?? [])])].filter(has).sort(),
    describe: (name) => `The save "${name}"`,
  };
}
