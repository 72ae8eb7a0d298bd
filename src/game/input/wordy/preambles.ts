// Words that only lead up to a command. A language that parts its lines into clauses has little need of these.

import type { Wordy } from "../../../model/language/wordy.js";
import { withoutSeparators } from "../../../parser/grammar/breaks.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { notUnderstood } from "../../../parser/repair/suggestions.js";
import { comma, phraseLengthAt, stop, type Tokens, wordAt, wordsOf } from "../../../parser/words/tokens.js";
import { chatOf, lengthAt, longestChat, wordyOf } from "../../../parser/wordy/chat.js";
import type { NextCommand } from "../next-command.js";
import { isAnswered } from "../yielding.js";

/** `right, ...` and `no, ...` only clear the throat, unless the world has a use for them. */
export function isThroatClearing({ play, locale }: Scope, { intent, tokens = [], rest }: NextCommand): boolean {
  const { thenWords, openers } = locale.words;
  const isPause =
    wordAt(rest, 0) === comma ||
    (thenWords.has(wordAt(rest, 0)) && (wordAt(rest, 1) === comma || phraseLengthAt(rest, 1, openers) > 0));
  const wordy = tokens.length <= 2 && rest.length > 1 && isPause ? wordyOf(locale) : undefined;
  const words = wordsOf(tokens);
  if (!wordy) return false;
  // One word is a phrase only by what the player goes on to say: `sorry, I meant`.
  const isPhrase =
    (words.length === 2 || locale.words.subjects.has(wordAt(rest, 1))) &&
    lengthAt([...words, ...wordsOf(rest.slice(0, 4))], 0, wordy.leadPhrases) === words.length;
  if (!isPhrase && !(words.length === 1 && wordy.leadIns.has(words[0] ?? ""))) return false;
  // `wait, I forgot the key` goes on to a sentence.
  const isSentence = rest.length > 3 && locale.words.subjects.has(wordAt(rest, 1)) && /\p{L}/u.test(wordAt(rest, 2));
  if (intent.sort === "plan" && isSentence && intent.actions[0]?.verb.id === "wait") return true;
  if (intent.sort === "plan") return !intent.actions.some((action) => isAnswered(play, action));
  return intent.sort === "oops" || intent.sort === "question";
}

/** `I have to go and eat, save the game`: words that could be a command, but only say why the next is given. */
export function asReason(scope: Scope, wordy: Wordy, typed: Tokens, plain: NextCommand): NextCommand | undefined {
  const pauses = typed.slice(0, -1).flatMap(({ word }, place) => (word === comma || word === stop ? place : []));
  if (pauses.length === 0 || plain.intent.sort === "choice") return undefined;
  const length = lengthAt(chatOf(scope, wordy, typed).words, 0, wordy.motives);
  const end = length > 0 && pauses.find((place) => chatOf(scope, wordy, typed.slice(0, place)).words.length === length);
  if (!end) return undefined;
  return {
    intent: notUnderstood(scope, typed),
    tokens: undefined,
    rest: typed.slice(end),
    doubt: "guess",
    isRemark: true,
  };
}

/**
 * `I need a rope, let's go east`: a need or a plan that comes to nothing here does not sink the rest of its line.
 * One that is joined to the next step by `and` or `then` does, as any command would.
 */
export function asAim(scope: Scope, typed: Tokens, next: NextCommand): NextCommand {
  const { intent, rest } = next;
  const isLost =
    intent.sort === "question" ? !intent.question.mention : intent.sort === "complaint" || next.isLastResort;
  const wordy = isLost && typed.length > 2 && typed.length <= longestChat ? wordyOf(scope.locale) : undefined;
  // `maybe I can take some` ends a line without asking for anything.
  const isAfterthought = intent.sort === "question" && withoutSeparators(scope.locale, rest, 0).length === 0;
  if (isAfterthought && typed.some(({ word }) => wordy?.hedges.has(word))) return { ...next, isSmallTalk: true };
  if (!wordy?.aims.test(chatOf(scope, wordy, typed).words.join(" "))) return next;
  const { thenWords, listWords } = scope.locale.words;
  const isStep = rest.slice(0, 2).some(({ word }) => word !== comma && (thenWords.has(word) || listWords.has(word)));
  return isStep ? { ...next, isRemark: false } : { ...next, isSmallTalk: true, doubt: "musing" };
}
