/** The folder of one world. Paths are relative to it, and use `/`. Those of kits are in `kits/paths.ts`. */
export interface WorldFiles {
  readonly main: string;
  /** The decoded text. Throws an `InputError` that names the cause. */
  read(path: string): string;
  /** The names in a folder. Undefined for what is no folder. */
  list(folder: string): string[] | undefined;
  /** The length of a picture or a sound, in bytes. Throws as `read` does. */
  sizeOf?(path: string): number;
  /** A picture or a sound as a `data:` URL. */
  urlOf?(path: string): string | undefined;
  /** The name to show for a file. */
  label(path: string): string;
}
