import { once } from "node:events";
import { autosaveName, savedAs } from "../../game/saves/autosave.js";
import type { Session } from "../../game/session.js";
import type { Response } from "../../game/types.js";
import { plainTextOf, replyOf } from "../../game/view.js";
import { withoutControls } from "../../model/text.js";
import { linesOf } from "./input-lines.js";
import type { Stage } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { type Sitting, sitDown } from "./play-controller.js";
import { withoutPrompt, withPrompt } from "./prompt.js";
import { findSave } from "./saved-game.js";

/** Replies are gathered up to this many characters, since a write costs more than a turn. */
const batchLength = 1 << 16;

type Format = (session: Session, response: Response) => string;

const asJson: Format = (session, response) => `${JSON.stringify(replyOf(session, response))}\n`;

const asPlain: Format = (session, response) => {
  const text = plainTextOf(session, response);
  // A pipe does not echo the line break that ends the prompt's line.
  return (response.input === null ? "" : "\n") + (response.quit ? withoutPrompt(text) : withPrompt(text));
};

/** Whatever does not answer a line goes to stderr, so that a driver gets exactly one reply for each. */
function warn(text: string): void {
  process.stderr.write(`${withoutControls(text)}\n`);
}

async function answerLines(sitting: Sitting, format: Format): Promise<void> {
  let output = format(sitting.session, sitting.opening);
  async function flush(): Promise<void> {
    sitting.autosave?.flush();
    const hasRoom = process.stdout.write(output);
    output = "";
    if (!hasRoom) await once(process.stdout, "drain");
  }

  await flush();
  for await (const lines of linesOf(process.stdin)) {
    for (const line of lines) {
      const response = sitting.send(line);
      output += format(sitting.session, response);
      if (response.quit) return flush();
      if (output.length > batchLength) await flush();
    }
    await flush();
  }
}

/** Plays for a script: it never asks for confirmation, reads the clock, or autosaves unless told to continue. */
export async function playPiped(stage: Stage, options: PlayOptions): Promise<void> {
  const loaded = options.load === undefined ? undefined : findSave(stage.shelf, options.load);
  const start = options.continue ? savedAs(stage.shelf, autosaveName) : loaded;
  const leftBehind = options.continue ? {} : undefined;
  const sitting = await sitDown(stage, options, { start, leftBehind, confirms: false, marksThings: false, warn });
  stage.watch?.listen((world) => warn(plainTextOf(sitting.session, sitting.reload(world))), warn);
  await answerLines(sitting, options.json ? asJson : asPlain);
}
