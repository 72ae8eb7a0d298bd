// The bare bones of a command that has failed in every fuller form: its verb, the things that it names, and their links.

import { apparentExits } from "../../engine/space/exits.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Entity } from "../../model/entity.js";
import { wordFor } from "../grammar/table.js";
import { meaningOf } from "../nouns/pronouns.js";
import { namedInSight, thingsWithWord } from "../nouns/scope.js";
import { roomsNamed } from "../travel/rooms.js";
import { startsDirection } from "../words/directions.js";
import { wordsInProse } from "../words/lexicon.js";
import { answersToWord } from "../words/names.js";
import { isNumberWord } from "../words/numbers.js";
import { comma, quotation } from "../words/tokens.js";
import { type Chat, isChatWord, lengthAt, verbIn, type WordList } from "./chat.js";
import { isRemark, leadInFrom, mainVerbOf, withoutAdjectives, withoutAdverbs } from "./rewordings.js";
import { isInAnyName, isKnownName } from "./strangers.js";

/** A name, a number or a direction, with all that stands between it and the one before. */
interface Keyword {
  readonly before: WordList;
  readonly words: WordList;
  readonly things: readonly Entity[];
}

export interface Skeleton {
  readonly words: WordList;
  /** What was left out besides chatter, as from `play a tune on it`, `take it from the mud` or `push it to the sea`. */
  readonly lost?: "object" | "place" | "goal";
}

const longestKeyword = 6;
const longestPreamble = 2;

function isLink({ scope, wordy }: Chat, word: string): boolean {
  const { connectives, particles, placeWords, withWords } = scope.locale.words;
  return (
    [connectives, particles, placeWords, wordy.limiters].some((each) => each.has(word)) || withWords.includes(word)
  );
}

const isLoose = (chat: Chat, word: string): boolean =>
  !isLink(chat, word) && !chat.scope.locale.words.articles.has(word);

const isFamiliar = ({ scope }: Chat, word: string): boolean =>
  isKnownName(scope, word) || roomsNamed(scope.play, [word]).things.length > 0;

/** `the kitchen door` is the door that leads to the kitchen. */
function doorAt({ scope }: Chat, [whose = "", noun = ""]: WordList): Entity | undefined {
  const { play, locale } = scope;
  const doors = thingsWithWord(scope, noun);
  if (doors.length === 0) return undefined;
  const isCalled = (room: Entity): boolean =>
    [whose, locale.grammar.withoutPossessive(whose)].some((word) => answersToWord(play, room, word));
  const [exit, other] = apparentExits(play).filter(({ to, door }) => door && doors.includes(door) && isCalled(to));
  return other ? undefined : exit?.door;
}

function keywordAt(chat: Chat, words: WordList): (Omit<Keyword, "before"> & { length: number }) | undefined {
  const { scope } = chat;
  const { play, locale } = scope;
  const [first = "", next] = words;
  const pronoun = locale.words.pronouns.get(first);
  const isArticle = locale.words.articles.has(first) && next !== undefined && !isLink(chat, next);
  if (pronoun && !isArticle) return { words: [first], things: meaningOf(scope, pronoun), length: 1 };
  if (!isLoose(chat, first)) return undefined;
  for (let length = Math.min(words.length, longestKeyword); length > 0; length -= 1) {
    const name = words.slice(0, length);
    const { things } = namedInSight(scope, name);
    if (things.length > 0 && !name.includes(comma) && isLoose(chat, name.at(-1) ?? ""))
      return { words: name, things, length };
    const door = length === 2 && doorAt(chat, name);
    if (door) return { words: wordsInProse(locale, asCalled(play, door).name), things: [door], length };
  }
  const isKept = isNumberWord(locale, first) || (first.length > 2 && startsDirection(play, first));
  return isKept ? { words: [first], things: [], length: 1 } : undefined;
}

function keywordsIn(chat: Chat, words: WordList): { keywords: Keyword[]; tail: WordList } {
  const keywords: Keyword[] = [];
  let start = 0;
  for (let place = 0; place < words.length; place += 1) {
    const found = keywordAt(chat, words.slice(place));
    if (!found) continue;
    keywords.push({ before: words.slice(start, place), words: found.words, things: found.things });
    start = place + found.length;
    place = start - 1;
  }
  return { keywords, tail: words.slice(start) };
}

/** The things in sight that the words name beyond doubt. */
export function thingsNamedIn(chat: Chat): Entity[] {
  const { keywords } = keywordsIn(chat, chat.words.slice(mainVerbOf(chat).place + 1));
  return [...new Set(keywords.flatMap(({ things }) => (things.length === 1 ? things : [])))];
}

/** Whether the words between two keywords could be left out without changing which things are meant, or what is done. */
function isSpare(chat: Chat, gap: WordList, followsName: boolean, leadsToName: boolean): boolean {
  const { scope, wordy } = chat;
  const { listWords, withWords } = scope.locale.words;
  return gap.every((word, place) => {
    const before = gap[place - 1] ?? "";
    if (!isLoose(chat, word)) return true;
    const isChatter = isChatWord(wordy, word);
    // Harmless adjectives are gone already. To drop any other would show, by when it fails, what things exist.
    const isAdjective = leadsToName && gap.slice(place).every((each) => isLoose(chat, each));
    if (isAdjective) return wordy.emptyWords.has(word) && !isInAnyName(chat, word);
    if (isChatter) return true;
    if (isFamiliar(chat, word)) return false;
    // `the lamp oil` is not the lamp, and what follows `and` may be another command.
    if ((place === 0 && followsName) || (listWords.has(before) && verbIn(chat, word))) return false;
    // A tool, or a thing in a list, is wanted even if there is no such thing.
    const link = gap.findLastIndex((each, at) => at < place && isLink(chat, each));
    const isWanted = withWords.includes(gap[link] ?? "") || (listWords.has(gap[link] ?? "") && gap[link] !== comma);
    const isVague = gap.slice(place).some((each) => wordy.limiters.has(each) && isChatWord(wordy, each));
    return !isWanted || isVague;
  });
}

