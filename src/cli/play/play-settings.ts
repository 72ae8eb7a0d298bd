import type { OpenAdviser } from "../../game/advice/adviser.js";
import { systemClock } from "../../game/controller/clock.js";
import type { PlaySettings } from "../../game/controller/play-settings.js";
import { randomSeed } from "../../game/open-session.js";
import type { Confirms } from "../../game/session.js";
import type { LoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { withScript } from "./script.js";

const loadAdviser = async () => (await import("../../transcripts/walkthrough.js")).openAdviser;

/** The solver is read when a player first asks for it, to keep start-up short. */
const openOnDemand: OpenAdviser = function* (world) {
  let open = openOnDemand;
  yield loadAdviser().then((loaded) => {
    open = loaded;
  });
  return yield* open(world);
};

/** What the flags ask of a game. `warn` reports trouble that does not stop play. */
export async function settingsFor(
  loaded: LoadedWorld,
  options: PlayOptions,
  confirms: Confirms,
  warn: (text: string) => void,
): Promise<PlaySettings> {
  const { world, saveStore } = loaded;
  const debug = Boolean(options.debug || options.watch);
  // `/replay` cannot wait for it.
  const openAdviser = debug ? await loadAdviser() : openOnDemand;
  const settings = { world, saveStore, clock: systemClock, seed: options.seed, debug, confirms, openAdviser };
  if (options.record === undefined) return { ...settings, ...withScript(loaded, undefined, warn) };
  // A transcript has one seed, which every `restart` in it must use.
  const seed = options.seed ?? randomSeed();
  const { startRecording } = await import("./recorder.js");
  const recorder = startRecording(options.record, loaded, { seed, debug, confirms }, warn);
  return { ...settings, seed, ...withScript(loaded, recorder, warn) };
}
