import { joinPhrases, nameOf } from "../../../library/describe/names.js";
import { parserMessages as messages } from "../../../locales/messages/parser.js";
import { nowhere } from "../../../model/entity.js";
import { bind } from "../../../parser/grammar/bind.js";
import { readSentence } from "../../../parser/grammar/sentence.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { notUnderstood } from "../../../parser/repair/suggestions.js";
import type { Plan } from "../../../parser/types.js";
import { type Tokens, wordsOf } from "../../../parser/words/tokens.js";
import { type Chat, chatOf, isChatWord, lengthAt, longestChat, wordyOf } from "../../../parser/wordy/chat.js";
import { isKnownName } from "../../../parser/wordy/strangers.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { isAnswered, isMeantByWorld } from "../yielding.js";

/** Anything shorter is a terse command, whose own complaint says more. */
const shortestChat = 4;
const nounComplaints = [
  messages.noun_not_here,
  messages.noun_misfit,
  messages.noun_not_important,
  messages.noun_only_mentioned,
];

/** `swap your rope for my shell` names first what is wanted. */
function asReversed({ play }: Scope, next: NextCommand, { reading, actions }: Plan): NextCommand | undefined {
  if (actions[0]?.verb.id !== "trade" || !reading.item) return undefined;
  const intent = bind(play, { ...reading, target: reading.item, item: reading.target });
  const isMeant = intent.sort === "plan" && intent.actions.every((action) => isAnswered(play, action));
  return isMeant ? { ...next, intent, tokens: undefined, doubt: next.doubt ?? "guess" } : undefined;
}

/** `across the drain` is no name, so it is no use to say that there is no such thing. */
function asPartlyUnderstood(chat: Chat, next: NextCommand): NextCommand | undefined {
  const { scope, wordy } = chat;
  const { play, locale } = scope;
  const { intent, tokens = [] } = next;
  if (intent.sort !== "complaint" || !nounComplaints.includes(intent.message) || play.hasOldWording) return undefined;
  const attempt = readSentence(scope, tokens);
  const astray = attempt && "expected" in attempt ? wordsOf(attempt.tokens) : [];
  const { articles, connectives, partitive } = locale.words;
  const isNoName = (word: string, place: number): boolean =>
    !articles.has(word) &&
    word !== partitive &&
    (connectives.has(word) ||
      lengthAt(astray, place, wordy.bearings) > 0 ||
      (isChatWord(wordy, word) && !wordy.adjectives.has(word) && !isKnownName(scope, word)));
  // `the pen on the shelf` could well be a name, where there is no such pen.
  const isAllNames = astray.every((word) => articles.has(word) || connectives.has(word) || isKnownName(scope, word));
  if (astray.length < 3 || isAllNames || !astray.some(isNoName)) return undefined;
  const offer = notUnderstood(scope, tokens);
  const names = thingsNamedIn(scope, chat.words.slice(1).join(" ")).map((thing) => nameOf(play, thing, "the"));
  const values = { ...offer.values, things: joinPhrases(play, names.slice(0, 4)) };
  const complaint = names.length > 0 ? { ...offer, message: messages.partly_understood, values } : offer;
  return { ...next, intent: { ...complaint, mistake: intent.mistake } };
}

/** It parses, but would get only a stock reply, and its nouns may be amiss. The solver never types an article. */
function isAmiss({ play, locale }: Scope, typed: Tokens, plan: Plan): boolean {
  const [action, other] = plan.actions;
  if (!action || other || action.target === nowhere || plan.reading.order) return false;
  const isOdd = action.verb.id === "trade" || action.item === action.target || action.tool === action.target;
  return isOdd && typed.some(({ word }) => locale.words.articles.has(word)) && !isMeantByWorld(play, plan);
}

/** `next` is the best reading so far, which is `plain` if no second one was found. Undefined if it should stand. */
export function readLast(scope: Scope, typed: Tokens, plain: NextCommand, next: NextCommand): NextCommand | undefined {
  const { intent } = next;
  const length = typed.length - plain.rest.length;
  if (length < shortestChat || typed.length > longestChat || !plain.tokens || !scope.play.world.options.parser)
    return undefined;
  const isLost =
    intent.sort === "plan"
      ? isAmiss(scope, typed, intent)
      : intent.sort === "complaint" && intent.outcome !== "refused";
  const wordy = isLost && wordyOf(scope.locale);
  if (!wordy) return undefined;
  const chat = chatOf(scope, wordy, typed.slice(0, length));
  return (intent.sort === "plan" ? asReversed(scope, next, intent) : undefined) ?? asPartlyUnderstood(chat, next);
}
