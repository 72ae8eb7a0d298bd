// Who may ever hold what.
import { type Entity, nowhere } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import { isRoom } from "../../model/traits.js";
import type { State } from "../../state/state.js";
import { contentsOf, holderOf, isIn } from "../../state/whereabouts.js";

export interface Placements {
  readonly state: State;
  /** Beyond what the real state has. */
  readonly holders: Map<Entity, Set<Entity>>;
  readonly contents: Map<Entity, Entity[]>;
  /** What the player may carry about, and so leave in any of the `places`. */
  readonly loose: Set<Entity>;
  readonly places: Set<Entity>;
  readonly moved: Set<Entity>;
  additions: number;
}

export function createPlacements(state: State): Placements {
  const [loose, places, moved] = [new Set<Entity>(), new Set<Entity>(), new Set<Entity>()];
  return { state, holders: new Map(), contents: new Map(), loose, places, moved, additions: 0 };
}

function presentHolders({ state }: Placements, thing: Entity): readonly Entity[] {
  const isSpread = thing.standsIn.length > 0 && thing.standsIn.every((room) => isIn(state, thing, room));
  return isSpread ? thing.standsIn : [holderOf(state, thing)];
}

export function allowHolder(placements: Placements, thing: Entity, holder: Entity): void {
  const { holders, contents, moved, state } = placements;
  if (thing === nowhere || isRoom(thing) || thing === holder || holders.get(thing)?.has(holder)) return;
  if (thing.standsIn.length === 0 && holderOf(state, thing) === holder) return;
  holders.set(thing, (holders.get(thing) ?? new Set()).add(holder));
  addTo(contents, holder, thing);
  moved.add(thing);
  placements.additions += 1;
}

export function letLoose({ loose, moved }: Placements, thing: Entity): void {
  loose.add(thing);
  moved.add(thing);
}

export function holdersOf(placements: Placements, thing: Entity, withPlaces = placements.loose.has(thing)): Entity[] {
  const { holders, places } = placements;
  return [...presentHolders(placements, thing), ...(holders.get(thing) ?? []), ...(withPlaces ? places : [])];
}

/** All that may hold one of these, at any depth. It has `nowhere` only if one of them may be in no room. */
export function outerOf(placements: Placements, things: Iterable<Entity>): Set<Entity> {
  const outer = new Set<Entity>();
  let hasPlaces = false;
  const climb = (thing: Entity): void => {
    if (thing === nowhere || isRoom(thing)) return;
    const withPlaces = !hasPlaces && placements.loose.has(thing);
    hasPlaces ||= withPlaces;
    for (const holder of holdersOf(placements, thing, withPlaces)) outer.add(holder);
  };
  for (const thing of things) climb(thing);
  for (const holder of outer) climb(holder);
  return outer;
}

/** Whether one of the holders may hold one of the things: itself, or else at any depth. */
export function mayBeHeld(
  placements: Placements,
  things: Iterable<Entity>,
  holders: ReadonlySet<Entity>,
  isDirect: boolean,
): boolean {
  const { loose, places } = placements;
  let hasTriedPlaces = false;
  const isHolder = (holder: Entity): boolean => holders.has(holder);
  for (const thing of things) {
    if (!isDirect && (thing === nowhere || isRoom(thing))) continue;
    if (!hasTriedPlaces && loose.has(thing)) {
      for (const holder of holders) if (places.has(holder)) return true;
      hasTriedPlaces = true;
    }
    const others = placements.holders.get(thing);
    if (
      others && others.size > holders.size
        ? [...holders].some((holder) => others.has(holder))
        : others && [...others].some(isHolder)
    )
      return true;
    if (presentHolders(placements, thing).some(isHolder)) return true;
  }
  return !isDirect && [...outerOf(placements, things)].some(isHolder);
}

export function roomsOf(placements: Placements, things: Iterable<Entity>): Set<Entity> {
  const all = [...things];
  return new Set([...all, ...outerOf(placements, all)].filter((entity) => entity === nowhere || isRoom(entity)));
}

/** What it may hold, apart from the loose things that a player may leave there. */
export function ownContentsOf({ state, contents }: Placements, holder: Entity): Entity[] {
  return [...contentsOf(state, holder), ...(contents.get(holder) ?? [])];
}

export function possibleContentsOf(placements: Placements, holder: Entity): Entity[] {
  return [
    ...new Set([...ownContentsOf(placements, holder), ...(placements.places.has(holder) ? placements.loose : [])]),
  ];
}

/** All that it may hold, at any depth. */
export function innerOf(placements: Placements, holder: Entity): Set<Entity> {
  const inner = new Set(possibleContentsOf(placements, holder));
  for (const thing of inner) for (const each of possibleContentsOf(placements, thing)) inner.add(each);
  return inner;
}

export function mustBeWithin(placements: Placements, thing: Entity, holder: Entity, isDirect: boolean): boolean {
  let inner = thing;
  while (inner !== nowhere && !placements.moved.has(inner)) {
    if (isIn(placements.state, inner, holder)) return true;
    if (isDirect || inner.standsIn.length > 0) return false;
    inner = holderOf(placements.state, inner);
  }
  return false;
}
