// What has just been said and done, which the next command may lean on.

import { asCalled } from "../../../engine/text/naming.js";
import type { Entity } from "../../../model/entity.js";
import { type Passage, withoutMarks } from "../../../model/text/passage.js";
import { isPerson } from "../../../model/traits.js";
import { isVerbWord } from "../../../parser/grammar/table.js";
import { isIt } from "../../../parser/nouns/pronouns.js";
import { namedInSight, type Scope } from "../../../parser/nouns/scope.js";
import { wordsInProse } from "../../../parser/words/lexicon.js";
import { namesOf } from "../../../parser/words/names.js";
import { type Tokens, textOf } from "../../../parser/words/tokens.js";
import { wordyOf } from "../../../parser/wordy/chat.js";
import { holderOf, playerOf } from "../../../state/whereabouts.js";
import type { Dialogue } from "../dialogue.js";
import type { NextCommand } from "../next-command.js";

export interface Context {
  readonly dialogue: Dialogue;
  /** What the player has typed on this line, before the words that are to be read. Few commands ask. */
  readonly before: () => Tokens;
  /** How many words the whole line has. */
  readonly length: number;
  /** Whether any of it has been played. */
  readonly hasPlayed: boolean;
  /** Whether that was more than terse commands. */
  readonly isChatty: boolean;
}

/** Reads the same words again, where "it" and "them" stand for this thing. */
export type Rereader = (antecedent: Entity) => NextCommand;

/** The things in sight that one sentence or reply has named. */
export interface Mentions {
  readonly things: readonly Entity[];
  readonly isPlayers: boolean;
}

/** Only the end of a long reply is still in mind. */
const mostWords = 120;

/** A word counts if it ends a name, so that "the iron gate" does not name the iron key. */
export function thingsNamedIn(scope: Scope, text: string): Entity[] {
  const { play, locale } = scope;
  const words = wordsInProse(locale, withoutMarks(text)).slice(-mostWords);
  const { articles, trueArticles, connectives, subjects } = locale.words;
  const isContinued = (place: number): boolean => {
    const [before = "", word = "", next = ""] = [words[place - 1], ...words.slice(place)];
    if (articles.has(next) || connectives.has(next)) return false;
    // Nor is it named by "the tower weight", though the weight is not called so.
    const { things, wholeLength } = namedInSight(scope, [next]);
    const isQualifier =
      articles.has(before) && wholeLength > 0 && !things.some(isPerson) && !isVerbWord(play.world, next);
    return isQualifier || namedInSight(scope, [word, next]).things.length > 0;
  };
  // Nor is the can by "I can" or "can I", nor the ring by "ring the bell".
  const isVerb = (place: number): boolean => {
    const [before = "", word = "", next = ""] = [words[place - 1], ...words.slice(place)];
    if (articles.has(before) || namedInSight(scope, [before, word]).things.length > 0) return false;
    if (isVerbWord(play.world, word)) return subjects.has(before) || trueArticles.has(next) || isIt(scope, next);
    return (subjects.has(before) || subjects.has(next)) && !!wordyOf(locale)?.leadIns.has(word);
  };
  const things = words.flatMap((word, place) => {
    // The tower is not named by "the tower door".
    if ((place + 1 < words.length && isContinued(place)) || isVerb(place)) return [];
    const isHead = (thing: Entity): boolean =>
      namesOf(asCalled(play, thing), locale).wholes.some((name) => name === word || name.endsWith(` ${word}`));
    const named = [2, 1, 0]
      .map((more) => namedInSight(scope, words.slice(Math.max(0, place - more), place + 1)).things)
      .find((found) => found.length > 0);
    return named?.filter(isHead) ?? [];
  });
  return [...new Set(things)].filter((thing) => thing !== playerOf(play.state));
}

/** A room's description names too much to be about any of it, so only what follows it and its things is in mind. */
function textInMind(passages: readonly Passage[]): string {
  const heading = passages.findLastIndex(({ style }) => style === "room");
  const kept = heading < 0 ? passages : passages.slice(heading + 3).slice(-1);
  return kept.map(({ text }) => text).join(" ");
}

/** This line and what it has printed so far, then the last reply, then the line that it answered. */
export function recentTexts({ play }: Scope, { dialogue, before }: Context): string[] {
  const { input, passages = [] } = dialogue.lastExchange ?? {};
  const texts = [textOf(before()), play.passages.map(({ text }) => text).join(" "), textInMind(passages), input ?? ""];
  // Once this line has done something, the line before is too long ago.
  return dialogue.hasActed ? texts.slice(0, 2) : texts;
}

export function recentMentions(scope: Scope, context: Context): Mentions[] {
  return recentTexts(scope, context).map((text, place) => ({
    things: thingsNamedIn(scope, text),
    isPlayers: place === 0 || place === 3,
  }));
}

/** What the last turn says has come into the player's hands, if the command was about something else. */
export function lastFind(scope: Scope, { lastReading, lastExchange }: Dialogue): Entity | undefined {
  const nouns = [lastReading?.target, lastReading?.item, lastReading?.tool].flatMap((noun) => noun?.mentions ?? []);
  const isNew = (thing: Entity): boolean =>
    holderOf(scope.play.state, thing) === playerOf(scope.play.state) &&
    !nouns.some(({ options }) => options.includes(thing));
  return lastReading && thingsNamedIn(scope, textInMind(lastExchange?.passages ?? [])).findLast(isNew);
}
