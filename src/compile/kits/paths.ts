// A kit's files are read through `WorldFiles` like any other, so that whatever records or watches a world has them too.
// They stand in two folders that no path in a world can name.
import { InputError } from "../../model/source/diagnostic.js";
import type { WorldFiles } from "../files.js";

/** Holds `NAME.yaml` for each bundled kit. */
export const bundledFolder = "kit:";
/** Holds a folder for each npm package. */
export const packagesFolder = "npm:";

export const isPackageName = (name: string): boolean => /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/.test(name);

/** The package that a path lies in, and the rest of the path. */
export function withinPackage(path: string): { name: string; rest: string } | undefined {
  const [, name, rest = ""] = /^npm:\/((?:@[^/]+\/)?[^/]+)\/?(.*)$/s.exec(path) ?? [];
  return name === undefined ? undefined : { name, rest };
}

/** Filled in by the build, from `kits/`. */
declare const LAMPWICK_KITS: string;

const bundledTexts = (): Record<string, string> => JSON.parse(LAMPWICK_KITS);

export function withBundledKits(files: WorldFiles): WorldFiles {
  const nameIn = (path: string) => (path.startsWith(`${bundledFolder}/`) ? path.slice(bundledFolder.length + 1) : "");
  return {
    ...files,
    label: (path) => (nameIn(path) ? `lampwick/kits/${nameIn(path)}` : files.label(path)),
    list: (folder) => (folder === bundledFolder ? Object.keys(bundledTexts()) : files.list(folder)),
    read(path) {
      const text = nameIn(path) ? bundledTexts()[nameIn(path)] : files.read(path);
      if (text === undefined) throw new InputError(`Cannot read ${path}: there is no such kit.`);
      return text;
    },
  };
}
