import type { Action } from "../model/action.js";
import { answerVerb } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import { nextAfter } from "../model/file-order.js";
import { isMortal, isPerson } from "../model/traits.js";
import { indexed } from "../state/indexes.js";
import { countTurn, hasEnded, openPromptOf } from "../state/progress.js";
import { isDead, isHidden, isHostile } from "../state/properties.js";
import { contentsOf, contentsWithin, hereOf, playerOf, roomOf } from "../state/whereabouts.js";
import { actingAs } from "./actors.js";
import { effectiveAction } from "./answers.js";
import { attempt } from "./attempt.js";
import { closeSpentMenu } from "./dialogue/choices.js";
import { atomically } from "./faults.js";
import { answerPrompt, countDown } from "./mechanisms/deferred.js";
import { settle } from "./mechanisms/settle.js";
import { countTimers } from "./mechanisms/timers.js";
import type { Play } from "./play.js";
import { noteLight, showChangeOfLight } from "./space/light-changes.js";
import { barrierTo } from "./space/reach.js";
import { noteWhatIsSeen } from "./space/sight.js";
import { runRule } from "./steps.js";

export type TurnOutcome = "done" | "refused" | "fault";

function canStrike({ state }: Play, person: Entity): boolean {
  if (!isPerson(person) || !isHostile(state, person) || isDead(state, person) || isHidden(state, person)) return false;
  const player = playerOf(state);
  if (person === player || hasEnded(state) || isDead(state, player)) return false;
  return roomOf(state, person) === hereOf(state) && !barrierTo(state, person);
}

function letEnemiesStrike(play: Play): void {
  const { state } = play;
  if (!play.hasStrikers && !isMortal(playerOf(state))) return;
  const hostiles = indexed(state, "hostiles");
  if (hostiles.length === 0) return;
  // Where things outnumber the world's enemies, asking each enemy is quicker than searching the room.
  const crowd = contentsOf(state, hereOf(state)).length + contentsOf(state, playerOf(state)).length;
  if (hostiles.length < crowd && !hostiles.some((person) => canStrike(play, person))) return;
  for (const person of contentsWithin(state, hereOf(state), () => true)) {
    if (!canStrike(play, person)) continue;
    if (person.strikes) runRule(play, person.strikes, person);
    else if (isMortal(playerOf(state))) play.library.strike(play, person);
    settle(play);
  }
}

function runEachTurnRules(play: Play): void {
  const { state } = play;
  runRule(play, play.world.eachTurn, nowhere);
  const room = hereOf(state);
  runRule(play, room.eachTurn, room);
  // An earlier rule may bring a later thing into play or take it out, so the index is asked afresh each time.
  for (
    let thing = nextAfter(indexed(state, "thingsWithTurns"), nowhere);
    thing;
    thing = nextAfter(indexed(state, "thingsWithTurns"), thing)
  ) {
    runRule(play, thing.eachTurn, thing);
  }
}

function runAfterRules(play: Play, room: Entity): void {
  const { action, obeyed, world } = play;
  if (!room.after && !world.after) return;
  play.action = obeyed?.action ?? action;
  actingAs(play, obeyed?.person, () => {
    runRule(play, room.after, room);
    runRule(play, world.after, nowhere);
  });
  play.action = action;
}

function endTurn(play: Play): void {
  const { state } = play;
  letEnemiesStrike(play);
  runEachTurnRules(play);
  countTimers(play);
  if (play.world.countdowns.length > 0) countDown(play);
  countTurn(state);
  settle(play);
}

function runTurn(play: Play, proposed: Action): TurnOutcome {
  const { state } = play;
  if (play.newTimers.size > 0) play.newTimers.clear();
  noteLight(play);
  play.obeyed = undefined;
  const isAnswer = proposed.verb === answerVerb;
  play.elapse = isAnswer ? 0 : 1;
  if (!isAnswer) play.action = effectiveAction(play, proposed);
  if (play.action.direction) play.origin = hereOf(state);
  const isRefused = isAnswer ? !answerPrompt(play, proposed) : attempt(play, play.action) === "refuse";
  play.replyEnd = play.passages.length;
  const room = hereOf(state);
  if (!isRefused && !isAnswer) runAfterRules(play, room);
  for (let left = play.elapse; left > 0; left -= 1) {
    endTurn(play);
    if (left === 1 || hasEnded(state)) break;
    play.newTimers.clear();
  }
  if (play.elapse === 0) settle(play);
  play.actions += 1;
  if (hereOf(state) !== room) play.detours += 1;
  showChangeOfLight(play);
  closeSpentMenu(play);
  if (!play.notesLater) noteWhatIsSeen(play);
  return isRefused ? "refused" : "done";
}

/** Plays one action and the turns that it takes, leaving what it prints in `play.passages`. */
export function takeTurn(play: Play, action: Action): TurnOutcome {
  if (action.verb !== answerVerb && openPromptOf(play.state)) return "refused";
  play.observer?.turn?.(action);
  return atomically(play, () => runTurn(play, action));
}
