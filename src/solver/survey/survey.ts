// What the solver learns from reading a world, before it plays a turn.

import type { Entity } from "../../model/entity.js";
import type { Clause } from "../../model/rule.js";
import { isRoom } from "../../model/traits.js";
import { stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { bystandersIn, seesOtherNouns } from "./bystanders.js";
import { acts, Effect, effectOfRule } from "./effects.js";
import type { Groundwork } from "./groundwork.js";
import { type Influence, influenceIn } from "./influence.js";
import { textCanFault, wildNumbersOf } from "./risks.js";
import { rollOutcomesWorthTrying } from "./roll-outcomes.js";
import { talkingVerbsIn } from "./stand-ins.js";
import { constantOf, readsName, thingsMatching } from "./syntax.js";
import { twinsIn } from "./twins.js";
import { constantsIn } from "./uses.js";

export interface Survey extends Groundwork {
  readonly bystanders: ReadonlySet<Entity>;
  readonly twins: ReadonlySet<Entity>;
  /** By how many totals a roll has: those that stand for the rest, counted from the least. */
  readonly rollOutcomes: ReadonlyMap<number, readonly number[]>;
  /** What it may be worth asking or telling about. */
  readonly subjects: ReadonlySet<Entity>;
  /** Whether a `before` rule can change the game, and with it what the action then does. */
  readonly actsBefore: boolean;
  /** Then a turn played without text may go through where the real one would be taken back. */
  readonly textCanFault: boolean;
}

function isOutcomeWatched(world: World, { effects }: Influence): boolean {
  return [world, ...world.entities].some(
    ({ before, after }) => acts(after, effects) || effectOfRule(before, effects) & Effect.passes,
  );
}

/** Walking to a spot takes no turn. It can fail only if the spot is barred or the player is in or on something. */
function doSpotsMatter({ entities, hero, rules }: World, { uses }: Influence): boolean {
  const spots = entities.flatMap((room) => [...room.spots.values()]);
  if (spots.length === 0) return false;
  const isBarrable = spots.some(({ condition }) => condition);
  const isSeat = ({ base, keys, timer }: Entity) =>
    base === "plate" || keys.enterable || keys.vehicle || keys.playable || timer?.property.key === "enterable";
  const movesPlayer = [...stepsUnder(rules)].some(
    (step) => step.step === "move" && (constantOf(step.thing.tree) ?? hero) === hero,
  );
  const mayBeSeated = entities.some(isSeat) || movesPlayer || !isRoom(hero.startsIn ?? hero);
  return (
    isBarrable || mayBeSeated || ["spot", "property enterable", "property playable"].some((name) => uses.has(name))
  );
}

function subjectsIn({ world, effects, watched, watchesOutcome }: Groundwork): ReadonlySet<Entity> {
  const things = world.entities.filter((entity) => entity.index > 0 && !isRoom(entity));
  const ids = [...talkingVerbsIn(world)];
  // A clause that only prints counts too if it has a neighbour that acts, since it may get in that one's way.
  const clausesIn = (table: Entity["clauses"]): Clause[] => {
    const all = table.size === 0 ? [] : ids.flatMap((id) => table.get(id) ?? []);
    return watched.size > 0 || watchesOutcome || all.some(({ rule }) => acts(rule, effects)) ? all : [];
  };
  const clauses = world.entities.flatMap((owner) => clausesIn(owner.clauses));
  const open = clauses.filter(({ matcher }) => matcher.match === "any" || matcher.match === "words");
  const rules = [...open.map(({ rule }) => rule), ...ids.flatMap((id) => world.verbs.get(id)?.fallback ?? [])];
  const readsAny =
    seesOtherNouns(world, watched.get("item")) || rules.some((rule) => acts(rule, effects) && readsName(rule, "item"));
  if (readsAny) return new Set(things);
  const compared = constantsIn(watched.get("item"));
  return new Set([
    ...things.filter((thing) => clausesIn(thing.asItem).length > 0 || compared.includes(thing)),
    ...clauses.flatMap(({ matcher }) => thingsMatching(matcher)),
  ]);
}

/** Whether something may come of free text that could also be the name of a thing. */
function listensForWords({ world, effects, uses }: Groundwork): boolean {
  const isWorded = ({ matcher, rule }: Clause): boolean => matcher.match === "words" && acts(rule, effects);
  const hears = ({ clauses }: Entity): boolean =>
    clauses.size > 0 && [...talkingVerbsIn(world)].some((id) => clauses.get(id)?.some(isWorded));
  return uses.has("text") || world.entities.some(hears);
}

export function surveyOf(world: World): Survey {
  const wild = wildNumbersOf(world);
  const influence = influenceIn(world, wild);
  const watchesOutcome = isOutcomeWatched(world, influence);
  const ground = { ...influence, world, watchesOutcome, spotsMatter: doSpotsMatter(world, influence) };
  const mentioned = subjectsIn(ground);
  // Once seen, a thing that a clause names takes its own name away from the clauses that listen for words.
  const bystanders = bystandersIn(ground, listensForWords(ground) ? mentioned : []);
  const subjects = new Set([...mentioned].filter((thing) => !bystanders.has(thing)));
  const actsBefore = [world, ...world.entities].some(({ before }) => acts(before, influence.effects));
  return {
    ...ground,
    bystanders,
    twins: twinsIn(world),
    rollOutcomes: rollOutcomesWorthTrying(world, influence.effects),
    subjects,
    actsBefore,
    textCanFault: textCanFault(world, wild),
  };
}
