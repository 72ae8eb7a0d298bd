// All of piped play that the first prompt of a new game can do without.
import { once } from "node:events";
import { type Recorder, sessionFor } from "../../game/controller/play-settings.js";
import { type RunningGame, runGame, withTitle } from "../../game/controller/running-game.js";
import type { Response } from "../../game/response.js";
import { gameToContinue } from "../../game/saves/autosave.js";
import type { Session } from "../../game/session.js";
import { plainTextOf } from "../../game/view.js";
import { lineBatchesOf } from "./input-lines.js";
import type { LoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { type Format, formatFor, pipedSettingsFor, warn } from "./piped-settings.js";
import { findSave } from "./saved-game.js";

/** Replies are gathered up to this many characters, since a write costs more than a turn. */
const batchLength = 1 << 16;

async function answerLines(game: RunningGame, format: Format, opening?: Response): Promise<void> {
  let output = opening ? format(game.session, opening) : "";
  async function flush(): Promise<void> {
    game.autosave?.flush();
    const hasRoom = process.stdout.write(output);
    output = "";
    if (!hasRoom) await once(process.stdout, "drain");
  }

  await flush();
  for await (const lines of lineBatchesOf(process.stdin)) {
    for (const line of lines) {
      const work = game.answer(line);
      let step = work.next();
      for (; !step.done; step = work.next()) if (step.value) await step.value;
      const response = step.value;
      output += format(game.session, response);
      if (response.quit) return flush();
      if (output.length > batchLength) await flush();
    }
    await flush();
  }
}

/** For a game whose opening has been shown. */
export function playOn(session: Session, recorder: Recorder | undefined, options: PlayOptions): Promise<void> {
  return answerLines(runGame(session, recorder), formatFor(options));
}

/** For a game that may start from a save, or be reloaded at any moment. */
export async function openAndPlay(loaded: LoadedWorld, options: PlayOptions): Promise<void> {
  const named = options.load === undefined ? undefined : findSave(loaded.saveStore, options.load);
  const settings = await pipedSettingsFor(loaded, options);
  const session = sessionFor(settings);
  const game = runGame(session, settings.recorder, options.continue ? ({ text }) => warn(text) : undefined);
  const stored = options.continue ? gameToContinue(session) : undefined;
  if (stored?.sort === "broken") throw stored.problem;
  const start = stored ?? named;
  const opening = start ? withTitle(session, game.resume(start)) : session.opening;
  loaded.watch?.listen((world) => warn(plainTextOf(session, game.reload(world))), warn);
  await answerLines(game, formatFor(options), opening);
}
