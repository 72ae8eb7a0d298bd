import { nowhere } from "../model/entity.js";
import type { Expression, Value } from "../model/expression.js";
import { Fault } from "../model/fault.js";
import type { Award } from "../model/world.js";
import { timesOf } from "../state/progress.js";
import { nested } from "./limits.js";
import { frameFor, type Play } from "./play.js";

function workOut<Result extends Value>(play: Play, expression: Expression<Result>): Result {
  return nested(play, () => expression.evaluate(frameFor(play, nowhere)));
}

export function scoreOf(play: Play): number {
  let score = 0;
  for (const award of play.world.awards) {
    if ("earned" in award) score += workOut(play, award.earned);
    else if ("event" in award ? timesOf(play.state, award.event) > 0 : workOut(play, award.condition))
      score += award.worth;
  }
  return score;
}

function mostFor(play: Play, award: Award): number {
  try {
    return "most" in award ? workOut(play, award.most) : Math.max(award.worth, 0);
  } catch (error) {
    // This is only ever shown. The fault is reported once the score itself meets it.
    if (error instanceof Fault) return 0;
    throw error;
  }
}

export function fullScoreOf(play: Play): number {
  const { options, awards } = play.world;
  return options.maxScore ?? awards.reduce((total, award) => total + mostFor(play, award), 0);
}
