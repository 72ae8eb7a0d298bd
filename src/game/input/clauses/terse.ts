// Which lines are terse. The parser's own reading of those stands, with its own complaints.

import { nowhere } from "../../../model/entity.js";
import type { Locale } from "../../../model/language/locale.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { isVerbWord } from "../../../parser/grammar/table.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import type { Plan } from "../../../parser/types.js";
import { answersToWord } from "../../../parser/words/names.js";
import { comma, isPunctuation, type Token, type Tokens, wordAt } from "../../../parser/words/tokens.js";
import { longestChat } from "../../../parser/wordy/chat.js";
import { openMenuOf, speakerOf } from "../../../state/progress.js";
import type { NextCommand } from "../next-command.js";
import { isAnswered } from "../yielding.js";
import { type Hearing, Merit, meritOf } from "./hearing.js";
import { isSpeech } from "./quotations.js";

/** `I`, or `I'll`. */
const isSubject = ({ words }: Locale, word: string): boolean => words.subjects.has(word.split("'")[0] ?? "");

/** Whether what follows a command may be about it, and not another one: `... and I will be sorry`, `... no, wait`. */
function isQualified({ locale }: Scope, rest: Tokens): boolean {
  const { words } = locale;
  const isNo = (word: string): boolean => word.length > 1 && words.confirmations.get(word) === false;
  const isVoice = (word: string, place: number): boolean =>
    isSubject(locale, word) && wordAt(rest, place + 1).length > 1 && !words.thenWords.has(wordAt(rest, place + 1));
  return rest.some(
    ({ word, text }, place) => (text === "?" && place < rest.length - 1) || isNo(word) || isVoice(word, place),
  );
}

function isTersePlan(
  { play, locale }: Scope,
  typed: Tokens,
  plain: NextCommand,
  { reading, actions, chosen }: Plan,
): boolean {
  const { tokens = [], rest } = plain;
  const { articles, subjects } = locale.words;
  const [action] = actions;
  if (action?.verb.id === "order" || tokens.length + rest.length < typed.length) return false;
  const isMark = ({ word, text }: Token): boolean =>
    subjects.has(word) || word === comma || text === "!" || text === "?";
  const isMarked = typed.some(isMark);
  if (!isMarked && !typed.some(({ word }) => articles.has(word))) return true;
  if (rest.length === 0 && !reading.text) {
    // `take a seat` is a phrasing as it stands.
    const isPhrasing = reading.form.whole.every((part) => !("slot" in part));
    if (isPhrasing || (!isMarked && chosen.length === 0 && action && isAnswered(play, action))) return true;
  }
  // `wait, ...`, `hello Ann, ...` and `a key! ...` may only lead up to the rest.
  const mayLeadUp = tokens.length === 1 || articles.has(wordAt(tokens, 0)) || action?.verb.id === "greet";
  return !reading.text && !(rest.length > 0 && mayLeadUp) && chosen.length === 0 && meritOf(play, plain) >= Merit.apt;
}

/** Whether the parser passed over opening words such as `I want to`, which no terse line has. */
export function hasOwnVoice({ locale }: Scope, typed: Tokens, { tokens, rest }: NextCommand): boolean {
  const opening = typed.slice(0, typed.length - (tokens?.length ?? typed.length) - rest.length);
  return !!tokens && opening.some(({ word }) => isSubject(locale, word));
}

function isUnheard(scope: Scope, { reading, actions: [action] }: Plan): boolean {
  return action?.verb.id === "say" && isSpeech(scope, reading.text?.[0]) && !isAnswered(scope.play, action);
}

/** Whether `plain` must stand, as far as can be told without parting the line into clauses. It costs a terse turn little. */
export function isSettled(scope: Scope, typed: Tokens, plain: NextCommand, isChatty: boolean): boolean {
  const { intent, tokens } = plain;
  if (!tokens || typed.length > longestChat || scope.play.hasOldWording) return true;
  switch (intent.sort) {
    case "plan":
      if (intent.reading.text ? isUnheard(scope, intent) : isQualified(scope, plain.rest)) return false;
      // Free text would swallow a listed choice in other words.
      if (isChatty && intent.reading.text && openMenuOf(scope.play.state)) return false;
      return intent.reading.form.isOwn || (!isChatty && isTersePlan(scope, typed, plain, intent));
    case "choice":
      return (
        !intent.isPartial &&
        !isQualified(scope, plain.rest) &&
        !(plain.rest.length > 2 && hasOwnVoice(scope, typed, plain))
      );
    case "game":
      return intent.name !== "" || plain.rest.length + tokens.length === typed.length;
    case "punctuated":
      return (
        !isChatty &&
        !typed.some(({ word }) => scope.locale.words.subjects.has(word)) &&
        !scope.inSight.some((thing) => answersToWord(scope.play, thing, wordAt(typed, 0)))
      );
    case "oops":
      return !!intent.words[0] && intent.words.length <= 2 && !isPunctuation(wordAt(intent.words, 0));
    default:
      return intent.sort === "again" || intent.sort === "barred";
  }
}

/** Whether anything shows that these are sentences, and not commands with a mistake in them. */
export function hasChat({ chat, wording }: Hearing, clauses: readonly Clause[], plain: NextCommand): boolean {
  const { typed, scope } = chat;
  const isLost = plain.intent.sort === "complaint";
  const isSentence = ({ said, whole }: Clause): boolean =>
    said.length > 2 &&
    !chat.wordy.speechVerbs.has(said[0] ?? "") &&
    whole.some((word) => scope.locale.words.subjects.has(word) || !typed.some((token) => token.word === word));
  if ((isLost && clauses.length > 1 && openMenuOf(scope.play.state)) || clauses.some(isSentence)) return true;
  if (clauses.some(({ isIdle }) => isIdle) || typed.some((token) => isSpeech(scope, token))) return true;
  const isProse = typed.some(({ word, text }) => scope.locale.words.trueArticles.has(word) || text.includes("!"));
  return clauses.some(({ mood, whole, said, frame, words, addressee, start }) => {
    // Nothing but its verb parts it from the last.
    if (start > 0 && whole.length === said.length && !isPunctuation(wordAt(typed, start - 1))) return true;
    const hasNoise = whole.slice(0, whole.length - said.length).some((word) => !wording.joints.has(word));
    const isAsked = typed.at(-1)?.text === "?" && speakerOf(scope.play.state) !== nowhere;
    if (frame.length > 0 || hasNoise || mood === "question" || (isAsked && mood === "remark")) return true;
    // The parser would not have seen where it starts.
    if (
      mood === "deed" &&
      start > 0 &&
      wording.kindred.has(words[0] ?? "") &&
      !isVerbWord(scope.play.world, words[0] ?? "")
    )
      return true;
    if (addressee.length > 0 && clauses.length > 1 && isLost) return true;
    if (mood === "deed")
      return words.length < said.length && !chat.wordy.speechVerbs.has(words[0] ?? "") && addressee.length === 0;
    if (mood === "courtesy") return clauses.length > 1 || words.length > (addressee.length > 0 ? 1 : 2);
    return (
      mood === "remark" &&
      (words.length > 2 ||
        (words.length === 1 && said.length > 1) ||
        addressee.length > 0 ||
        (isProse && clauses.length > 1))
    );
  });
}
