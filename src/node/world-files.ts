import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { compileWorld } from "../compile/compile-world.js";
import type { WorldFiles } from "../compile/files.js";
import { withBundledKits, withinPackage } from "../compile/kits/paths.js";
import { mediaTypeOf } from "../model/media.js";
import { InputError } from "../model/source/diagnostic.js";
import type { World } from "../model/world.js";
import { withFileErrors } from "./file-errors.js";
import { packageFolder } from "./packages.js";
import { readTextFile } from "./text-files.js";

const shownFirst = ["lighthouse", "cave"];

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function bundledWorlds(): { name: string; path: string }[] {
  const folder = join(dirname(createRequire(import.meta.url).resolve("lampwick/package.json")), "worlds");
  const worlds = (isFolder(folder) ? readdirSync(folder).sort() : []).map((entry) => {
    const name = basename(entry, ".yaml");
    return { name, path: name === entry ? join(folder, name, `${name}.yaml`) : join(folder, entry) };
  });
  const rankOf = (name: string) => (shownFirst.includes(name) ? shownFirst.indexOf(name) : shownFirst.length);
  return worlds
    .filter(({ path }) => existsSync(path))
    .sort((first, second) => rankOf(first.name) - rankOf(second.name));
}

/** The path of a world's main file. */
export function findWorld(nameOrPath: string, fromFolder?: string): string {
  const found = findAmong(bundledWorlds, nameOrPath, fromFolder);
  return typeof found === "string" ? found : found.path;
}

/** The path of a file, or else the bundled world of that name. */
export function findAmong<Bundled extends { name: string }>(
  listBundled: () => Bundled[],
  nameOrPath: string,
  fromFolder?: string,
): string | Bundled {
  const path = fromFolder === undefined || isAbsolute(nameOrPath) ? nameOrPath : join(fromFolder, nameOrPath);
  if (existsSync(path) && !isFolder(path)) return path;
  const bundled = listBundled();
  const match = bundled.find(({ name }) => name === nameOrPath.toLowerCase());
  if (match) return match;
  if (isFolder(path)) {
    const main = [`${basename(path)}.yaml`, "world.yaml"].map((name) => join(path, name)).find(existsSync);
    throw new InputError(`${path} is a directory, not a world. Name the world's main file${main ? `: ${main}` : "."}`);
  }
  const meant = [".yaml", ".yml", ".json"].map((extension) => path + extension).find(existsSync);
  const advice = meant
    ? `Did you mean ${meant}?`
    : `Give a file's path, or one of: ${bundled.map(({ name }) => name).join(", ")}.`;
  throw new InputError(`Cannot find the world ${path}: there is no such file. ${advice}`);
}

/** A path with its links followed, so far as it exists yet. */
function realPathOf(path: string): string {
  const parent = dirname(path);
  return existsSync(path) || parent === path ? realpathSync(path) : join(realPathOf(parent), basename(path));
}

/** How a transcript in this file names the world. */
export function worldSeenFrom(transcript: string, path: string): string {
  const bundled = bundledWorlds().find((world) => resolve(world.path) === resolve(path));
  return bundled?.name ?? relative(realPathOf(dirname(transcript)), realpathSync(path)).replaceAll(sep, "/");
}

export function worldFilesAt(mainPath: string): WorldFiles {
  const main = basename(mainPath);

  /** The folder that a path must stay within, and the path from there. */
  function locate(path: string): [folder: string, rest: string] {
    const kit = withinPackage(path);
    return kit ? [packageFolder(kit.name, dirname(mainPath)), kit.rest] : [dirname(mainPath), path];
  }
  const label = (path: string) => (path === main ? mainPath : join(...locate(path)));

  /** The compiler keeps paths inside the folder as written, but a link could still lead out of it. */
  function inside(path: string): string {
    // The text of a world has its accents composed, and the name of a file may not.
    const file = [label(path), label(path.normalize("NFD"))].find(existsSync) ?? label(path);
    if (path === main || !existsSync(file)) return file;
    const way = relative(realpathSync(locate(path)[0]), realpathSync(file));
    if (way.split(sep)[0] === ".." || isAbsolute(way)) {
      const owner = withinPackage(path) ? "kit" : "world";
      throw new InputError(`Cannot read ${file}: it is a link that leads outside the ${owner}'s folder.`);
    }
    if (statSync(file).isFIFO()) throw new InputError(`Cannot read ${file}: it is not an ordinary file.`);
    return file;
  }

  function list(path: string): string[] | undefined {
    const file = inside(path);
    return isFolder(file) ? withFileErrors(`read ${file}`, () => readdirSync(file)) : undefined;
  }

  function sizeOf(path: string): number {
    const stats = withFileErrors(`read ${label(path)}`, () => statSync(inside(path)));
    if (!stats.isFile()) throw new InputError(`Cannot read ${label(path)}: it is not an ordinary file.`);
    return stats.size;
  }

  function urlOf(path: string): string {
    const bytes = withFileErrors(`read ${label(path)}`, () => readFileSync(inside(path), "base64"));
    return `data:${mediaTypeOf(path)};base64,${bytes}`;
  }

  return withBundledKits({ main, label, list, sizeOf, urlOf, read: (path) => readTextFile(inside(path), 16) });
}

export function loadWorldFile(nameOrPath: string): World {
  return compileWorld(worldFilesAt(findWorld(nameOrPath)));
}
