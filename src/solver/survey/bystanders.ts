// Finds the things that cannot influence an ending. The solver leaves them where they start, and never names them.
// A turn spent on one changes nothing else, and so is the same as a turn in which nothing is done.

import { opportunitiesFor } from "../../library/declared-effects.js";
import { standardLibrary } from "../../library/standard-library.js";
import { changesOnly } from "../../library/verb-effects.js";
import type { Verb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { fold } from "../../model/text/text.js";
import { isWeapon, possibleNamesOf, takesBlocks } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { acts } from "./effects.js";
import type { Groundwork } from "./groundwork.js";
import { mayEverHave } from "./keys.js";
import { clausesOf, isWaitPlain, readsName, thingsMatching } from "./syntax.js";
import type { Use } from "./uses.js";

/** Anything at all can be weighed, counted, or put in a receiver's way. */
function doesBulkMatter({ world, uses }: Groundwork): boolean {
  const isScale = (thing: Entity) => thing.keys.capacity !== undefined || takesBlocks(thing);
  const timesCapacity = ({ timer }: Entity) => timer?.property.key === "capacity";
  return (
    uses.has("count") ||
    uses.has("totalWeight") ||
    uses.has("property capacity") ||
    world.entities.some((each) => isScale(each) || timesCapacity(each))
  );
}

/** Then any words will do for `*`, and no thing is needed. */
const mayBeWords = (verb: Verb | undefined): boolean =>
  !!verb?.patterns.every(({ text }) => !/\bB\b/.test(text)) && (verb.mentionsItem || !verb.near);

/** Whether some clause or default does something with whatever thing it is given. */
function isAnythingWelcome(ground: Groundwork): boolean {
  const { world } = ground;
  const takesAnyItem = (owner: Entity): boolean =>
    [...owner.clauses].some(([id, clauses]) =>
      clauses.some((clause) => {
        const { match } = clause.matcher;
        if (!["any", "words", "number"].includes(match) || !acts(clause.rule, ground.effects)) return false;
        const verb = world.verbs.get(id);
        const needsThing = match === "any" ? !mayBeWords(verb) : verb?.patterns.some(({ text }) => /\bB\b/.test(text));
        return needsThing || readsName(clause.rule, "item");
      }),
    );
  const takesAnyTarget = ({ asItem }: Entity): boolean =>
    [...asItem.values()].flat().some((clause) => clause.matcher.match !== "thing" && acts(clause.rule, ground.effects));
  const hasActiveDefault = [...world.verbs.values()].some(({ fallback }) => acts(fallback, ground.effects));
  return hasActiveDefault || world.entities.some((each) => takesAnyItem(each) || takesAnyTarget(each));
}

/** The hero is always at hand to stand for any noun that no rule names, unless a rule can tell the two apart. */
export function seesOtherNouns({ hero }: World, use: Use | undefined): boolean {
  return use === "any" || !!use?.has(hero) || !!use?.has(nowhere);
}

/** Whether a rule that runs whatever is done may wait for an action that takes just any thing. */
function isAnythingWatched({ world, watched }: Groundwork): boolean {
  const isNamed = (part: string, id: string): boolean => {
    const use = watched.get(part);
    return use === "any" || !!use?.has(id);
  };
  // The hero will not do as an item, and may turn a verb into another.
  const needsThing = (verb: Verb): boolean =>
    verb.patterns.some(({ text }) => /\b[BC]\b/.test(text)) ||
    (verb.patterns.some(({ text }) => /\bA\b/.test(text)) && !!standardLibrary.behaviours.get(verb.id)?.becomes);
  const awaited = [...world.verbs.values()].filter(
    (verb) => isNamed("verb", verb.id) || isNamed("core", (verb.core ?? verb).id),
  );
  return watched.has("item") || seesOtherNouns(world, watched.get("target")) || awaited.some(needsThing);
}

function doesEverythingMatter(ground: Groundwork): boolean {
  const { world, uses, watched, watchesOutcome, spotsMatter } = ground;
  const takesTool = [...world.verbs.values()].some(({ patterns }) =>
    patterns.some(({ text, place }) => place && /\bC\b/.test(text)),
  );
  const readsAnyNoun = isAnythingWatched(ground) || uses.has("tool") || takesTool;
  // A rule that knows what succeeded may tell `drop pebble` from any turn that does without the pebble.
  const seesSuccess = watchesOutcome && (watched.size > 0 || !isWaitPlain(ground.world));
  return readsAnyNoun || seesSuccess || spotsMatter || doesBulkMatter(ground) || isAnythingWelcome(ground);
}

function isPlain(ground: Groundwork, thing: Entity): boolean {
  const { keys } = thing;
  const hasRules = thing.eachTurn || thing.activeWhen || thing.changed.length > 0 || thing.leads || thing.key;
  const hasRole = keys.light || keys.vehicle || thing.places.length > 0 || isWeapon(thing);
  return (
    thing.base === "thing" &&
    !hasRules &&
    !hasRole &&
    !clausesOf(thing).some((clause) => acts(clause.rule, ground.effects))
  );
}

/** What other things refer to, by their keys, props or clauses. */
function referredTo(ground: Groundwork, entity: Entity): unknown[] {
  const { key, startsIn, timer, props } = entity;
  const active = clausesOf(entity).filter(({ rule }) => acts(rule, ground.effects));
  const matched = active.flatMap(({ matcher }) => thingsMatching(matcher));
  return [key, startsIn, timer?.target, timer?.value, ...props.values(), ...matched];
}

/** The nouns with which the library may change something else, as a key does a lock. */
function meansIn({ world }: Groundwork): Entity[] {
  return world.entities.flatMap((target) =>
    opportunitiesFor(world, target)
      .filter(({ effect }) => !effect.target || mayEverHave(world, target, effect.target))
      // A roundabout way with an item may get past the target's own clause.
      .filter(({ effect }) => !effect.roundabout || (effect.item && target.clauses.size > 0))
      .flatMap(({ effect, items }) => [
        ...(changesOnly(effect, "target") || effect.target?.where === "around" ? [] : [target]),
        ...(changesOnly(effect, "item") ? [] : items),
      ]),
  );
}

export function bystandersIn(ground: Groundwork, needed: Iterable<Entity>): ReadonlySet<Entity> {
  const { world, named } = ground;
  if (doesEverythingMatter(ground)) return new Set();
  const referred = new Set<unknown>([
    ...named,
    ...needed,
    ...meansIn(ground),
    ...world.variables.map(({ initial }) => initial),
    ...world.entities.flatMap((entity) => referredTo(ground, entity)),
  ]);
  const isIdle = (thing: Entity): boolean => !referred.has(thing) && isPlain(ground, thing);
  // A namesake in sight can keep a thing that matters from being named.
  const namesOf = (thing: Entity): string[] => possibleNamesOf(thing).map(fold);
  const taken = new Set(
    world.entities
      .filter((thing) => !isIdle(thing) && thing.base !== "room")
      .flatMap(({ name, changingName }) => (changingName?.forms ?? [name]).map(fold)),
  );
  return new Set(world.entities.filter((thing) => isIdle(thing) && !namesOf(thing).some((name) => taken.has(name))));
}
