// A line that leans on the last command: `and the hat too`.

import { isPerson } from "../../model/traits.js";
import { bind } from "../grammar/bind.js";
import { nounIn } from "../nouns/nouns.js";
import type { Reading, Understanding } from "../types.js";
import { type Chat, split, tokensFor } from "./chat.js";

/** The last command, done to another thing. */
export function asEllipsis(chat: Chat, last: Reading): Understanding | undefined {
  const { scope, wordy, words } = chat;
  const name = wordy.ellipsis.exec(words.join(" "))?.slice(1).find(Boolean);
  const noun = name && last.target && !last.text && nounIn(scope, tokensFor(chat, split(name)));
  if (!noun || "unplaced" in noun) return undefined;
  // It is the thing named first that changes, but in `give Ann the hat` it is the hat.
  const isPeople = last.target?.mentions.every(({ options }) => options.every(isPerson));
  const isItem = last.item && (isPeople || last.form.whole.find((part) => "slot" in part)?.slot === "item");
  return bind(scope.play, { ...last, tokens: chat.typed, [isItem ? "item" : "target"]: noun });
}
