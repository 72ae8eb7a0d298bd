import { InputError } from "../model/source/diagnostic.js";
import type { WorldFiles } from "./files.js";
import { packagesFolder, withBundledKits } from "./kits/paths.js";

/** A path as the compiler asks for it. */
function tidy(path: string): string {
  const parts = path.normalize().split(/[\\/]/);
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}

/** A world's folder, made of texts by their paths. */
export function memoryFiles(main: string, texts: Readonly<Record<string, string>>): WorldFiles {
  const files = new Map(Object.entries(texts).map(([path, text]) => [tidy(path), text]));
  const label = (path: string) =>
    path.startsWith(packagesFolder) ? path.replace(packagesFolder, "node_modules") : path;
  return withBundledKits({
    main: tidy(main),
    label,
    read(path) {
      const text = files.get(label(path));
      if (text === undefined) throw new InputError(`Cannot read ${label(path)}: no such file or directory.`);
      return text.replace(/^\uFEFF/, "");
    },
    urlOf(path) {
      const text = /\.svg$/i.test(path) ? files.get(path) : undefined;
      return text && `data:image/svg+xml,${encodeURIComponent(text)}`;
    },
    list(folder) {
      const prefix = folder && `${label(folder)}/`;
      const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
      const names = inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, ""));
      return names.length > 0 ? [...new Set(names)] : undefined;
    },
  });
}
