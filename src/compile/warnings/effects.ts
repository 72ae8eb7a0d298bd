// What a world's rules could ever do, with no regard to conditions. Where it is unsure it assumes more, so that a
// warning built on it is never a false alarm.

import { effectsIn, opportunitiesFor } from "../../library/declared-effects.js";
import type { Change, VerbEffect } from "../../library/verb-effects.js";
import type { Entity } from "../../model/entity.js";
import type { Property, Tree, Value } from "../../model/expression.js";
import { isName } from "../../model/expression.js";
import type { Rule, Step } from "../../model/rule.js";
import { type Collection, entitiesIn } from "../../model/table.js";
import { branchesOf, partsOf, stepsUnder, treesInStep } from "../../model/traversal.js";
import type { World } from "../../model/world.js";

export interface Effects {
  /** Things that some step may bring into play. */
  readonly moved: ReadonlySet<Entity>;
  /** Where each rule may send the player. */
  readonly destinations: ReadonlyMap<Rule, readonly Entity[]>;
  /** Where a step that names no place outright may send them. */
  readonly indirectDestinations: readonly Entity[];
  /** Whether some step, timer or verb may set its `locked` or `open`. */
  mayForce(entity: Entity): boolean;
}

/** Leaves out what is in `seen`, and adds to it, since thousands of things may share their kind's rules. */
export function rulesOf(entity: Entity, seen = new Set<object>()): Rule[] {
  const { clauses, asItem, choices, changed, eachTurn, arrive, before, after, strikes, dies } = entity;
  const isNew = <Part extends object>(part: Part | undefined): part is Part =>
    part !== undefined && !seen.has(part) && Boolean(seen.add(part));
  const tables = [clauses, asItem].filter(isNew).flatMap((table) => [...table.values()]);
  const holders = [...tables, ...[choices, changed, entity.exits].filter(isNew)].flat();
  return [...holders.map(({ rule }) => rule), eachTurn, arrive, before, after, strikes, dies].filter(isNew);
}

const namedBy = (tree: Tree) => (tree.node === "literal" && typeof tree.value === "object" ? tree.value : undefined);

/** The parts of a tree whose value it may hand on. */
function outcomesOf(tree: Tree): Tree[] {
  if (tree.node === "conditional") return [tree.whenTrue, tree.whenFalse].flatMap(outcomesOf);
  return tree.node === "apply" && tree.callee.type === "entity" ? branchesOf(tree).flatMap(outcomesOf) : [tree];
}

/** All that a local name, a function, a table, or a var or prop that holds a reference, could stand for. */
function indirectlyNamed(world: World, steps: readonly Step[]): Set<Entity> {
  const values: Value[] = world.variables.map(({ initial }) => initial);
  const kinds = new Set<Collection | undefined>(world.tables.values());
  for (const { props, timer } of world.entities) {
    for (const value of props.values()) values.push(value);
    if (timer) values.push(timer.value);
  }
  for (const choices of new Set([...world.entities, ...world.menus.values()].map((owner) => owner.choices))) {
    for (const { each } of choices) kinds.add(each?.of);
  }
  for (const step of steps) {
    kinds.add(partsOf(step).loop?.of);
    const kept = step.step === "run" ? step.operands : step.step === "set" || step.step === "let" ? [step.value] : [];
    for (const tree of [...kept.map((each) => each.tree), ...treesInStep(step).filter(isIndirect)]) {
      for (const outcome of outcomesOf(tree)) values.push(namedBy(outcome) ?? 0);
    }
  }
  const named = values.filter((value) => typeof value === "object");
  return new Set([...named, ...[...kinds].flatMap(entitiesIn)]);
}

/** The built-in names, such as `target` and `here`, stand only for what is in play already. */
const isIndirect = (tree: Tree) => tree.node !== "literal" && tree.node !== "name";

function destinationOf(step: Step): Tree | undefined {
  if (step.step === "go") return step.room.tree;
  if (step.step !== "move") return undefined;
  const thing = namedBy(step.thing.tree);
  const mayCarryPlayer =
    !thing || thing.id === "hero" || thing.keys.playable || thing.keys.enterable || thing.keys.vehicle;
  return mayCarryPlayer ? step.holder.tree : undefined;
}

function forcedBy(step: Step): Tree | undefined {
  if (step.step !== "set" || !("subject" in step.assignable)) return undefined;
  return forces(step.assignable.property) ? step.assignable.subject.tree : undefined;
}

const forces = ({ key }: Pick<Property, "key">) => key === "locked" || key === "open";

/** Whether a verb of the library may unlock it, or open it though it is locked. */
function yieldsToVerb(world: World, thing: Entity): boolean {
  return opportunitiesFor(world, thing).some(({ effect: { target, changes } }) => {
    const releases = (change: Change): boolean =>
      typeof change === "object" &&
      "sets" in change &&
      !change.of &&
      change.to !== (change.sets === "locked") &&
      forces({ key: change.sets });
    return target?.has?.locked !== false && changes.some(releases);
  });
}

/** Whether some verb may do what its declaration cannot say. */
function isOpenEnded(world: World): boolean {
  const isWild = ({ changes }: VerbEffect): boolean => changes.includes("anything");
  return (
    effectsIn(world).some(isWild) &&
    world.entities.some((thing) => opportunitiesFor(world, thing).some(({ effect }) => isWild(effect)))
  );
}

export function effectsOf(world: World): Effects {
  const { entities } = world;
  if (isOpenEnded(world))
    return { moved: new Set(entities), destinations: new Map(), indirectDestinations: entities, mayForce: () => true };
  const stepsByRule = world.rules.map((rule) => [rule, [...stepsUnder([rule], "nothing")]] as const);
  const steps = stepsByRule.flatMap(([, own]) => own);
  const indirect = [...indirectlyNamed(world, steps)];
  const meanings = (trees: readonly Tree[]) => [
    ...trees.flatMap((tree) => namedBy(tree) ?? []),
    ...(trees.some(isIndirect) ? indirect : []),
  ];
  const isSelf = (tree: Tree | undefined) => isName(tree, "self");

  const forcedTrees = steps.flatMap((step) => forcedBy(step) ?? []);
  const timed = world.entities.flatMap(({ timer }) => (timer && forces(timer.property) ? timer.target : []));
  const forced = new Set([...meanings(forcedTrees), ...timed]);
  const forcingSelf = new Set(stepsByRule.flatMap(([rule, own]) => (own.map(forcedBy).some(isSelf) ? rule : [])));
  const forcesAnything =
    forcedTrees.some((tree) => tree.node === "name" && !isSelf(tree)) ||
    [...forcingSelf].some(({ label }) => !/^(things|kinds|zones)\./.test(label));

  const destinationTrees = stepsByRule.map(
    ([rule, own]) => [rule, own.flatMap((step) => destinationOf(step) ?? [])] as const,
  );
  return {
    moved: new Set(meanings(steps.flatMap((step) => (step.step === "move" ? step.thing.tree : [])))),
    destinations: new Map(
      destinationTrees.map(([rule, trees]) => [rule, trees.flatMap((tree) => namedBy(tree) ?? [])]),
    ),
    indirectDestinations: destinationTrees.some(([, trees]) => trees.some(isIndirect)) ? indirect : [],
    mayForce: (entity) =>
      forcesAnything ||
      forced.has(entity) ||
      yieldsToVerb(world, entity) ||
      rulesOf(entity).some((rule) => forcingSelf.has(rule)),
  };
}
