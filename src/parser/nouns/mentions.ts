// One entry of a list: `the red book`, `both keys`, `two nuggets`, `it`, `all on the desk`.

import type { Entity } from "../../model/entity.js";
import type { Locale } from "../../model/language/locale.js";
import { isPrintableAscii } from "../../model/text/text.js";
import { hereOf, isWithin, playerOf } from "../../state/whereabouts.js";
import type { Mention } from "../types.js";
import { directionIn } from "../words/directions.js";
import { type Named, nothingNamed } from "../words/names.js";
import { byOrdinal, isNumberWord, longestNumber, numberIn, withNumberRespelt } from "../words/numbers.js";
import { type Tokens, wordAt, wordsOf } from "../words/tokens.js";
import { othersThanLast } from "./likes.js";
import { meaningOf } from "./pronouns.js";
import { asSpelt, inState } from "./qualities.js";
import { type Further, longestName, namedInSight, type Scope } from "./scope.js";

export type Found = Mention & { readonly wholeLength: number };

function foundFrom({ things, isPlural, wholeLength }: Named): Found | undefined {
  return things.length > 0 ? { options: things, quantity: isPlural ? "each" : "one", wholeLength } : undefined;
}

/** In `two coins` the number is a count, though some coin has a 2 in its name. */
function byRespeltNumber(scope: Scope, words: readonly string[]): Named {
  if (words.length < 2 || !words.some((word) => isNumberWord(scope.locale, word))) return nothingNamed;
  for (const respelt of withNumberRespelt(scope.locale, words)) {
    const named = namedInSight(scope, respelt);
    if (named.things.length > 0 && (named.wholeLength > 0 || !named.isPlural)) return named;
  }
  return nothingNamed;
}

/** Whoever types an accent means it. Whoever types none may have no way to. */
function heedingAccents({ locale }: Scope, tokens: Tokens, found: Found | undefined): Found | undefined {
  const spelt = found ? asSpelt(locale, tokens, found.options) : [];
  if (!found || spelt.length === found.options.length) return found;
  const isPlain = found.quantity === "one" && tokens.every(({ text }) => isPrintableAscii(text));
  return isPlain ? { ...found, likeliest: spelt } : { ...found, options: spelt };
}

function byName(scope: Scope, tokens: Tokens, further?: Further): Found | undefined {
  const words = wordsOf(tokens);
  const inSight = namedInSight(scope, words);
  const distant = further && inSight.wholeLength === 0 ? further(scope.play, words) : nothingNamed;
  const named = distant.wholeLength > 0 || inSight.things.length === 0 ? distant : inSight;
  return heedingAccents(scope, tokens, foundFrom(named) ?? foundFrom(byRespeltNumber(scope, words)));
}

/** `the lit taper`, `taper (lit)` and `the lit one`. */
function byState(scope: Scope, tokens: Tokens): Found | undefined {
  const { stateWords, standIns, articles } = scope.locale.words;
  const token = tokens.find(({ word }) => stateWords.has(word));
  const rest = tokens.filter((each) => each !== token && !articles.has(each.word));
  if (!token || rest.length === 0) return undefined;
  const isAny = rest.length === 1 && standIns.has(wordAt(rest, 0));
  const found = isAny
    ? foundFrom({ ...nothingNamed, things: scope.inSight })
    : (byName(scope, rest) ?? byState(scope, rest));
  const options = inState(scope, token.word, found?.options ?? []);
  return found && options.length > 0 ? { options, quantity: found.quantity, wholeLength: 0 } : undefined;
}

function byOwnWord(scope: Scope, word: string): Found | undefined {
  const { allWords, pronouns, selfWords } = scope.locale.words;
  if (allWords.has(word)) return { options: scope.inSight, quantity: "all", wholeLength: 0 };
  if (selfWords.has(word)) return foundFrom({ ...nothingNamed, things: [playerOf(scope.play.state)] });
  const pronoun = pronouns.get(word);
  if (!pronoun) return undefined;
  const things = meaningOf(scope, pronoun);
  return foundFrom({ things, isPlural: pronoun === "them" && things.length > 1, wholeLength: 0 });
}

function formerSelf({ play, inSight, locale }: Scope, tokens: Tokens): Found | undefined {
  const { articles, formerSelfPhrases } = locale.words;
  const { hero } = play.world;
  if (hero === playerOf(play.state)) return undefined;
  const words = wordsOf(tokens).filter((word) => !articles.has(word));
  const isMeant = formerSelfPhrases.includes(words.join(" ")) && inSight.includes(hero);
  return isMeant ? { options: [hero], quantity: "one", wholeLength: words.length } : undefined;
}

/** `the other`, `the other one` and `the other key`. */
function theOther(scope: Scope, tokens: Tokens): Found | undefined {
  const { articles, otherWords, standIns } = scope.locale.words;
  const start = articles.has(wordAt(tokens, 0)) ? 1 : 0;
  if (!otherWords.has(wordAt(tokens, start))) return undefined;
  const name = wordsOf(tokens.slice(start + 1)).filter((word) => !standIns.has(word));
  return foundFrom({ ...nothingNamed, things: othersThanLast(scope, name) });
}

