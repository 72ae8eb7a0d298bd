import { compileWorld } from "../../compile/compile-world.js";
import type { SaveStore } from "../../game/saves/save-store.js";
import { saveStoreFor } from "../../game/saves/world-save-store.js";
import type { World } from "../../model/world.js";
import { defaultSavesFolder, fileSaveStore } from "../../node/file-save-store.js";
import { findWorld, worldFilesAt } from "../../node/world-files.js";
import type { PlayOptions } from "./options.js";
import type { Watch } from "./watch.js";

/** A loaded world, and where it and its saves live. */
export interface LoadedWorld {
  readonly world: World;
  readonly path: string;
  readonly saveStore: SaveStore;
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
  const saveStore =
    options.saves === undefined
      ? saveStoreFor(world, (key) => fileSaveStore(defaultSavesFolder(key)))
      : fileSaveStore(options.saves);
  try {
    await play({ world, path, watch, saveStore });
  } finally {
    await watch?.close();
  }
}
