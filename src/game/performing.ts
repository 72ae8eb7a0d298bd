// Carries out what the parser understood, one turn at a time.

import { peek } from "../engine/faults.js";
import { phrase, tell } from "../engine/output.js";
import type { Play } from "../engine/play.js";
import { sees } from "../engine/sight.js";
import type { TurnOutcome } from "../engine/turn.js";
import { announceImplicit, nextImplicitAction } from "../library/implicit.js";
import { parserMessages as messages } from "../library/parser-messages.js";
import type { Action } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import { withoutMarks } from "../model/passage.js";
import { capitalise } from "../model/text.js";
import { hasEnded } from "../state/progress.js";
import { hereOf } from "../state/whereabouts.js";
import type { Session } from "./session.js";
import { playTurn } from "./turns.js";

/** Plays an action, after any implicit ones that it needs. */
export function perform(session: Session, action: Action): TurnOutcome {
  const { play } = session;
  const tried: Action[] = [];
  const room = hereOf(play.state);
  while (play.world.options.implicitActions) {
    const implicit = peek(play, undefined, () => nextImplicitAction(play, action, tried));
    if (!implicit) break;
    tried.push(implicit);
    announceImplicit(play, implicit);
    const outcome = playTurn(session, implicit);
    if (outcome !== "done" || hasEnded(play.state)) return outcome;
    // The world may have answered it by carrying the player off, or by taking a noun away.
    if (hereOf(play.state) !== room) return "refused";
    if (!isStillInSight(play, action)) return "refused";
  }
  return playTurn(session, action);
}

/** Says so if it is not. */
export function isStillInSight(play: Play, { verb, target, item, tool }: Action): boolean {
  const nouns = verb.mentionsItem ? [target, tool] : [target, item, tool];
  const isGone = (noun: Entity): boolean => noun !== nowhere && noun.base !== "topic" && !sees(play, noun);
  const thing = peek(play, undefined, () => nouns.find(isGone));
  if (thing) tell(play, messages.noun_gone, { thing }, "refusal");
  return !thing;
}

/** One thing's reply follows the last, and is labelled if it does not say which thing it is about. */
function fileUnder(play: Play, thing: Entity, first: number, isFirstThing: boolean): void {
  const own = play.passages.slice(first);
  const isNamed = own.some(({ text }) => withoutMarks(text).toLowerCase().includes(thing.name.toLowerCase()));
  const [opening] = own;
  if (!opening) return;
  const text = isNamed
    ? opening.text
    : phrase(play, messages.list_label, { name: capitalise(thing.name), words: opening.text });
  play.passages[first] = { ...opening, text, tight: opening.tight || !isFirstThing };
}

/** A refusal goes on to the next thing. A fault, an ending or a change of room stops the list. */
export function performEach(session: Session, actions: readonly Action[], things: readonly Entity[]): TurnOutcome {
  const { play } = session;
  const room = hereOf(play.state);
  let result: TurnOutcome = "done";
  for (const [place, action] of actions.entries()) {
    const first = play.passages.length;
    const outcome = isStillInSight(play, action) ? perform(session, action) : "refused";
    if (outcome === "fault") return outcome;
    if (outcome === "refused") result = outcome;
    fileUnder(play, things[place] ?? nowhere, first, place === 0);
    if (hasEnded(play.state) || hereOf(play.state) !== room) return outcome;
  }
  return result;
}
