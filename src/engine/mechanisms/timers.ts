import type { Entity } from "../../model/entity.js";
import { blame } from "../../model/fault.js";
import { indexed } from "../../state/indexes.js";
import { hasEnded } from "../../state/progress.js";
import { elapsedOf, isActive, isEnabled, secondsOf, setElapsed, setKey } from "../../state/properties.js";
import { assignProperty } from "../assignment.js";
import type { Play } from "../play.js";
import { settle } from "./settle.js";

const fired = -1;

/** For a timer that has just been started or cancelled. */
export function resetTimer(play: Play, timer: Entity): void {
  setElapsed(play.state, timer, 0);
  play.newTimers.add(timer);
}

function turnsToRun(play: Play, timer: Entity): number {
  return Math.ceil(secondsOf(play.state, timer) / play.world.options.secondsPerTurn);
}

function fire(play: Play, timer: Entity): void {
  const { state } = play;
  setElapsed(state, timer, timer.activeWhen ? fired : 0);
  if (!timer.activeWhen) setKey(state, timer, "active", false);
  try {
    if (timer.timer) assignProperty(play, timer.timer.target, timer.timer.property, timer.timer.value);
    settle(play);
  } catch (error) {
    throw blame(error, timer, timer.place);
  }
}

export function countTimers(play: Play): void {
  const { state } = play;
  if (indexed(state, "activeTimers").length === 0) return;
  for (const timer of [...indexed(state, "activeTimers")]) {
    const elapsed = elapsedOf(state, timer);
    const isCounting = isActive(state, timer) && isEnabled(state, timer) && elapsed !== fired;
    if (!isCounting || play.newTimers.has(timer) || hasEnded(state)) continue;
    if (elapsed + 1 >= turnsToRun(play, timer)) fire(play, timer);
    else setElapsed(state, timer, elapsed + 1);
  }
}
