// A guess at the things that a var or a prop may come to refer to, such as the liquid in a jug.
import { type Entity, nowhere } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import { entitiesIn } from "../../model/table.js";
import { stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { factAt } from "../../state/facts.js";
import { assignedName, constantOf, propertyName } from "../survey/syntax.js";
import type { Planner } from "./planner.js";

const mostThings = 12;
const knownIn = remembered((_: World) => new Map<string, Entity[]>());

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
  const named = [...starts, ...settings].filter((value) => typeof value === "object");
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
