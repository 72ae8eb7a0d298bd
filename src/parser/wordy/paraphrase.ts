// Finds the listed choice that a line puts in other words.

import { textOfChoice } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import type { ListedChoice } from "../../model/action.js";
import type { Wordy } from "../../model/language/wordy.js";
import { addTo, remembered } from "../../model/lookups.js";
import { declaredForms, wordFor } from "../grammar/table.js";
import { thingsWithWord } from "../nouns/scope.js";
import { wordsInProse } from "../words/lexicon.js";
import { byOrdinal, numberIn } from "../words/numbers.js";
import { tokenFor } from "../words/tokens.js";
import { nearWords } from "../words/typos.js";
import { type Chat, lengthAt, split, verbIn, type WordList } from "./chat.js";
import { pleasantryIn } from "./pleasantries.js";
import { isRemark, mainVerbOf } from "./rewordings.js";

/** A word that tells something, with the sets of the thesaurus that it, or a phrase that it starts, belongs to. */
interface TellingWord {
  readonly place: number;
  readonly bases: WordList;
  /** It and the next word, run together. */
  readonly joined: string | undefined;
  readonly senses: readonly number[];
  /** It helps a match, but is not missed where there is none. */
  readonly isMinor: boolean;
}

export interface Paraphrase {
  readonly choice: ListedChoice;
  /** About one for each word that it shares with the line. */
  readonly score: number;
}

const likeness = { same: 1, slip: 0.9, synonym: 0.75, part: 0.7, inReason: 0.4 };
const shortestPart = 4;

const entriesOf = remembered(({ thesaurus }: Wordy) => {
  const entries = new Map<string, { readonly rest: WordList; readonly sense: number }[]>();
  for (const [sense, phrases] of thesaurus.entries()) {
    for (const [first = "", ...rest] of phrases.map(split)) addTo(entries, first, { rest, sense });
  }
  return entries;
});

function termsOf({ wordy, scope }: Chat, words: WordList): TellingWord[] {
  const { smallNumbers, ordinals, particles, connectives, fillers, trueArticles } = scope.locale.words;
  const adverbs = new Set(words.join(" ").match(wordy.adverbs)?.flatMap(split));
  let phraseEnd = 0;
  return words.flatMap((word, place) => {
    // `first` is seldom a number.
    const figure = smallNumbers.get(word) ?? ((ordinals.get(word) ?? 0) > 1 ? ordinals.get(word) : undefined);
    const bases = figure === undefined ? wordy.basesOf(word) : [word, String(figure)];
    const entries = bases
      .flatMap((base) => entriesOf(wordy).get(base) ?? [])
      .filter(({ rest }) => rest.every((each, offset) => words[place + 1 + offset] === each));
    const longest = Math.max(0, ...entries.map(({ rest }) => rest.length));
    // `the well` is no interjection.
    const isNoun = trueArticles.has(words[place - 1] ?? "") && entries.length > 0 && place === words.length - 1;
    const isEmpty = !isNoun && (wordy.emptyWords.has(word) || connectives.has(word));
    const isMinor =
      place < phraseEnd ||
      (longest === 0 && (isEmpty || particles.has(word) || fillers.has(word) || adverbs.has(word)));
    phraseEnd = Math.max(phraseEnd, place + 1 + longest);
    if (isEmpty && entries.length === 0) return [];
    // `give up` has nothing to do with giving.
    const senses = entries.filter(({ rest }) => rest.length > 0 || longest === 0 || !isEmpty).map(({ sense }) => sense);
    const joined = word + (words[place + 1] ?? "");
    return { place, bases: isEmpty ? [] : bases, joined: isEmpty ? undefined : joined, senses, isMinor };
  });
}

const formsOf = ({ bases, joined }: TellingWord): WordList => (joined ? [...bases, joined] : bases);

function likenessOf(chat: Chat, typed: TellingWord, written: TellingWord): number {
  if (formsOf(typed).some((form) => formsOf(written).includes(form))) return likeness.same;
  if (typed.senses.some((sense) => written.senses.includes(sense))) return likeness.synonym;
  const [word = ""] = typed.bases;
  const isRealWord = typed.senses.length > 0 || verbIn(chat, word) !== undefined;
  if (!isRealWord && nearWords(chat.scope.locale, word, written.bases).length > 0) return likeness.slip;
  const isPartOf = (part: string, whole: string): boolean =>
    part.length >= shortestPart &&
    whole.length - part.length >= 3 &&
    (whole.startsWith(part) || whole.endsWith(part)) &&
    [entriesOf(chat.wordy), chat.wordy.adjectives].some((words) => words.has(whole.replace(part, "")));
  const isPart = typed.bases.some((one) => written.bases.some((other) => isPartOf(one, other) || isPartOf(other, one)));
  return isPart ? likeness.part : 0;
}

