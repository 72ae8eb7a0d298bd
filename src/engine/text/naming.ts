// Names that change in play.
import type { Entity } from "../../model/entity.js";
import { Fault } from "../../model/fault.js";
import { remembered } from "../../model/lookups.js";
import { tidyName } from "../../model/text/text.js";
import { changesNames } from "../../model/traits.js";
import { nested, spend, stepCost } from "../limits.js";
import { frameFor, type Play } from "../play.js";

const likenessesOf = remembered((_: Entity) => new Map<string, Entity>());
const beingNamedIn = remembered((_: Play) => new Set<Entity>());

function likeness(entity: Entity, name: string, aliases: readonly string[]): Entity {
  const likenesses = likenessesOf(entity);
  const key = [name, ...aliases].join("\n");
  const made = likenesses.get(key) ?? { ...entity, name, aliases, changingName: undefined, conditionalAliases: [] };
  likenesses.set(key, made);
  return made;
}

function presentLikeness(play: Play, entity: Entity): Entity {
  spend(play, stepCost);
  const frame = frameFor(play, entity);
  const name = entity.changingName ? tidyName(entity.changingName.text.render(frame)) : entity.name;
  const holding = entity.conditionalAliases.filter(({ condition }) => condition.evaluate(frame));
  return likeness(entity, name, [...entity.aliases, ...holding.map((alias) => alias.name)]);
}

/**
 * The entity with the name and aliases that it has just now, for grammar and the parser to read. Each set of names has
 * one such likeness, so what they work out from it can be remembered. It is never to be used in the entity's place.
 */
export function asCalled(play: Play, entity: Entity): Entity {
  if (!changesNames(entity)) return entity;
  const beingNamed = beingNamedIn(play);
  // A name may ask about a text that holds that very name, such as the list of what is in its room.
  if (beingNamed.has(entity)) return likeness(entity, entity.name, entity.aliases);
  beingNamed.add(entity);
  try {
    return nested(play, () => presentLikeness(play, entity));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    // Whether a turn fails must not hang on whether a name was printed in it.
    return likeness(entity, entity.name, entity.aliases);
  } finally {
    beingNamed.delete(entity);
  }
}

/** A likeness for each name and conditional alias that it can have. */
export function everyLikenessOf(entity: Entity): Entity[] {
  if (!changesNames(entity)) return [entity];
  const aliases = [...entity.aliases, ...entity.conditionalAliases.map(({ name }) => name)];
  return (entity.changingName?.forms ?? [entity.name]).map((name) => likeness(entity, name, aliases));
}

/** For printing. */
export function shownName(play: Play, entity: Entity): string {
  if (entity.changingName) play.observer?.text?.(entity.changingName.text);
  return asCalled(play, entity).name;
}
