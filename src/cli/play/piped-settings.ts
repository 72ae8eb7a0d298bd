import type { PlaySettings } from "../../game/controller/play-settings.js";
import type { Response } from "../../game/response.js";
import type { Session } from "../../game/session.js";
import { plainTextOf, replyOf } from "../../game/view.js";
import { toJson, withoutControls } from "../../model/text/text.js";
import type { LoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";
import { settingsFor } from "./play-settings.js";
import { withoutPrompt, withPrompt } from "./prompt.js";

export type Format = (session: Session, response: Response) => string;

const asJson: Format = (session, response) => `${toJson(replyOf(session, response))}\n`;

const asPlain: Format = (session, response) => {
  const text = plainTextOf(session, response);
  // A pipe does not echo the line break that ends the prompt's line.
  return (response.input === null ? "" : "\n") + (response.quit ? withoutPrompt(text) : withPrompt(text));
};

export const formatFor = ({ json }: PlayOptions): Format => (json ? asJson : asPlain);

/** Whatever does not answer a line goes to stderr, so that a driver gets exactly one reply for each. */
export function warn(text: string): void {
  process.stderr.write(`${withoutControls(text)}\n`);
}

export function pipedSettingsFor(loaded: LoadedWorld, options: PlayOptions): Promise<PlaySettings> {
  return settingsFor(loaded, options, options.confirm ? "all" : false, warn);
}
