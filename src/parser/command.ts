// Reads the first command of what is left of a line.

import { nowhere } from "../model/entity.js";
import { isPerson } from "../model/traits.js";
import { playerOf } from "../state/whereabouts.js";
import { bind } from "./grammar/bind.js";
import { endOfSentence, followsTitle, precedesLoneVerb } from "./grammar/breaks.js";
import { readSentence } from "./grammar/sentence.js";
import { formFor } from "./grammar/table.js";
import { nounFor } from "./nouns/nouns.js";
import { longestName, namedInSight, type Scope } from "./nouns/scope.js";
import { explainNoun } from "./repair/explain-noun.js";
import { explainVerb } from "./repair/explain-verb.js";
import { punctuated } from "./repair/punctuate.js";
import { rephrasings } from "./repair/rephrase.js";
import { type GameWords, isReading, type Reading, type Understanding } from "./types.js";
import { comma, replacing, type Tokens, tokenFor, wordAt, wordsOf } from "./words/tokens.js";

export interface Command {
  readonly understanding: Understanding;
  /** How many tokens it takes up. */
  readonly length: number;
}

/** `guard, open the gate` */
function readOrder(scope: Scope, tokens: Tokens): Command | undefined {
  const { play } = scope;
  const place = tokens.findIndex((token, index) => token.word === comma || index > longestName);
  if (place < 1 || tokens[place]?.word !== comma || place === tokens.length - 1) return undefined;
  const listeners = namedInSight(scope, wordsOf(tokens.slice(0, place))).things.filter(
    (thing) => thing !== playerOf(play.state) && (isPerson(thing) || thing.clauses.has("order")),
  );
  const form = listeners.length > 0 && formFor(play.world, "order");
  if (!form) return undefined;
  const length = endOfSentence(scope.locale, tokens, place + 1);
  const reading = { form, tokens, target: nounFor(listeners), text: tokens.slice(place + 1, length) };
  return { understanding: bind(play, reading), length };
}

function asInquiry(scope: Scope, tokens: Tokens): Reading | undefined {
  const { aboutWord, request } = scope.locale.words;
  const link = tokens.find(({ word }) => word === request.link);
  if (!link || wordAt(tokens, 0) !== request.verb) return undefined;
  const attempt = readSentence(scope, replacing(tokens, link, [tokenFor(aboutWord)]));
  return isReading(attempt) ? attempt : undefined;
}

/** `wait for 3 turns` is `wait 3 turns`. */
function isCountedWait({ locale }: Scope, { form, text = [] }: Reading): boolean {
  return form.verb.id === "wait_for" && locale.words.timesWords.has(wordAt(text, text.length - 1));
}

function understand(scope: Scope, typed: Tokens, gameWords: GameWords): Understanding {
  const attempt = readSentence(scope, typed);
  const isCounted = isReading(attempt) && isCountedWait(scope, attempt);
  const repeated = isCounted && punctuated(scope, [...typed.slice(0, 1), ...(attempt.text ?? [])], gameWords);
  if (repeated) return repeated;
  if (attempt && !("expected" in attempt)) return "sort" in attempt ? attempt : bind(scope.play, attempt);
  const inFull = punctuated(scope, typed, gameWords);
  if (inFull) return inFull;
  let [command, trouble] = [typed, attempt];
  for (const plainer of rephrasings(scope, typed)) {
    const next = readSentence(scope, plainer);
    if (!next) continue;
    if ("sort" in next) return next;
    if (isReading(next)) return bind(scope.play, next);
    // Of two failures, the one with fewer words astray is nearer to what was meant.
    if (!trouble || next.tokens.length < trouble.tokens.length) [command, trouble] = [plainer, next];
  }
  if (!trouble) return explainVerb(scope, command, gameWords);
  const explanation = explainNoun(scope, trouble, command);
  const inquiry = explanation.sort === "complaint" && trouble.expected === "item" && asInquiry(scope, command);
  return inquiry ? bind(scope.play, inquiry) : explanation;
}

/** Free text would fit any words at all, so it is no reason to read on past a break. */
function swallowsBreak(scope: Scope, { text }: Reading, tokens: Tokens, ends: readonly number[]): boolean {
  const isWeak = (end: number): boolean =>
    followsTitle(scope.locale, tokens, end) || precedesLoneVerb(scope, tokens, end);
  return ends.some((end) => text?.some((token) => token === tokens[end]) && !isWeak(end));
}

/** `ends` are the places where it could end. A name or a list beats a chain, so the furthest is tried first. */
export function readCommand(scope: Scope, tokens: Tokens, ends: readonly number[], gameWords: GameWords): Command {
  const order = readOrder(scope, tokens);
  if (order) return order;
  for (let place = ends.length - 1; place > 0; place -= 1) {
    const length = ends[place] ?? tokens.length;
    const attempt = readSentence(scope, tokens.slice(0, length));
    if (!isReading(attempt)) continue;
    const understanding = bind(scope.play, attempt);
    const namesItem = understanding.sort === "plan" && understanding.actions[0]?.item !== nowhere;
    if (namesItem || !swallowsBreak(scope, attempt, tokens, ends)) return { understanding, length };
  }
  const length = ends[0] ?? tokens.length;
  return { understanding: understand(scope, tokens.slice(0, length), gameWords), length };
}
