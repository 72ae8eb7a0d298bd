// A second reading, for a line that is no plain command or would get only a stock reply: as a listed choice in other
// words, as speech, or as a command with words to spare. Nothing here changes the game.

import { answererOf, effectiveAction } from "../../engine/answers.js";
import { listedChoices } from "../../engine/choices.js";
import { hasClauseFor } from "../../library/acting.js";
import { joinPhrases } from "../../library/describe/names.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import type { ListedChoice } from "../../model/action.js";
import { nowhere } from "../../model/entity.js";
import type { Wordy } from "../../model/wordy.js";
import { readAnswer } from "../../parser/grammar/answers.js";
import { withoutSeparators } from "../../parser/grammar/breaks.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { complain } from "../../parser/repair/complaints.js";
import { notUnderstood } from "../../parser/repair/suggestions.js";
import type { Mistake, Plan, Question } from "../../parser/types.js";
import { comma, type Tokens, wordAt, wordsOf } from "../../parser/words/tokens.js";
import { type Chat, chatOf, isChatWord, lengthAt, tokensFor, verbIn, wordyOf } from "../../parser/wordy/chat.js";
import { choiceByPlace, paraphrasesOf, wordsOfChoice } from "../../parser/wordy/paraphrase.js";
import { headOf, isMusing, isRemark, leadInFrom, mainVerbOf, withoutAdverbs } from "../../parser/wordy/rewordings.js";
import {
  choiceOfPleasantry,
  isPreparedFor,
  pleasantryIn,
  pleasantryTo,
  type Speech,
  smallTalkIn,
  speechIn,
  topicIn,
} from "../../parser/wordy/speech.js";
import { openMenuOf, speakerOf } from "../../state/progress.js";
import { hereOf, playerOf } from "../../state/whereabouts.js";
import type { Intent, NextCommand } from "./next-command.js";
import { type PlainReader, rewordedCommands } from "./reworded.js";
import { isAnswered } from "./yielding.js";

/** Nobody chats at such length, and it keeps any line quick to read. */
const longestChat = 48;
const courtesies = new Set(["greet", "thank", "sorry", "goodbye"]);
const verbComplaints = [messages.unknown_verb, messages.unknown_verb_near, messages.not_understood];

/** The first command of a line, with the plain reading that is to be bettered. */
interface Case {
  readonly chat: Chat;
  readonly speech: Speech;
  readonly listed: readonly ListedChoice[];
  /** The listed choices are things to say to whoever is addressed. */
  readonly isTalk: boolean;
  readonly plain: NextCommand;
}

function isOpenToChat({ play }: Scope, { intent, tokens }: NextCommand, hasOpeners: boolean): boolean {
  const { state } = play;
  if (!tokens) return false;
  if (intent.sort === "complaint" || intent.sort === "typo") return true;
  if (intent.sort === "oops") return wordAt(intent.words, 0) === comma;
  const isTalk = speakerOf(state) !== nowhere;
  if (intent.sort === "question") return isTalk && intent.question.mention === undefined;
  const [action, other] = intent.sort === "plan" ? intent.actions : [];
  if (intent.sort !== "plan" || !action || other || action.ordered || intent.reading.order) return false;
  const hasChoices = (openMenuOf(state) ?? hereOf(state)).choices.length > 0;
  const isCourtesy = courtesies.has(action.verb.id) && action.target === nowhere;
  if (action.text || isCourtesy) {
    const meant = effectiveAction(play, action);
    const isOwn =
      action.verb.id === "say" ||
      !action.verb.standard ||
      intent.reading.form.isOwn ||
      (action.verb.id === "order" && hasClauseFor(play, action));
    if (meant.text === "" && isAnswered(play, meant)) return false;
    return (
      !isPreparedFor(meant, answererOf(play, meant)) &&
      (!isOwn || action.verb.id === "say" || openMenuOf(state) !== undefined)
    );
  }
  // `I should leave` is said to whoever is being talked to.
  if (isTalk && hasOpeners && action.target === nowhere && !action.direction) return true;
  return (hasChoices || courtesies.has(action.verb.id)) && !intent.reading.form.isOwn && !isAnswered(play, action);
}

