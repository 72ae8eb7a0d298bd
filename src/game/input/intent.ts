// Reads the next command of a line as the first of these that fits: an answer, a command about the game, a listed
// choice, a command, part of a choice. A tentative command about the game comes last.
// Nothing here changes the game.

import { listedChoices } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import { isAboutTheGame } from "../../library/catalog.js";
import { joinPhrases } from "../../library/describe/names.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import type { ListedChoice } from "../../model/action.js";
import type { Locale } from "../../model/language/locale.js";
import { readCommand } from "../../parser/command.js";
import { readAnswer } from "../../parser/grammar/answers.js";
import { endsOfCommand, startsCommand } from "../../parser/grammar/breaks.js";
import { choiceByText, choiceNumberIn, choicesByPart } from "../../parser/grammar/choices.js";
import { farewellChoice } from "../../parser/grammar/farewells.js";
import { readSentence } from "../../parser/grammar/sentence.js";
import { isVerbWord, wordFor } from "../../parser/grammar/table.js";
import { type Scope, scopeOf } from "../../parser/nouns/scope.js";
import { withOrderRead } from "../../parser/orders.js";
import { complain } from "../../parser/repair/complaints.js";
import { explainNoun } from "../../parser/repair/explain-noun.js";
import { withoutFillers, withoutOpeners } from "../../parser/repair/rephrase.js";
import { isReading, type Question, type Reading } from "../../parser/types.js";
import { directionIn } from "../../parser/words/directions.js";
import { quotation, type Tokens, wordAt } from "../../parser/words/tokens.js";
import { hasEnded } from "../../state/progress.js";
import { readInquiry } from "../inquiries/read-inquiry.js";
import type { Intent, NextCommand } from "./next-command.js";
import { gameWordsOf, readGameCommand, startsGameCommand } from "./read-game-command.js";
import { readLast } from "./wordy/last-reading.js";
import { asAim } from "./wordy/preambles.js";
import { readEllipsis, readWordy, readWordyAnswer } from "./wordy/wordy-line.js";
import { fitsOwnPattern, isAnswered, isMeantByWorld } from "./yielding.js";

const everydayVerbs = new Set(["go", "look", "inventory", "wait"]);
const gamebookVerbs = new Set(["look", "inventory"]);

export function gamebookWords(locale: Locale): string[] {
  return [...gamebookVerbs].map((id) => wordFor(locale, id));
}

function cut(intent: Intent, tokens: Tokens, length: number): NextCommand {
  return { intent, tokens: tokens.slice(0, length), rest: tokens.slice(length) };
}

/** Any words at all would answer "What do you want to say?", so a plain command must be told apart first. */
function isPlainlyCommand(scope: Scope, tokens: Tokens): boolean {
  if (!startsCommand(scope, wordAt(tokens, 0), gameWordsOf(scope.locale))) return false;
  if (readGameCommand(scope, tokens)?.isTentative === false) return true;
  const reading = readSentence(scope, tokens);
  return isReading(reading) && (everydayVerbs.has(reading.form.verb.id) || reading.target !== undefined);
}

/** `maid, take the tray` does not give her as the answer, unless she was on offer. */
function isFreshOrder(scope: Scope, { options }: Question, line: Tokens, ends: readonly number[]): boolean {
  if (ends[0] === line.length) return false;
  const { understanding } = readCommand(scope, line, ends, gameWordsOf(scope.locale));
  const [action] = understanding.sort === "plan" ? understanding.actions : [];
  return action?.verb.id === "order" && action.target.obeys !== undefined && !options.includes(action.target);
}

function asAnswer(scope: Scope, question: Question, line: Tokens): NextCommand | undefined {
  const ends = endsOfCommand(scope, line, gameWordsOf(scope.locale));
  if (question.slot === "text" && isPlainlyCommand(scope, line.slice(0, ends[0]))) return undefined;
  if (isFreshOrder(scope, question, line, ends)) return undefined;
  for (const end of ends.toReversed()) {
    const tokens = line.slice(0, end);
    const intent =
      readAnswer(scope, question, tokens) ?? readAnswer(scope, question, withoutFillers(scope.locale, tokens));
    if (intent) return { intent, tokens: undefined, rest: line.slice(end) };
  }
  return undefined;
}

function asGameCommand(scope: Scope, line: Tokens, end: number): NextCommand | undefined {
  const call = readGameCommand(scope, line.slice(0, end));
  return call && cut({ sort: "game", ...call }, line, end);
}

