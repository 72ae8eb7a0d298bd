// Sets of entities kept as arrays in file order, so that what they list never depends on the order of play.
import type { Entity } from "./entity.js";

export const byFileOrder = (first: Entity, second: Entity): number => first.index - second.index;

function positionIn(entities: readonly Entity[], entity: Entity): number {
  let low = 0;
  let high = entities.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entities[middle]?.index ?? 0) < entity.index) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function setMembership(entities: Entity[], entity: Entity, isMember: boolean): void {
  const position = positionIn(entities, entity);
  if ((entities[position] === entity) === isMember) return;
  if (!isMember) entities.splice(position, 1);
  else if (position === entities.length) entities.push(entity);
  else entities.splice(position, 0, entity);
}

export function nextAfter(entities: readonly Entity[], entity: Entity): Entity | undefined {
  const position = positionIn(entities, entity);
  return entities[entities[position] === entity ? position + 1 : position];
}
