// Says why words name nothing, without telling whether such a thing exists anywhere else.

import { hasLight } from "../../engine/space/sight.js";
import { asCalled } from "../../engine/text/naming.js";
import { directionName } from "../../library/directions.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import type { Locale } from "../../model/language/locale.js";
import { matchTable } from "../grammar/match.js";
import { declaredForms, isVerbWord } from "../grammar/table.js";
import { distinct } from "../nouns/choose.js";
import { lastMeaningOf } from "../nouns/pronouns.js";
import { longestName, type Scope, seenThingsWith, thingsWithWord } from "../nouns/scope.js";
import { exitToRoomNamed, knownRoomWords } from "../travel/rooms.js";
import { type Complaint, isReading, type Mistake, type Trouble, type Understanding } from "../types.js";
import { knownDirections } from "../words/directions.js";
import { findRooms, findThings, wordsInProse } from "../words/lexicon.js";
import { namedNow } from "../words/names.js";
import { numberIn } from "../words/numbers.js";
import { proseInSight } from "../words/prose.js";
import { replacing, type Token, type Tokens, textOf, tokenFor, wordAt, wordsOf } from "../words/tokens.js";
import { mayBeSlip, nearWords, nounWordsOf } from "../words/typos.js";
import { complain, echo } from "./complaints.js";
import { notUnderstood } from "./suggestions.js";

function isGrammar(locale: Locale, word: string): boolean {
  const { allWords, anyWords, articles, connectives, eachWords, standIns } = locale.words;
  return [articles, connectives, eachWords, allWords, anyWords, standIns].some((words) => words.has(word));
}

function isUnknown(scope: Scope, token: Token): boolean {
  const { locale } = scope;
  const { ordinals, pronouns } = locale.words;
  const { word } = token;
  const isOwn = isGrammar(locale, word) || pronouns.has(word) || ordinals.has(word);
  return !isOwn && numberIn(locale, [token]) === undefined && thingsWithWord(scope, word).length === 0;
}

/** A slip for one of the verb's own words, such as `insdie`, counts only if mending it completes the command. */
function nearParticles(scope: Scope, { token, command }: Mistake): string[] {
  const { world } = scope.play;
  const words = declaredForms(world, wordAt(command, 0)).flatMap(({ parts }) =>
    parts.slice(1).flatMap((part) => ("words" in part ? part.words : [])),
  );
  return nearWords(scope.locale, token.word, words).filter((word) => {
    const reading = matchTable(scope, replacing(command, token, [tokenFor(word)]));
    return isReading(reading) && reading.form.missing.length === 0 && !reading.text?.some((each) => each.word === word);
  });
}

function correctionOf(scope: Scope, mistake: Mistake): string | undefined {
  const { play } = scope;
  const { word } = mistake.token;
  const ways = scope.locale.words.goWords.has(wordAt(mistake.command, 0))
    ? [...knownDirections(play), ...knownRoomWords(play)]
    : [];
  const nouns = nearWords(scope.locale, word, [...nounWordsOf(scope), ...ways]);
  const near = nouns.length > 0 || isVerbWord(play.world, word) ? nouns : nearParticles(scope, mistake);
  return near.length === 1 && mayBeSlip(play.world, word) ? near[0] : undefined;
}

function spellingOf(locale: Locale, name: string): string {
  return wordsInProse(locale, name)
    .filter((word) => !locale.words.articles.has(word))
    .join(" ");
}

function aboutAbsence(scope: Scope, tokens: Tokens): Complaint | undefined {
  const { locale } = scope;
  const { play } = scope;
  const words = wordsOf(tokens);
  const pronoun = words.length === 1 ? locale.words.pronouns.get(words[0] ?? "") : undefined;
  if (pronoun) {
    const [thing] = lastMeaningOf(play.state, pronoun);
    return thing ? complain(messages.noun_gone, { thing }) : complain(messages.pronoun_unset, { word: textOf(tokens) });
  }
  const seen =
    words.length > longestName ? [] : distinct(play, namedNow(play, seenThingsWith(play, words), words).things);
  const [thing] = seen;
  // The player may have meant something else by part of a name, so only the name itself is said back.
  const isItsName = thing && spellingOf(locale, asCalled(play, thing).name) === spellingOf(locale, textOf(tokens));
  return isItsName && seen.length === 1 ? complain(messages.noun_gone, { thing }) : undefined;
}