/** What the typed line is like, whatever the choice. */
interface TypedLine {
  readonly words: WordList;
  readonly terms: readonly TellingWord[];
  /** Where its verb would stand, and the verb if there is one. */
  readonly start: number;
  readonly verb: string | undefined;
  /** Where a reason or a purpose starts. */
  readonly end: number;
  readonly isQuestion: boolean;
  readonly isNegated: boolean;
}

function lineOf(chat: Chat, words: WordList): TypedLine {
  const { wordy } = chat;
  const { place: start, verb } = mainVerbOf(chat, words);
  const reason = words.findIndex((_, place) => place > start && lengthAt(words, place, wordy.reasons) > 0);
  const isSaid = wordy.speechVerbs.has(words[start] ?? "");
  const end = reason < 0 || isSaid || !verb ? words.length : reason;
  const text = words.join(" ");
  const terms = termsOf(chat, words);
  // `I can not find it` says that it is lost.
  const isNegation = (word: string, offset: number): boolean =>
    wordy.negations.has(word) && !terms.some(({ place, senses }) => place === start + offset && senses.length > 0);
  return {
    words,
    terms,
    start,
    verb,
    end,
    isQuestion: start === 0 ? wordy.question.test(text) : wordy.question.test(words.slice(start).join(" ")),
    isNegated: wordy.refusals.test(text) || words.slice(start, start + 2).some(isNegation),
  };
}

interface Overlap {
  /** The typed terms that the choice has. */
  readonly shared: ReadonlySet<TellingWord>;
  readonly score: number;
  /** Whether the choice's own verb is among them. */
  readonly hasVerb: boolean;
  /** Whether its last word is, which as a verb has no object to differ in. */
  readonly hasLast: boolean;
}

function overlapOf(chat: Chat, line: TypedLine, written: readonly TellingWord[]): Overlap {
  const pairs = line.terms.flatMap((typed) =>
    written.map((term) => {
      const weight = typed.place >= line.end ? likeness.inReason : typed.isMinor && typed.bases.length === 0 ? 0.5 : 1;
      return { typed, term, worth: likenessOf(chat, typed, term) * weight };
    }),
  );
  const alike = pairs.filter(({ worth }) => worth > 0).sort((one, other) => other.worth - one.worth);
  const used = new Set<TellingWord>();
  let score = 0;
  for (const { typed, term, worth } of alike) {
    if (!used.has(typed) && !used.has(term)) score += worth;
    else continue;
    used.add(typed).add(term);
  }
  const hasVerb = alike.some(
    ({ term, typed }) =>
      term === written[0] && typed.place < line.end && (typed.bases.length > 0 || !typed.isMinor || used.size > 2),
  );
  return {
    shared: new Set(alike.map(({ typed }) => typed)),
    score,
    hasVerb,
    hasLast: alike.some(({ term }) => term === written.at(-1)),
  };
}

function isLooking({ scope }: Chat, verb = ""): boolean {
  return declaredForms(scope.play.world, verb).some((form) => (form.verb.core ?? form.verb).id === "examine");
}

