// `hint`: the author's own, or else a place, a thing and a command from a win that the solver has found.

import { frameFor, type Play } from "../../engine/play.js";
import { emit, phrase, print, tell } from "../../engine/text/output.js";
import { adviceMessages } from "../../locales/messages/advice.js";
import { gameMessages } from "../../locales/messages/game.js";
import { nowhere } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { countPrinting, printingsOf } from "../../state/knowledge.js";
import { turnsOf } from "../../state/progress.js";
import { decline } from "../commands/decline.js";
import type { Session } from "../session.js";
import type { SlicedReply } from "../slices.js";
import type { Adviser, Prospect } from "./adviser.js";
import { consult } from "./consult.js";
import { tellCommand, tellPlace, tellThing } from "./hint-texts.js";

function offerMore(play: Play): void {
  emit(play, "note", phrase(play, gameMessages.hint_more), true);
}

/** Undefined if none applies. */
function giveAuthoredHint({ play, world }: Session): Outcome | undefined {
  const frame = frameFor(play, nowhere);
  const hint = world.hints.find(
    ({ condition, until }) => (condition?.evaluate(frame) ?? true) && !until?.evaluate(frame),
  );
  const given = hint ? Math.min(printingsOf(play.state, hint.progress), hint.lines.length - 1) : 0;
  const line = hint?.lines[given];
  if (!line) return undefined;
  print(play, line, nowhere);
  if (given < hint.lines.length - 1) {
    countPrinting(play.state, hint.progress);
    offerMore(play);
  }
  return "done";
}

function giveFoundHint(session: Session, prospect: Prospect, given: number): Outcome {
  const { play } = session;
  if (prospect.winnable === "no") {
    tell(play, adviceMessages.hint_lost);
    return "done";
  }
  if (prospect.steps.length === 0) return decline(play, adviceMessages.hint_not_found);
  const nudge = [tellPlace, tellThing][given];
  (nudge ?? tellCommand)(play, prospect.steps);
  if (prospect.winnable === "unknown") emit(play, "note", phrase(play, adviceMessages.hint_unproved), true);
  if (nudge) offerMore(play);
  else session.suggestion = prospect.steps[0]?.command;
  return "done";
}

/** An idle turn calls for a fresh win, but does not start the hints over: a realtime game's would never grow stronger. */
function* findHint(session: Session, adviser: Adviser): SlicedReply {
  const { play, advice, history } = session;
  const [after, turns] = [history.entries.at(-1), turnsOf(play.state)];
  const last = advice.hinted?.after === after ? advice.hinted : undefined;
  const prospect = last?.turns === turns ? last.prospect : yield* adviser.assess(play, "hint");
  const given = last?.count ?? 0;
  advice.hinted = { after, turns, prospect, count: given + 1 };
  return () => giveFoundHint(session, prospect, given);
}

export function giveHint(session: Session): Outcome {
  const { play, world } = session;
  return (
    giveAuthoredHint(session) ??
    consult(session, (adviser) => findHint(session, adviser)) ??
    decline(play, world.hints.length > 0 ? gameMessages.no_hint : gameMessages.no_hints)
  );
}
