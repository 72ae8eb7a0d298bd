// `/trace`: how a line was read, and which rules ran.
import { effectiveAction } from "../engine/answers.js";
import { emit } from "../engine/output.js";
import type { Play } from "../engine/play.js";
import type { TurnOutcome } from "../engine/turn.js";
import type { Action } from "../model/action.js";
import { nowhere } from "../model/entity.js";
import { formatPlace } from "../model/place.js";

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

export function withTrace(play: Play, action: Action, run: () => TurnOutcome): TurnOutcome {
  const { observer } = play;
  const effective = effectiveAction(play, action);
  const lines = [`[action] ${describeAction(action)}`];
  if (effective !== action) lines.push(`[becomes] ${describeAction(effective)}`);
  play.observer = {
    text: observer?.text,
    rule(rule, owner) {
      observer?.rule?.(rule, owner);
      const self = owner === nowhere ? "" : `, self=${owner.id}`;
      lines.push(`[rule] ${rule.label} (${formatPlace(rule.place)}${self})`);
    },
    builtIn: (verb) => lines.push(verb ? `[built in] ${verb.id}` : "[default reply]"),
  };
  // Gathered apart from the turn's own output, which a fault takes back.
  const outcome = run();
  play.observer = observer;
  emit(play, "trace", [...lines, `[outcome] ${outcome}`].join("\n"));
  return outcome;
}
