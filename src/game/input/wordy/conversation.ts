// Reads a chatty line as a listed choice in other words, or as something said to somebody.

import { targetClauses } from "../../../engine/clauses.js";
import { listedChoices } from "../../../engine/dialogue/choices.js";
import { asCalled } from "../../../engine/text/naming.js";
import { hasClauseFor, isOtherPerson } from "../../../library/acting.js";
import { joinPhrases } from "../../../library/describe/names.js";
import { parserMessages as messages } from "../../../locales/messages/parser.js";
import type { ListedChoice } from "../../../model/action.js";
import { nowhere } from "../../../model/entity.js";
import type { Wordy } from "../../../model/language/wordy.js";
import { stepsUnder } from "../../../model/traversal.js";
import { withoutSeparators } from "../../../parser/grammar/breaks.js";
import { formFor } from "../../../parser/grammar/table.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { complain } from "../../../parser/repair/complaints.js";
import { askForSlot } from "../../../parser/repair/questions.js";
import type { Plan } from "../../../parser/types.js";
import { wordsInProse } from "../../../parser/words/lexicon.js";
import { comma, stop, type Tokens } from "../../../parser/words/tokens.js";
import { type Chat, chatOf, lengthAt, tokensFor, verbIn, wordyOf } from "../../../parser/wordy/chat.js";
import { choiceByPlace, paraphrasesOf, wordsOfChoice } from "../../../parser/wordy/paraphrase.js";
import { pleasantryIn } from "../../../parser/wordy/pleasantries.js";
import { isMusing, isRemark, leadInFrom, mainVerbOf, withoutAdverbs } from "../../../parser/wordy/rewordings.js";
import {
  choiceOfPleasantry,
  delegationIn,
  isPreparedFor,
  offerIn,
  pleasantryTo,
  type Speech,
  smallTalkIn,
  speechIn,
  topicIn,
} from "../../../parser/wordy/speech.js";
import { isInAnyName } from "../../../parser/wordy/strangers.js";
import { speakerOf } from "../../../state/progress.js";
import { playerOf } from "../../../state/whereabouts.js";
import { phrasingWith } from "../../offers/phrasings.js";
import type { Intent, NextCommand } from "../next-command.js";
import { isAnswered } from "../yielding.js";
import type { PlainReader } from "./reworded.js";

/** The first command of a line, with the plain reading that is to be bettered. */
export interface Case {
  readonly chat: Chat;
  readonly speech: Speech;
  readonly listed: readonly ListedChoice[];
  /** The listed choices are things to say to whoever is addressed. */
  readonly isTalk: boolean;
  readonly plain: NextCommand;
}

export function caseOf(scope: Scope, wordy: Wordy, typed: Tokens, plain: NextCommand): Case {
  const chat = chatOf(scope, wordy, typed.slice(0, typed.length - plain.rest.length));
  const speech = speechIn(chat);
  const speaker = speakerOf(scope.play.state);
  const isTalk = speaker !== nowhere && speech.listeners[0] === speaker;
  const listed = speaker === nowhere || isTalk ? listedChoices(scope.play) : [];
  return { chat, speech, listed, isTalk, plain };
}

export function meaning({ plain, chat, isTalk }: Case, intent: Intent | undefined): NextCommand | undefined {
  // With no words of its own, `again` repeats what it came to.
  return (
    intent && { intent, tokens: undefined, rest: plain.rest, doubt: !isTalk && isMusing(chat) ? "musing" : "guess" }
  );
}

const choosing = (choice: ListedChoice | undefined): Intent | undefined =>
  choice && { sort: "choice", choice, isPartial: true };

