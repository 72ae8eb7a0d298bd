// A countdown is declared by its `later` step, which may be compiled after the rules that name it.
import { nowhere } from "../../model/entity.js";
import type { Value, Variable } from "../../model/expression.js";
import type { Deferred } from "../../model/rule.js";
import type { Build, Mutable } from "../build.js";
import { didYouMean } from "../diagnostics/nearest.js";
import type { SourceRange } from "../diagnostics/report.js";

/** It comes after all of the world's own. */
export function hiddenVariable({ variables, hiddenVariables }: Build, id: string, initial: Value): Mutable<Variable> {
  const variable = { index: variables.size + hiddenVariables.length, id, initial };
  hiddenVariables.push(variable);
  return variable;
}

const unwritten = { label: "", place: nowhere.place, steps: [] };

export function countdownCalled(build: Build, id: string): Mutable<Deferred> {
  const countdown = build.countdowns.get(id) ?? {
    id,
    rule: unwritten,
    wait: hiddenVariable(build, `later ${id}`, 0),
    owner: hiddenVariable(build, `later ${id}: self`, nowhere),
  };
  build.countdowns.set(id, countdown);
  return countdown;
}

/** For `cancel` and `pending`. */
export function namedCountdown(build: Build, id: string, at: SourceRange): Deferred {
  const { report, countdowns } = build;
  const countdown = countdownCalled(build, id);
  report.refer("countdown", id, at);
  build.later.push(() => {
    if (countdown.rule !== unwritten || report.hasGaps) return;
    const started = function* () {
      for (const other of countdowns.values()) yield other.rule === unwritten ? "" : other.id;
    };
    const help =
      build.entities.get(id)?.base === "timer"
        ? `That is a timer. Test or set \`${id}.active\`.`
        : (didYouMean(report.speller.nearest(id, started())) ?? `Start it with \`{later: ${id}, turns: 3, do: …}\`.`);
    report.error(at, "unknown-countdown", `no \`later\` step has the id \`${id}\``, help);
  });
  return countdown;
}
