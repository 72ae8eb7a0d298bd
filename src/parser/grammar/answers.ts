// Reads a line as the answer to a question.

import type { Entity } from "../../model/entity.js";
import type { Locale } from "../../model/language/locale.js";
import { mentionIn } from "../nouns/mentions.js";
import { nounIn } from "../nouns/nouns.js";
import { asSpelt, inState } from "../nouns/qualities.js";
import { furtherFor, longestName, type Scope } from "../nouns/scope.js";
import { askWhich } from "../repair/questions.js";
import { isReading, type Mention, type Question, type Reading, type Understanding } from "../types.js";
import { namedNow } from "../words/names.js";
import { byOrdinal, numberIn, withNumberRespelt } from "../words/numbers.js";
import { type Tokens, wordAt, wordsOf } from "../words/tokens.js";
import { bind } from "./bind.js";
import { fill, matchTable } from "./match.js";
import { isVerbWord } from "./table.js";

function withoutPadding(locale: Locale, tokens: Tokens): Tokens {
  const { articles, standIns } = locale.words;
  const start = tokens.length > 1 && articles.has(wordAt(tokens, 0)) ? 1 : 0;
  const hasStandIn = tokens.length > start + 1 && standIns.has(wordAt(tokens, tokens.length - 1));
  return tokens.slice(start, hasStandIn ? -1 : undefined);
}

function one(options: readonly Entity[]): Mention[] {
  return [{ options, quantity: "one" }];
}

/** One copy was offered for all of its kind. */
function withCopies({ options, mention }: Question): readonly Entity[] {
  const offered = new Set(options.map((thing) => thing.copyOf ?? thing));
  return mention?.options.filter((thing) => offered.has(thing.copyOf ?? thing)) ?? options;
}

/** What the answer picks out of the options, by their own words before any of the parser's. */
function picksFrom(scope: Scope, question: Question, answer: Tokens): readonly Mention[] | undefined {
  const { locale } = scope;
  const { anyWords, eachWords } = locale.words;
  const options = withCopies(question);
  const tokens = withoutPadding(locale, answer);
  const word = tokens.length === 1 ? wordAt(tokens, 0) : "";
  const spellings = tokens.length > longestName ? [] : [wordsOf(tokens), ...withNumberRespelt(locale, wordsOf(tokens))];
  const named = spellings.map((words) => namedNow(scope.play, options, words)).find(({ things }) => things.length > 0);
  if (named) {
    return [{ options: asSpelt(locale, tokens, named.things), quantity: named.isPlural ? "each" : "one" }];
  }
  const stated = inState(scope, word, options);
  if (stated.length > 0) return one(stated);
  const picked = byOrdinal(locale, word, question.options) ?? question.options[(numberIn(locale, tokens) ?? 0) - 1];
  if (picked) return one([picked]);
  if (eachWords.has(word)) return [{ options, quantity: "each" }];
  if (anyWords.has(word)) return [{ options, quantity: 1 }];
  const noun = nounIn(scope, tokens);
  if ("unplaced" in noun) return undefined;
  const offered = new Set(options);
  const picks = noun.mentions.map((each) => ({ ...each, options: each.options.filter((thing) => offered.has(thing)) }));
  return picks.every((pick) => pick.options.length > 0) ? picks : undefined;
}

function narrowed({ reading, slot, mention }: Question, picks: readonly Mention[]): Reading {
  const noun = slot === "target" || slot === "item" || slot === "tool" ? reading[slot] : undefined;
  const mentions = noun?.mentions.flatMap((each) => (each === mention ? picks : each)) ?? picks;
  return { ...reading, [slot]: { except: [], wholeLength: 0, ...noun, mentions } };
}

/** "With the brush" answers "What do you want to paint it with?". */
function withoutPreposition(locale: Locale, { reading, slot }: Question, tokens: Tokens): Tokens {
  const { whole } = reading.form;
  const place = whole.findIndex((part) => "slot" in part && part.slot === slot);
  const before = place > 1 ? whole[place - 1] : undefined;
  const word = wordAt(tokens, 0);
  const isLead = (before && "words" in before && before.words.includes(word)) || locale.words.connectives.has(word);
  return isLead && tokens.length > 1 ? tokens.slice(1) : tokens;
}

/** "Under the desk" finishes `put rope` as another verb than the one that was asked about. */
function continuing(scope: Scope, { form, tokens }: Reading, answer: Tokens): Reading | undefined {
  const whole = matchTable(scope, [...tokens, ...answer]);
  if (!isReading(whole) || whole.form.verb === form.verb || whole.form.missing.length > 0) return undefined;
  const isLinked = whole.form.parts.some((part) => "words" in part && part.words.includes(wordAt(answer, 0)));
  return isLinked && answer.length > 1 && whole.item && whole.target ? whole : undefined;
}

/** Undefined if the words are no answer, and so may be a new command. */
export function readAnswer(scope: Scope, question: Question, answer: Tokens): Understanding | undefined {
  const { locale } = scope;
  const { play } = scope;
  const { reading, slot, options, mention } = question;
  const { verb } = reading.form;
  const continued = mention ? undefined : continuing(scope, reading, answer);
  if (continued) return bind(play, { ...continued, order: reading.order });
  for (const tokens of new Set([answer, withoutPreposition(locale, question, answer)])) {
    const picks = options.length > 0 ? picksFrom(scope, question, tokens) : undefined;
    const isEverything = !mention && locale.words.allWords.has(wordAt(tokens, 0));
    if (picks && !isEverything) return bind(play, narrowed(question, picks));
  }
  if (mention && numberIn(locale, answer) !== undefined) return askWhich(play, question);
  // `west` is none of the things on offer, so it is not the west window either.
  const command = options.length > 0 && answer.length === 1 ? matchTable(scope, answer) : undefined;
  if (isReading(command) && command.form.missing.length === 0) return undefined;
  if (mention) {
    // Something that was not offered is a change of mind, unless it starts like a command.
    const other = isVerbWord(play.world, wordAt(answer, 0))
      ? undefined
      : mentionIn(scope, answer, furtherFor(verb, slot));
    return other && bind(play, narrowed(question, [other]));
  }
  const filled = fill(scope, verb, slot, withoutPreposition(locale, question, answer));
  return "unplaced" in filled ? undefined : bind(play, { ...reading, ...filled });
}
