// The world's points, one by one.
import { nowhere } from "../../model/entity.js";
import type { Tree } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Rule } from "../../model/rule.js";
import { isMortal, isPerson } from "../../model/traits.js";
import { stepsUnder } from "../../model/traversal.js";
import type { Award } from "../../model/world.js";
import { isHidden } from "../../state/properties.js";
import { hereOf, roomOf } from "../../state/whereabouts.js";
import { deathOf, inside } from "./facts.js";
import { anyOf, factIn, never, type Subgoal } from "./graph.js";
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

export interface Foe {
  readonly isGone: Subgoal;
  /** Gone, or at least elsewhere. */
  readonly isAway: Subgoal;
}

/** Those who may kill the player at any turn. Being rid of one is as good as points. */
export const foesIn = remembered((planner: Planner): Foe[] => {
  const { graph, world, play } = planner;
  const mayKill = (rule: Rule | undefined) => !!rule && [...stepsUnder([rule])].some(({ step }) => step === "lose");
  const foes = world.entities.filter(
    (each) => isPerson(each) && (mayKill(each.eachTurn) || mayKill(each.strikes) || each.keys.hostile),
  );
  return foes.flatMap((foe) => {
    const isGone = anyOf(graph, [inside(planner, foe, nowhere), isMortal(foe) ? deathOf(planner, foe) : never]);
    const holds = () => roomOf(play.state, foe) !== hereOf(play.state) || isHidden(play.state, foe);
    return isGone === never ? [] : { isGone, isAway: factIn(graph, `away ${foe.index}`, { holds }, () => [isGone]) };
  });
});
