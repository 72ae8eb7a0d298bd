import type { WorldFiles } from "../../src/compile/files.js";
import { InputError } from "../../src/model/diagnostic.js";

/** A world held in memory. The first file is the main one. */
export function filesOf(texts: string | Record<string, string>): WorldFiles {
  const files = new Map(Object.entries(typeof texts === "string" ? { "world.yaml": texts } : texts));
  return {
    main: [...files.keys()][0] ?? "",
    label: (path) => path,
    read(path) {
      const text = files.get(path);
      if (text === undefined) throw new InputError(`Cannot read ${path}: no such file or directory.`);
      return text;
    },
    list(folder) {
      const inside = [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
      return inside.length > 0 ? inside.map((path) => path.slice(folder.length + 1)) : undefined;
    },
  };
}
