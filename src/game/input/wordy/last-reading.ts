// The last reading of a line that nothing else could make sense of: by its keywords alone.

import { answersTo, effectiveAction, isWilling } from "../../../engine/answers.js";
import type { Play } from "../../../engine/play.js";
import { joinPhrases, nameOf } from "../../../library/describe/names.js";
import { parserMessages as messages } from "../../../locales/messages/parser.js";
import type { Action } from "../../../model/action.js";
import { nowhere } from "../../../model/entity.js";
import { bind } from "../../../parser/grammar/bind.js";
import { readSentence } from "../../../parser/grammar/sentence.js";
import { isVerbWord } from "../../../parser/grammar/table.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { notUnderstood } from "../../../parser/repair/suggestions.js";
import { isReading, type Plan } from "../../../parser/types.js";
import { isNumberWord } from "../../../parser/words/numbers.js";
import { comma, stop, type Tokens, wordAt, wordsOf } from "../../../parser/words/tokens.js";
import { type Chat, chatOf, isChatWord, lengthAt, tokensFor, wordyOf } from "../../../parser/wordy/chat.js";
import { type Skeleton, skeletonsOf, thingsNamedIn } from "../../../parser/wordy/keywords.js";
import { isMusing } from "../../../parser/wordy/rewordings.js";
import { isKnownName } from "../../../parser/wordy/strangers.js";
import { playerOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { isAnswered, isMeantByWorld } from "../yielding.js";
import { type PlainReader, placelessVerbs } from "./reworded.js";
import { longestChat } from "./wordy-line.js";

/** Anything shorter is a terse command, whose own complaint says more. */
const shortestChat = 4;
const nounComplaints = [
  messages.noun_not_here,
  messages.noun_misfit,
  messages.noun_not_important,
  messages.noun_only_mentioned,
];

/** The library would do its deed to any noun at all, so only the world's own clause shows that the right one is left. */
function canSpare(play: Play, { wordy }: Chat, proposed: Action, { words: [verb = ""], lost }: Skeleton): boolean {
  if (!lost || (lost === "place" && placelessVerbs.has(proposed.verb.id))) return true;
  const action = effectiveAction(play, proposed);
  const answers = answersTo(play, action).filter((answer) => isWilling(play, answer, action));
  const isGrave = wordy.graveVerbs.has(verb) || wordy.drasticVerbs.has(verb);
  return answers.length > 0 && answers.every((answer) => "clause" in answer) && !isGrave;
}

function byKeywords(chat: Chat, plain: NextCommand, read: PlainReader): NextCommand | undefined {
  const { play } = chat.scope;
  const tried = new Set([wordsOf(plain.tokens ?? []).join(" ")]);
  for (const skeleton of skeletonsOf(chat)) {
    const gist = skeleton.words.join(" ");
    if (tried.has(gist)) continue;
    tried.add(gist);
    const tokens = tokensFor(chat, skeleton.words);
    const reading = readSentence(chat.scope, tokens);
    if (!isReading(reading) || reading.form.missing.length > 0) continue;
    // Free text would fit any words at all, and needs every one of them.
    if (reading.text?.some(({ word }) => !isNumberWord(chat.scope.locale, word))) continue;
    const next = read(tokens);
    const { intent } = next;
    const isMeant =
      intent.sort === "plan"
        ? intent.actions.every((action) => isAnswered(play, action) && canSpare(play, chat, action, skeleton))
        : intent.sort === "question" && intent.question.mention && !skeleton.lost;
    if (isMeant && next.rest.length === 0)
      return { ...next, rest: plain.rest, doubt: isMusing(chat) ? "musing" : "guess", gist };
  }
  return undefined;
}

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
  const names = thingsNamedIn(chat).flatMap((thing) =>
    thing === playerOf(play.state) ? [] : nameOf(play, thing, "the"),
  );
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

/** `unlock the safe, the code is 52`: a number that is told after the command that needs it. */
function withLateNumber(scope: Scope, typed: Tokens, next: NextCommand, read: PlainReader): NextCommand | undefined {
  const { intent, rest } = next;
  if (intent.sort !== "plan" || wordAt(rest, 0) !== comma || typed.length > longestChat) return undefined;
  const end = rest.findIndex(({ word }) => word === stop);
  const after = end < 0 ? [] : rest.slice(end);
  const sentence = typed.slice(0, typed.length - after.length);
  const isLate = rest.length - after.length > 2 && isNumberWord(scope.locale, wordAt(sentence, sentence.length - 1));
  const wordy = isLate && wordyOf(scope.locale);
  const mayBeCommand =
    isVerbWord(scope.play.world, wordAt(rest, 1)) || scope.locale.words.subjects.has(wordAt(rest, 1));
  if (!wordy || mayBeCommand || lengthAt(wordsOf(rest), 1, wordy.statements) === 0) return undefined;
  return byKeywords(chatOf(scope, wordy, sentence), { ...next, rest: after }, read);
}

/** `next` is the best reading so far, which is `plain` if no second one was found. Undefined if it should stand. */
export function readLast(
  scope: Scope,
  typed: Tokens,
  plain: NextCommand,
  next: NextCommand,
  read: PlainReader,
): NextCommand | undefined {
  const numbered = withLateNumber(scope, typed, next, read);
  if (numbered) return numbered;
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
  return (
    (intent.sort === "plan" ? asReversed(scope, next, intent) : undefined) ??
    byKeywords(chat, plain, read) ??
    asPartlyUnderstood(chat, next)
  );
}
