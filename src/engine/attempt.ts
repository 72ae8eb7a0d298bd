// One action, from the `before` rules to its answer.
import type { Action } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import type { Rule } from "../model/rule.js";
import { hasEnded } from "../state/progress.js";
import { actorsRoomOf } from "../state/whereabouts.js";
import { type ActionAnswer, answersTo, distantNoun, effectiveAction, isWilling } from "./answers.js";
import { settle } from "./mechanisms/settle.js";
import type { Flow, Play } from "./play.js";
import { barrierTo, missingFromHand, reach, viewHolding } from "./space/reach.js";
import { runRule } from "./steps.js";
import { refuse } from "./text/output.js";

const refusalBy = (play: Play, action: Action, answer: ActionAnswer | undefined): Flow | undefined =>
  answer && "behaviour" in answer ? answer.behaviour.refuses?.(play, action) : undefined;

function getReady(play: Play, action: Action, answer: ActionAnswer | undefined): Flow {
  const { state, world } = play;
  const distant = distantNoun(play, action, answer);
  if (distant) return refuse(play, play.library.messages.too_far, { thing: distant });
  const view = play.observer && viewHolding(state, action.target);
  runRule(play, view?.rule, actorsRoomOf(state));
  const isNear = (answer ?? action.verb).near && action.target !== nowhere;
  const missing = missingFromHand(state, action);
  // Nothing is taken or opened for an action that is bound to fail, so that must not be given as the reason.
  const isSpared = world.options.implicitActions && (missing || (isNear && barrierTo(state, action.target)));
  if (isSpared && refusalBy(play, action, answer)) return "refuse";
  if (missing && (!isSpared || answer || action.verb.fallback)) {
    return refuse(play, play.library.messages.not_holding, { thing: missing });
  }
  return isNear ? reach(play, action.target) : "next";
}

function replyByDefault(play: Play, action: Action): Flow {
  const { fallback } = action.verb;
  play.observer?.builtIn?.(undefined);
  if (!fallback) return play.silent ? "refuse" : refuse(play, play.library.defaultReplyTo(play, action));
  return runRule(play, fallback, action.target) === "stop" ? "stop" : "refuse";
}

function answerFrom(play: Play, action: Action, answers: readonly ActionAnswer[]): Flow {
  const position = answers.findIndex((candidate) => isWilling(play, candidate, action));
  const answer = answers[position];
  const readiness = getReady(play, action, answer);
  if (readiness !== "next") return readiness;
  if (!answer) return replyByDefault(play, action);
  if ("clause" in answer) {
    const onward = (): Flow => answerFrom(play, action, answers.slice(position + 1));
    return runRule(play, answer.clause.rule, answer.owner, onward);
  }
  play.observer?.builtIn?.(answer.verb);
  const flow = refusalBy(play, action, answer) ?? answer.behaviour.perform(play, action);
  settle(play);
  return flow;
}

/** Lets the clauses for an item that a behaviour has picked have their say. Undefined if there are none yet to ask. */
export function answerWith(play: Play, action: Action, item: Entity): Flow | undefined {
  if (item === action.item) return undefined;
  const aided = { ...action, item };
  const asked = new Set(answersTo(play, action).map((answer) => "clause" in answer && answer.clause));
  const answers = answersTo(play, aided).filter((answer) => !("clause" in answer && asked.has(answer.clause)));
  if (!answers.some((answer) => "clause" in answer)) return undefined;
  play.action = aided;
  const flow = answerFrom(play, aided, answers);
  play.action = action;
  return flow;
}

/** Runs a `before` rule, and then the rest of the action unless the rule ended it or ran it itself. */
function guard(play: Play, rule: Rule, self: Entity, rest: () => Flow): Flow {
  const { arrivals } = play;
  let restFlow: Flow | undefined;
  const flow = runRule(play, rule, self, () => {
    restFlow = rest();
    return restFlow;
  });
  if (flow !== "next" || restFlow) return flow;
  return play.arrivals !== arrivals || hasEnded(play.state) ? "stop" : rest();
}

function attemptHere(play: Play, action: Action): Flow {
  const room = actorsRoomOf(play.state);
  if (!room.before) return answerFrom(play, action, answersTo(play, action));
  return guard(play, room.before, room, () => answerFrom(play, action, answersTo(play, action)));
}

export function attempt(play: Play, proposed: Action): Flow {
  const { action: outer, origin } = play;
  const action = effectiveAction(play, proposed);
  if (action.direction) play.origin = actorsRoomOf(play.state);
  play.action = action;
  const { before } = play.world;
  const flow = before ? guard(play, before, nowhere, () => attemptHere(play, action)) : attemptHere(play, action);
  play.action = outer;
  play.origin = origin;
  return flow;
}
