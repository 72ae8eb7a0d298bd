// What words can name just now. A scope lasts for the reading of one command.

import type { Play } from "../../engine/play.js";
import { visibleThings } from "../../engine/space/sight.js";
import type { Slot } from "../../expressions/patterns.js";
import { canBePlayed } from "../../library/verbs/playing.js";
import { wayAfter } from "../../library/verbs/travel/moving.js";
import type { Verb } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import type { Locale } from "../../model/language/locale.js";
import { hasSeen, referentOf } from "../../state/knowledge.js";
import { isHidden } from "../../state/properties.js";
import { findThings, findTopics } from "../words/lexicon.js";
import { firstTellingWord, type Named, namedNow, nothingNamed, thingsAnswering } from "../words/names.js";

export interface Scope {
  readonly play: Play;
  readonly locale: Locale;
  readonly inSight: readonly Entity[];
  readonly byWord: Map<string, readonly Entity[]>;
  readonly byName: Map<string, Named>;
  /** What "it" and "them" are to stand for, in place of what they last did. */
  readonly antecedent?: Entity;
  /** Whoever was last spoken to here. */
  readonly listener?: Entity;
}

/** Longer runs of words are not tried as names, which keeps any line quick to read. */
export const longestName = 16;

/** Among so many, a name is worth remembering for the rest of the command. */
const manyThings = 8;

export function scopeOf(play: Play, listener?: Entity): Scope {
  return {
    play,
    locale: play.world.locale,
    inSight: visibleThings(play),
    byWord: new Map(),
    byName: new Map(),
    listener,
  };
}

export function thingsWithWord(scope: Scope, word: string): readonly Entity[] {
  let things = scope.byWord.get(word);
  if (!things) {
    things = thingsAnswering(scope.play, scope.inSight, word);
    scope.byWord.set(word, things);
  }
  return things;
}

export function namedInSight(scope: Scope, words: readonly string[]): Named {
  const { locale } = scope;
  if (words.length > longestName) return nothingNamed;
  const things = thingsWithWord(scope, firstTellingWord(locale, words));
  if (things.length === 0) return nothingNamed;
  if (things.length < manyThings) return namedNow(scope.play, things, words);
  const key = words.join(" ");
  const named = scope.byName.get(key) ?? namedNow(scope.play, things, words);
  scope.byName.set(key, named);
  return named;
}

export function topicsWith({ world, state }: Play, words: readonly string[]): Entity[] {
  return findTopics(world, words).filter((topic) => !isHidden(state, topic));
}

/** Finds what a slot may name although it is out of sight. */
export type Further = (play: Play, words: readonly string[]) => Named;

const topicsNamed: Further = (play, words) => {
  const topics = topicsWith(play, words);
  return topics.length > 0 ? namedNow(play, topics, words) : nothingNamed;
};

const charactersNamed: Further = (play, words) => {
  const { hero, kinds } = play.world;
  const people = [...new Set([hero, ...(kinds.get("person")?.members ?? [])])];
  const named = namedNow(
    play,
    people.filter((person) => canBePlayed(play, person)),
    words,
  );
  const isHero = named.things.length === 0 && play.world.locale.words.heroWords.has(words.at(-1) ?? "");
  return isHero ? { things: [hero], isPlural: false, wholeLength: 1 } : named;
};

const leaversNamed: Further = (play, words) => {
  const hasLeft = (person: Entity): boolean => wayAfter(play, person) !== "";
  const pronoun = words.length === 1 ? play.world.locale.words.pronouns.get(words[0] ?? "") : undefined;
  if (!pronoun) return namedNow(play, seenThingsWith(play, words).filter(hasLeft), words);
  const person = referentOf(play.state, pronoun === "them" || pronoun === "person" ? "him" : pronoun);
  return hasLeft(person) ? { things: [person], isPlural: false, wholeLength: 1 } : nothingNamed;
};

export function furtherFor(verb: Verb, slot: Slot): Further | undefined {
  if (slot === "item") return topicsNamed;
  if (slot === "target" && verb.id === "follow" && verb.standard) return leaversNamed;
  return slot === "target" && verb.id === "become" && verb.standard ? charactersNamed : undefined;
}

export function seenThingsWith({ world, state }: Play, words: readonly string[]): Entity[] {
  return findThings(world, words).filter((thing) => hasSeen(state, thing));
}

export function isNounWord(scope: Scope, word: string): boolean {
  return (
    scope.locale.words.articles.has(word) ||
    thingsWithWord(scope, word).length + topicsWith(scope.play, [word]).length > 0
  );
}
