// A second reading, for a line that is no plain command or would get only a stock reply: as a listed choice in other
// words, as speech, or as a command with words to spare. Nothing here changes the game.

import { answererOf, effectiveAction } from "../../../engine/answers.js";
import { hasClauseFor } from "../../../library/acting.js";
import { parserMessages as messages } from "../../../locales/messages/parser.js";
import { nowhere } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import { readAnswer } from "../../../parser/grammar/answers.js";
import { isVerbWord, wordFor } from "../../../parser/grammar/table.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { complain } from "../../../parser/repair/complaints.js";
import { notUnderstood } from "../../../parser/repair/suggestions.js";
import type { Mistake, Question, Reading } from "../../../parser/types.js";
import { comma, type Tokens, wordAt, wordsOf } from "../../../parser/words/tokens.js";
import {
  type Chat,
  chatOf,
  isChatWord,
  lengthAt,
  longestChat,
  tokensFor,
  verbIn,
  wordyOf,
} from "../../../parser/wordy/chat.js";
import { asEllipsis } from "../../../parser/wordy/ellipsis.js";
import { isMusing, isRemark, leadInFrom, withoutAdverbs } from "../../../parser/wordy/rewordings.js";
import { isPreparedFor, topicIn } from "../../../parser/wordy/speech.js";
import { openMenuOf, speakerOf } from "../../../state/progress.js";
import { hereOf, playerOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { isAnswered } from "../yielding.js";
import {
  asChoice,
  asFavour,
  asOffer,
  asPleasantry,
  asQuestionPut,
  asSmallTalk,
  asTopic,
  type Case,
  caseOf,
  isSpeech,
  sentenceCaseOf,
  topicFor,
} from "./conversation.js";
import { asReason, isThroatClearing } from "./preambles.js";
import { type PlainReader, rewordedCommands } from "./reworded.js";

const courtesies = new Set(["greet", "thank", "sorry", "goodbye"]);
const verbComplaints = [messages.unknown_verb, messages.unknown_verb_near, messages.not_understood];

function isOpenToChat({ play, locale }: Scope, { intent, tokens }: NextCommand, hasOpeners: boolean): boolean {
  const { state } = play;
  if (!tokens) return false;
  // Without its number, `wait until 9:75` would be another command. And while choices are listed, a number is for them.
  if (intent.sort === "complaint")
    return intent.message !== messages.not_a_number && intent.message !== messages.no_such_choice;
  if (intent.sort === "typo") return true;
  if (intent.sort === "oops")
    return wordAt(intent.words, 0) === comma || locale.words.subjects.has(wordAt(intent.words, 0));
  const isTalk = speakerOf(state) !== nowhere;
  // `I saw a ghost once` is one sentence.
  if (intent.sort === "punctuated") return isTalk && hasOpeners;
  if (intent.sort === "question") {
    // `may I borrow the pen` need not wait to be told from whom.
    const isLoan = hasOpeners && intent.question.reading.form.verb.id === "ask_for";
    return (isTalk || isLoan) && intent.question.mention === undefined;
  }
  const [action, other] = intent.sort === "plan" ? intent.actions : [];
  if (intent.sort !== "plan" || !action || other || action.ordered || intent.reading.order) return false;
  // `take the lamp with me` names no tool.
  if (action.verb.id === "take" && [action.item, action.tool].includes(playerOf(state))) return true;
  const hasChoices = (openMenuOf(state) ?? hereOf(state)).choices.length > 0;
  const isCourtesy = courtesies.has(action.verb.id) && action.target === nowhere;
  if (action.text || isCourtesy) {
    const meant = effectiveAction(play, action);
    // A world's own verb or pattern takes any words at all, whatever choices are listed.
    if (!action.verb.standard || intent.reading.form.isOwn) return false;
    if (meant.text === "" && isAnswered(play, meant)) return false;
    const isHeeded = action.verb.id === "order" && hasClauseFor(play, action);
    return !isPreparedFor(meant, answererOf(play, meant)) && (!isHeeded || openMenuOf(state) !== undefined);
  }
  // `I should leave` is said to whoever is being talked to.
  if (isTalk && hasOpeners && action.target === nowhere && !action.direction) return true;
  return hasChoices && !intent.reading.form.isOwn && !isAnswered(play, action);
}

/** It does nothing, and nor does what is joined to it: `don't take the apple and eat it`. */
function asRefusal({ chat, plain }: Case): NextCommand {
  const isJoined = /\p{L}/u.test(wordAt(plain.rest, 0)) && chat.scope.locale.words.listWords.has(wordAt(plain.rest, 0));
  // Until it has named what is not to be done, that may be what comes next.
  const isOpen = !chat.words.some(
    (word) => verbIn(chat, word) && !isChatWord(chat.wordy, word) && !chat.wordy.limiters.has(word),
  );
  const intent = complain(messages.left_undone, {}, "refused");
  return { intent, tokens: chat.typed, rest: isJoined || isOpen ? [] : plain.rest, doubt: "musing", isRemark: true };
}

function asRemark({ chat, plain }: Case): NextCommand | undefined {
  const { scope, wordy, words, typed } = chat;
  const { intent } = plain;
  const isQuestion = wordy.question.test(words.join(" "));
  const isInterjection =
    intent.sort === "complaint" &&
    [...verbComplaints, messages.command_stands_alone].includes(intent.message) &&
    wordy.leadIns.has(words[0] ?? "");
  if (intent.sort === "plan" || intent.sort === "question" || !(isInterjection || isRemark(chat))) return undefined;
  const isAboutNoun = intent.sort === "complaint" && !verbComplaints.includes(intent.message);
  if (isQuestion && isAboutNoun) return undefined;
  const complaint = scope.play.world.options.parser
    ? notUnderstood(scope, typed)
    : complain(messages.choices_only, {}, "refused");
  return {
    ...plain,
    intent: complaint,
    doubt: wordy.musings.test(words.join(" ")) ? "guess" : undefined,
    isRemark: !isQuestion,
  };
}

/** `phew, that worked` is understood, and asks for nothing. */
function asComment({ chat, plain }: Case): NextCommand {
  const intent = { ...notUnderstood(chat.scope, chat.typed), message: messages.only_remark };
  return { intent, tokens: undefined, rest: plain.rest, isRemark: true };
}

/** With no `read`, the line may be speech or a choice, but is not reworded. */
function secondReading(each: Case, read: PlainReader | undefined): NextCommand | undefined {
  const { chat, speech, isTalk, plain } = each;
  const { scope, wordy } = chat;
  const { play } = scope;
  const [action] = plain.intent.sort === "plan" ? plain.intent.actions : [];
  const text = speech.words.join(" ");
  if (wordy.refusals.test(text) && !action) return asPleasantry(each) ?? asChoice(each) ?? asRefusal(each);
  const isCourtesy = action !== undefined && courtesies.has(action.verb.id);
  if (isCourtesy || (action?.verb.id === "say" && !openMenuOf(play.state))) return asPleasantry(each);

  const isSpoken = isSpeech(each);
  const topic = isSpoken ? topicFor(each) : undefined;
  const said = asPleasantry(each) ?? (isTalk ? (asChoice(each, topic) ?? asTopic(each, topic)) : undefined);
  if (said) return said;

  if (plain.intent.sort !== "plan" && play.world.options.parser && wordy.exclamations.test(text))
    return (isTalk ? undefined : asChoice(each)) ?? asComment(each);

  const isFavour = speech.isNamed && wordy.favours.test(text);
  const isHeard =
    action !== undefined &&
    ![action.target, action.item, action.tool].includes(playerOf(play.state)) &&
    isAnswered(play, action);
  const commands = isHeard || isFavour || !read ? {} : rewordedCommands(chat, plain, read);
  const meant = commands.answered ?? (isTalk ? undefined : (asChoice(each, topic) ?? asTopic(each, topic)));
  if (meant || !read) return meant;

  // `I need to cross the river` is no command here, but somebody may know how.
  const isAim = !action && !commands.idle && speech.isSure && wordy.aims.test(text);
  const advice = isAim ? asTopic(each, topicIn(chat, speech)) : undefined;
  if (advice) return advice;

  const smallTalk = isSpoken ? asSmallTalk(each) : undefined;
  if (action || plain.intent.sort === "question") return smallTalk;
  const isLeadIn = plain.rest.length > 0 && leadInFrom(chat, 0).at(-1) === chat.words.length;
  return smallTalk ?? (isLeadIn ? undefined : commands.idle) ?? commands.failed ?? asRemark(each);
}

function isGoodWord(chat: Chat, { token, command }: Mistake): boolean {
  const { wordy } = chat;
  const onward = wordsOf(command.slice(command.indexOf(token)));
  if ([wordy.reasons, wordy.leadPhrases, wordy.remarks].some((pattern) => lengthAt(onward, 0, pattern) > 0))
    return true;
  const text = wordsOf(command).join(" ");
  if (wordy.idioms.some(([idiom]) => idiom.source.split(/[^\p{L}]+/u).includes(token.word) && text.search(idiom) >= 0))
    return true;
  return wordy.basesOf(token.word).some((word) => isChatWord(wordy, word));
}

/** `here, goat` is read as a look at it, since `here` is dropped, and so is `look Ann`. */
function mayBeOffer({ play, locale }: Scope, { intent, tokens = [], rest }: NextCommand, isOpen: boolean): boolean {
  if (!play.world.options.parser) return false;
  if (isOpen || intent.sort !== "plan" || wordAt(rest, 0) !== comma) return isOpen;
  const isCall =
    tokens.length <= 3 &&
    wordAt(tokens, 0) === wordFor(locale, "look") &&
    intent.actions.some(({ target }) => isPerson(target));
  return isCall || locale.words.fillers.has(wordAt(tokens, 0));
}

/** `um, the brass one I guess` */
export function readWordyAnswer(scope: Scope, question: Question, typed: Tokens): NextCommand | undefined {
  const wordy = typed.length <= longestChat && question.slot !== "text" ? wordyOf(scope.locale) : undefined;
  if (!wordy) return undefined;
  const chat = chatOf(scope, wordy, typed);
  for (const place of leadInFrom(chat, 0)) {
    const intent = readAnswer(scope, question, tokensFor(chat, withoutAdverbs(chat, chat.words.slice(place))));
    if (intent) return { intent, tokens: undefined, rest: [], doubt: isMusing(chat) ? "musing" : "guess" };
  }
  return undefined;
}

/** `and the hat too`, where the parser found no verb. In a talk, `what about the hat` is said. */
export function readEllipsis(scope: Scope, typed: Tokens, plain: NextCommand, last: Reading): NextCommand | undefined {
  const { intent, tokens = [], rest } = plain;
  const { state, world } = scope.play;
  const isLook = intent.sort === "plan" && intent.actions[0]?.verb.id === "examine";
  const isVerbless =
    intent.sort === "complaint" || intent.sort === "typo" || (isLook && !isVerbWord(world, wordAt(tokens, 0)));
  const wordy = isVerbless && typed.length <= longestChat && speakerOf(state) === nowhere && wordyOf(scope.locale);
  const meant = wordy && asEllipsis(chatOf(scope, wordy, typed.slice(0, typed.length - rest.length)), last);
  return meant ? { intent: meant, tokens: undefined, rest, doubt: "guess" } : undefined;
}

/** `line` is what was `typed`, less its opening words. Undefined if the plain reading stands. */
export function readWordy(
  scope: Scope,
  typed: Tokens,
  line: Tokens,
  plain: NextCommand,
  read: PlainReader,
): NextCommand | undefined {
  if (isThroatClearing(scope, plain)) return { ...plain, intent: notUnderstood(scope, typed), isRemark: true };
  const isOpen = typed.length <= longestChat && isOpenToChat(scope, plain, line !== typed);
  const isOffered = typed.length <= longestChat && mayBeOffer(scope, plain, isOpen);
  const put = typed.length <= longestChat && asQuestionPut(scope, typed, plain);
  if (put) return put;
  const wordy = isOpen || isOffered || line !== typed ? wordyOf(scope.locale) : undefined;
  if (!wordy) return undefined;
  const reason = typed.length <= longestChat && asReason(scope, wordy, typed, plain);
  const sentence = isOffered && !reason && sentenceCaseOf(scope, wordy, typed, plain);
  const whole = reason || (sentence && (asOffer(sentence) ?? asFavour(sentence, read)));
  if (whole) return whole;
  const { intent } = plain;
  // `I'll help` is a promise.
  const promise =
    intent.sort === "game" && line !== typed && typed.length <= longestChat && caseOf(scope, wordy, typed, plain);
  if (promise && wordy.exclamations.test(promise.speech.words.join(" ")))
    return asChoice(promise) ?? asComment(promise);
  const each = isOpen ? caseOf(scope, wordy, typed, plain) : undefined;
  // A slip is mended as it always is, unless the word is a good one or belongs to speech or a choice.
  const isSlip = intent.sort === "typo" && !(each && isGoodWord(each.chat, intent.mistake));
  const second = each && secondReading(each, isSlip ? undefined : read);
  const opening = typed.slice(0, typed.length - line.length);
  const isHedged = intent.sort !== "choice" && opening.some(({ word }) => wordy.hedges.has(word));
  return second ?? (isHedged ? { ...plain, doubt: "guess" } : undefined);
}
