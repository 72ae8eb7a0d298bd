// A world's source files as one string that is safe inside HTML: JSON, gzipped, in base64.
import type { WorldFiles } from "../compile/files.js";
import { InputError } from "../model/source/diagnostic.js";
import { packText, unpackText } from "./packing.js";

/** Paths start from the world's folder, so they tell nothing of the author's machine. */
export interface WorldSources {
  readonly main: string;
  readonly texts: [path: string, text: string][];
  readonly folders: [path: string, names: string[]][];
  readonly media?: [path: string, url: string][];
}

/** The same files, and a way to learn which of them have been read. */
export function recordingOf(original: WorldFiles): {
  files: WorldFiles;
  texts: Map<string, string>;
  sources(): WorldSources;
} {
  const texts = new Map<string, string>();
  const listings = new Map<string, string[]>();
  function read(path: string): string {
    const text = original.read(path);
    texts.set(path, text);
    return text;
  }
  function list(folder: string): string[] | undefined {
    const names = original.list(folder);
    if (names) listings.set(folder, names);
    return names;
  }
  /** Even the names of a folder's other files are private. */
  function listingOf([folder, names]: [string, string[]]): [string, string[]] {
    return [folder, names.filter((name) => texts.has(folder ? `${folder}/${name}` : name)).sort()];
  }
  return {
    files: { ...original, read, list },
    texts,
    sources: () => ({ main: original.main, texts: [...texts], folders: [...listings].map(listingOf) }),
  };
}

export function pack(sources: WorldSources): Promise<string> {
  return packText(JSON.stringify(sources));
}

export async function unpack(packed: string): Promise<WorldFiles> {
  const sources: WorldSources = JSON.parse(await unpackText(packed));
  const [texts, folders, media] = [new Map(sources.texts), new Map(sources.folders), new Map(sources.media)];
  return {
    main: sources.main,
    read(path) {
      const text = texts.get(path);
      if (text === undefined) throw new InputError(`Cannot read ${path}: it is not part of this page.`);
      return text;
    },
    list: (folder) => folders.get(folder),
    urlOf: (path) => media.get(path),
    label: (path) => path,
  };
}