function asChoiceText(play: Play, listed: readonly ListedChoice[], line: Tokens): NextCommand | undefined {
  const found = listed.length > 0 ? choiceByText(play, listed, line) : undefined;
  return found && cut({ sort: "choice", choice: found.choice }, line, found.length);
}

function asChoicePart(play: Play, listed: readonly ListedChoice[], line: Tokens, end: number): NextCommand | undefined {
  for (const length of new Set([line.length, end])) {
    const [choice, ...others] = choicesByPart(play, listed, line.slice(0, length));
    if (!choice) continue;
    if (others.length === 0) return cut({ sort: "choice", choice, isPartial: true }, line, length);
    const numbers = [choice, ...others].map((each) => String(listed.indexOf(each) + 1));
    return cut(complain(messages.choice_unclear, { words: joinPhrases(play, numbers, "or") }, "refused"), line, length);
  }
  return undefined;
}

function asFarewell(scope: Scope, listed: readonly ListedChoice[], line: Tokens, end: number): NextCommand | undefined {
  const choice = farewellChoice(scope, listed, line.slice(0, end));
  return choice && cut({ sort: "choice", choice, isPartial: true }, line, end);
}

function isNoCommand({ world }: Play, { intent }: NextCommand): boolean {
  return (
    intent.sort === "typo" || (intent.sort === "complaint" && (intent.outcome !== "refused" || !world.options.parser))
  );
}

function asChoiceNumber(
  locale: Locale,
  listed: readonly ListedChoice[],
  line: Tokens,
  end: number,
): NextCommand | undefined {
  const number = choiceNumberIn(locale, line.slice(0, end));
  if (number === undefined) return undefined;
  const choice = listed[number - 1];
  const message = listed.length > 0 ? messages.no_such_choice : messages.no_choices;
  return cut(choice ? { sort: "choice", choice } : complain(message, { most: listed.length }, "refused"), line, end);
}

function asDialogueWord(scope: Scope, line: Tokens, end: number): NextCommand | undefined {
  const { world } = scope.play;
  const { againWords, oopsWords } = world.locale.words;
  const first = wordAt(line, 0);
  if (!(oopsWords.has(first) || againWords.has(first)) || fitsOwnPattern(scope, line.slice(0, end))) return undefined;
  // A world may have its own use for `o` or `g`.
  if (first.length === 1 && (directionIn(world, line.slice(0, 1)) || isVerbWord(world, first))) return undefined;
  if (oopsWords.has(first)) return cut({ sort: "oops", words: line.slice(1, end) }, line, end);
  const isAgain = withoutFillers(world.locale, line.slice(0, end)).length === 1;
  return isAgain ? cut({ sort: "again" }, line, end) : undefined;
}

function isAllowedInGamebook(locale: Locale, intent: Intent): boolean {
  if (intent.sort === "typo")
    return gameWordsOf(locale).has(intent.word) || gamebookWords(locale).includes(intent.word);
  return intent.sort === "plan" && intent.actions.every(({ verb }) => gamebookVerbs.has(verb.id));
}

function asCommand(scope: Scope, line: Tokens, ends: readonly number[], question?: Question): NextCommand {
  const { understanding, length } = readCommand(scope, line, ends, gameWordsOf(scope.locale));
  if (!scope.play.world.options.parser && !isAllowedInGamebook(scope.locale, understanding)) {
    return cut(complain(messages.choices_only, {}, "refused"), line, length);
  }
  const isLost = understanding.sort === "complaint" && understanding.mistake?.token === line[0];
  const tokens = line.slice(0, length);
  // After a question, a word that is no verb was meant as the answer.
  const intent = question && isLost ? explainNoun(scope, { expected: question.slot, tokens }, tokens) : understanding;
  return { intent, tokens, rest: line.slice(length) };
}

/** "Save the princess" is a choice when it is listed, though a bare "save" never is. */
function isChoiceFirst(game: NextCommand, choice: NextCommand): boolean {
  const hasName = game.intent.sort === "game" && game.intent.name !== "";
  return choice.rest.length < game.rest.length || (hasName && game.tokens?.at(-1)?.word !== quotation);
}

function endOfFirst(scope: Scope, line: Tokens): number {
  return endsOfCommand(scope, line, gameWordsOf(scope.locale))[0] ?? line.length;
}

function afterEnding(scope: Scope, line: Tokens): NextCommand {
  const end = endOfFirst(scope, line);
  const game = asGameCommand(scope, line, end);
  return game?.intent.sort === "game" && game.intent.command.afterEnding ? game : cut({ sort: "barred" }, line, end);
}

