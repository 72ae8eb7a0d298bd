// The copies that nothing can tell apart while they stand alike, so that a move with one does for the same with another.
import type { Entity } from "../../model/entity.js";
import { entitiesIn } from "../../model/table.js";
import { isPerson, isWeapon } from "../../model/traits.js";
import { nodesInSteps, partsOf, stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { constantOf } from "./syntax.js";

/** The engine goes through these in file order. */
function isTakenInOrder(thing: Entity): boolean {
  const { eachTurn, activeWhen, changed, timer } = thing;
  return !!(eachTurn || activeWhen || timer) || changed.length > 0 || isPerson(thing) || isWeapon(thing);
}

export function twinsIn(world: World): ReadonlySet<Entity> {
  const steps = [...stepsUnder(world.rules)];
  const keepsReference = steps.some(
    (step) => step.step === "set" && step.value.type === "entity" && constantOf(step.value.tree) === undefined,
  );
  // What waits keeps its `self`.
  if (keepsReference || world.countdowns.length + world.prompts.length > 0) return new Set();
  const singledOut = [
    ...steps.flatMap((step) => entitiesIn(partsOf(step).loop?.of)),
    ...nodesInSteps(steps).map(constantOf),
    ...[...world.tables.values()].flatMap(entitiesIn),
    ...world.variables.map(({ initial }) => initial),
    ...world.entities.flatMap(({ key, timer, props }) => [key, timer?.target, timer?.value, ...props.values()]),
  ];
  const toldApart = new Set(singledOut.map((value) => typeof value === "object" && value.copyOf));
  return new Set(
    world.entities.filter((thing) => thing.copyOf && !toldApart.has(thing.copyOf) && !isTakenInOrder(thing)),
  );
}
