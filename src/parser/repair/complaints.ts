import type { Message, MessageValues } from "../../model/language/message.js";
import { clipped } from "../../model/text/text.js";
import type { Complaint } from "../types.js";

export function complain(
  message: Message,
  values?: MessageValues,
  outcome: Complaint["outcome"] = "misunderstood",
): Complaint {
  return { sort: "complaint", outcome, message, values };
}

const longestEcho = 60;

/** The player's words, short enough to repeat back. */
export function echo(text: string): string {
  return clipped(text, longestEcho);
}
