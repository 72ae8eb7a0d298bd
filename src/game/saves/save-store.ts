/** Where named saves are kept, as JSON text. Each method throws an `InputError` that names the file and the cause. */
export interface SaveStore {
  /** Undefined if there is no such save. */
  read(name: string): string | undefined;
  write(name: string, json: string): void;
  names(): string[];
  /** What to call this save in a message: its file, where it has one. */
  describe(name: string): string;
}