/** One shared word may not be enough: `kick the pony` does not feed it, nor does `climb the tree` climb the ridge. */
function fitsDeed(
  chat: Chat,
  line: TypedLine,
  { shared, score, hasVerb, hasLast }: Overlap,
  written: WordList,
): boolean {
  const { wordy, scope } = chat;
  const { verb, start, words } = line;
  if (wordy.opinions.test(words.join(" "))) return false;
  const isVerb = ({ place }: TellingWord): boolean => verb !== undefined && place === start;
  const telling = line.terms.filter((term) => term.place < line.end && !term.isMinor && !isVerb(term));
  const nouns = telling.filter((term) => shared.has(term));
  // A word beside one that is shared is part of the same name: `the lobster trap`.
  const isInName = ({ place }: TellingWord): boolean => nouns.some((noun) => Math.abs(noun.place - place) === 1);
  // `a sneaky look`
  const isAdjective = ({ place, bases: [word = ""] }: TellingWord): boolean =>
    scope.locale.words.articles.has(words[place - 1] ?? "") &&
    telling.some((term) => term.place === place + 1 && shared.has(term)) &&
    (wordy.adjectives.has(word) || wordy.adjectiveShape.test(word));
  const strays = telling.filter(
    (term) => !shared.has(term) && term.place >= start && !(verb && isInName(term)) && !isAdjective(term),
  );
  const isVerbShared = line.terms.some((term) => isVerb(term) && shared.has(term));
  const isDrastic = (term: TellingWord): boolean =>
    term.place === start && formsOf(term).some((form) => wordy.drasticVerbs.has(form));
  if (line.terms.some((term) => isDrastic(term) && !shared.has(term)) && !hasVerb) return false;
  if (verb && !isVerbShared && wordy.drasticVerbs.has(verb)) return false;
  // Nor does `swim in the pool` drink from it.
  const isOtherDeed = verb ? !wordy.emptyVerbs.has(verb) : strays.length > 0;
  if (wordy.graveVerbs.has(written[0] ?? "") && !hasVerb && isOtherDeed && nouns.length < 2) return false;
  if (nouns.length === 0) {
    const link = words.findIndex((word, place) => place > start && scope.locale.words.connectives.has(word));
    const hasOtherObject = strays.some(({ place }) => link < 0 || place < link || isLooking(chat, verb));
    return (hasVerb || isVerbShared) && !line.isQuestion && (!hasOtherObject || (hasLast && !hasVerb));
  }
  // The first telling word of "Tell the guard the news" is no verb.
  const isSpeech = wordy.speechVerbs.has(written[0] ?? "") && wordy.emptyWords.has(written[0] ?? "");
  if ((hasVerb && !isSpeech) || isVerbShared) return true;
  if (strays.some(({ bases: [word = ""] }) => thingsWithWord(scope, word).length > 0)) return false;
  if (line.isQuestion) return isLooking(chat, written[0]) && strays.length === 0;
  // A word that stands where a verb would is taken for one, though the library has no such verb: `reel in the line`.
  const isUnknownVerb =
    strays.length === 1 && strays[0]?.place === start && !isRemark({ ...chat, words: words.slice(start) });
  if (!verb) return strays.length === 0 || isUnknownVerb || (score > 1.4 && strays.length < 3);
  const isPointed = !wordy.lightVerbs.has(verb) && (isLooking(chat, verb) || wordy.pointedVerbs.has(verb));
  return isPointed ? nouns.length > 1 && !isLooking(chat, verb) : strays.length <= (score < 1 ? 0 : score + 0.5);
}

/** Speech may be put in any way at all, so long as it is not an order to do something else. */
function fitsSpeech({ wordy, scope }: Chat, line: TypedLine, { shared, score }: Overlap): boolean {
  const { verb = "", start, terms } = line;
  const isVerbShared = terms.some((term) => term.place === start && shared.has(term));
  const isInSight = (word: string): boolean => !wordy.emptyWords.has(word) && thingsWithWord(scope, word).length > 0;
  const isTalk = wordy.speechVerbs.has(verb) || wordy.lightVerbs.has(verb) || wordy.speech.test(line.words.join(" "));
  const isDeed =
    verb !== "" && (start === 0 || wordy.drasticVerbs.has(verb) || line.words.slice(start).some(isInSight));
  if (isDeed && !isTalk && !isVerbShared && !line.isQuestion && (score < 1.5 || wordy.drasticVerbs.has(verb)))
    return false;
  const strays = terms.filter((term) => !term.isMinor && !shared.has(term) && term.place >= start);
  // `steal her necklace` asks for no loan.
  if (isDeed && start === 0 && !isTalk && !line.isQuestion && score < likeness.slip && strays.length > 0) return false;
  // `my uncle collects tickets` has only its subject in common with a question about them.
  const text = line.words.join(" ");
  const isSameDeed = isVerbShared && scope.locale.words.subjects.has(line.words[start - 1] ?? "");
  const isFigure = [...shared].some(({ bases }) => bases.some((base) => /^\d+$/.test(base)));
  const isTold =
    wordy.statements.test(text) && !isSameDeed && !isFigure && (strays.length > 0 || wordy.opinions.test(text));
  if (isTold && score <= likeness.same && !line.isQuestion && !wordy.requests.test(text)) return false;
  return (
    [...shared].some(({ isMinor }) => !isMinor) &&
    score >= likeness.part &&
    strays.length <= (score < likeness.slip ? 2 : 4 * score)
  );
}

