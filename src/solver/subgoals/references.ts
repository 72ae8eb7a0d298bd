// A guess at the things that a var or a prop may come to refer to, such as the liquid in a jug.

import { type Entity, nowhere } from "../../model/entity.js";
import type { Value } from "../../model/expression.js";
import { isName } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Rule } from "../../model/rule.js";
import { entitiesIn } from "../../model/table.js";
import { homeOf, isRoom } from "../../model/traits.js";
import { stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { factAt } from "../../state/facts.js";
import { assignedName, constantOf, propertyName } from "../survey/syntax.js";
import type { Planner } from "./planner.js";

const mostThings = 12;
const knownIn = remembered((_: World) => new Map<string, Entity[]>());

/** Those with a clause that sets it to `self`. */
function ownersSetting({ entities }: World, name: string): Entity[] {
  const setsToSelf = remembered((rule: Rule) =>
    [...stepsUnder([rule])].some(
      (step) => step.step === "set" && assignedName(step.assignable) === name && isName(step.value.tree, "self"),
    ),
  );
  return entities.filter(({ clauses }) => [...clauses.values()].flat().some(({ rule }) => setsToSelf(rule)));
}

/** Those that it or its like start with or are set to, and any in a table that are of a kind with those. */
function thingsCalled(world: World, name: string): Entity[] {
  const starts = [
    ...world.variables.flatMap(({ id, initial }) => (`var ${id}` === name ? initial : [])),
    ...world.entities.flatMap(({ props }) =>
      [...props].flatMap(([prop, value]) => (propertyName({ name: prop }) === name ? value : [])),
    ),
  ];
  const settings = [...stepsUnder(world.rules)].map((step) =>
    step.step === "set" && assignedName(step.assignable) === name ? constantOf(step.value.tree) : undefined,
  );
  const named = [...starts, ...settings, ...ownersSetting(world, name)].filter((value) => typeof value === "object");
  const listed = [...world.tables.values()]
    .flatMap(entitiesIn)
    .filter(({ kind }) => named.some((other) => other.kind === kind));
  const things = [...new Set([nowhere, ...named, ...listed])];
  return things.length > mostThings ? [] : things;
}

/** Empty for any other sort of slot, or where there are too many. */
export function thingsThatMayFill({ world, play }: Planner, slot: number): Entity[] {
  const fact = factAt(play.state, slot);
  if (fact.type !== "entity" || (fact.section !== "vars" && fact.section !== "props")) return [];
  const name = fact.section === "vars" ? `var ${fact.name}` : propertyName(fact);
  const known = knownIn(world);
  if (!known.has(name)) known.set(name, thingsCalled(world, name));
  return known.get(name) ?? [];
}

/** For a way that a rule works out from these: the rooms that they stand in or refer to. */
export function roomsSuggestedBy(values: Iterable<Value>): Entity[] {
  const things = [...values].filter((value) => typeof value === "object").filter((thing) => thing !== nowhere);
  const near = things.flatMap((thing) => [homeOf(thing), ...thing.props.values()]);
  return [...new Set(near)].filter((value) => typeof value === "object").filter(isRoom);
}
