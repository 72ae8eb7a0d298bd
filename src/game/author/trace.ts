// `/trace`: how a line was read, and which rules ran.

import { answererOf, effectiveAction } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { pointsByAward } from "../../engine/score.js";
import { asCalled } from "../../engine/text/naming.js";
import { emit } from "../../engine/text/output.js";
import type { TurnOutcome } from "../../engine/turn.js";
import type { Action } from "../../model/action.js";
import { nowhere } from "../../model/entity.js";
import type { Frame, Parameter, Value } from "../../model/expression.js";
import type { Step } from "../../model/rule.js";
import { formatPlace } from "../../model/source/place.js";
import { changesNames } from "../../model/traits.js";
import { isUnknownSubject } from "../../parser/nouns/topics.js";

function describeAction({ verb, target, item, tool, direction, text, number }: Action): string {
  const nouns = Object.entries({ target, item, tool }).filter(([, noun]) => noun !== nowhere);
  const words = Object.entries({ core: verb.core?.id, direction, text, number }).filter(
    ([, word]) => word || word === 0,
  );
  return [
    verb.id,
    ...nouns.map(([role, noun]) => `${role}=${noun.id}`),
    ...words.map(([role, word]) => `${role}=${JSON.stringify(word)}`),
  ].join(" ");
}

/** A clause for a subject that the player cannot yet name looks, to its author, as though it should have run. */
function passedOver(play: Play, action: Action): string[] {
  const { clauses } = answererOf(play, action);
  const { id, core } = action.verb;
  return [...(clauses.get(id) ?? []), ...((core && clauses.get(core.id)) ?? [])].flatMap(({ matcher, rule }) => {
    if (matcher.match !== "thing" || !isUnknownSubject(play, action, matcher.thing)) return [];
    const { thing } = matcher;
    const reason = thing.base === "topic" ? `the topic ${thing.id} is hidden` : `the player has not seen ${thing.id}`;
    return `[passed over] ${rule.label} (${formatPlace(rule.place)}): ${reason}`;
  });
}

const mostOfASort = 50;

const describeValue = (value: Value = nowhere): string =>
  typeof value === "object" ? value.id : JSON.stringify(value);

function describeParameters(parameters: readonly Parameter[], locals: Frame["locals"]): string[] {
  return parameters.map(({ name }) => `${name}=${describeValue(locals.get(name))}`);
}

function describeStep(step: Step, value?: Value): string {
  if (step.step === "let") return `[let] ${step.local} = ${describeValue(value)}`;
  if (step.step === "later") return `[later] ${step.countdown.id}, turns=${value}`;
  if (step.step === "cancel") return `[cancel] ${step.countdown.id}`;
  if (step.step === "prompt") return `[prompt] ${step.prompt.id}`;
  return step.step === "menu" ? `[submenu] ${step.menu?.id}` : `[${step.step}] ${describeValue(value)}`;
}

/** What no step sets, but follows from the rest: each award's points, and the names that can change. */
function derivedLines(play: Play): string[] {
  const names = play.world.entities.filter(changesNames).map((entity) => {
    const { name, aliases } = asCalled(play, entity);
    return `[name] ${entity.id} = ${[name, ...aliases].map((each) => JSON.stringify(each)).join(", ")}`;
  });
  return [...pointsByAward(play).map(([id, points]) => `[award] ${id} = ${points}`), ...names];
}

export function withTrace(play: Play, action: Action, run: () => TurnOutcome): TurnOutcome {
  const { observer } = play;
  const effective = effectiveAction(play, action);
  const lines = [`[action] ${describeAction(action)}`];
  if (effective !== action) lines.push(`[becomes] ${describeAction(effective)}`);
  if (effective.ordered) lines.push(`[ordered] ${describeAction(effective.ordered)}`);
  lines.push(...passedOver(play, effective));
  const before = new Set(derivedLines(play));
  const calls = new Set<string>();
  play.observer = {
    text: observer?.text,
    rule(rule, owner, locals) {
      observer?.rule?.(rule, owner, locals);
      const self = owner === nowhere ? "" : `, self=${owner.id}`;
      const given = "parameters" in rule ? describeParameters(rule.parameters, locals) : [];
      lines.push(`[rule] ${rule.label} (${[formatPlace(rule.place) + self, ...given].join(", ")})`);
    },
    call(callee, locals, result) {
      observer?.call?.(callee, locals, result);
      const line = `[function] ${callee.id}(${describeParameters(callee.parameters, locals).join(", ")}) = ${describeValue(result)}`;
      // A loop may make thousands.
      if (calls.size >= mostOfASort || calls.has(line)) return;
      calls.add(line);
      lines.push(line);
    },
    step: (step, value) => lines.push(describeStep(step, value)),
    acts: (actor, done) => lines.push(`[actor] ${actor.id}: ${describeAction(done)}`),
    builtIn: (verb) => lines.push(verb ? `[built in] ${verb.id}` : "[default reply]"),
  };
  // Gathered apart from the turn's own output, which a fault takes back.
  const outcome = run();
  play.observer = observer;
  const changed = derivedLines(play).filter((line) => !before.has(line));
  lines.push(...changed.slice(0, mostOfASort));
  emit(play, "trace", [...lines, `[outcome] ${outcome}`].join("\n"));
  return outcome;
}
