// The game as it stands, for each kind of front end.

import { peek } from "../engine/faults.js";
import type { Play } from "../engine/play.js";
import { currentScore, fullScoreOf } from "../engine/score.js";
import { apparentExits } from "../engine/space/exits.js";
import { render } from "../engine/text/output.js";
import { listedIn, phrasesFor } from "../library/describe/listing.js";
import { headingOf } from "../library/describe/room.js";
import { directionName } from "../library/directions.js";
import { nowhere } from "../model/entity.js";
import type { Reply } from "../model/reply.js";
import { joinPassages, withoutMarks } from "../model/text/passage.js";
import { endingOf, hasEnded, isHalted, openPromptOf, turnsOf } from "../state/progress.js";
import { contentsOf, hereOf, playerOf } from "../state/whereabouts.js";
import { numbered } from "./controller/prompting.js";
import type { Response, View } from "./response.js";
import type { Session } from "./session.js";

export function statusOf(play: Play): string {
  const { status } = play.world;
  return status ? withoutMarks(peek(play, "", () => render(play, status, nowhere))) : "";
}

export function viewOf({ play, choices }: Session): View {
  const { state, world } = play;
  const ended = hasEnded(state);
  return {
    room: peek(play, "", () => headingOf(play)),
    score: currentScore(play),
    fullScore: fullScoreOf(play),
    turns: turnsOf(state),
    status: statusOf(play),
    exits:
      isHalted(state) || !world.options.parser
        ? []
        : peek(play, [], () => apparentExits(play).map((exit) => directionName(play, exit.direction))),
    inventory: peek(play, [], () => phrasesFor(play, listedIn(play, playerOf(state))).map(withoutMarks)),
    choices,
    ended,
    isAsking: openPromptOf(state) !== undefined,
  };
}

function textOf({ play }: Session, { passages }: Response): string {
  const text = joinPassages(passages);
  return play.marksThings ? withoutMarks(text) : text;
}

export function replyOf(session: Session, response: Response): Reply {
  const { state } = session.play;
  const reply: Reply = {
    input: response.input,
    text: textOf(session, response),
    outcome: response.outcome,
    room: hereOf(state).id,
    inventory: contentsOf(state, playerOf(state)).map((thing) => thing.id),
    choices: [...session.choices],
    score: currentScore(session.play),
    turns: turnsOf(state),
    ended: endingOf(state),
  };
  if (response.suggestion !== undefined) reply.suggestion = response.suggestion;
  for (const { media } of response.passages) if (media) reply.media = [...(reply.media ?? []), media];
  return reply;
}

/** The reply and the numbered choices, with no prompt. */
export function plainTextOf(session: Session, response: Response): string {
  const text = textOf(session, response);
  if (session.choices.length === 0 || response.quit) return text;
  const choices = numbered(session.choices).join("\n");
  return text ? `${text}\n\n${choices}` : choices;
}
