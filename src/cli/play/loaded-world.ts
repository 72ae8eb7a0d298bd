import { compileWorld } from "../../compile/compile-world.js";
import type { LastingSaveStore } from "../../game/saves/autosave.js";
import type { World } from "../../model/world.js";
import { defaultSavesFolder, fileSaveStore } from "../../node/file-save-store.js";
import { findWorld, worldFilesAt } from "../../node/world-files.js";
import type { PlayOptions } from "./options.js";
import type { Watch } from "./watch.js";

/** A loaded world, and where it and its saves live. */
export interface LoadedWorld {
  readonly world: World;
  readonly path: string;
  readonly saveStore: LastingSaveStore;
  readonly watch: Watch | undefined;
}

/** Loads a world for as long as `play` runs. */
export async function withLoadedWorld(
  nameOrPath: string,
  options: PlayOptions,
  play: (loaded: LoadedWorld) => Promise<void>,
) {
  const path = findWorld(nameOrPath);
  const watch = options.watch ? await (await import("./watch.js")).watchWorld(path) : undefined;
  const world = watch?.firstWorld ?? compileWorld(worldFilesAt(path));
  try {
    await play({ world, path, watch, saveStore: fileSaveStore(options.saves ?? defaultSavesFolder(world.id)) });
  } finally {
    await watch?.close();
  }
}
