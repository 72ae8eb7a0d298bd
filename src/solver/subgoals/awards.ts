// The world's points, one by one.
import { nowhere } from "../../model/entity.js";
import type { Tree } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Award } from "../../model/world.js";
import type { Subgoal } from "./graph.js";
import { bindingsFor, type Planner } from "./planner.js";
import { withLocal } from "./tracing.js";

export interface Prize {
  /** In the author's words. */
  readonly label: string;
  readonly worth: number;
  subgoalFor(isWanted: boolean): Subgoal;
}

function prizesFor(planner: Planner, award: Award): Prize[] {
  const prize = (label: string, worth: number, tree: Tree, bindings = bindingsFor(nowhere)): Prize => ({
    label,
    worth,
    subgoalFor: (isWanted) => planner.condition(tree, isWanted, bindings),
  });
  if ("event" in award) return [prize(award.event.id, award.worth, { node: "happened", event: award.event })];
  if ("condition" in award) return [prize(award.condition.source, award.worth, award.condition.tree)];
  const { tree, source } = award.earned;
  if (tree.node !== "total") return [];
  const { local, of, condition, amount } = tree;
  return of.members.flatMap((member) => {
    const bindings = withLocal(bindingsFor(nowhere), local, member);
    const worth = Number((amount && planner.tracer.trace(amount, bindings).value) ?? 0);
    return condition
      ? prize(`${source} (${typeof member === "object" ? member.id : member})`, worth, condition, bindings)
      : [];
  });
}

export const prizesIn = remembered((planner: Planner) =>
  planner.world.awards.flatMap((award) => prizesFor(planner, award)),
);
