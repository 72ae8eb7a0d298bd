// Says why words name nothing, without telling whether such a thing exists anywhere else.
import { hasLight } from "../engine/sight.js";
import { pluralOf } from "../library/english.js";
import { parserMessages as messages } from "../library/parser-messages.js";
import * as english from "../library/words.js";
import { complain, echo } from "./complaints.js";
import { knownDirections } from "./directions.js";
import { matchTable } from "./match.js";
import { namedAmong } from "./names.js";
import { numberIn } from "./numbers.js";
import { lastMeaningOf } from "./pronouns.js";
import { proseInSight } from "./prose.js";
import { knownRoomWords } from "./rooms.js";
import { isNounWord, longestName, type Scope, seenThingsWith } from "./scope.js";
import { isReading } from "./sentence.js";
import { declaredForms, isVerbWord } from "./table.js";
import { replacing, type Token, type Tokens, textOf, tokenFor, wordAt, wordsOf } from "./tokens.js";
import type { Complaint, Mistake, Trouble, Understanding } from "./types.js";
import { mayBeSlip, nearWords, nounWordsOf } from "./typos.js";

const grammar = [english.connectives, english.eachWords, english.allWords, english.anyWords, english.standIns];

export function isUnknown(scope: Scope, token: Token): boolean {
  const { word } = token;
  const isOwn = grammar.some((words) => words.has(word)) || english.pronouns.has(word) || english.ordinals.has(word);
  return !isOwn && numberIn([token]) === undefined && !isNounWord(scope, word);
}

/** A slip for one of the verb's own words, such as `insdie`, counts only if mending it completes the command. */
function nearParticles(scope: Scope, { token, command }: Mistake): string[] {
  const { world } = scope.play;
  const words = declaredForms(world, wordAt(command, 0)).flatMap(({ parts }) =>
    parts.slice(1).flatMap((part) => ("words" in part ? part.words : [])),
  );
  return nearWords(token.word, words).filter((word) => {
    const reading = matchTable(scope, replacing(command, token, [tokenFor(word)]));
    return isReading(reading) && reading.form.missing.length === 0 && !reading.text?.some((each) => each.word === word);
  });
}

function correctionOf(scope: Scope, { expected }: Trouble, mistake: Mistake): string | undefined {
  const { play } = scope;
  const { word } = mistake.token;
  const ways = english.goWords.has(wordAt(mistake.command, 0))
    ? [...knownDirections(play), ...knownRoomWords(play)]
    : [];
  const nouns = nearWords(word, [...nounWordsOf(scope, expected === "item"), ...ways]);
  const near = nouns.length > 0 || isVerbWord(play.world, word) ? nouns : nearParticles(scope, mistake);
  return near.length === 1 && mayBeSlip(play.world, word) ? near[0] : undefined;
}

function aboutAbsence(scope: Scope, tokens: Tokens): Complaint | undefined {
  const { play } = scope;
  const words = wordsOf(tokens);
  const pronoun = words.length === 1 ? english.pronouns.get(words[0] ?? "") : undefined;
  if (pronoun) {
    const [thing] = lastMeaningOf(play.state, pronoun);
    return thing ? complain(messages.noun_gone, { thing }) : complain(messages.pronoun_unset, { word: textOf(tokens) });
  }
  const seen = words.length > longestName ? [] : namedAmong(seenThingsWith(play, words), words).things;
  const [thing] = seen;
  return thing && seen.length === 1 ? complain(messages.noun_gone, { thing }) : undefined;
}

export function isInProse(scope: Scope, unknown: Tokens): boolean {
  const last = unknown.at(-1)?.word;
  if (!last) return false;
  const prose = new Set(proseInSight(scope.play).flatMap((word) => [word, word.replace(english.possessive, "")]));
  const isShown = (word: string): boolean => prose.has(word) || prose.has(pluralOf(word));
  return isShown(last) || last.split("-").every(isShown) || [...prose].some((word) => pluralOf(word) === last);
}

function aboutWords(scope: Scope, isPlace: boolean, tokens: Tokens, unknown: Tokens): Complaint {
  const words = echo(textOf(tokens));
  const namesSomething = tokens.length > unknown.length && unknown.at(-1) !== tokens.at(-1);
  if (!namesSomething && tokens.length <= longestName && isInProse(scope, unknown)) {
    return complain(messages.noun_not_important, { words }, "unimportant");
  }
  if (isPlace) return complain(messages.not_a_direction, { words });
  if (!hasLight(scope.play)) return complain(messages.noun_in_the_dark, { words });
  const [culprit] = unknown;
  if (!culprit || unknown.length === tokens.length) return complain(messages.noun_not_here, { words });
  return complain(messages.noun_misfit, { word: echo(culprit.text), words });
}

export function explainNoun(scope: Scope, trouble: Trouble, command: Tokens): Understanding {
  const start = trouble.tokens.findIndex((token) => !english.articles.has(token.word));
  const tokens = trouble.tokens.slice(Math.max(start, 0));
  const unknown = tokens.slice(0, longestName).filter((token) => isUnknown(scope, token));
  const token = unknown[0] ?? tokens[0];
  const mistake = token && { token, command };
  if (trouble.expected === "number") {
    return { ...complain(messages.not_a_number, { words: echo(textOf(tokens)) }), mistake };
  }
  const word = unknown[0] && mistake && correctionOf(scope, trouble, mistake);
  if (word && mistake) return { sort: "typo", mistake, word };
  const isPlace = trouble.expected === "direction" || english.goWords.has(wordAt(command, 0));
  return { ...(aboutAbsence(scope, tokens) ?? aboutWords(scope, isPlace, tokens, unknown)), mistake };
}
