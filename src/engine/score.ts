import { nowhere } from "../model/entity.js";
import type { Expression, Value } from "../model/expression.js";
import { Fault } from "../model/fault.js";
import type { Award } from "../model/world.js";
import { timesOf } from "../state/progress.js";
import { peek } from "./faults.js";
import { nested } from "./limits.js";
import { frameFor, type Play } from "./play.js";

function workOut<Result extends Value>(play: Play, expression: Expression<Result>): Result {
  return nested(play, () => expression.evaluate(frameFor(play, nowhere)));
}

function pointsFrom(play: Play, award: Award): number {
  if ("earned" in award) return workOut(play, award.earned);
  const isEarned = "event" in award ? timesOf(play.state, award.event) > 0 : workOut(play, award.condition);
  return isEarned ? award.worth : 0;
}

export function scoreOf(play: Play): number {
  let score = 0;
  for (const award of play.world.awards) score += pointsFrom(play, award);
  return score;
}

/** For what is only ever shown. A fault is reported once the score itself meets it. */
function orZero(count: () => number): number {
  try {
    return count();
  } catch (error) {
    if (error instanceof Fault) return 0;
    throw error;
  }
}

export function fullScoreOf(play: Play): number {
  const { options, awards } = play.world;
  const mostFrom = (award: Award) =>
    "most" in award ? orZero(() => workOut(play, award.most)) : Math.max(award.worth, 0);
  return options.maxScore ?? awards.reduce((total, award) => total + mostFrom(award), 0);
}

export function pointsByAward(play: Play): [id: string, points: number][] {
  return play.world.awards.map((award) => [award.id, orZero(() => pointsFrom(play, award))]);
}

/** For between turns, where a fault must not stop the game. */
export function currentScore(play: Play): number {
  return play.world.awards.length === 0 ? 0 : peek(play, 0, () => scoreOf(play));
}