/** Of the links, the last run stays, and any that could pick out a thing. */
function linksIn(chat: Chat, gap: WordList): WordList {
  const end = gap.findLastIndex((word) => isLink(chat, word));
  const start = gap.findLastIndex((word, place) => place < end && !isLink(chat, word));
  return gap.filter((word, place) => isLink(chat, word) && (place > start || chat.wordy.limiters.has(word)));
}

/** The verb follows the lead-in, or a word or two that mean nothing at all: `blimey open it`. */
function verbPlaceIn(chat: Chat): number | undefined {
  const { words, scope } = chat;
  const { place, verb } = mainVerbOf(chat);
  if (verb) return place === 0 && isRemark(chat) ? undefined : place;
  for (let next = place; next < place + longestPreamble; next += 1) {
    const word = words[next] ?? "";
    const isMeaningless = isLoose(chat, word) && !isChatWord(chat.wordy, word) && !isFamiliar(chat, word);
    if (!isMeaningless || isRemark({ ...chat, words: words.slice(next) })) return undefined;
    const start = leadInFrom(chat, next + 1).at(-1) ?? 0;
    // `pretend to eat it` has another verb.
    if (words[next + 1] === scope.locale.words.purpose.link) return undefined;
    if (start > next + 1 && verbIn(chat, words[start] ?? "") === words[start]) return start;
  }
  return undefined;
}

/** `wind the clock with the crank` names one thing twice, if the crank is only a word for the clock. */
function isRepeated({ words, things }: Keyword, earlier: readonly Keyword[]): boolean {
  const [thing, other] = things;
  return (
    !other &&
    earlier.some((each) => each.things.length === 1 && each.things[0] === thing && each.words.join() !== words.join())
  );
}

/** Ways to put the command in its keywords alone, those that keep most first. */
export function skeletonsOf(chat: Chat): Skeleton[] {
  const { scope, wordy } = chat;
  const { particles, surfaceWord, trueArticles, indefiniteArticles, withWords, purpose, listWords } =
    scope.locale.words;
  const place = verbPlaceIn(chat);
  if (place === undefined || chat.words.some((word) => word === quotation || wordy.negations.has(word))) return [];
  const [first = "", ...others] = withoutAdjectives(chat, withoutAdverbs(chat, chat.words.slice(place)));
  const verb = verbIn(chat, first) ?? first;
  const { keywords, tail } = keywordsIn(chat, others);
  const [head, ...later] = keywords.filter((keyword, at) => !isRepeated(keyword, keywords.slice(0, at)));
  const areSpare = keywords.every(({ before }, at) => isSpare(chat, before, at > 0, true));
  if (!head || wordy.speechVerbs.has(verb) || !areSpare || !isSpare(chat, tail, true, false)) return [];

  const object = head.before.slice(0, head.before.findLastIndex((word) => isLink(chat, word)) + 1);
  // `eat the mould on the bread` is about some particular thing, and not the bread.
  if (object.some((word) => trueArticles.has(word) && !indefiniteArticles.has(word))) return [];
  const isPlaced =
    isLink(chat, tail[0] ?? "") && !listWords.has(tail[0] ?? "") && tail.some((word) => isLoose(chat, word));
  const whither = lengthAt(tail, 0, wordy.bearings) > 0 ? "goal" : "place";
  const lost = object.some((word) => isLoose(chat, word)) ? "object" : isPlaced ? whither : undefined;

  const links = linksIn(chat, head.before);
  const openings = [links, links.filter((word) => !particles.has(word) && word !== surfaceWord)];
  const ending = wordy.limiters.has(tail[0] ?? "") && !isPlaced ? tail.slice(0, 1) : [];
  // A number may have lost its link: `unlock it, the code is 417`.
  const joined = (link: WordList): WordList =>
    later.flatMap(({ before, words, things }) => {
      const own = linksIn(chat, before).filter((word) => word !== comma || things.length > 0);
      return [...(own.length > 0 || things.length > 0 ? own : link), ...words];
    });
  const middles = [[], [withWords[0]], [purpose.link]].map(joined);
  const skeletons = openings.flatMap((opening) =>
    middles.map((middle): Skeleton => ({ words: [verb, ...opening, ...head.words, ...middle, ...ending], lost })),
  );
  // A lock that takes a number is opened by setting it.
  const [number, more] = later;
  const isCode =
    number?.things.length === 0 && !more && ["open", "unlock"].some((id) => wordFor(scope.locale, id) === verb);
  const [set] = wordsInProse(scope.locale, scope.play.world.verbs.get("set_to")?.patterns[0]?.text ?? "");
  if (!isCode || !set) return skeletons;
  return [...skeletons, { words: [set, ...head.words, purpose.link, ...number.words], lost }];
}
