import { filledIn, type Message, type MessageValues } from "../../model/language/message.js";
import { InputError } from "../../model/source/diagnostic.js";

/** Why a save cannot be loaded. Its own message is English, for a program; a player is told in the game's language. */
export class SaveError extends InputError {
  constructor(
    readonly reason: Message,
    readonly values: MessageValues,
  ) {
    super(filledIn(reason.text, values));
  }
}

export function reasonFor(error: InputError, say: (message: Message, values: MessageValues) => string): string {
  return error instanceof SaveError ? say(error.reason, error.values) : error.message;
}
