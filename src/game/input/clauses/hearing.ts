// What the readers of clauses share: the line, and how well a reading of part of it would serve.

import { answererOf, effectiveAction } from "../../../engine/answers.js";
import type { Play } from "../../../engine/play.js";
import type { Action } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import type { ClauseWording } from "../../../model/language/clauses.js";
import { isRoom } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { Sense, senseOf } from "../../../parser/grammar/sense.js";
import type { Reading } from "../../../parser/types.js";
import type { Tokens } from "../../../parser/words/tokens.js";
import type { Chat, WordList } from "../../../parser/wordy/chat.js";
import { isPreparedFor } from "../../../parser/wordy/speech.js";
import { hereOf, playerOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { isAnswered } from "../yielding.js";

/** All that is left of a line, with the ways to read any words in its place. */
export interface Hearing {
  readonly chat: Chat;
  readonly wording: ClauseWording;
  /** How many more times a deed may be read with another meaning for "it", which keeps any line quick to read. */
  readonly effort: { rereadings: number };
  /** By the parser alone. */
  plainly(tokens: Tokens, antecedent?: Entity): NextCommand;
  /** By every means but parting them into clauses. */
  loosely(tokens: Tokens, antecedent?: Entity): NextCommand;
  /** Whether some of the line has been played already. */
  readonly hasPlayed: boolean;
  /** Whether that has done anything to a thing, and whether it has led to another room. */
  readonly hasActed: boolean;
  readonly hasMoved: boolean;
  /** Whether what has been played of it was more than terse commands. */
  readonly isChatty: boolean;
  /** What the last command put into the player's hands, though it did not name it. */
  lastFind(): Entity | undefined;
  /** What has just been typed and printed, the latest first. */
  readonly recentTexts: readonly string[];
  /** How the last command that took a turn was read. */
  readonly lastReading: Reading | undefined;
}

export type Readers = Omit<Hearing, "chat" | "wording" | "effort">;

/** What the line has said on the way to a clause. */
export interface Lead {
  readonly remarks: readonly Clause[];
  /** Their words, with what the line has said before them in this room. */
  readonly said: string;
  readonly isCourteous: boolean;
  /** The name of whoever it has last called on. */
  readonly addressee: WordList;
  /** What it has named, the latest sentence first, and which of those "it" most likely is. */
  readonly things: readonly Entity[];
  readonly subject: Entity | undefined;
}

/** `stock` is understood but gets only a default reply, `answered` gets more, and `apt` is what a thing is there for. */
export const Merit = { none: 0, stock: 1, answered: 2, apt: 3, expected: 4 } as const;

function meritOfAction(play: Play, proposed: Action): number {
  const action = effectiveAction(play, proposed);
  const { target, item, verb, text } = action;
  if (target === hereOf(play.state) && verb.id === "go") return Merit.stock;
  if (isRoom(target) || (verb.id === "go" && isAnswered(play, action))) return Merit.apt;
  if (text !== "" && verb.standard) return isPreparedFor(action, answererOf(play, action)) ? Merit.apt : Merit.stock;
  if (!isAnswered(play, action)) return Merit.stock;
  if (target === nowhere) return Merit.apt;
  if (target === playerOf(play.state) && ["take", "become"].includes(verb.id)) return Merit.none;
  const sense = senseOf(play, action, item === nowhere ? "target" : "item");
  if (sense === Sense.named) return Merit.expected;
  return sense === Sense.some || isPreparedFor(action) ? Merit.apt : Merit.answered;
}

export function meritOf(play: Play, { intent, isLastResort, isRemark }: NextCommand): number {
  if (isLastResort && intent.sort !== "complaint") return Merit.stock;
  switch (intent.sort) {
    case "plan":
      return Math.max(...intent.actions.map((action) => meritOfAction(play, action)));
    case "question":
      return intent.question.mention ? Merit.answered : Merit.stock;
    case "complaint":
      return intent.outcome === "refused" && !isRemark ? Merit.stock : Merit.none;
    case "reply":
      return Merit.answered;
    case "typo":
    case "punctuated":
    case "oops":
      return Merit.stock;
    default:
      return Merit.apt;
  }
}

export const actionIn = ({ intent }: NextCommand): Action | undefined =>
  intent.sort === "plan" ? intent.actions[0] : undefined;

/** Whether it only mends the words, which have still to be read. */
export const isMended = ({ intent }: NextCommand): boolean => ["typo", "oops", "punctuated"].includes(intent.sort);
