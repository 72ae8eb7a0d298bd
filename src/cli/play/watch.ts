import { once } from "node:events";
import { dirname, resolve, sep } from "node:path";
import { watch } from "chokidar";
import { compileWorld } from "../../compile/compile-world.js";
import { InputError } from "../../model/diagnostic.js";
import type { World } from "../../model/world.js";
import { worldFilesAt } from "../world-files.js";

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
    wanted.add(resolve(dirname(path), relative));
    return relative;
  }
  return compileWorld({ ...files, read: (file) => files.read(note(file)), list: (folder) => files.list(note(folder)) });
}

export async function watchWorld(path: string): Promise<Watch> {
  const wanted = new Set([resolve(path)]);
  const firstWorld = compileNoting(path, wanted);
  const isPart = (file: string) => wanted.has(file) || (wanted.has(dirname(file)) && /\.(ya?ml|json)$/i.test(file));
  const leadsToPart = (folder: string) => [...wanted].some((file) => file.startsWith(folder.replace(/[\\/]?$/, sep)));
  // Chokidar loses track of a watched file that is deleted and written anew, but not of one in a watched folder.
  const ignored = (file: string) => !isPart(resolve(file)) && !leadsToPart(resolve(file));
  const watcher = watch(resolve(dirname(path)), { ignoreInitial: true, ignored });
  await once(watcher, "ready");
  let timer: NodeJS.Timeout | undefined;

  function listen(onWorld: (world: World) => void, onProblem: (report: string) => void): void {
    function reload(): void {
      const known = wanted.size;
      try {
        onWorld(compileNoting(path, wanted));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        onProblem(`${error.message}\n\nPlay goes on in the last world that loaded.`);
      }
      watcher.add([...wanted].slice(known));
    }
    watcher.on("error", (error) => onProblem(`Cannot watch ${path}: ${error}`));
    watcher.on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(reload, settlingMilliseconds);
    });
  }
  function close(): Promise<void> {
    clearTimeout(timer);
    return watcher.close();
  }
  return { firstWorld, listen, close };
}
