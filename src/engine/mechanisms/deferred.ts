// Steps that wait: for a countdown to run out, or for the player to answer a prompt.

import { type Action, noAction } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Deferred, Prompt } from "../../model/rule.js";
import { hasEnded, openPromptOf, setVariable, variableOf, waitOf } from "../../state/progress.js";
import type { State } from "../../state/state.js";
import type { Play } from "../play.js";
import { runRule } from "../steps.js";
import { emit } from "../text/output.js";
import { settle } from "./settle.js";

function setWaiting(state: State, { wait, owner }: Deferred, count: number, self: Entity): void {
  setVariable(state, wait, count);
  setVariable(state, owner, self);
}

export function cancel(state: State, deferred: Deferred): void {
  setWaiting(state, deferred, 0, nowhere);
}

/** It keeps only `self`, so it runs with no action in force. */
function runDeferred(play: Play, deferred: Deferred): void {
  const { state, action } = play;
  const self = variableOf(state, deferred.owner) as Entity;
  cancel(state, deferred);
  play.action = noAction;
  settle(play);
  runRule(play, deferred.rule, self);
  settle(play);
  play.action = action;
}

/** As with a timer, counting starts with the next turn, so nothing can come sooner than that. */
export function startCountdown(play: Play, countdown: Deferred, turns: number, self: Entity): void {
  setWaiting(play.state, countdown, Math.max(turns, 1), self);
  play.newTimers.add(countdown);
}

export function countDown(play: Play): void {
  const { state } = play;
  for (const countdown of play.world.countdowns) {
    const left = waitOf(state, countdown);
    if (left <= 0 || play.newTimers.has(countdown) || hasEnded(state)) continue;
    if (left > 1) setVariable(state, countdown.wait, left - 1);
    else runDeferred(play, countdown);
  }
}

/** Several prompts in one turn are put one after another. */
export function openPrompt({ state, world }: Play, prompt: Prompt, question: string, self: Entity): void {
  const last = world.prompts.reduce((most, other) => Math.max(most, waitOf(state, other)), 0);
  setWaiting(state, prompt, waitOf(state, prompt) || last + 1, self);
  setVariable(state, prompt.question, question);
}

export function putQuestion(play: Play, { question }: Prompt): void {
  emit(play, "prose", String(variableOf(play.state, question)));
}

export function fitsPrompt({ range }: Prompt, { number }: Action): boolean {
  return range ? number !== undefined && number >= range[0] && number <= range[1] : number === undefined;
}

/** False if there is no prompt that takes this answer. */
export function answerPrompt(play: Play, answer: Action): boolean {
  const { state } = play;
  const prompt = openPromptOf(state);
  if (!prompt || !fitsPrompt(prompt, answer)) return false;
  setVariable(state, prompt.variable, answer.number ?? answer.text);
  setVariable(state, prompt.question, "");
  runDeferred(play, prompt);
  return true;
}