function aboutNeighbour({ play }: Scope, tokens: Tokens): Complaint | undefined {
  const exit = hasLight(play) ? exitToRoomNamed(play, wordsOf(tokens)) : undefined;
  return exit && complain(messages.noun_next_door, { way: directionName(play, exit.direction) }, "refused");
}

/** Whether the prose here has these very words, or the last of them when that names nothing in sight. */
export function isInProse(scope: Scope, tokens: Tokens): boolean {
  const { locale } = scope;
  const words = wordsInProse(locale, textOf(tokens));
  const last = words.at(-1);
  if (!last || words.length > longestName || isGrammar(locale, last)) return false;
  const prose = proseInSight(scope.play);
  if (words.length > 1 && ` ${prose.join(" ")} `.includes(` ${words.join(" ")} `)) return true;
  const plural = locale.grammar.pluralOf(last);
  const isLast = (word: string): boolean =>
    word === plural || locale.grammar.withoutPossessive(word) === last || locale.grammar.pluralOf(word) === last;
  return isUnknown(scope, tokenFor(last)) && [...new Set(prose)].some(isLast);
}

/** More words than `the leg of the table` has are a phrase that did not parse. */
const longestDetail = 5;

function aboutWords(scope: Scope, isPlace: boolean, tokens: Tokens, unknown: Tokens): Complaint {
  const words = echo(textOf(tokens).trim());
  // Pronouns that were joined to the verb have no text of their own to say back.
  if (!words) return notUnderstood(scope, tokens);
  if (isInProse(scope, tokens)) {
    // Words from the prose may be a whole instruction, or tell of a thing that is somewhere else.
    const { world } = scope.play;
    const { connectives, partitive, pronouns } = scope.locale.words;
    const isReal = ({ word }: Token): boolean =>
      pronouns.has(word) ||
      (!isGrammar(scope.locale, word) && findThings(world, [word]).length + findRooms(world, [word]).length > 0);
    const isPhrase =
      tokens.length > longestDetail || tokens.some(({ word }) => connectives.has(word) && word !== partitive);
    if (isPhrase && tokens.some(isReal)) return notUnderstood(scope, tokens);
    const isElsewhere = tokens.slice(-1).some(isReal);
    return complain(isElsewhere ? messages.noun_only_mentioned : messages.noun_not_important, { words }, "unimportant");
  }
  if (isPlace) return complain(messages.not_a_direction, { words });
  if (!hasLight(scope.play)) return complain(messages.noun_in_the_dark, { words });
  const [culprit] = unknown;
  if (!culprit || unknown.length === tokens.length) return complain(messages.noun_not_here, { words });
  return complain(messages.noun_misfit, { word: echo(culprit.text), words });
}

export function explainNoun(scope: Scope, trouble: Trouble, command: Tokens): Understanding {
  const { articles, goWords } = scope.locale.words;
  const start = trouble.tokens.findIndex((token) => !articles.has(token.word));
  const tokens = trouble.tokens.slice(Math.max(start, 0));
  const unknown = tokens.slice(0, longestName).filter((token) => isUnknown(scope, token));
  const token = unknown[0] ?? tokens[0];
  const mistake = token && { token, command };
  if (trouble.expected === "number") {
    return { ...complain(messages.not_a_number, { words: echo(textOf(tokens)) }), mistake };
  }
  const word = unknown[0] && mistake && correctionOf(scope, mistake);
  if (word && mistake) return { sort: "typo", mistake, word };
  const isPlace = trouble.expected === "direction" || goWords.has(wordAt(command, 0));
  return {
    ...(aboutAbsence(scope, tokens) ?? aboutNeighbour(scope, tokens) ?? aboutWords(scope, isPlace, tokens, unknown)),
    mistake,
  };
}
