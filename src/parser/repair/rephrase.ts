// Plainer ways to put a command that made no sense as it was typed.
import { asCalled } from "../../engine/text/naming.js";
import type { Locale } from "../../model/language/locale.js";
import { isPortable } from "../../state/properties.js";
import { isSeparator, startsCommand } from "../grammar/breaks.js";
import { declaredForms, isVerbWord } from "../grammar/table.js";
import { isNounWord, longestName, namedInSight, type Scope, thingsWithWord } from "../nouns/scope.js";
import type { Form, GameWords } from "../types.js";
import { namesOf } from "../words/names.js";
import { proseInSight } from "../words/prose.js";
import {
  comma,
  loosened,
  phraseLengthAt,
  type Token,
  type Tokens,
  tokenFor,
  tokenise,
  wordAt,
  wordsOf,
} from "../words/tokens.js";

/** Whether the words before its first slot are typed, and are several, as in `let me in`. */
function startsAs({ parts }: Form, tokens: Tokens): boolean {
  const end = [...parts, { slot: "" }].findIndex((part) => "slot" in part);
  return (
    end > 1 && parts.slice(0, end).every((part, place) => "words" in part && part.words.includes(wordAt(tokens, place)))
  );
}

function openerLength(scope: Scope, tokens: Tokens, start: number, gameWords: GameWords): number {
  const { openers, subjects } = scope.locale.words;
  const first = wordAt(tokens, start);
  const second = wordAt(tokens, start + 1);
  const length = phraseLengthAt(tokens, start, openers);
  if (length > 0) {
    const isOwnVerb = declaredForms(scope.play.world, first).some(
      (form) => form.isOwn && (length === 1 || startsAs(form, tokens.slice(start))),
    );
    return isOwnVerb || thingsWithWord(scope, first).length > 0 ? 0 : length;
  }
  return subjects.has(first) && startsCommand(scope, second, gameWords) ? 1 : 0;
}

/** Drops `please`, `I want to` and the like from the front, as long as something is left. */
export function withoutOpeners(scope: Scope, tokens: Tokens, gameWords: GameWords): Tokens {
  let start = 0;
  for (let length = openerLength(scope, tokens, 0, gameWords); length > 0; ) {
    const next = start + length + (wordAt(tokens, start + length) === comma ? 1 : 0);
    if (next >= tokens.length || isSeparator(scope.locale, wordAt(tokens, next))) break;
    start = next;
    length = openerLength(scope, tokens, start, gameWords);
  }
  return start === 0 ? tokens : tokens.slice(start);
}

function isBareArticle(locale: Locale, word: string): boolean {
  const { articles, pronouns } = locale.words;
  return articles.has(word) && !pronouns.has(word);
}

export function withoutFillers(locale: Locale, tokens: Tokens): Tokens {
  const kept = tokens.filter((token) => !locale.words.fillers.has(token.word));
  const end = kept.findLastIndex(
    (token, place) => token.word !== comma && !(place > 0 && isBareArticle(locale, token.word)),
  );
  return end < 0 ? tokens : kept.slice(0, end + 1);
}

/** `use the key to open the box` is `open the box with the key`. */
function withInstrumentLast(locale: Locale, tokens: Tokens): Tokens {
  const { purpose, withWords } = locale.words;
  const link = tokens.findIndex((token) => token.word === purpose.link);
  if (wordAt(tokens, 0) !== purpose.verb || link < 2 || link === tokens.length - 1) return tokens;
  return [...tokens.slice(link + 1), tokenFor(withWords[0]), ...tokens.slice(1, link)];
}

/** How the prose might name what the words from here on do. Part of a name counts only for a fixture. */
function namesAt(scope: Scope, tokens: Tokens, start: number): string[] {
  const rest = wordsOf(tokens.slice(start));
  const end = rest.findIndex(
    (word) => scope.locale.words.connectives.has(word) || thingsWithWord(scope, word).length === 0,
  );
  const words = end < 0 ? rest : rest.slice(0, end);
  const { things, wholeLength } = namedInSight(scope, words);
  const isSure = wholeLength > 0 || things.some((thing) => !isPortable(scope.play.state, thing));
  return [
    ...(isSure ? [words.join(" ")] : []),
    ...things.slice(0, longestName).flatMap((thing) => namesOf(asCalled(scope.play, thing), scope.locale).wholes),
  ];
}

/** The prose may call the oak door "a heavy oak door", and so may the player. */
function withoutProseAdjectives(scope: Scope, tokens: Tokens): Tokens {
  const prose = ` ${proseInSight(scope.play).join(" ")} `;
  const adjectives = new Set<Token>();
  let names: string[] = [];
  for (const [place, token] of [...tokens.entries()].slice(1).reverse()) {
    const { word } = token;
    const isKnown = scope.locale.words.connectives.has(word) || isNounWord(scope, word);
    names = isKnown
      ? namesAt(scope, tokens, place)
      : names.map((name) => `${word} ${name}`).filter((name) => prose.includes(` ${name} `));
    const before = wordAt(tokens, place - 1);
    const followsName =
      scope.locale.grammar.putsNounFirst &&
      place > 1 &&
      !scope.locale.words.connectives.has(before) &&
      thingsWithWord(scope, before).length > 0 &&
      prose.includes(` ${before} ${word} `);
    if (!isKnown && (names.length > 0 || followsName)) adjectives.add(token);
  }
  return tokens.filter((token) => !adjectives.has(token));
}

function withoutParticle(locale: Locale, tokens: Tokens): Tokens {
  const place = [1, tokens.length - 1].find((each) => locale.words.particles.has(wordAt(tokens, each)));
  return place === undefined || tokens.length < 3 ? tokens : tokens.toSpliced(place, 1);
}

/** `hello, butler` */
function withoutCommas(tokens: Tokens): Tokens {
  return tokens.filter((token) => token.word !== comma);
}

function spelledOut({ play, locale }: Scope, tokens: Tokens): Tokens {
  return tokens.flatMap((token, place) => {
    const long = locale.grammar.spellOut(token.word, place, (word) => isVerbWord(play.world, word));
    return long ? tokenise(locale, token.gap + long) : token;
  });
}

function withAbout(locale: Locale, tokens: Tokens): Tokens {
  const { aboutWord, questionWords } = locale.words;
  const place = tokens.findIndex(({ word }, index) => index > 1 && questionWords.has(word));
  return place < 0 ? tokens : tokens.toSpliced(place, 0, tokenFor(aboutWord));
}

const longestRephrased = 64;

/** Each builds on the one before. */
export function* rephrasings(scope: Scope, typed: Tokens): Generator<Tokens> {
  const { locale } = scope;
  if (typed.length > longestRephrased) return;
  const steps: ((tokens: Tokens) => Tokens)[] = [
    (each) => loosened(locale, each),
    (each) => spelledOut(scope, each),
    (each) => withoutFillers(locale, each),
    (each) => withInstrumentLast(locale, each),
    (each) => withoutProseAdjectives(scope, each),
    (each) => withoutParticle(locale, each),
    withoutCommas,
    (each) => withAbout(locale, each),
  ];
  let tokens = typed;
  for (const step of steps) {
    const next = step(tokens);
    const isNew = next.length !== tokens.length || next.some((token, place) => token.word !== wordAt(tokens, place));
    if (!isNew || next.length === 0 || next.length > longestRephrased) continue;
    tokens = next;
    yield tokens;
  }
}
