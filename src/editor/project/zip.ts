// A project as a zip of the same files that the command line uses.

import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { InputError } from "../../model/source/diagnostic.js";
import { decoderFor } from "../../model/text/encoding.js";
import { bytesOf, type Contents, checkedPath, newProject, type Project } from "./project.js";

const mostMegabytes = 100;
const mostFiles = 2000;

export function checkSize(name: string, bytes: number): void {
  if (bytes > mostMegabytes * 1e6) throw new InputError(`${name} is past the limit of ${mostMegabytes} MB.`);
}

/** Worlds and transcripts become text. Anything else is kept as it came. */
export function decodedContents(path: string, bytes: Uint8Array): Contents {
  if (!/\.(?:ya?ml|json|txt|md)$/i.test(path)) return bytes;
  try {
    return decoderFor(bytes, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`Cannot read ${path}. Save the file in the UTF-8 encoding.`);
  }
}

export function zipOf({ files }: Project): Uint8Array<ArrayBuffer> {
  return new Uint8Array(zipSync(Object.fromEntries([...files].map(([path, contents]) => [path, bytesOf(contents)]))));
}

function unzipped(name: string, zip: Uint8Array): [string, Uint8Array][] {
  let [size, count] = [0, 0];
  // This is asked before an entry is unpacked, and no entry unpacks to more than it declares.
  function filter(entry: UnzipFileInfo): boolean {
    if (/[\\/]$/.test(entry.name) || /(?:^|\/)(?:__MACOSX|\.git|\.DS_Store)(?:\/|$)/.test(checkedPath(entry.name)))
      return false;
    [size, count] = [size + Math.max(entry.originalSize, entry.size), count + 1];
    checkSize(`Unpacked, ${name}`, size);
    if (count > mostFiles) throw new InputError(`${name} is past the limit of ${mostFiles} files.`);
    return true;
  }
  try {
    return Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => [checkedPath(path), bytes]);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${name} is not a zip file, or is damaged.`);
  }
}

/** Of several worlds, the one nearest the top. */
function mainAmong(files: readonly (readonly [string, Contents])[]): string | undefined {
  const rank = (path: string) => 2 * path.split("/").length - (/(?:^|\/)world\.\w+$/.test(path) ? 1 : 0);
  return files
    .filter(
      ([path, text]) => /(?<!\.schema)\.(?:ya?ml|json)$/i.test(path) && /(?:^|[{,]\s*)"?title"?\s*:/m.test(`${text}`),
    )
    .map(([path]) => path)
    .sort((one, other) => rank(one) - rank(other))[0];
}

export function projectFromZip(name: string, zip: Uint8Array): Project {
  const files = unzipped(name, zip).map(([path, bytes]) => [path, decodedContents(path, bytes)] as const);
  const main = mainAmong(files);
  if (!main) throw new InputError(`${name} holds no world. A world is a YAML or JSON file with a title.`);
  // A zip of a folder has all its files under that folder's name.
  const folder = main.slice(0, main.lastIndexOf("/") + 1);
  const outside = files.find(([path]) => !path.startsWith(folder));
  if (outside)
    throw new InputError(`${name} holds ${outside[0]}, which is not in the folder of ${main}. Move it there.`);
  return newProject(
    main.slice(folder.length),
    files.map(([path, contents]) => [path.slice(folder.length), contents]),
  );
}
