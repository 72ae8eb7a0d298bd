// A line that names nothing but a room, with words of going or trying: `let's try the barn`.

import { parserMessages as messages } from "../../../locales/messages/parser.js";
import { wordFor } from "../../../parser/grammar/table.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { roomsNamed } from "../../../parser/travel/rooms.js";
import type { Tokens } from "../../../parser/words/tokens.js";
import { chatOf, split, tokensFor, wordyOf } from "../../../parser/wordy/chat.js";
import { isMusing, leadInFrom } from "../../../parser/wordy/rewordings.js";
import { hereOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import type { PlainReader } from "./reworded.js";
import { longestChat } from "./wordy-line.js";

/** `next` is the best reading so far. Only one that comes to nothing gives way. */
export function readJourney(
  scope: Scope,
  typed: Tokens,
  { intent, rest }: NextCommand,
  read: PlainReader,
): NextCommand | undefined {
  const { play, locale } = scope;
  const isLost =
    intent.sort === "complaint"
      ? intent.outcome !== "refused" || intent.message === messages.noun_next_door
      : intent.sort === "typo" && intent.mistake.token === intent.mistake.command[0];
  const wordy = isLost && typed.length <= longestChat && play.world.options.parser && wordyOf(locale);
  if (!wordy) return undefined;
  const chat = chatOf(scope, wordy, typed.slice(0, Math.max(0, typed.length - rest.length)));
  for (const place of leadInFrom(chat, 0)) {
    const name = split(wordy.journey?.exec(chat.words.slice(place).join(" "))?.[1] ?? "");
    const rooms = name.length > 0 ? roomsNamed(play, name).things : [];
    if (rooms.length === 0) continue;
    const going = read(tokensFor(chat, [wordFor(locale, "go"), locale.words.purpose.link, ...name]));
    const isSmallTalk = rooms.every((room) => room === hereOf(play.state));
    return { ...going, rest, doubt: isMusing(chat) ? "musing" : "guess", isSmallTalk, slips: chat.slips };
  }
  return undefined;
}
