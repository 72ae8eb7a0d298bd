// A chatty line spelt out in full, and what can be told of any one place in it.

import { isLivingPerson } from "../../library/acting.js";
import type { ClauseWording } from "../../model/language/clauses.js";
import type { Wordy } from "../../model/language/wordy.js";
import { followsTitle, isSeparator } from "../grammar/breaks.js";
import { isVerbWord } from "../grammar/table.js";
import { namedInSight, type Scope, thingsWithWord } from "../nouns/scope.js";
import { comma, isPunctuation, quotation, stop, type Tokens, tokenise, wordAt, wordsOf } from "../words/tokens.js";
import { fits, lengthAt, longFormOf, split, type WordList } from "../wordy/chat.js";

export interface Line {
  readonly scope: Scope;
  readonly wordy: Wordy;
  readonly wording: ClauseWording;
  readonly typed: Tokens;
  readonly words: WordList;
  /** The place of the token that each word came from. */
  readonly sources: readonly number[];
  /** It has no capitals and no commas, so its clauses may run together. */
  readonly isBare: boolean;
}

const longestAddress = 3;
const longestTitle = 4;

export const isInSight = (scope: Scope, word: string): boolean => thingsWithWord(scope, word).length > 0;

export const isAt = ({ words }: Line, place: number, pattern: RegExp): boolean => lengthAt(words, place, pattern) > 0;

/** A few words in quotation marks are only a name, unless they are to be said or written. */
function unquoted({ locale }: Scope, wordy: Wordy, typed: Tokens, place: number): string {
  const { speechVerbs } = wordy;
  const inner = wordsOf(tokenise(locale, typed[place]?.text ?? "")).filter((word) => !isPunctuation(word));
  const before = wordsOf(typed.slice(0, place));
  const sentence = before.slice(before.lastIndexOf(stop) + 1);
  const isAskedOf = sentence.some((word) => locale.words.questionWords.has(word));
  const isSaid = sentence.some((word) => speechVerbs.has(word));
  // `"coin in the slot," she said`
  const isReported = wordy
    .basesOf(wordAt(typed, place + 2))
    .slice(1)
    .some((verb) => speechVerbs.has(verb));
  return (isAskedOf || isReported) && !isSaid && inner.length <= longestTitle ? inner.join(" ") : quotation;
}

function spelt(scope: Scope, wordy: Wordy, wording: ClauseWording, typed: Tokens, place: number): string {
  const { locale } = scope;
  const [before, word, next] = [wordAt(typed, place - 1), wordAt(typed, place), wordAt(typed, place + 1) || stop];
  if (followsTitle(locale, typed, place)) return "";
  if (isInSight(scope, word)) return word;
  if (word === quotation) return unquoted(scope, wordy, typed, place);
  if (/^[-–—]+$/.test(word) || (wording.pauses.has(word) && place > 0 && place < typed.length - 2)) return comma;
  // A letter is a direction after `go`, or where a command ends.
  const isLetter = next.length === 1 && !locale.words.articles.has(next) && !locale.words.subjects.has(next);
  // `take it n then go`
  const isJoint =
    wording.joints.has(wording.letters.get(word) ?? "") &&
    wording.joints.has(next) &&
    place > 1 &&
    !isSeparator(locale, before);
  const isWay = locale.words.goWords.has(before) || (isSeparator(locale, next) && !isJoint) || isLetter;
  return (
    (place === 0 ? wording.firstWords.get(word) : undefined) ??
    longFormOf(scope, wordy, before, word, next) ??
    (isWay ? undefined : wording.letters.get(word)) ??
    word
  );
}

export function lineOf(scope: Scope, wordy: Wordy, wording: ClauseWording, typed: Tokens): Line {
  const pairs = typed.flatMap((_, source) =>
    split(spelt(scope, wordy, wording, typed, source)).map((word) => ({ word, source })),
  );
  const [words, sources] = [pairs.map(({ word }) => word), pairs.map(({ source }) => source)];
  const isBare = typed.every(({ word, text }) => word !== comma && text === text.toLowerCase());
  return { scope, wordy, wording, typed, words, sources, isBare };
}

/** The verb that a word asks to have done: itself, or the one that it says is being done. */
export function deedIn({ play, locale }: Scope, { basesOf, clauses }: Wordy, word: string): string | undefined {
  const forms = clauses?.isOngoing(word) ? basesOf(word) : [word];
  const isVerb = (form: string): boolean =>
    isVerbWord(play.world, form) || locale.words.goWords.has(form) || !!clauses?.kindred.has(form);
  return forms.find(isVerb) ?? forms.find((form) => clauses && lengthAt([form], 0, clauses.going) > 0);
}

/** How many words at this place stand for a verb, and which: `have a quick dig`. After `if I`, `took` does too. */
export function verbAt(line: Line, place: number): { readonly verb: string; readonly length: number } | undefined {
  const { scope, wordy, wording, words } = line;
  const light = lengthAt(words, place, wording.lightVerbs);
  const [noun = "", next = comma] = words.slice(place + light);
  const isNoun =
    light > 0 &&
    !isInSight(scope, noun) &&
    (isPunctuation(next) ||
      wording.toolLinks.has(next) ||
      next === wording.fetchLink ||
      (wordy.emptyWords.has(next) && !wording.links.has(next) && !scope.locale.words.articles.has(next)));
  const deed = isNoun && !scope.locale.words.goWords.has(noun) && deedIn(scope, wordy, noun);
  if (deed) return { verb: deed, length: light + 1 };
  const word = words[place] ?? "";
  const forms = fits(wording.subjunctives, words.slice(0, place)) ? wordy.basesOf(word).toReversed() : [];
  const verb = forms.flatMap((form) => deedIn(scope, wordy, form) ?? [])[0];
  return verb && verb !== word ? { verb, length: 1 } : undefined;
}

export function afterNoises({ scope, wording, words }: Line, from: number): number {
  let place = from;
  for (let length = 1; length > 0 && place < words.length && words[place] !== stop; place += length) {
    const word = words[place] ?? "";
    const noise = lengthAt(words, place, wording.noises);
    const isName = noise === 1 && isInSight(scope, word) && !wording.joints.has(word);
    length = word === comma ? 1 : isName ? 0 : noise;
  }
  return place;
}

/** How many words at this place name someone who is here. */
export function nameLength({ scope, words }: Line, place: number): number {
  const { articles, titles } = scope.locale.words;
  if (articles.has(words[place] ?? "")) return 0;
  for (let length = Math.min(longestAddress, words.length - place); length > 0; length -= 1) {
    const name = words.slice(place, place + length);
    const own = titles.has(name[0] ?? "") ? name.slice(1) : name;
    const isPerson = namedInSight(scope, own).things.some((thing) => isLivingPerson(scope.play, thing));
    if (!name.some(isPunctuation) && (isPerson || (own.length === 1 && length === 2))) return length;
  }
  return 0;
}
