import type { Say } from "../../game/controller/labels.js";
import type { SaveStore } from "../../game/saves/save-store.js";
import { screenMessages } from "../../locales/messages/screen.js";
import { InputError } from "../../model/source/diagnostic.js";

/** Keeps each save in `localStorage`, under lampwick/KEY/NAME. */
export function browserSaveStore(worldKey: string, say: Say): SaveStore {
  /** Where storage is blocked, even naming `localStorage` throws. */
  function withStorage<Result>(use: (storage: Storage) => Result): Result {
    try {
      return use(localStorage);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new InputError(say(isFull ? screenMessages.page_storage_full : screenMessages.page_storage_blocked));
    }
  }
  const prefix = `lampwick/${worldKey}/`;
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
