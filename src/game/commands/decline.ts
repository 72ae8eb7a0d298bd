import type { Play } from "../../engine/play.js";
import { refuse } from "../../engine/text/output.js";
import type { Message, MessageValues } from "../../model/language/message.js";

/** Refuses a command that takes no turn. */
export function decline(play: Play, message: Message, values?: MessageValues): "refused" {
  refuse(play, message, values);
  return "refused";
}
