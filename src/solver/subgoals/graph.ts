// An and/or graph of what a goal needs. It only steers a search, so it may be wrong in either direction.
import type { Action } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";

/** Something for the player to do. With no action, it is to be there and wait. */
export interface PlayerTask {
  readonly action: Action | undefined;
  readonly key: string;
  /** Taking an exit, which is no step of a plan but only the way to one. */
  readonly isWalk: boolean;
  /** Its verb is not the first that its clause lists. */
  readonly isSynonym?: boolean;
  /** Added to its price, by a search that has tried it in vain. */
  wear: number;
}

interface Traits {
  /** The weight of parts that it needs: all of them, one, or some. */
  readonly need: number;
  readonly weights: readonly number[] | undefined;
  readonly price: number;
  readonly isFact: boolean;
  /** For a fact: whether it is so as the game stands. If not, its parts are the ways to bring it about. */
  readonly holds: (() => boolean) | undefined;
  /** How far a number is from what is wanted of it. */
  readonly gap: (() => number) | undefined;
  /** For the fact that the player is in this room. */
  readonly room: Entity | undefined;
  /** The only rooms in which it can be so. */
  readonly places: ReadonlySet<Entity> | undefined;
  /** For the fact that this is before the player. */
  readonly thing: Entity | undefined;
  /** For the fact that what this holds is before the player. */
  readonly holder: Entity | undefined;
  readonly task: PlayerTask | undefined;
  /** It may take several tries, since it hangs on the dice or counts up. */
  readonly isChancy: boolean;
  /** For a fact such as that a lamp is lit, which is seen to on the way, when it is needed. */
  readonly isChore: boolean;
}

export interface Subgoal extends Traits {
  readonly id: number;
  parts: readonly Subgoal[];
  /** Finds the parts, once a goal turns out to need it. */
  findParts: (() => readonly Subgoal[]) | undefined;
  /** For a fact that time undoes. It is known once the parts are. */
  isFleeting: boolean;

  // Written by each estimate.
  stamp: number;
  firstUse: number;
  firstWhole: Subgoal | undefined;
  cost: number;
  missing: number;
  unmetParts: number;
  /** The order in which the costs became known. */
  rank: number;
  /** The part that completed it. */
  last: Subgoal | undefined;
}

export interface Graph {
  /** Counts the estimates. */
  stamp: number;
  /** What the last one found to be needed, and not yet so. */
  needed: readonly Subgoal[];
  readonly byKey: Map<string, Subgoal>;
  count: number;
}

/** A small whole number, so that costs stay cheap to store. */
export const unreachable = 2 ** 29;

function subgoalOf(id: number, parts: readonly Subgoal[], traits: Partial<Traits>): Subgoal {
  return {
    id,
    need: traits.need ?? 1,
    weights: traits.weights,
    price: traits.price ?? 0,
    isFact: traits.isFact ?? false,
    holds: traits.holds,
    gap: traits.gap,
    room: traits.room,
    places: traits.places,
    thing: traits.thing,
    holder: traits.holder,
    task: traits.task,
    isChancy: traits.isChancy ?? false,
    isChore: traits.isChore ?? false,
    parts,
    findParts: undefined,
    isFleeting: false,
    firstUse: -1,
    firstWhole: undefined,
    stamp: 0,
    cost: unreachable,
    missing: 0,
    unmetParts: 0,
    rank: 0,
    last: undefined,
  };
}

/** These two are folded away, and never linked. */
export const always = subgoalOf(-1, [], { need: 0 });
export const never = subgoalOf(-2, [], {});

export const createGraph = (): Graph => ({ stamp: 0, needed: [], byKey: new Map(), count: 0 });

export function addSubgoal(graph: Graph, parts: readonly Subgoal[], traits: Partial<Traits>): Subgoal {
  graph.count += 1;
  return subgoalOf(graph.count, parts, traits);
}

export function shared(graph: Graph, key: string, make: () => Subgoal): Subgoal {
  let subgoal = graph.byKey.get(key);
  if (!subgoal) {
    subgoal = make();
    graph.byKey.set(key, subgoal);
  }
  return subgoal;
}

/** Its ways are found late, since they may need the fact itself. */
export function factIn(graph: Graph, key: string, traits: Partial<Traits>, findWays: () => Subgoal[]): Subgoal {
  return shared(graph, key, () => {
    const fact = addSubgoal(graph, [], { ...traits, isFact: true });
    fact.findParts = () => findWays().filter((way) => way !== never && way !== always);
    return fact;
  });
}

/** Always to be had, at a price. */
export const tollIn = (graph: Graph, price: number, isChancy = false): Subgoal =>
  shared(graph, `toll ${price} ${isChancy}`, () => addSubgoal(graph, [], { need: 0, price, isChancy }));

const keyOf = (parts: readonly Subgoal[]): string => parts.map(({ id }) => id).join();
const hasChancy = (parts: readonly Subgoal[]): boolean => parts.some(({ isChancy }) => isChancy);

export function allOf(graph: Graph, ...given: Subgoal[]): Subgoal {
  if (given.includes(never)) return never;
  const parts = [...new Set(given)].filter((part) => part !== always);
  if (parts.length < 2) return parts[0] ?? always;
  return shared(graph, `all ${keyOf(parts)}`, () => {
    const [first, ...others] = parts.flatMap(({ places }) => (places ? [places] : []));
    const places =
      first && others.length > 0 ? new Set([...first].filter((r) => others.every((o) => o.has(r)))) : first;
    if (places?.size === 0) return never;
    return addSubgoal(graph, parts, { need: parts.length, places, isChancy: hasChancy(parts) });
  });
}

export function anyOf(graph: Graph, given: readonly Subgoal[]): Subgoal {
  if (given.includes(always)) return always;
  const parts = [...new Set(given)].filter((part) => part !== never);
  if (parts.length < 2) return parts[0] ?? never;
  return shared(graph, `any ${keyOf(parts)}`, () => {
    const isPlaced = parts.every(({ places }) => places);
    const places = isPlaced ? new Set(parts.flatMap((part) => [...(part.places ?? [])])) : undefined;
    return addSubgoal(graph, parts, { places, isChancy: hasChancy(parts) });
  });
}

export type WeightedPart = readonly [part: Subgoal, weight: number];

/** Parts whose weights, none of them negative, come to at least this much. */
export function enoughOf(graph: Graph, amount: number, given: readonly WeightedPart[]): Subgoal {
  const need = given.reduce((rest, [part, weight]) => (part === always ? rest - weight : rest), amount);
  const open = given.filter(([part, weight]) => part !== always && part !== never && weight > 0);
  const [parts, weights] = [open.map(([part]) => part), open.map(([, weight]) => weight)];
  if (need <= 0) return always;
  if (weights.reduce((total, weight) => total + weight, 0) < need) return never;
  return shared(graph, `${need} of ${keyOf(parts)} by ${weights}`, () => addSubgoal(graph, parts, { need, weights }));
}

/** A task, with all that it needs as its own parts, since each subgoal between them would cost every estimate time. */
export function wayIn(
  graph: Graph,
  needs: readonly Subgoal[],
  traits: Pick<Traits, "task" | "price" | "isChancy">,
): Subgoal {
  const all = allOf(graph, ...needs);
  if (all === never) return never;
  const flat = new Set(all === always ? [] : [all]);
  for (const part of flat) {
    if (part.need < 2 || part.weights) continue;
    flat.delete(part);
    for (const inner of part.parts) flat.add(inner);
  }
  const { task, price, isChancy } = traits;
  return addSubgoal(graph, [...flat], { task, price, isChancy, need: flat.size, places: all.places });
}
