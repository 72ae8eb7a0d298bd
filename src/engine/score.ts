import { nowhere } from "../model/entity.js";
import { timesOf } from "../state/progress.js";
import { nested } from "./limits.js";
import { frameFor, type Play } from "./play.js";

export function scoreOf(play: Play): number {
  let score = 0;
  for (const award of play.world.awards) {
    const isEarned =
      "event" in award
        ? timesOf(play.state, award.event) > 0
        : nested(play, () => award.condition.evaluate(frameFor(play, nowhere)));
    if (isEarned) score += award.worth;
  }
  return score;
}

export function fullScoreOf({ world }: Play): number {
  return world.awards.reduce((total, { worth }) => total + Math.max(worth, 0), 0);
}
