import type { LastingSaveStore } from "../game/saves/autosave.js";
import { InputError } from "../model/diagnostic.js";

export interface BrowserSaveStore extends LastingSaveStore {
  remove(name: string): void;
}

/** Where storage is blocked, even naming `localStorage` throws. */
function withStorage<Result>(use: (storage: Storage) => Result): Result {
  try {
    return use(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = `This browser's storage is ${isFull ? "full" : "blocked"}.`;
    throw new InputError(`${cause} To keep your game, open Saves and download it.`);
  }
}

/** Keeps each save in `localStorage`, under lampwick/WORLD/NAME. */
export function browserSaveStore(worldId: string): BrowserSaveStore {
  const prefix = `lampwick/${worldId}/`;
  const keyOf = (name: string) => prefix + name.normalize();
  const read = (name: string) => withStorage((storage) => storage.getItem(keyOf(name)) ?? undefined);
  const write = (name: string, json: string) => withStorage((storage) => storage.setItem(keyOf(name), json));
  const remove = (name: string) => withStorage((storage) => storage.removeItem(keyOf(name)));
  return {
    read,
    write,
    remove,
    has: (name) => read(name) !== undefined,
    rename(from, to) {
      write(to, read(from) ?? "");
      remove(from);
    },
    names: () =>
      withStorage((storage) => Object.keys(storage))
        .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
        .sort(),
    describe: (name) => `"${name}"`,
  };
}
