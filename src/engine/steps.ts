// Runs an author's steps.

import { bindParameters, matchesIn } from "../expressions/evaluate.js";
import { type Action, actionOf } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import type { Expression, Frame, Value } from "../model/expression.js";
import { blame, Fault } from "../model/fault.js";
import type { Rule, Step, StepOf } from "../model/rule.js";
import { withoutMarks } from "../model/text/passage.js";
import { isPerson } from "../model/traits.js";
import { hasEnded, setTimes, setVariable, timesOf } from "../state/progress.js";
import { isDead } from "../state/properties.js";
import { actorOf, holderOf, playerOf, roomOf } from "../state/whereabouts.js";
import { actingAs } from "./actors.js";
import { assignProperty } from "./assignment.js";
import { attempt } from "./attempt.js";
import { pickFrom } from "./chance.js";
import { closeMenu, openMenu } from "./dialogue/menus.js";
import { speakerIn } from "./dialogue/speakers.js";
import { endGame } from "./endings.js";
import { longestElapse, nested, spend, stepCost } from "./limits.js";
import { cancel, openPrompt, startCountdown } from "./mechanisms/deferred.js";
import { settle } from "./mechanisms/settle.js";
import { type Flow, frameFor, type Play, withLocal } from "./play.js";
import { goTo, move, travellerOf } from "./space/movement.js";
import { walk } from "./space/walking.js";
import { printIn, renderIn } from "./text/output.js";

/** What `run: default` does. */
type Onward = (() => Flow) | undefined;

function runLoop(play: Play, step: StepOf<"each" | "pick">, frame: Frame, onward: Onward): Flow {
  const { of, local, condition } = step.loop;
  let matches = matchesIn(of, local, condition?.evaluate, frame);
  if (step.step === "pick") matches = [pickFrom(play, matches) ?? []].flat();
  for (const match of matches) {
    const flow = runSteps(play, step.steps, withLocal(frame, local, match), onward);
    if (flow !== "next") return flow;
  }
  return "next";
}

function runScript(play: Play, { script, operands }: StepOf<"run">, frame: Frame, onward: Onward): Flow {
  if (operands.length === 0) return runRuleIn(play, script, frame, onward);
  const values = operands.map((operand) => operand.evaluate(frame));
  const locals = bindParameters(new Map(frame.locals), script.parameters, values);
  return runRuleIn(play, script, { ...frame, locals }, onward);
}

function observed<Result extends Value>(play: Play, step: Step, expression: Expression<Result>, frame: Frame): Result {
  const value = expression.evaluate(frame);
  play.observer?.step?.(step, value);
  return value;
}

/** Whoever is dead or out of play does nothing. */
function tryAs(play: Play, person: Entity, action: Action): Flow {
  if (person !== nowhere && !isPerson(person)) throw new Fault("no_actor");
  if (roomOf(play.state, person) === nowhere || isDead(play.state, person)) return "refuse";
  return actingAs(play, person, () => play.library.act(play, action));
}

function runTry(play: Play, step: StepOf<"try">, frame: Frame): Flow {
  const { verb, target, item, tool } = step;
  const nouns = { target: target?.evaluate(frame), item: item?.evaluate(frame), tool: tool?.evaluate(frame) };
  const who = step.who?.evaluate(frame);
  const way = step.way && play.world.exits.ways[step.way.evaluate(frame) - 1];
  // Another room's exit is no way to go.
  const direction =
    way && way.room === roomOf(play.state, who ?? actorOf(play.state)) ? way.exit.direction : step.direction;
  const action = actionOf(verb, { ...nouns, direction });
  const flow = who ? tryAs(play, who, action) : nested(play, () => attempt(play, action));
  return flow === "refuse" ? flow : "next";
}

function runSet(play: Play, { assignable, value }: StepOf<"set">, frame: Frame): void {
  if ("variable" in assignable) setVariable(play.state, assignable.variable, value.evaluate(frame));
  else assignProperty(play, assignable.subject.evaluate(frame), assignable.property, value.evaluate(frame));
}

