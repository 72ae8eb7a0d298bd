// Finds the command in a chatty line: where it starts, where it ends, and plainer words for what lies between.

import { isInHand } from "../../engine/space/reach.js";
import { remembered } from "../../model/lookups.js";
import { isBlock } from "../../model/traits.js";
import { isPortable } from "../../state/properties.js";
import { hereOf } from "../../state/whereabouts.js";
import { declaredForms, wordFor } from "../grammar/table.js";
import { nounIn } from "../nouns/nouns.js";
import { thingsWithWord } from "../nouns/scope.js";
import { roomsNamed } from "../travel/rooms.js";
import { directionIn, startsDirection } from "../words/directions.js";
import { isNumberWord } from "../words/numbers.js";
import { comma, quotation, stop, tokenFor } from "../words/tokens.js";
import { withoutAsides } from "./asides.js";
import { type Chat, isChatWord, lengthAt, rewritten, split, tokensFor, verbIn, type WordList } from "./chat.js";
import { isInAnyName, withPronouns } from "./strangers.js";

export interface Start {
  readonly place: number;
  readonly isMusing: boolean;
}

export interface Rewording {
  readonly words: WordList;
  /** Another clause, to be read afterwards. */
  readonly rest: WordList;
  /** What was cut from it. Whereabouts, a bearing and a part may be cut only from some commands. */
  readonly cut?: "tail" | "purpose" | "whereabouts" | "bearing" | "part";
}

function leadInLength({ wordy }: Chat, words: WordList, place: number): number {
  const word = words[place] ?? "";
  return (
    lengthAt(words, place, wordy.leadPhrases) ||
    Number(wordy.leadIns.has(word)) ||
    lengthAt(words, place, adverbAtStart(wordy.adverbs))
  );
}

const adverbAtStart = remembered((adverbs: RegExp) => new RegExp(`^(?:${adverbs.source})`));

/** The places that a run of lead-ins passes, from this one to the first word that is none. */
export function leadInFrom(chat: Chat, from: number, words = chat.words): number[] {
  const places = [from];
  for (let place = from, length = 1; length > 0 && place < words.length; place += length) {
    length = leadInLength(chat, words, place);
    if (length > 0) places.push(place + length);
  }
  return places;
}

/** Where the verb stands once the lead-in is over, and the verb if there is one. `go` may lead in, or be the verb. */
export function mainVerbOf(
  chat: Chat,
  words = chat.words,
): { readonly place: number; readonly verb: string | undefined } {
  const { goWords, questionWords, purpose } = chat.scope.locale.words;
  const place = leadInFrom(chat, 0, words).at(-1) ?? 0;
  const verb = questionWords.has(words[place] ?? "") ? undefined : verbIn(chat, words[place] ?? "");
  const before = place - (words[place - 1] === purpose.link ? 2 : 1);
  const going = verbIn(chat, words[before] ?? "");
  return !verb && going && goWords.has(going) ? { place: before, verb: going } : { place, verb };
}

/** Whether the player only wonders about what follows the lead-in. */
export function isMusing(chat: Chat): boolean {
  return chat.wordy.musings.test(chat.words.slice(0, mainVerbOf(chat).place).join(" "));
}

/** Whether it starts as a remark does, or is nothing but lead-ins. */
export function isRemark(chat: Chat): boolean {
  const places = leadInFrom(chat, 0);
  return (
    places.at(-1) === chat.words.length || places.some((place) => lengthAt(chat.words, place, chat.wordy.remarks) > 0)
  );
}

/** Where a command might start: after a lead-in, or in a later clause of a remark. None follows a negation in its clause. */
export function startsOf(chat: Chat): Start[] {
  const { words, wordy, scope } = chat;
  const starts = new Map<number, Start>();
  const add = (from: number, isReported: boolean): number => {
    const places = leadInFrom(chat, from);
    for (const place of places.filter((each) => each < words.length && !starts.has(each))) {
      starts.set(place, { place, isMusing: isReported || wordy.musings.test(words.slice(from, place).join(" ")) });
    }
    return places.at(-1) ?? from;
  };
  let isNegated = false;
  const end = add(0, false);
  for (let place = end; place < words.length && (place > end || isRemark(chat)); place += 1) {
    const word = words[place] ?? "";
    if (starts.has(place + 1)) continue;
    isNegated ||= wordy.negations.has(word);
    const isJoined = scope.locale.words.listWords.has(word) && word !== comma;
    if (wordy.clauseWords.has(word) && !(isNegated && isJoined)) {
      isNegated = false;
      add(place + 1, false);
    } else if (
      !isNegated &&
      place > end &&
      scope.locale.words.subjects.has(word) &&
      !wordy.question.test(words.join(" "))
    ) {
      add(place, true);
    }
  }
  return [...starts.values()];
}

