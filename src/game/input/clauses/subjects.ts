// `where can I get oil and a wick` asks two things, and each has its answer.

import type { Clause } from "../../../parser/clauses/clause.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { comma, stop } from "../../../parser/words/tokens.js";
import { split, tokensFor } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { actionIn, type Hearing, type Lead } from "./hearing.js";
import { asSpeech, isHeard, listenerName, utteranceOf } from "./speaking.js";

/** `next` is what the whole clause comes to. */
export function withBothSubjects(
  hearing: Hearing,
  clause: Clause,
  { addressee }: Lead,
  next: NextCommand,
): NextCommand {
  const { chat } = hearing;
  const { locale } = chat.scope;
  const action = actionIn(next);
  const joint = clause.words.findLastIndex((word) => word !== comma && locale.words.listWords.has(word));
  if (action?.verb.id !== "ask" || joint < 2 || !isHeard(hearing, next)) return next;
  const [first, second] = [clause.words.slice(0, joint), clause.words.slice(joint + 1)].map((words) =>
    asSpeech(hearing, utteranceOf([{ ...clause, words }], addressee)),
  );
  const [subject, other] = [first, second].map((each) => each && actionIn(each)?.text);
  const name = listenerName(hearing, [], action.target);
  if (!first || !subject || !other || subject === other || !name) return next;
  const asking = [stop, wordFor(locale, "ask"), ...name, locale.words.aboutWord, ...split(other)];
  return { ...first, rest: tokensFor(chat, asking) };
}
