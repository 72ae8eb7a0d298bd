import { isatty } from "node:tty";
import { withLoadedWorld } from "../play/loaded-world.js";
import type { PlayOptions } from "../play/options.js";
import { playPiped } from "../play/piped.js";

export async function run(options: PlayOptions): Promise<number> {
  const isInteractive = isatty(0) && isatty(1) && !options.json;
  if (isInteractive) await (await import("../play/interactive.js")).playInteractively(options);
  else await withLoadedWorld(options.world ?? "cave", options, (loaded) => playPiped(loaded, options));
  return 0;
}