function runMove(play: Play, step: StepOf<"move">, frame: Frame): void {
  const thing = step.thing.evaluate(frame);
  const holder = step.holder.evaluate(frame);
  const takesItsSpot = holderOf(play.state, thing) === nowhere && holder.spots.has(thing.startsAt);
  move(play, thing, holder, takesItsSpot ? thing.startsAt : "");
}

function runStep(play: Play, step: Exclude<Step, { step: "let" }>, frame: Frame, onward: Onward): Flow {
  const { state } = play;
  switch (step.step) {
    case "say":
    case "stop":
    case "refuse":
      if (step.text) printIn(play, step.text, frame, step.step === "refuse" ? "refusal" : "prose");
      return step.step === "say" ? "next" : step.step;
    case "win":
    case "lose":
      return endGame(play, step.step === "win" ? "won" : "lost", step.text && renderIn(play, step.text, frame));
    case "cases": {
      const chosen = step.cases.find(({ condition }) => !condition || condition.evaluate(frame));
      return chosen ? runSteps(play, chosen.steps, frame, onward) : "next";
    }
    case "each":
    case "pick":
      return runLoop(play, step, frame, onward);
    case "run":
      return runScript(play, step, frame, onward);
    case "default":
      return onward ? onward() : "next";
    case "try":
      return runTry(play, step, frame);
    case "set":
      runSet(play, step, frame);
      return "next";
    case "move":
      runMove(play, step, frame);
      return "next";
    case "go":
      goTo(play, step.room.evaluate(frame), step.isRiding ? travellerOf(play, playerOf(state)) : undefined);
      return "next";
    case "mark":
    case "unmark":
      setTimes(state, step.event, step.step === "mark" ? timesOf(state, step.event) + 1 : 0);
      return "next";
    case "menu":
      if (step.menu) openMenu(state, step.menu, step.isNested, speakerIn(state, frame));
      else closeMenu(state);
      if (step.menu && step.isNested) play.observer?.step?.(step);
      return "next";
    case "later":
      startCountdown(play, step.countdown, observed(play, step, step.turns, frame), frame.self);
      return "next";
    case "cancel":
      play.observer?.step?.(step);
      cancel(state, step.countdown);
      return "next";
    case "elapse":
      play.elapse = observed(play, step, step.turns, frame);
      if (play.elapse < 0 || play.elapse > longestElapse) throw new Fault("elapse");
      return "next";
    case "prompt":
      play.observer?.step?.(step);
      openPrompt(play, step.prompt, step.text ? withoutMarks(renderIn(play, step.text, frame)) : "", frame.self);
      return "stop";
    case "walk":
      walk(play, step, frame);
      return "next";
  }
}

export function runSteps(play: Play, steps: readonly Step[], outer: Frame, onward?: Onward): Flow {
  let frame = outer;
  for (const step of steps) {
    try {
      spend(play, stepCost);
      if (step.step === "let") {
        frame = withLocal(frame, step.local, observed(play, step, step.value, frame));
        continue;
      }
      const flow = runStep(play, step, frame, onward);
      if (flow !== "next") return flow;
      settle(play);
    } catch (error) {
      throw blame(error, frame.self, step.place);
    }
    if (hasEnded(play.state)) return "stop";
  }
  return "next";
}

export function runRuleIn(play: Play, rule: Rule, frame: Frame, onward?: Onward): Flow {
  if (play.observer?.skips?.(rule)) return "next";
  play.observer?.rule?.(rule, frame.self, frame.locals);
  return nested(play, () => runSteps(play, rule.steps, frame, onward));
}

/** Does nothing once the game has ended. */
export function runRule(play: Play, rule: Rule | undefined, self: Entity, onward?: Onward): Flow {
  if (!rule || hasEnded(play.state)) return "next";
  return runRuleIn(play, rule, frameFor(play, self), onward);
}
