// What the words of a question name, of all that the player can see or has seen.
import { asCalled } from "../../engine/text/naming.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isRoom } from "../../model/traits.js";
import { isVerbWord } from "../grammar/table.js";
import { mentionIn } from "../nouns/mentions.js";
import { lastMeaningOf } from "../nouns/pronouns.js";
import { longestName, type Scope, seenThingsWith, thingsWithWord } from "../nouns/scope.js";
import { findThings, isUsedByWorld } from "../words/lexicon.js";
import { namedNow, namesOf } from "../words/names.js";
import { tokenFor } from "../words/tokens.js";
import { mayBeSlip, nearWords } from "../words/typos.js";
import { withPronouns } from "../wordy/strangers.js";
import { type Phrase, wordingOf } from "./match.js";

export interface Subjects {
  readonly inSight: readonly Entity[];
  readonly remembered: readonly Entity[];
  /** Whether every word went into the name. */
  readonly isExact: boolean;
  /** Whether all of those in sight were meant, and not one of them. */
  readonly isPlural?: boolean;
}

const none: Subjects = { inSight: [], remembered: [], isExact: false };

export const isFound = ({ inSight, remembered }: Subjects): boolean => inSight.length + remembered.length > 0;

function named(scope: Scope, words: Phrase, isExact: boolean): Subjects {
  const { play, locale } = scope;
  const mention = mentionIn(scope, words.map(tokenFor));
  const inSight = mention && mention.quantity !== "all" ? mention.options : [];
  const pronoun = words.length === 1 ? locale.words.pronouns.get(words[0] ?? "") : undefined;
  const known = pronoun ? lastMeaningOf(play.state, pronoun) : seenThingsWith(play, words);
  const absent = known.filter((thing) => thing !== nowhere && !isRoom(thing) && !scope.inSight.includes(thing));
  if (pronoun) return { inSight, remembered: inSight.length > 0 ? [] : absent, isExact };
  const { things, wholeLength } = namedNow(play, absent, words);
  return {
    inSight,
    remembered: wholeLength >= (mention?.wholeLength ?? 0) ? things : [],
    isExact,
    isPlural: (mention?.quantity ?? "one") !== "one",
  };
}

/** The first and longest run of the words that is a name. A word that only stands in for one counts for nothing here. */
function nameWithin(scope: Scope, words: Phrase, mayIgnore: (word: string) => boolean): Subjects {
  const { articles, connectives, selfWords, pronouns, roomWords } = scope.locale.words;
  const isTelling = (word = ""): boolean =>
    ![articles, connectives, selfWords, pronouns, roomWords].some((set) => set.has(word));
  for (let start = 0; start < words.length; start += 1) {
    if (!isTelling(words[start])) continue;
    for (let end = Math.min(words.length, start + longestName); end > start; end -= 1) {
      const subjects = isTelling(words[end - 1]) ? named(scope, words.slice(start, end), false) : none;
      if (!isFound(subjects)) continue;
      const others = words.toSpliced(start, end - start).filter(isTelling);
      const isBare = others.length === 0;
      return others.every(mayIgnore) ? { ...subjects, isExact: isBare } : none;
    }
  }
  return none;
}

function respelt(scope: Scope, words: Phrase): Phrase {
  const { world } = scope.play;
  // Only a name's last word is near enough, or `weather` would be the leather bucket.
  const heads = scope.inSight.flatMap((thing) =>
    namesOf(asCalled(scope.play, thing), scope.locale).wholes.map((name) => name.slice(name.lastIndexOf(" ") + 1)),
  );
  return words.map((typed) => {
    const word = scope.locale.grammar.withoutPossessive(typed);
    if (isUsedByWorld(world, word) || !mayBeSlip(world, word)) return word;
    const [near, other] = nearWords(scope.locale, word, heads);
    return near && !other ? near : word;
  });
}

const isForeign = (scope: Scope, words: Phrase): boolean =>
  words.some((word) => wordingOf(scope.locale).foreignWords.has(word));

/** Words beside the name are ignored, unless they could belong to the name of something else. */
export function subjectsOf(scope: Scope, words: Phrase): Subjects {
  if (words.length === 0) return none;
  const exact = named(scope, words, true);
  if (isFound(exact) || isForeign(scope, words)) return exact;
  const isHarmless = (word: string): boolean => findThings(scope.play.world, [word]).length === 0;
  const { listWords, thenWords } = scope.locale.words;
  // A command must not be swallowed with them: `go to the lamp and take it`.
  const startsCommand = (word: string, place: number): boolean =>
    (place === 0 || [listWords, thenWords].some((set) => set.has(words[place - 1] ?? ""))) &&
    isVerbWord(scope.play.world, word);
  const loose = words.some(startsCommand) ? none : nameWithin(scope, words, isHarmless);
  return isFound(loose) ? loose : named(scope, withPronouns(scope, respelt(scope, words)), true);
}

/** The first thing that a sentence names, whatever else it says. One in sight comes first. */
export function firstSubjectIn(scope: Scope, words: Phrase): Subjects {
  if (isForeign(scope, words)) return none;
  const first = nameWithin(scope, words, () => true);
  const start = words.findIndex((word) => thingsWithWord(scope, word).length > 0);
  const seen = first.inSight.length === 0 && start > 0 ? nameWithin(scope, words.slice(start), () => true) : none;
  return seen.inSight.length > 0 ? { ...seen, isExact: false } : first;
}

/** `is it locked`, where "it" stands for nothing yet, is about whatever here could be meant. */
export function subjectsLike(scope: Scope, words: Phrase, isLikely: (thing: Entity) => boolean): Subjects {
  const subjects = subjectsOf(scope, words);
  const isVague = !isFound(subjects) && scope.locale.words.pronouns.get(words.join(" ")) === "it";
  return isVague ? { ...none, inSight: scope.inSight.filter(isLikely) } : subjects;
}