/** A word before a name is harmless if it could not tell one thing from another, here or anywhere in the world. */
export function withoutAdjectives(chat: Chat, words: WordList): WordList {
  const { scope, wordy } = chat;
  const { articles, connectives, particles, pronouns, stateWords, ordinals, allWords, eachWords, selfWords } =
    scope.locale.words;
  const reserved = [
    articles,
    connectives,
    particles,
    pronouns,
    stateWords,
    ordinals,
    allWords,
    eachWords,
    selfWords,
    wordy.limiters,
    wordy.negations,
  ];
  const isHarmless = (word: string): boolean => {
    if (reserved.some((each) => each.has(word)) || word === quotation || isNumberWord(scope.locale, word)) return false;
    const isOtherwiseKnown =
      isChatWord(wordy, word) || verbIn(chat, word) === word || startsDirection(scope.play, word);
    return (
      (wordy.adjectives.has(word) || (wordy.adjectiveShape.test(word) && !isOtherwiseKnown)) && !isInAnyName(chat, word)
    );
  };
  const isName = (word: string): boolean =>
    (thingsWithWord(scope, word).length > 0 || roomsNamed(scope.play, [word]).things.length > 0) &&
    !connectives.has(word) &&
    !articles.has(word);
  const kept: string[] = [];
  let isBeforeName = false;
  for (const [place, word] of [...words.entries()].reverse()) {
    const isBetween = word === comma && isHarmless(words[place - 1] ?? "");
    const isAfterName = scope.locale.grammar.putsNounFirst && place > 1 && isName(words[place - 1] ?? "");
    if (place > 0 && (isBeforeName || isAfterName) && (isBetween || isHarmless(word))) continue;
    isBeforeName = isName(word);
    kept.unshift(word);
  }
  return kept;
}

export function withoutAdverbs({ scope, wordy }: Chat, words: WordList): WordList {
  const isName = (word: string): boolean => thingsWithWord(scope, word).length > 0;
  const text = words
    .slice(1)
    .join(" ")
    .replace(wordy.adverbs, (adverb) => (isName(adverb) ? adverb : ""));
  const rest = text.split(" ").filter((word) => word && (isName(word) || !scope.locale.words.fillers.has(word)));
  return [...words.slice(0, 1), ...rest.slice(0, rest.findLastIndex((word) => word !== comma) + 1)];
}

function withoutParticle({ scope }: Chat, words: WordList): WordList {
  const place = [1, words.length - 1].find((each) => scope.locale.words.particles.has(words[each] ?? ""));
  return place === undefined || words.length < 3 ? words : words.toSpliced(place, 1);
}

/** `the key from the garden` is the key, except to a verb that takes one thing from another. */
function withoutOrigins({ scope: { play, locale }, wordy }: Chat, words: WordList): WordList {
  const isRoom = (name: string): boolean => roomsNamed(play, [name]).things.length > 0;
  const text = words.join(" ");
  const [found] = [...text.matchAll(wordy.origins)].filter(([, name]) => !name || isRoom(name));
  const isTaking = declaredForms(play.world, words[0] ?? "").some(({ verb }) => verb.id === "take_from");
  const head = split(text.slice(0, found?.index));
  if (!found || isTaking || head.length < 2) return words;
  const tail = split(text.slice(found.index + found[0].length));
  const end = tail.findIndex((word) => !found[1] || locale.words.connectives.has(word) || !isRoom(word));
  return [...head, ...(end < 0 ? [] : tail.slice(end))];
}

