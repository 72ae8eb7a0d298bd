import { once } from "node:events";
import type { Response } from "../../game/response.js";
import { autosaveName, savedAs } from "../../game/saves/autosave.js";
import type { Session } from "../../game/session.js";
import { plainTextOf, replyOf } from "../../game/view.js";
import { toJson, withoutControls } from "../../model/text.js";
import { linesOf } from "./input-lines.js";
import type { LoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { openController, type PlayController } from "./play-controller.js";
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

async function answerLines(controller: PlayController, format: Format): Promise<void> {
  let output = format(controller.session, controller.opening);
  async function flush(): Promise<void> {
    controller.autosave?.flush();
    const hasRoom = process.stdout.write(output);
    output = "";
    if (!hasRoom) await once(process.stdout, "drain");
  }

  await flush();
  for await (const lines of linesOf(process.stdin)) {
    for (const line of lines) {
      const response = controller.send(line);
      output += format(controller.session, response);
      if (response.quit) return flush();
      if (output.length > batchLength) await flush();
    }
    await flush();
  }
}

/** Plays for a script: it never asks for confirmation, reads the clock, or autosaves unless told to continue. */
export async function playPiped(loaded: LoadedWorld, options: PlayOptions): Promise<void> {
  const named = options.load === undefined ? undefined : findSave(loaded.saveStore, options.load);
  const start = options.continue ? savedAs(loaded.saveStore, autosaveName) : named;
  const leftBehind = options.continue ? {} : undefined;
  const controller = await openController(loaded, options, {
    start,
    leftBehind,
    confirms: false,
    marksThings: false,
    warn,
  });
  loaded.watch?.listen((world) => warn(plainTextOf(controller.session, controller.reload(world))), warn);
  await answerLines(controller, options.json ? asJson : asPlain);
}