/** A subject that the listener has an answer for beats a choice that shares just some other word. */
export function asChoice(each: Case, topic?: Plan): NextCommand | undefined {
  const { chat, speech, listed, isTalk } = each;
  if (listed.length === 0) return undefined;
  const placed = choiceByPlace(chat, listed);
  const fits = paraphrasesOf(chat, isTalk ? speech.words : chat.words, listed, isTalk);
  const [best, rival] = fits;
  const isNumbered = placed && chat.words.some((word) => chat.scope.locale.words.chooseWords.has(word));
  if (!best || isNumbered) return meaning(each, choosing(placed));
  const answerTo = (plan: Plan | undefined) =>
    plan?.actions.map((action) => targetClauses(action.target, action)[0]?.rule)[0];
  const isOnTopic = (): boolean =>
    answerTo(topicIn(chat, { ...speech, words: wordsOfChoice(chat, best.choice) })) === answerTo(topic);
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

/** `tell the host about the coin` is for nobody else, and stays a telling if he has a clause for whatever he is told. */
function contradicts({ chat, plain: { intent } }: Case, { actions: [meant] }: Plan): boolean {
  const { play } = chat.scope;
  const [said] = intent.sort === "plan" ? intent.actions : [];
  if (!said?.verb.mentionsItem || !meant || !isOtherPerson(play, said.target)) return false;
  return meant.target !== said.target || (meant.verb !== said.verb && hasClauseFor(play, said));
}

const stirringSteps = new Set(["move", "go", "walk", "try"]);

/** A question that is put to nobody may be overheard and answered, but must not set anyone acting. */
export function topicFor({ chat, speech, isTalk }: Case): Plan | undefined {
  const topic = topicIn(chat, speech);
  const [action] = topic?.actions ?? [];
  const text = speech.words.join(" ");
  if (!action || isTalk || speech.isNamed || !chat.wordy.question.test(text) || chat.wordy.speech.test(text))
    return topic;
  const rules = targetClauses(action.target, action)
    .slice(0, 1)
    .map(({ rule }) => rule);
  return [...stepsUnder(rules)].some(({ step }) => stirringSteps.has(step)) ? undefined : topic;
}

/** In `take the hat, it might rain`, the weather is not brought up. */
export function asTopic(each: Case, topic: Plan | undefined): NextCommand | undefined {
  const { chat, speech } = each;
  const next = topic && !contradicts(each, topic) ? meaning(each, topic) : undefined;
  const text = speech.words.join(" ");
  const isPut =
    speech.isNamed || [chat.wordy.question, chat.wordy.speech, chat.wordy.requests].some((each) => each.test(text));
  return next && { ...next, isSmallTalk: !isPut && isRemark(chat) };
}

/** `hello` to several people, none of whom is the likelier. */
function whomToGreet({ scope: { play } }: Chat, { listeners, isSure }: Speech): Intent | undefined {
  const verb = play.world.verbs.get("greet");
  const whole = verb && phrasingWith(play.world, verb, ["target"])?.parts;
  const form = whole && formFor(play.world, "greet", ...whole);
  if (isSure || listeners.length < 2 || !form) return undefined;
  return askForSlot(play, { form: { ...form, missing: ["target"] }, tokens: [] }, "target", listeners);
}

export function asPleasantry(each: Case): NextCommand | undefined {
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
  const whom = verbId === "greet" && plan && !isHeard && !isSaid ? whomToGreet(chat, speech) : undefined;
  if (whom) return meaning(each, whom);
  // With nobody here, `I should go` is no farewell.
  const isMeant = isHeard || (plain.intent.sort !== "plan" && (verbId !== "goodbye" || speech.listeners.length > 0));
  const next = isMeant ? meaning(each, plan) : undefined;
  const isExpected = plan?.actions.some(({ target, verb }) => target.clauses.has(verb.id));
  return (
    next && {
      ...next,
      isSmallTalk: !isExpected && (verbId === "sorry" || verbId === "thank") && plain.intent.sort !== "plan",
    }
  );
}

/** An offer or a favour may run over a comma, so the whole sentence is read. */
export function sentenceCaseOf(scope: Scope, wordy: Wordy, typed: Tokens, plain: NextCommand): Case {
  const end = typed.findIndex(({ word }) => word === stop);
  return caseOf(scope, wordy, typed, { ...plain, rest: end < 0 ? [] : typed.slice(end) });
}

/** `Ann would you mind opening the door` is an order, and nothing for the player to do. */
export function asFavour(each: Case, read: PlainReader): NextCommand | undefined {
  const { chat, plain } = each;
  const delegation = delegationIn(chat);
  const speech = delegation ?? each.speech;
  const [listener] = speech.listeners;
  const start = speech.isNamed ? lengthAt(speech.words, 0, chat.wordy.favours) : 0;
  const [first = "", ...others] = speech.words.slice(start);
  if (start > 0 && chat.wordy.negations.has(first))
    return asChoice(each) ?? meaning(each, complain(messages.left_undone, {}, "refused"));
  const verb = (start > 0 || delegation) && verbIn(chat, first);
  if (!listener || !verb || chat.wordy.speechVerbs.has(verb)) return undefined;
  const name = wordsInProse(chat.scope.locale, asCalled(chat.scope.play, listener).name);
  const order = read(tokensFor(chat, [...name, comma, ...withoutAdverbs(chat, [verb, ...others])]));
  const [action] = order.intent.sort === "plan" ? order.intent.actions : [];
  const isForeseen = action && (action.verb.id !== "order" || action.ordered || isPreparedFor(action));
  const meant: NextCommand = {
    ...order,
    rest: [...order.rest, ...plain.rest],
    doubt: delegation && isMusing(chat) ? "musing" : "guess",
  };
  return isForeseen ? meant : (asChoice(each) ?? meaning(each, topicIn(chat, speech)) ?? meant);
}

/** `Ann, where is the key` has the shape of an order, but asks about something that she knows. */
export function asQuestionPut(scope: Scope, typed: Tokens, plain: NextCommand): NextCommand | undefined {
  const [action] = plain.intent.sort === "plan" ? plain.intent.actions : [];
  if (action?.verb.id !== "order" || !action.verb.standard || action.ordered || isPreparedFor(action)) return undefined;
  const [first = ""] = wordsInProse(scope.locale, action.text);
  const wordy = scope.locale.inquiries.cues.has(first) && wordyOf(scope.locale);
  const each = wordy && caseOf(scope, wordy, typed, plain);
  if (!each || each.isTalk || !wordy.question.test(each.speech.words.join(" "))) return undefined;
  return meaning(each, topicIn(each.chat, each.speech));
}

/** A listed choice that says the same comes first. */
export function asOffer(each: Case): NextCommand | undefined {
  const offer = offerIn(each.chat, each.speech);
  return offer && (asChoice(each) ?? meaning(each, offer));
}

/** `ask Bob about it` is not for Ann, though she is the only one here to hear it. */
function isForAnother(chat: Chat, { isNamed }: Speech): boolean {
  const { scope, wordy, words } = chat;
  const { verb = "", place } = mainVerbOf(chat);
  const { articles, aboutWord, selfWords } = scope.locale.words;
  const name = words.slice(place + 1, words.indexOf(aboutWord)).filter((word) => !articles.has(word));
  const isName = (word: string): boolean =>
    !selfWords.has(word) && !wordy.emptyWords.has(word) && isInAnyName(chat, word);
  return !isNamed && wordy.speechVerbs.has(verb) && words.includes(aboutWord) && name.length <= 2 && name.some(isName);
}

/** Whether it could be said to somebody. `take the key` is a command even where there is no key. */
export function isSpeech({ chat, speech, isTalk, plain }: Case): boolean {
  const { wordy, scope } = chat;
  const text = speech.words.join(" ");
  const { verb, place } = mainVerbOf(chat);
  const isSentence = wordy.question.test(text) || isRemark(chat);
  const isSaidAlready = plain.intent.sort === "plan" && plain.intent.actions[0]?.verb.id === "say";
  if (!scope.play.world.options.parser || isSaidAlready || isForAnother(chat, speech)) return false;
  // `looks like rain` starts with no command.
  if (verb && !wordy.speechVerbs.has(verb) && !(place === 0 && isRemark(chat)))
    return isSentence && wordy.speech.test(text);
  return isTalk || isSentence || speech.isNamed || wordy.speech.test(text);
}

/** Speech that nobody has a particular answer to. It takes a turn, so it must plainly be meant for someone. */
export function asSmallTalk(each: Case): NextCommand | undefined {
  const { chat, speech, isTalk, plain } = each;
  const { scope, wordy, words } = chat;
  const text = speech.words.join(" ");
  const [action] = plain.intent.sort === "plan" ? plain.intent.actions : [];
  const isSentence =
    wordy.question.test(text) || isRemark({ ...chat, words: speech.words }) || wordy.statements.test(text);
  const isUnheard =
    !action || action.target === playerOf(scope.play.state) || (action.verb.id === "order" && isSentence);
  const isNamed = speech.isNamed && (wordy.question.test(text) || !verbIn(chat, speech.words[0] ?? ""));
  const isLast = withoutSeparators(scope.locale, plain.rest, 0).length === 0;
  const isReply = isTalk && isLast && isSentence && leadInFrom(chat, 0).at(-1) !== words.length;
  const isSaid = isUnheard && (isNamed || isReply || wordy.speech.test(text));
  const next = isSaid ? meaning(each, smallTalkIn(chat, speech)) : undefined;
  return next && { ...next, isSmallTalk: !speech.isNamed };
}
