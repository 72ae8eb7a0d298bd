import { once } from "node:events";
import { basename, dirname, resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { compileWorld } from "../../compile/compile-world.js";
import { bundledFolder } from "../../compile/kits/paths.js";
import { InputError } from "../../model/source/diagnostic.js";
import type { World } from "../../model/world.js";
import { worldFilesAt } from "../../node/world-files.js";

/** An editor's save is several events, and chokidar drops those that come within 50 ms of the last. */
const settlingMilliseconds = 80;

export interface Watch {
  readonly firstWorld: World;
  /** Calls one of these after each edit. */
  listen(onWorld: (world: World) => void, onProblem: (report: string) => void): void;
  close(): Promise<void>;
}

/** Compiles the world, and adds to `wanted` each file and folder that it asks for, whether or not that exists. */
function compileNoting(path: string, wanted: Set<string>): World {
  const files = worldFilesAt(path);
  function note(relative: string): string {
    if (!relative.startsWith(bundledFolder)) wanted.add(resolve(files.label(relative)));
    return relative;
  }
  return compileWorld({ ...files, read: (file) => files.read(note(file)), list: (folder) => files.list(note(folder)) });
}

/** Chokidar loses track of a watched file that is deleted and written anew, but not of one in a watched folder. */
async function watchFolder(folder: string, wanted: ReadonlySet<string>): Promise<FSWatcher> {
  const isPart = (file: string) => wanted.has(file) || (wanted.has(dirname(file)) && /\.(ya?ml|json)$/i.test(file));
  const leadsToPart = (parent: string) => [...wanted].some((file) => file.startsWith(parent.replace(/[\\/]?$/, sep)));
  const ignored = (file: string) => !isPart(resolve(file)) && !leadsToPart(resolve(file));
  // A kit's package may lie in a folder above the world's.
  const outside = [...wanted].filter((file) => basename(file) === "package.json").map(dirname);
  const roots = [resolve(folder), ...outside.filter((root) => !root.startsWith(resolve(folder) + sep))];
  // With `atomic`, chokidar passes over any path that looks like an editor's backup, such as a folder `game~`.
  const watcher = watch(roots, { ignoreInitial: true, ignored, atomic: false });
  await once(watcher, "ready");
  return watcher;
}

export async function watchWorld(path: string): Promise<Watch> {
  const wanted = new Set([resolve(path)]);
  const firstWorld = compileNoting(path, wanted);
  let watcher = await watchFolder(dirname(path), wanted);
  let timer: NodeJS.Timeout | undefined;
  let reloading = Promise.resolve();
  let isClosed = false;

  function listen(onWorld: (world: World) => void, onProblem: (report: string) => void): void {
    function subscribe(): void {
      watcher.on("error", (error) => onProblem(`Cannot watch ${path}: ${error}`));
      watcher.on("all", () => {
        clearTimeout(timer);
        timer = setTimeout(() => (reloading = reloading.then(reload)), settlingMilliseconds);
      });
    }
    async function reload(): Promise<void> {
      if (isClosed) return;
      const known = wanted.size;
      try {
        const world = compileNoting(path, wanted);
        if (wanted.size === known) return onWorld(world);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (wanted.size === known) return onProblem(`${error.message}\n\nPlay goes on in the last world that loaded.`);
      }
      // The edit names new files. They are read again once they are watched, so that no change falls in between.
      await watcher.close();
      watcher = await watchFolder(dirname(path), wanted);
      subscribe();
      return reload();
    }
    subscribe();
  }
  async function close(): Promise<void> {
    isClosed = true;
    clearTimeout(timer);
    await reloading;
    await watcher.close();
  }
  return { firstWorld, listen, close };
}
