// How a screen gets its own words.
import { peek } from "../../engine/faults.js";
import { phrase } from "../../engine/text/output.js";
import { screenMessages } from "../../locales/messages/screen.js";
import type { Locale } from "../../model/language/locale.js";
import { filledIn, type Message, type MessageValues } from "../../model/language/message.js";
import { withoutMarks } from "../../model/text/passage.js";
import type { View } from "../response.js";
import type { Session } from "../session.js";

export type Say = (message: Message, values?: MessageValues) => string;

/** In the world's own wording, where it has one. */
export function sayFor(session: Session): Say {
  return (message, values) => withoutMarks(peek(session.play, "", () => phrase(session.play, message, values)));
}

/** For where there is no game yet. */
export function sayIn(locale: Locale): Say {
  return (message, values = {}) => filledIn((locale.messages.get(message.id) ?? message).text, values);
}

/** For the status line. */
export function figuresOf({ score, fullScore, turns }: View, say: Say): string {
  return say(screenMessages.screen_figures, { amount: score, most: fullScore, least: turns });
}