function meaning({ plain, chat, isTalk }: Case, intent: Intent | undefined): NextCommand | undefined {
  // With no words of its own, `again` repeats what it came to.
  return (
    intent && { intent, tokens: undefined, rest: plain.rest, doubt: !isTalk && isMusing(chat) ? "musing" : "guess" }
  );
}

const choosing = (choice: ListedChoice | undefined): Intent | undefined =>
  choice && { sort: "choice", choice, isPartial: true };

/** A subject that the listener has an answer for beats a choice that shares just some other word. */
function asChoice(each: Case, topic?: Plan): NextCommand | undefined {
  const { chat, speech, listed, isTalk } = each;
  if (listed.length === 0) return undefined;
  const fits = paraphrasesOf(chat, isTalk ? speech.words : chat.words, listed, isTalk);
  const [best, rival] = fits;
  if (!best) return meaning(each, choosing(choiceByPlace(chat, listed)));
  const isOnTopic = (): boolean => topicIn(chat, { ...speech, words: wordsOfChoice(chat, best.choice) }) !== undefined;
  if (topic && best.score < 1.5 && !isOnTopic()) return undefined;
  if (!rival) return meaning(each, choosing(best.choice));
  const numbers = listed.flatMap((choice, place) =>
    fits.some((fit) => fit.choice === choice) ? String(place + 1) : [],
  );
  return meaning(
    each,
    complain(messages.choice_unclear, { words: joinPhrases(chat.scope.play, numbers, "or") }, "refused"),
  );
}

