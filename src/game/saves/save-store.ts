/** Where saves are kept, as JSON text. Each method throws an `InputError` that names the file and the cause. */
export interface SaveStore {
  /** Undefined if there is no such save. */
  read(name: string): string | undefined;
  write(name: string, json: string): void;
  /** True even of a save that cannot be read. */
  has(name: string): boolean;
  rename(from: string, to: string): void;
  remove(name: string): void;
  names(): string[];
  /** What to call this save in a message: its file, where it has one. */
  describe(name: string): string;
}

/** A save that has been read but not yet checked. */
export interface SavedGame {
  readonly json: string;
  readonly label: string;
}

export const autosaveName = "autosave";

export function savedAs(saveStore: SaveStore, name: string): SavedGame | undefined {
  const json = saveStore.read(name);
  return json === undefined ? undefined : { json, label: saveStore.describe(name) };
}

export const previousPrefix = "previous-";

export const isPreviousName = (name: string): boolean => new RegExp(`^${previousPrefix}\\d+$`).test(name);