function plain(scope: Scope, tokens: Tokens, further?: Further): Found | undefined {
  const named = byName(scope, tokens, further);
  const { articles, connectives } = scope.locale.words;
  // Spanish `a`, which is of both sorts, may stand before a pronoun too.
  const start = tokens.length === 2 && [articles, connectives].every((list) => list.has(wordAt(tokens, 0))) ? 1 : 0;
  const own = tokens.length === start + 1 && !named?.wholeLength ? byOwnWord(scope, wordAt(tokens, start)) : undefined;
  const found = own ?? named ?? formerSelf(scope, tokens) ?? byState(scope, tokens) ?? theOther(scope, tokens);
  if (found || !scope.locale.words.standIns.has(wordAt(tokens, tokens.length - 1))) return found;
  return byName(scope, tokens.slice(0, -1), further);
}

export function quantityIn(locale: Locale, tokens: Tokens): Mention["quantity"] | undefined {
  const { anyWords, eachWords } = locale.words;
  const word = tokens.length === 1 ? wordAt(tokens, 0) : "";
  if (eachWords.has(word)) return "each";
  // `all three plums`
  if (tokens.length > 1 && eachWords.has(wordAt(tokens, 0))) return quantityIn(locale, tokens.slice(1));
  const count = anyWords.has(word) ? 1 : numberIn(locale, tokens);
  return count !== undefined && count > 0 ? count : undefined;
}

function quantified(scope: Scope, tokens: Tokens): Found | undefined {
  const { locale } = scope;
  const { articles, ordinals, partitive } = locale.words;
  const found = plain(scope, tokens);
  if (found) return found;
  const start = tokens.length > 2 && articles.has(wordAt(tokens, 0)) ? 1 : 0;
  for (let end = start + 1; end < tokens.length && end <= longestNumber; end += 1) {
    const quantity = quantityIn(locale, tokens.slice(start, end));
    const isOrdinal = end === start + 1 && ordinals.has(wordAt(tokens, start));
    if (quantity === undefined && !isOrdinal) return undefined;
    const rest = plain(scope, tokens.slice(wordAt(tokens, end) === partitive ? end + 1 : end));
    if (rest && quantity !== undefined) return { ...rest, quantity };
    const picked = rest && byOrdinal(locale, wordAt(tokens, start), rest.options);
    if (picked) return { options: [picked], quantity: "one", wholeLength: 0 };
  }
  return undefined;
}

function heldBy(scope: Scope, found: Found | undefined, holders: Found | undefined): Found | undefined {
  if (!found || !holders || holders.quantity === "all" || holders.options.length > longestName) return undefined;
  const isInside = (thing: Entity): boolean =>
    holders.options.some((holder) => isWithin(scope.play.state, thing, holder));
  const options = found.options.filter(isInside);
  const [holder] = holders.options;
  return options.length > 0 && holder ? { ...found, options, holder } : undefined;
}

/** `the key on the desk`, and `the butler's hat`. */
function placed(scope: Scope, tokens: Tokens): Found | undefined {
  for (const [index, token] of tokens.slice(0, -1).entries()) {
    const [before, after] = [tokens.slice(0, index), tokens.slice(index + 1)];
    if (index > 0 && scope.locale.words.placeWords.has(token.word)) {
      const found = quantified(scope, before);
      return found && heldBy(scope, found, plain(scope, after));
    }
    const owner = { ...token, word: scope.locale.grammar.withoutPossessive(token.word) };
    if (owner.word !== token.word) return heldBy(scope, quantified(scope, after), byName(scope, [...before, owner]));
  }
  return undefined;
}

/** `the north door`, and `the door to the north`. */
function doorByDirection(scope: Scope, tokens: Tokens): Found | undefined {
  const { articles, connectives } = scope.locale.words;
  const { world, state } = scope.play;
  const words = tokens.filter(({ word }) => !articles.has(word) && !connectives.has(word));
  const way = [words[0], words.at(-1)].find((token) => token && directionIn(world, [token]) !== undefined);
  const direction = way && directionIn(world, [way]);
  const door = hereOf(state).exits.find((exit) => exit.direction === direction)?.door;
  const found =
    door &&
    byName(
      scope,
      words.filter((token) => token !== way),
    );
  return door && found?.options.includes(door) ? { options: [door], quantity: "one", wholeLength: 0 } : undefined;
}

export function mentionIn(scope: Scope, tokens: Tokens, further?: Further): Found | undefined {
  if (tokens.length === 0 || tokens.length > longestName) return undefined;
  const found = plain(scope, tokens, further);
  return found || tokens.length === 1
    ? found
    : (quantified(scope, tokens) ?? placed(scope, tokens) ?? doorByDirection(scope, tokens));
}
