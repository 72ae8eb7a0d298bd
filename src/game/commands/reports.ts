// Commands that only tell the player something.

import type { Play } from "../../engine/play.js";
import { fullScoreOf, scoreOf } from "../../engine/score.js";
import { apparentExits } from "../../engine/space/exits.js";
import { wasSeenLit } from "../../engine/space/sight.js";
import { emit, phrase, tell } from "../../engine/text/output.js";
import { joinPhrases } from "../../library/describe/names.js";
import { headingOf } from "../../library/describe/room.js";
import { directionName } from "../../library/directions.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Exit } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { visitsOf } from "../../state/knowledge.js";
import { turnsOf } from "../../state/progress.js";
import { isMaze } from "../../state/properties.js";
import type { Session } from "../session.js";
import { statusOf } from "../view.js";

export function showHelp({ play, world }: Session): Outcome {
  tell(play, world.options.parser ? gameMessages.help : gameMessages.help_choices);
  return "done";
}

export function showScore({ play, world }: Session): Outcome {
  if (world.awards.length === 0) tell(play, gameMessages.no_score);
  else tell(play, gameMessages.score, { amount: scoreOf(play), most: fullScoreOf(play) });
  return "done";
}

export function showStatus(session: Session): Outcome {
  const { play, world } = session;
  tell(play, gameMessages.status, { name: headingOf(play), amount: turnsOf(play.state) });
  emit(play, "prose", statusOf(play), true);
  return world.awards.length > 0 ? showScore(session) : "done";
}

function describeExit(play: Play, { direction, to }: Exit): string {
  const isKnown = visitsOf(play.state, to) > 0 && wasSeenLit(play.state, to) && !isMaze(play.state, to);
  const word = directionName(play, direction);
  return isKnown ? phrase(play, gameMessages.exit_to, { word, room: to }) : word;
}

export function showExits({ play }: Session): Outcome {
  const exits = apparentExits(play).map((exit) => describeExit(play, exit));
  if (exits.length === 0) tell(play, gameMessages.no_exits);
  else tell(play, gameMessages.exits, { words: joinPhrases(play, exits, "or") });
  return "done";
}
