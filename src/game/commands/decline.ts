import { refuse } from "../../engine/output.js";
import type { Play } from "../../engine/play.js";
import type { Message, MessageValues } from "../../model/message.js";

/** Refuses a command that takes no turn. */
export function decline(play: Play, message: Message, values?: MessageValues): "refused" {
  refuse(play, message, values);
  return "refused";
}