/** `version` is one of the library's verbs, so that a world can answer it. Where none does, no time passes. */
function asAside(play: Play, next: NextCommand): NextCommand {
  const [action] = next.intent.sort === "plan" ? next.intent.actions : [];
  if (!action || !isAboutTheGame(action.verb) || isAnswered(play, action)) return next;
  return { ...next, intent: { sort: "aside", message: play.library.defaultReplyTo(play, action) } };
}

/** `line` is what was `typed`, less any opening words such as "please". */
function readWithinGame(scope: Scope, typed: Tokens, line: Tokens, question: Question | undefined): NextCommand {
  const { play, locale } = scope;
  const answer = question && (asAnswer(scope, question, typed) ?? asAnswer(scope, question, line));
  if (answer) return answer;

  const ends = endsOfCommand(scope, line, gameWordsOf(locale));
  const [end = line.length] = ends;
  const listed = listedChoices(play);
  const game = asGameCommand(scope, line, end);
  const choice = asChoiceText(play, listed, typed) ?? (line === typed ? undefined : asChoiceText(play, listed, line));
  if (game && !isTentative(game)) return choice && isChoiceFirst(game, choice) ? choice : game;
  const numbered = listed.length > 0 ? asChoiceNumber(locale, listed, line, end) : undefined;
  const next =
    choice ??
    numbered ??
    asFarewell(scope, listed, line, end) ??
    asDialogueWord(scope, line, end) ??
    asCommand(scope, line, ends, question);
  const partial = listed.length > 0 && !numbered && isNoCommand(play, next) && asChoicePart(play, listed, line, end);
  if (partial) return partial;
  // With no choices listed, a number may be a name or a command before it is a mistake.
  return (next.intent.sort === "complaint" && asChoiceNumber(locale, listed, line, end)) || next;
}

function isTentative({ intent }: NextCommand): boolean {
  return intent.sort === "game" && intent.isTentative;
}

function isWorldsOwn(play: Play, { intent }: NextCommand): boolean {
  if (intent.sort === "complaint") return intent.message === messages.choice_unclear;
  return intent.sort === "plan" || intent.sort === "question" ? isMeantByWorld(play, intent) : intent.sort === "choice";
}

function readPlainly(scope: Scope, typed: Tokens, line: Tokens, question?: Question): NextCommand {
  const read = readWithinGame(scope, typed, line, question);
  const next = read.intent.sort === "plan" ? { ...read, intent: withOrderRead(scope, read.intent) } : read;
  const game = startsGameCommand(scope.locale, line) && asGameCommand(scope, line, endOfFirst(scope, line));
  return game && isTentative(game) && !isWorldsOwn(scope.play, next) ? game : next;
}

/** What the parser makes of the words by themselves. `line` is what was `typed`, less any opening words. */
export interface FirstReading {
  readonly typed: Tokens;
  readonly line: Tokens;
  readonly plain: NextCommand;
}

export function readFirst(scope: Scope, typed: Tokens, question: Question | undefined): FirstReading {
  const line = withoutOpeners(scope, typed, gameWordsOf(scope.locale));
  const plain = hasEnded(scope.play.state) ? afterEnding(scope, line) : readPlainly(scope, typed, line, question);
  return { typed, line, plain };
}

/** `last` is the command that `and the hat too` would lean on. */
export function readFurther(
  scope: Scope,
  { typed, line, plain }: FirstReading,
  question: Question | undefined,
  last?: Reading,
): NextCommand {
  const { play } = scope;
  if (hasEnded(play.state)) return plain;
  const elliptical = last && !question && readEllipsis(scope, typed, plain, last);
  if (elliptical) return elliptical;
  const read = (tokens: Tokens): NextCommand => readPlainly(scope, tokens, tokens);
  const isLost = question && plain.tokens && ["complaint", "typo"].includes(plain.intent.sort);
  const next =
    (isLost ? readWordyAnswer(scope, question, typed) : undefined) ??
    readWordy(scope, typed, line, plain, read) ??
    plain;
  // A reason or a comment is no question, and a line that has been rewritten will be read again.
  if (!next.tokens && (next.isRemark || next.intent.sort === "punctuated")) return next;
  const best = readInquiry(scope, typed, plain, next) ?? readLast(scope, typed, plain, next) ?? asAside(play, next);
  return asAim(scope, typed, best);
}

export function readInScope(scope: Scope, typed: Tokens, question: Question | undefined, last?: Reading): NextCommand {
  return readFurther(scope, readFirst(scope, typed, question), question, last);
}

/** As it would be read with nothing said before it. */
export function readNext(play: Play, typed: Tokens, question: Question | undefined): NextCommand {
  return readInScope(scopeOf(play), typed, question);
}
