import { systemClock } from "../../game/controller/clock.js";
import type { PlaySettings } from "../../game/controller/running-game.js";
import { randomSeed } from "../../game/open-session.js";
import type { Confirms } from "../../game/session.js";
import type { LoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";

/** What the flags ask of a game. `warn` reports trouble that does not stop play. */
export async function settingsFor(
  loaded: LoadedWorld,
  options: PlayOptions,
  confirms: Confirms,
  warn: (text: string) => void,
): Promise<PlaySettings> {
  const { world, saveStore } = loaded;
  const debug = Boolean(options.debug || options.watch);
  const settings = { world, saveStore, clock: systemClock, seed: options.seed, debug, confirms };
  if (options.record === undefined) return settings;
  // A transcript has one seed, which every `restart` in it must use.
  const seed = options.seed ?? randomSeed();
  const { startRecording } = await import("./recorder.js");
  return { ...settings, seed, recorder: startRecording(options.record, loaded, { seed, debug, confirms }, warn) };
}
