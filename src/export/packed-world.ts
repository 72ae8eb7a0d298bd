// A world's source files as one string that is safe inside HTML: JSON, gzipped, in base64.
import type { WorldFiles } from "../compile/files.js";
import { InputError } from "../model/diagnostic.js";

/** Paths start from the world's folder, so they tell nothing of the author's machine. */
export interface Sources {
  readonly main: string;
  readonly texts: [path: string, text: string][];
  readonly folders: [path: string, names: string[]][];
}

/** The same files, and a way to learn which of them have been read. */
export function recordingOf(original: WorldFiles): { files: WorldFiles; sources(): Sources } {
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
    sources: () => ({ main: original.main, texts: [...texts], folders: [...listings].map(listingOf) }),
  };
}

export async function pack(sources: Sources): Promise<string> {
  const stream = new Blob([JSON.stringify(sources)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export async function unpack(packed: string): Promise<WorldFiles> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const sources: Sources = await new Response(stream).json();
  const [texts, folders] = [new Map(sources.texts), new Map(sources.folders)];
  return {
    main: sources.main,
    read(path) {
      const text = texts.get(path);
      if (text === undefined) throw new InputError(`Cannot read ${path}: it is not part of this page.`);
      return text;
    },
    list: (folder) => folders.get(folder),
    label: (path) => path,
  };
}
