import { once } from "node:events";
import { type RunningGame, runGame, withTitle } from "../../game/controller/running-game.js";
import type { Response } from "../../game/response.js";
import { gameToContinue } from "../../game/saves/autosave.js";
import type { Session } from "../../game/session.js";
import { plainTextOf, replyOf } from "../../game/view.js";
import { toJson, withoutControls } from "../../model/text/text.js";
import { lineBatchesOf } from "./input-lines.js";
import type { LoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { settingsFor } from "./play-settings.js";
import { withoutPrompt, withPrompt } from "./prompt.js";
import { findSave } from "./saved-game.js";

/** Replies are gathered up to this many characters, since a write costs more than a turn. */
const batchLength = 1 << 16;

type Format = (session: Session, response: Response) => string;

const asJson: Format = (session, response) => `${toJson(replyOf(session, response))}\n`;

const asPlain: Format = (session, response) => {
  const text = plainTextOf(session, response);
  // A pipe does not echo the line break that ends the prompt's line.
  return (response.input === null ? "" : "\n") + (response.quit ? withoutPrompt(text) : withPrompt(text));
};

/** Whatever does not answer a line goes to stderr, so that a driver gets exactly one reply for each. */
function warn(text: string): void {
  process.stderr.write(`${withoutControls(text)}\n`);
}

async function answerLines(game: RunningGame, opening: Response, format: Format): Promise<void> {
  let output = format(game.session, opening);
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

/** Plays for a script: it passes no idle turns, and neither asks for confirmation nor autosaves unless told to. */
export async function playPiped(loaded: LoadedWorld, options: PlayOptions): Promise<void> {
  const named = options.load === undefined ? undefined : findSave(loaded.saveStore, options.load);
  const settings = await settingsFor(loaded, options, options.confirm ? "all" : false, warn);
  const game = runGame(settings, options.continue ? ({ text }) => warn(text) : undefined);
  const { session } = game;
  const stored = options.continue ? gameToContinue(session) : undefined;
  if (stored?.sort === "broken") throw stored.problem;
  const start = stored ?? named;
  const opening = start ? withTitle(session, game.resume(start)) : session.opening;
  loaded.watch?.listen((world) => warn(plainTextOf(session, game.reload(world))), warn);
  await answerLines(game, opening, options.json ? asJson : asPlain);
}