/** The command whole, and then cut shorter and shorter. */
function* cutsOf(chat: Chat, words: WordList): Generator<Rewording> {
  const { wordy, scope } = chat;
  const { listWords, purpose, connectives, articles } = scope.locale.words;
  yield { words, rest: [] };
  for (let place = words.length - 1; place > 0; place -= 1) {
    const [word = "", next = ""] = words.slice(place);
    const [head, tail] = [words.slice(0, place), words.slice(place + 1)];
    const startsClause =
      wordy.leadIns.has(next) || verbIn(chat, next) !== undefined || lengthAt(tail, 0, wordy.remarks) > 0;
    const isPurpose = word === purpose.link && verbIn(chat, next) === next && thingsWithWord(scope, next).length === 0;
    const isScenery = (each: string): boolean =>
      connectives.has(each) || articles.has(each) || !isInAnyName(chat, each);
    if (isPurpose || lengthAt(words, place, wordy.reasons) > 0 || lengthAt(words, place, wordy.tails) > 0) {
      yield { words: head, rest: [], cut: isPurpose && tail.length > 1 ? "purpose" : "tail" };
    } else if (listWords.has(word) && (startsClause || word === comma) && thingsWithWord(scope, next).length === 0) {
      if (startsClause || tail.every(isScenery))
        yield { words: head, rest: startsClause ? words.slice(place) : [], cut: "tail" };
    } else if (place > 1 && tail.length > 0 && lengthAt(words, place, wordy.whereabouts) > 0) {
      const isHere = (each: string): boolean =>
        roomsNamed(scope.play, [each]).things.includes(hereOf(scope.play.state));
      if (tail.every((each) => isScenery(each) || isHere(each))) yield { words: head, rest: [], cut: "whereabouts" };
    }
  }
  for (const shorter of withoutAsides(chat, words)) yield { ...shorter, rest: [] };
}

/** `take the basket to the garden` is two commands, or one if the basket is in hand. */
function asErrand(chat: Chat, words: WordList): Rewording | undefined {
  const { scope, wordy } = chat;
  const { play, locale } = scope;
  const [, name, place] = wordy.errand.exec(words.join(" ")) ?? [];
  if (!name || !place) return undefined;
  const way = place.split(" ");
  const isPlace =
    directionIn(play.world, way.map(tokenFor)) !== undefined || roomsNamed(play, way.slice(1)).things.length > 0;
  const noun = nounIn(scope, tokensFor(chat, name.split(" ")));
  const things = "unplaced" in noun ? [] : noun.mentions.flatMap(({ options }) => options);
  if (isPlace && things.length > 0 && things.every(isBlock))
    return { words: [wordFor(locale, "push"), ...name.split(" "), ...way], rest: [] };
  if (!isPlace || !things.some((thing) => isPortable(play.state, thing))) return undefined;
  const going = [wordFor(locale, "go"), ...way];
  if (things.every((thing) => isInHand(play.state, thing))) return { words: going, rest: [] };
  return { words: [wordFor(locale, "take"), ...name.split(" ")], rest: [stop, ...going] };
}

/** The verb or idiom that the words start with, in its plain form. */
export function headOf(chat: Chat, [first = "", ...others]: WordList): string | undefined {
  const { idioms, basesOf } = chat.wordy;
  const startsIdiom = (base: string): boolean =>
    idioms.some(([idiom]) => idiom.source.includes(base) && [base, ...others].join(" ").search(idiom) === 0);
  return verbIn(chat, first) ?? basesOf(first).find(startsIdiom);
}

/** Ways to put the words from this place on, those that change least first. Some may come more than once. */
export function* rewordingsFrom(chat: Chat, place: number): Generator<Rewording> {
  const { wordy } = chat;
  const [first = "", ...others] = chat.words.slice(place);
  const verb = headOf(chat, [first, ...others]);
  // With no verb to start from, only a direction or a word about the game can be a command, and those are short.
  if (!verb && wordy.leadIns.has(first) && others.length > 0) return;
  for (const cut of cutsOf(chat, [verb ?? first, ...others])) {
    for (const form of new Set([cut.words, withoutAdverbs(chat, cut.words), withoutOrigins(chat, cut.words)])) {
      let words = form;
      const forms = [words];
      for (const idiom of wordy.idioms) {
        const next = rewritten(words, idiom);
        if (next === words || next.length === 0) continue;
        words = next;
        forms.push(words);
      }
      for (const each of forms) {
        const plain = withPronouns(chat.scope, withoutAdjectives(chat, each));
        yield { ...cut, words: each };
        yield { ...cut, words: plain };
        const errand = asErrand(chat, plain);
        if (errand) yield { ...errand, rest: [...errand.rest, ...cut.rest] };
      }
      yield { ...cut, words: withoutParticle(chat, withoutAdjectives(chat, words)) };
    }
  }
}
