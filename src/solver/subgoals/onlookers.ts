// Rules that run whatever is done, and pick out an action by comparing `verb`, `target` and `item` with constants.
import { type Action, actionOf } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Tree, Value } from "../../model/expression.js";
import type { Rule, Step } from "../../model/rule.js";
import { nodesOf, partsOf } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { constantOf, nameReadBy } from "../survey/syntax.js";

const mostActions = 200;

function valuesOf(part: string, conditions: readonly Tree[]): Value[] {
  return conditions
    .flatMap((condition) => nodesOf(condition))
    .flatMap((node): readonly Value[] => {
      if (node.node === "is" && nameReadBy(node.subject) === part) return node.kind.members;
      if (node.node !== "binary" || node.operator !== "==") return [];
      const other = nameReadBy(node.left) === part ? node.right : nameReadBy(node.right) === part && node.left;
      return [(other && constantOf(other)) || []].flat();
    });
}

function actionsFor(world: World, conditions: readonly Tree[]): Action[] {
  const nounsOf = (part: string): Entity[] => {
    const nouns = valuesOf(part, conditions).filter((value) => typeof value === "object");
    return nouns.length > 0 ? nouns : [nowhere];
  };
  const verbs = [...valuesOf("verb", conditions), ...valuesOf("core", conditions)].flatMap(
    (id) => world.verbs.get(String(id)) ?? [],
  );
  const [direction] = valuesOf("direction", conditions).map(String);
  return verbs.flatMap((verb) =>
    nounsOf("target").flatMap((target) => nounsOf("item").map((item) => actionOf(verb, { target, item, direction }))),
  );
}

/** The actions for which it does more than refuse, as far as they can be told. */
export function actionsAwaitedBy(world: World, rule: Rule): Action[] {
  const under = (steps: readonly Step[], conditions: readonly Tree[]): Action[] =>
    steps.flatMap((step) => {
      if (step.step === "cases") {
        return step.cases.flatMap(({ condition, steps }) =>
          under(steps, condition ? [...conditions, condition.tree] : conditions),
        );
      }
      return step.step === "say" || (partsOf(step).ends && step.step !== "win") ? [] : actionsFor(world, conditions);
    });
  return under(rule.steps, []).slice(0, mostActions);
}
