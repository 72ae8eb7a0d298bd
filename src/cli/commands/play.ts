import { isatty } from "node:tty";
import { onStage } from "../play/loaded-world.js";
import type { PlayOptions } from "../play/options.js";
import { playPiped } from "../play/piped.js";

export async function run(options: PlayOptions): Promise<number> {
  const isInteractive = isatty(0) && isatty(1) && !options.json;
  if (isInteractive) await (await import("../play/interactive.js")).playInteractively(options);
  else await onStage(options.world ?? "cave", options, (stage) => playPiped(stage, options));
  return 0;
}
