// What has just been said and done, which the next command may lean on.

import { asCalled } from "../../../engine/text/naming.js";
import type { Entity } from "../../../model/entity.js";
import { withoutMarks } from "../../../model/text/passage.js";
import { namedInSight, type Scope } from "../../../parser/nouns/scope.js";
import { wordsInProse } from "../../../parser/words/lexicon.js";
import { namesOf } from "../../../parser/words/names.js";
import { type Tokens, textOf } from "../../../parser/words/tokens.js";
import { playerOf } from "../../../state/whereabouts.js";
import type { Dialogue } from "../dialogue.js";
import type { NextCommand } from "../next-command.js";

export interface Context {
  readonly dialogue: Dialogue;
  /** All that the player has typed on this line. */
  readonly line: Tokens;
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
function thingsNamedIn(scope: Scope, text: string): Entity[] {
  const { play, locale } = scope;
  const words = wordsInProse(locale, withoutMarks(text)).slice(-mostWords);
  const { articles, connectives } = locale.words;
  const isContinued = (place: number): boolean =>
    ![articles, connectives].some((set) => set.has(words[place + 1] ?? "")) &&
    namedInSight(scope, words.slice(place, place + 2)).things.length > 0;
  const things = words.flatMap((word, place) => {
    // The tower is not named by "the tower door".
    if (place + 1 < words.length && isContinued(place)) return [];
    const isHead = (thing: Entity): boolean =>
      namesOf(asCalled(play, thing), locale).wholes.some((name) => name === word || name.endsWith(` ${word}`));
    const named = [2, 1, 0]
      .map((more) => namedInSight(scope, words.slice(Math.max(0, place - more), place + 1)).things)
      .find((found) => found.length > 0);
    return named?.filter(isHead) ?? [];
  });
  return [...new Set(things)].filter((thing) => thing !== playerOf(play.state));
}

/** What went before `typed`, which is the rest of the line. */
export function lineBefore({ line }: Context, typed: Tokens): Tokens {
  return line.slice(0, Math.max(0, line.length - typed.length));
}

/** This line and what it has printed so far, then the last reply, then the line that it answered. */
export function recentMentions(scope: Scope, context: Context, typed: Tokens): Mentions[] {
  const { input, passages = [] } = context.dialogue.lastExchange ?? {};
  const texts = [
    textOf(lineBefore(context, typed)),
    scope.play.passages.map(({ text }) => text).join(" "),
    // A room's description names too much to be about any of it.
    passages.some(({ style }) => style === "room") ? "" : passages.map(({ text }) => text).join(" "),
    input ?? "",
  ];
  // Once this line has done something, the line before is too long ago.
  const recent = context.dialogue.hasActed ? texts.slice(0, 2) : texts;
  return recent.map((text, place) => ({ things: thingsNamedIn(scope, text), isPlayers: place === 0 || place === 3 }));
}
