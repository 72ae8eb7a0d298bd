import { sessionFor } from "../../game/controller/play-settings.js";
import type { LoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { formatFor, pipedSettingsFor } from "./piped-settings.js";

const loadRest = () => import("./piped-game.js");

/** Plays for a script: it passes no idle turns, and neither asks for confirmation nor autosaves unless told to. */
export async function playPiped(loaded: LoadedWorld, options: PlayOptions): Promise<void> {
  if (options.load !== undefined || options.continue || loaded.watch)
    return (await loadRest()).openAndPlay(loaded, options);
  const settings = await pipedSettingsFor(loaded, options);
  const session = sessionFor(settings);
  // The parser is read while the player reads this.
  process.stdout.write(formatFor(options)(session, session.opening));
  return (await loadRest()).playOn(session, settings.recorder, options);
}
