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
import { playTurn, unprompted } from "./turns.js";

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
    const outcome = unprompted(play, () => playTurn(session, implicit));
    if (outcome !== "done" || hasEnded(play.state)) return outcome;
    // The world may have answered it by carrying the player off, or by taking a noun away.
    if (hereOf(play.state) !== room || !isStillInSight(play, action)) return "refused";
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

/** A thing of a list, and where its passages start and end. */
interface Entry {
  readonly thing: Entity;
  readonly start: number;
  readonly end: number;
}

function namesItsThing(play: Play, { thing, start, end }: Entry): boolean {
  const name = thing.name.toLowerCase();
  return play.passages.slice(start, end).some(({ text }) => withoutMarks(text).toLowerCase().includes(name));
}

/** One thing's reply follows the last. If any does not say which thing it is about, they are all labelled. */
function setOutAsList(play: Play, entries: readonly Entry[]): void {
  const spoken = entries.filter(({ start, end }) => end > start);
  const needsLabels = !spoken.every((entry) => namesItsThing(play, entry));
  for (const [place, { thing, start, end }] of spoken.entries()) {
    let isLabelDue = needsLabels;
    for (const [offset, passage] of play.passages.slice(start, end).entries()) {
      const takesLabel = isLabelDue && passage.style !== "note" && passage.style !== "trace";
      const text = takesLabel
        ? phrase(play, messages.list_label, { name: capitalise(thing.name), words: passage.text })
        : passage.text;
      play.passages[start + offset] = {
        style: passage.style,
        text,
        tight: passage.tight || (place > 0 && offset === 0),
      };
      isLabelDue &&= !takesLabel;
    }
  }
}

/** A refusal goes on to the next thing. A fault, an ending or a change of room stops the list. */
export function performEach(session: Session, actions: readonly Action[], things: readonly Entity[]): TurnOutcome {
  const { play } = session;
  const room = hereOf(play.state);
  const entries: Entry[] = [];
  let result: TurnOutcome = "done";
  for (const [place, action] of actions.entries()) {
    const start = play.passages.length;
    const outcome = isStillInSight(play, action) ? perform(session, action) : "refused";
    const isLast = outcome === "fault" || hasEnded(play.state) || hereOf(play.state) !== room;
    if (outcome !== "done" || isLast) result = outcome;
    if (isLast) break;
    entries.push({ thing: things[place] ?? nowhere, start, end: play.passages.length });
  }
  setOutAsList(play, entries);
  return result;
}
