// A game's folder, held in memory.
import { toBase64 } from "@exodus/bytes/base64.js";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Edit } from "../../analysis/ranges.js";
import { embeddedWorlds } from "../../compile/embedded-worlds.js";
import type { WorldFiles } from "../../compile/files.js";
import { memoryFiles } from "../../compile/memory-files.js";
import { starterFiles, worldFile } from "../../export/starter-world.js";
import { mediaTypeOf } from "../../model/media.js";
import { InputError } from "../../model/source/diagnostic.js";

export type Contents = string | Uint8Array;

export interface Project {
  /** Its versions share this. */
  readonly id: string;
  readonly main: string;
  readonly files: ReadonlyMap<string, Contents>;
}

export function newProject(main: string, files: Iterable<readonly [string, Contents]>): Project {
  return { id: crypto.randomUUID(), main, files: new Map(files) };
}

export const starterProject = (): Project => newProject(worldFile, Object.entries(starterFiles("my game")));

export function exampleProject(wanted: string): Project | undefined {
  const example = embeddedWorlds().find(({ name }) => name === wanted);
  return example && newProject(`${wanted}.yaml`, Object.entries(example.texts));
}

export function textsOf({ files }: Project): [path: string, text: string][] {
  return [...files].filter((file): file is [string, string] => typeof file[1] === "string");
}

/** It is read from the text, since work is kept before it is analysed, and with any mistakes. */
export function titleOf({ main, files }: Project): string {
  return /^\s{0,2}"?title"?: *["']?(.+?)["']?,?\s*$/m.exec(`${files.get(main)}`)?.[1] ?? main;
}

/** With no contents, the file is taken away. */
export function withFile(project: Project, path: string, contents: Contents | undefined): Project {
  const files = new Map(project.files);
  if (contents === undefined) files.delete(path);
  else files.set(path, contents);
  return { ...project, files };
}

export function withEdits(project: Project, edits: readonly Edit[]): Project {
  return textsOf(project).reduce((edited, [path, text]) => {
    const own = edits.filter(({ file }) => file === path);
    const document = TextDocument.create(path, "yaml", 1, text);
    return own.length > 0 ? withFile(edited, path, TextDocument.applyEdits(document, own)) : edited;
  }, project);
}

export const bytesOf = (contents: Contents): Uint8Array =>
  typeof contents === "string" ? new TextEncoder().encode(contents) : contents;

export function worldFilesOf(project: Project): WorldFiles {
  function bytesAt(path: string): Uint8Array {
    const contents = project.files.get(path);
    if (contents === undefined) throw new InputError(`There is no file ${path}. Add it with "Upload".`);
    return bytesOf(contents);
  }
  return {
    ...memoryFiles(project.main, Object.fromEntries(textsOf(project))),
    sizeOf: (path) => bytesAt(path).length,
    urlOf: (path) =>
      project.files.has(path) ? `data:${mediaTypeOf(path)};base64,${toBase64(bytesAt(path))}` : undefined,
  };
}

/** A path within the folder, with `/` between its parts. Throws if it could lead anywhere else. */
export function checkedPath(written: string): string {
  const parts = written.normalize().split(/[\\/]/);
  const kept = parts.filter((part) => part !== "" && part !== ".");
  if (parts[0] === "" || kept.length === 0 || parts.includes("..") || /[:\p{Cc}]/u.test(written))
    throw new InputError(`"${written.slice(0, 100)}" is not a path inside the game's folder.`);
  return kept.join("/");
}
