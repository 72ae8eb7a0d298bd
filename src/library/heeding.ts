// Clauses that were plainly not written for the action in hand, and so are passed over.

import { behaviourOf } from "../engine/answers.js";
import type { Play } from "../engine/play.js";
import type { Action } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import type { Tree } from "../model/expression.js";
import { isName } from "../model/expression.js";
import { remembered } from "../model/lookups.js";
import type { Clause, Rule } from "../model/rule.js";
import { nodesOf, partsOf, stepsUnder, treesInStep, treesInText } from "../model/traversal.js";
import { isDead, isPart, isPortable } from "../state/properties.js";
import { actorOf, actorsRoomOf, holderOf } from "../state/whereabouts.js";
import { placesToSearch } from "./verbs/perception/hiding-places.js";

/** All that a rule reads or sets, in its texts and scripts too. */
const nodesIn = remembered((rule: Rule): Tree[] =>
  [...stepsUnder([rule])].flatMap((step) => {
    const trees = [...treesInStep(step), ...treesInText(partsOf(step).text?.parts ?? [])];
    if (step.step === "set" && "subject" in step.assignable) {
      trees.push({ node: "property", subject: step.assignable.subject.tree, property: step.assignable.property });
    }
    return trees.flatMap((tree) => nodesOf(tree));
  }),
);

const isValue = (tree: Tree, value: unknown): boolean => tree.node === "literal" && tree.value === value;

export function mindsHealthOf(rule: Rule, person: Entity): boolean {
  const mayBeTheirs = (subject: Tree): boolean =>
    subject.node === "literal" ? subject.value === person : !isName(subject, "player");
  return nodesIn(rule).some(
    (node) => node.node === "property" && node.property.key === "health" && mayBeTheirs(node.subject),
  );
}

/** Whether it asks if the item is this one, as `item == player` does. */
function singlesOut(rule: Rule, item: Entity): boolean {
  const namesIt = (tree: Tree): boolean => isValue(tree, item) || isName(tree, "player") || isName(tree, "actor");
  const isTest = (one: Tree, other: Tree): boolean => isName(one, "item") && namesIt(other);
  return nodesIn(rule).some(
    (node) =>
      node.node === "binary" &&
      (node.operator === "==" || node.operator === "!=") &&
      (isTest(node.left, node.right) || isTest(node.right, node.left)),
  );
}

/** One who starts dead, such as a ghost, has clauses that are meant for them as they are. */
export function addressesTheDead(play: Play, { verb, target }: Action): boolean {
  if ((target.keys.health ?? 0) <= 0 || !isDead(play.state, target)) return false;
  return [verb, verb.core].some((each) => behaviourOf(play, each)?.forPeople || (each?.standard && each.id === "say"));
}

/** Nobody can hold themselves, nor make a gift of the scenery. Only what is portable is sure to be in hand. */
function isOutOfHand({ state }: Play, { verb, item }: Action): boolean {
  if (item === nowhere || verb.mentionsItem || item.base === "topic") return false;
  const actor = actorOf(state);
  const isGift = verb.standard && verb.id === "give";
  return (
    item === actor || (isGift && !isPortable(state, item) && (holderOf(state, item) !== actor || isPart(state, item)))
  );
}

const movesItem = remembered((rule: Rule) =>
  [...stepsUnder([rule])].some((step) => step.step === "move" && isName(step.thing.tree, "item")),
);

/** A clause for `examine` answers `look under` too, but must not keep what is there from being found. */
function wouldHideFind(play: Play, { verb, target }: Action, clause: Clause): boolean {
  if (target.places.length === 0 || !verb.standard || !verb.core) return false;
  if (!target.clauses.get(verb.core.id)?.includes(clause)) return false;
  const places =
    verb.id === "search" ? placesToSearch(play, target) : target.places.filter((place) => verb.id === `look_${place}`);
  return places.length > 0;
}

export function heeds(play: Play, action: Action, clause: Clause, owner: Entity): boolean {
  const { target, item } = action;
  const { matcher, rule } = clause;
  if (wouldHideFind(play, action, clause)) return false;
  if (addressesTheDead(play, action) && !mindsHealthOf(rule, target)) return false;
  const takesAnyItem = owner !== item && (matcher.match === "any" || matcher.match === "kind");
  if (!takesAnyItem || !isOutOfHand(play, action)) return true;
  return singlesOut(rule, item) || (item !== actorOf(play.state) && !movesItem(rule));
}

/** Whether a `before` rule names its verb or a noun, and so may have an answer of its own. */
export function isAwaited({ world, state }: Play, { verb, target, item, tool }: Action): boolean {
  const names: unknown[] = [verb.id, verb.core?.id, ...[target, item, tool].filter((noun) => noun !== nowhere)];
  const namesIt = (node: Tree): boolean => node.node === "literal" && names.includes(node.value);
  return [world.before, actorsRoomOf(state).before].some((rule) => rule && nodesIn(rule).some(namesIt));
}