function asPleasantry(each: Case): NextCommand | undefined {
  const { chat, speech, listed, plain } = each;
  const { play } = chat.scope;
  const verbId = pleasantryIn(chat, speech.words);
  const choice = verbId && choiceOfPleasantry(chat, verbId, listed);
  const isForOther = speech.isNamed && !each.isTalk;
  const plan = verbId && play.world.options.parser ? pleasantryTo(chat, verbId, speech) : undefined;
  const isSaid = plain.intent.sort === "plan" && plain.intent.actions[0]?.verb.id === "say";
  const isHeard = plan?.actions.some((action) =>
    isSaid ? action.target.clauses.has(action.verb.id) : isAnswered(play, action),
  );
  if (choice && !isForOther && !(isHeard && plain.intent.sort === "plan")) return meaning(each, choosing(choice));
  // With nobody here, `I should go` is no farewell.
  const isMeant = isHeard || (plain.intent.sort !== "plan" && (verbId !== "goodbye" || speech.listeners.length > 0));
  return isMeant ? meaning(each, plan) : undefined;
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

function caseOf(scope: Scope, wordy: Wordy, typed: Tokens, plain: NextCommand): Case {
  const chat = chatOf(scope, wordy, typed.slice(0, typed.length - plain.rest.length));
  const speech = speechIn(chat);
  const speaker = speakerOf(scope.play.state);
  const isTalk = speaker !== nowhere && speech.listeners[0] === speaker;
  const listed = speaker === nowhere || isTalk ? listedChoices(scope.play) : [];
  return { chat, speech, listed, isTalk, plain };
}

/** With no `read`, the line may be speech or a choice, but is not reworded. */
function secondReading(each: Case, read: PlainReader | undefined): NextCommand | undefined {
  const { chat, speech, isTalk, plain } = each;
  const { scope, wordy, words } = chat;
  const { play } = scope;
  const [action] = plain.intent.sort === "plan" ? plain.intent.actions : [];
  const text = speech.words.join(" ");
  if (wordy.refusals.test(text) && !action) return asPleasantry(each) ?? asChoice(each) ?? asRefusal(each);
  if (action?.verb.id === "say" && !openMenuOf(play.state)) return asPleasantry(each);

  const { verb } = mainVerbOf(chat);
  const isQuestion = wordy.question.test(text);
  const isAddressed = speech.isNamed || wordy.speech.test(text);
  const isOrder =
    verb !== undefined && !wordy.speechVerbs.has(verb) && !(wordy.speech.test(text) && (isQuestion || isRemark(chat)));
  const isSpeech =
    play.world.options.parser &&
    !isOrder &&
    action?.verb.id !== "say" &&
    (isTalk || isAddressed || isRemark(chat) || isQuestion);
  const topic = isSpeech ? topicIn(chat, speech) : undefined;
  const said = asPleasantry(each) ?? (isTalk ? (asChoice(each, topic) ?? meaning(each, topic)) : undefined);
  if (said) return said;

  const isHeard = action !== undefined && action.target !== playerOf(play.state) && isAnswered(play, action);
  const commands = isHeard || !read ? {} : rewordedCommands(chat, plain, read);
  const meant = commands.answered ?? (isTalk ? undefined : (asChoice(each, topic) ?? meaning(each, topic)));
  if (meant || !read) return meant;

  const isLast = withoutSeparators(scope.locale, plain.rest, 0).length === 0;
  const isUnheard =
    !action ||
    action.target === playerOf(play.state) ||
    (action.verb.id === "order" && (isQuestion || isRemark({ ...chat, words: speech.words })));
  const isSmallTalk =
    isSpeech &&
    !(speech.isNamed && verbIn(chat, speech.words[0] ?? "") && !isQuestion && !wordy.speech.test(text)) &&
    isUnheard &&
    (isAddressed ||
      (isTalk && isLast && (isQuestion || isRemark(chat)) && leadInFrom(chat, 0).at(-1) !== words.length));
  const smallTalk = isSmallTalk ? meaning(each, smallTalkIn(chat, speech)) : undefined;
  if (action || plain.intent.sort === "question") return smallTalk;
  return smallTalk ?? commands.idle ?? commands.failed ?? asRemark(each);
}

function isGoodWord(chat: Chat, { token, command }: Mistake): boolean {
  const { wordy } = chat;
  const onward = wordsOf(command.slice(command.indexOf(token)));
  if ([wordy.reasons, wordy.leadPhrases, wordy.remarks].some((pattern) => lengthAt(onward, 0, pattern) > 0))
    return true;
  if (token === command[0] && headOf(chat, wordsOf(command)) === token.word) return true;
  return wordy.basesOf(token.word).some((word) => isChatWord(wordy, word));
}

/** `right, ...` and `no, ...` only clear the throat, unless the world has a use for them. */
function isThroatClearing({ play, locale }: Scope, { intent, tokens = [], rest }: NextCommand): boolean {
  if (tokens.length !== 1 || rest.length < 2 || wordAt(rest, 0) !== comma) return false;
  const isIdle =
    intent.sort === "oops" || (intent.sort === "plan" && !intent.actions.some((action) => isAnswered(play, action)));
  return isIdle && wordyOf(locale)?.leadIns.has(wordAt(tokens, 0)) === true;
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
  const wordy = isOpen || line !== typed ? wordyOf(scope.locale) : undefined;
  if (!wordy) return undefined;
  const { intent } = plain;
  const each = isOpen ? caseOf(scope, wordy, typed, plain) : undefined;
  // A slip is mended as it always is, unless the word is a good one or belongs to speech or a choice.
  const isSlip = intent.sort === "typo" && !(each && isGoodWord(each.chat, intent.mistake));
  const second = each && secondReading(each, isSlip ? undefined : read);
  const opening = typed.slice(0, typed.length - line.length);
  const isHedged = intent.sort !== "choice" && opening.some(({ word }) => wordy.hedges.has(word));
  return second ?? (isHedged ? { ...plain, doubt: "guess" } : undefined);
}
