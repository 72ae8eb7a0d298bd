// Says what is wrong with a command that has the shape of no pattern.

import type { Play } from "../../engine/play.js";
import { phrase } from "../../engine/text/output.js";
import { slotsOf } from "../../expressions/patterns.js";
import { joinPhrases } from "../../library/describe/names.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { bind } from "../grammar/bind.js";
import { readSentence } from "../grammar/sentence.js";
import { declaredForms, verbWordsOf } from "../grammar/table.js";
import { longestName, type Scope, seenThingsWith, thingsWithWord } from "../nouns/scope.js";
import type { Form, GameWords, Mistake, Understanding } from "../types.js";
import { directionIn, knownDirections } from "../words/directions.js";
import { namedNow } from "../words/names.js";
import { replacing, type Token, type Tokens, textOf, tokenFor, wordsOf } from "../words/tokens.js";
import { mayBeSlip, nearWords, nounWordsOf } from "../words/typos.js";
import { complain, echo } from "./complaints.js";
import { explainNoun, isInProse } from "./explain-noun.js";
import { withoutFillers } from "./rephrase.js";
import { notUnderstood } from "./suggestions.js";

const mostSuggestions = 3;
/** In a longer line, the first word is as likely as not to be no verb at all. */
const longestTerse = 3;

function exampleOf(play: Play, verb: string, { parts }: Form): string {
  const rest = parts.slice(1).map((part) => {
    if ("words" in part) return part.words[0];
    if (part.slot === "direction") return phrase(play, messages.pattern_direction);
    return phrase(play, part.slot === "number" ? messages.pattern_number : messages.pattern_noun);
  });
  return [verb, ...rest].join(" ");
}

/** Words from the prose, or the name of something seen, typed with no verb. */
function isNounAlone(scope: Scope, tokens: Tokens, first: Token): boolean {
  if (tokens.length > longestName) return false;
  if (scope.locale.words.articles.has(first.word) || thingsWithWord(scope, first.word).length > 0) return true;
  const words = wordsOf(tokens);
  if (namedNow(scope.play, seenThingsWith(scope.play, words), words).things.length > 0) return true;
  return tokens.length <= 2 && tokens.every((token) => isInProse(scope, [token]));
}

/** A verb that the rest of the words could not follow was not the one meant. */
function hasShape(scope: Scope, { token, command }: Mistake, word: string): boolean {
  const mended = replacing(command, token, [tokenFor(word)]);
  const attempt = readSentence(scope, withoutFillers(scope.locale, mended));
  const isStray = attempt && "expected" in attempt && attempt.expected !== "target" && attempt.expected !== "item";
  return command.length === 1 || (attempt !== undefined && !isStray);
}

export function explainVerb(scope: Scope, command: Tokens, gameWords: GameWords): Understanding {
  const { locale } = scope;
  const { play } = scope;
  const [token] = command;
  if (!token) return complain(messages.blank_line);
  const word = echo(token.text);
  const simplest = declaredForms(play.world, token.word).at(-1);
  // `sit` alone is `sit on A` with its noun left out.
  const missing = simplest && command.length === 1 ? slotsOf(simplest.parts) : [];
  if (simplest && missing.length > 0) return bind(play, { form: { ...simplest, missing }, tokens: command });
  const isRemark = locale.words.questionWords.has(token.word) || locale.words.subjects.has(token.word);
  const lost = (): Understanding => ({ ...notUnderstood(scope, command), mistake: { token, command } });
  if (isRemark && command.length > 1) return lost();
  if (simplest && slotsOf(simplest.parts).length > 0) {
    const values = { word, words: echo(textOf(command)), way: exampleOf(play, token.word, simplest) };
    return { ...complain(messages.verb_misplaced, values), mistake: { token: command[1] ?? token, command } };
  }
  if (
    gameWords.has(token.word) ||
    directionIn(play.world, [token]) ||
    (simplest?.parts.length === 1 && command.length === 2)
  )
    return complain(messages.command_stands_alone, { word });
  if (simplest) return lost();
  if (isNounAlone(scope, command, token)) return explainNoun(scope, { expected: "target", tokens: command }, command);
  const verbs = nearWords(locale, token.word, [
    ...verbWordsOf(play.world),
    ...gameWords.keys(),
    ...knownDirections(play),
  ]);
  const mistake = { token, command };
  const fitting = verbs.filter((verb) => gameWords.has(verb) || hasShape(scope, mistake, verb));
  const near = fitting.length > 0 ? fitting : nearWords(locale, token.word, nounWordsOf(scope));
  const [only] = near;
  const isSure = near.length === 1 && only && gameWords.get(only) !== false;
  if (isSure && mayBeSlip(play.world, token.word)) return { sort: "typo", mistake, word: only };
  if (verbs.length === 0 && command.length > longestTerse) return lost();
  if (verbs.length === 0 || locale.words.commonWords.has(token.word))
    return { ...complain(messages.unknown_verb, { word }), mistake };
  const suggestions = verbs.slice(0, mostSuggestions).map((verb) => verb.toUpperCase());
  return { ...complain(messages.unknown_verb_near, { word, words: joinPhrases(play, suggestions, "or") }), mistake };
}
