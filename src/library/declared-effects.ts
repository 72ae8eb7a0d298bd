// The effects of the library's verbs, and the nouns that each could ever have in a world.
import { type Entity, type Key, nowhere } from "../model/entity.js";
import { remembered } from "../model/lookups.js";
import { isRoom } from "../model/traits.js";
import type { World } from "../model/world.js";
import { verbDefinitions } from "./catalog.js";
import type { VerbDefinition } from "./verb-definition.js";
import { type DeclaredEffect, mayBeNoun, unknownEffects, type VerbEffect } from "./verb-effects.js";
import { handlesNothing } from "./verbs/stand-ins.js";

function effectsOf({ behaviour, effects }: VerbDefinition): readonly VerbEffect[] {
  return effects ?? (behaviour && behaviour.handles !== handlesNothing ? unknownEffects : []);
}

/** The direct ways come first, since of two moves with one effect a search keeps the first. */
export const declaredEffects: readonly DeclaredEffect[] = verbDefinitions
  .flatMap((definition) => effectsOf(definition).map((effect) => ({ ...effect, verb: definition.id })))
  .sort((one, other) => Number(!!one.roundabout) - Number(!!other.roundabout));

/** A world that replaces a verb loses its behaviour. */
export const effectsIn = remembered((world: World) =>
  declaredEffects.filter(({ verb }) => world.verbs.get(verb)?.standard),
);

export interface Opportunity {
  readonly effect: DeclaredEffect;
  /** Just `nowhere` if it takes no item. */
  readonly items: readonly Entity[];
}

const opportunitiesIn = remembered((world: World) => {
  const things = world.entities.filter((entity) => entity !== nowhere && !isRoom(entity));
  function itemsFor({ item }: VerbEffect, target: Entity): readonly Entity[] {
    if (!item) return [nowhere];
    return item.is ? things.filter((thing) => mayBeNoun(item, thing, target)) : things;
  }
  return remembered((target: Entity): readonly Opportunity[] =>
    effectsIn(world)
      .filter((effect) => (target === nowhere ? !effect.target : effect.target && mayBeNoun(effect.target, target)))
      .map((effect) => ({ effect, items: itemsFor(effect, target) }))
      .filter(({ items }) => items.length > 0),
  );
});

/** What the library could ever do with this target, which is `nowhere` for the verbs that take none. */
export const opportunitiesFor = (world: World, target: Entity): readonly Opportunity[] =>
  opportunitiesIn(world)(target);

export const keysSetByVerbs: readonly Key[] = declaredEffects
  .flatMap(({ changes }) => changes)
  .flatMap((change) => (typeof change === "object" && "sets" in change ? change.sets : []));

export const propsReadByVerbs: readonly string[] = verbDefinitions.flatMap(({ reads = [] }) => reads);