/** By the look of its text. */
export const isSpokenChoice = (play: Play, choice: ListedChoice): boolean =>
  /^["“'‘]|\?/.test(textOfChoice(play, choice));

export function wordsOfChoice({ scope, wordy }: Chat, choice: ListedChoice): WordList {
  const words = wordsInProse(scope.locale, textOfChoice(scope.play, choice));
  return words.flatMap((word) => (word.includes("'") ? split(wordy.shortForms.get(word) ?? word) : word));
}

/** The best fit, or several if they fit alike. `isTalk` says that the choices are things to say to somebody. */
export function paraphrasesOf(
  chat: Chat,
  words: WordList,
  listed: readonly ListedChoice[],
  isTalk: boolean,
): Paraphrase[] {
  const { wordy, scope } = chat;
  const line = lineOf(chat, words);
  const isQuoting = (choice: ListedChoice): boolean =>
    ` ${wordsOfChoice(chat, choice).join(" ")} `.startsWith(` ${words.join(" ")} `);
  const [quoted, other] = words.length > 2 ? listed.filter(isQuoting) : [];
  if (quoted && !other) return [{ choice: quoted, score: words.length }];
  const isCourteous = [...wordy.pleasantries.values()].some((pattern) => words.join(" ").search(pattern) >= 0);
  const isInQuotes = (choice: ListedChoice): boolean => isSpokenChoice(scope.play, choice);
  const isGreeting = pleasantryIn(chat, words) === "greet";
  const hasSpoken = listed.some(isInQuotes);
  const isAsking =
    wordy.speechVerbs.has(line.verb ?? "") && words.some((word) => scope.locale.words.questionWords.has(word));
  const fits = listed.flatMap((choice) => {
    const written = wordsOfChoice(chat, choice);
    const terms = termsOf(chat, written).filter(
      ({ bases, isMinor }, place) => place > 0 || bases.length > 0 || !isMinor || !isTalk,
    );
    const overlap = overlapOf(chat, line, terms);
    const isQuoted = isTalk || isInQuotes(choice);
    // To flatter someone is not to tell them the news.
    const isPointed = wordy.pointedVerbs.has(line.verb ?? "") && !wordy.emptyWords.has(line.verb ?? "");
    const isSaid = line.isQuestion || (line.verb !== undefined && !isPointed) || wordy.speech.test(words.join(" "));
    const isSpoken = isQuoted || (isSaid && wordy.speechVerbs.has(written[0] ?? ""));
    const isNegated = written.slice(0, 5).some((word) => wordy.negations.has(word));
    // Beside choices that are spoken, one that is not is a deed, and no question asks for it.
    if (isAsking && hasSpoken && !isInQuotes(choice) && !wordy.speechVerbs.has(written[0] ?? "")) return [];
    // `is there an exit?` takes no leave.
    if (line.isQuestion && isQuoted && written.join(" ").search(wordy.pleasantries.get("goodbye") ?? /^$/) === 0)
      return [];
    // Nor does `good morning` sleep until then.
    if (isGreeting && !isSpoken && !pleasantryIn(chat, written)) return [];
    // The words of "See you later" mean nothing apart.
    if (isQuoted && overlap.score <= likeness.same && pleasantryIn(chat, written) && !isCourteous) return [];
    if (overlap.score === 0 || (line.isNegated ? !isNegated : isNegated && !isQuoted && !overlap.hasVerb)) return [];
    if (!(isSpoken ? fitsSpeech(chat, line, overlap) : fitsDeed(chat, line, overlap, written))) return [];
    // Of two that share as much, the one with less left over is nearer.
    const rank = overlap.score + (0.3 * overlap.score) / terms.length - (isNegated === line.isNegated ? 0 : 0.2);
    return { choice, score: overlap.score, rank, shared: overlap.shared };
  });
  const [best] = fits.sort((one, other) => other.rank - one.rank);
  if (!best) return [];
  const isAlike = ({ score, rank }: typeof best): boolean =>
    score === best.score && (score <= 1 ? best.rank - rank < 0.16 : rank === best.rank);
  return fits.filter(isAlike);
}

/** `I will go with the second one` */
export function choiceByPlace(
  { scope: { locale }, wordy, words }: Chat,
  listed: readonly ListedChoice[],
): ListedChoice | undefined {
  const { chooseWords, standIns, ordinals } = locale.words;
  const isPadding = (word: string): boolean =>
    !ordinals.has(word) &&
    ([chooseWords, wordy.leadIns, wordy.emptyWords, wordy.lightVerbs].some((each) => each.has(word)) ||
      word === wordFor(locale, "take"));
  const [word = "", ...rest] = words.filter((each) => !isPadding(each));
  // `just a second`, `which one` and `do you have one` pick nothing.
  const isOtherwise =
    (standIns.has(word) && wordy.question.test(words.join(" ")) && !words.some((each) => chooseWords.has(each))) ||
    words.some(
      (each, place) =>
        locale.words.questionWords.has(each) ||
        (locale.words.indefiniteArticles.has(each) && words[place + 1] === word),
    ) ||
    words
      .join(" ")
      .match(wordy.adverbs)
      ?.some((adverb) => split(adverb).length > 1 && split(adverb).includes(word));
  if (isOtherwise || words.length < 2 || !rest.every((each) => standIns.has(each) || wordy.leadIns.has(each)))
    return undefined;
  const isOrdinal =
    rest.length > 0 || words.some((each) => chooseWords.has(each) || locale.words.trueArticles.has(each));
  return (
    (isOrdinal ? byOrdinal(locale, word, listed) : undefined) ?? listed[(numberIn(locale, [tokenFor(word)]) ?? 0) - 1]
  );
}
