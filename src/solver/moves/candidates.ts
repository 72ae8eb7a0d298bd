// Every action worth trying in a scene. Whatever else a player could type there has the effect of one of these.

import { type PatternPart, slotsOf } from "../../expressions/patterns.js";
import { effectsIn } from "../../library/declared-effects.js";
import { standardLibrary } from "../../library/standard-library.js";
import { type DeclaredEffect, mayBeNoun, type NounRequirement } from "../../library/verb-effects.js";
import { actionOf } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Clause, Matcher } from "../../model/rule.js";
import { isOfPortableKind } from "../../model/traits.js";
import { acts } from "../survey/effects.js";
import { mayEverHave } from "../survey/keys.js";
import { thingsMatching } from "../survey/syntax.js";
import { constantsIn } from "../survey/uses.js";
import { isThorough, itemsFor, type MoveParts, offerEach, offerWithAnything, type Scene } from "./scene.js";
import type { Usage } from "./verbs.js";

/** What the player must type beside the nouns for this to match. */
function wordsMatching({ words }: Scene, { verb, reads }: Usage, matcher: Matcher): Omit<MoveParts, "targets"> {
  if (matcher.match === "words") {
    return {
      texts: [matcher.words, ...(reads.has("text") ? [`${matcher.words} ${words.otherText}`, ...words.texts] : [])],
    };
  }
  if (matcher.match !== "number") return {};
  return { numbers: words.numbersFor(verb).filter((number) => number === matcher.number) };
}

function offerAsTarget(scene: Scene, usage: Usage, target: Entity, { matcher }: Clause): void {
  const targets = [target];
  const items = itemsFor(scene, usage);
  const named = thingsMatching(matcher);
  if (matcher.match === "any") offerWithAnything(scene, usage, targets, items);
  else if (matcher.match === "thing" || matcher.match === "kind") {
    offerEach(scene, usage, { targets, items: items.filter((item) => named.includes(item)) });
  } else {
    const alongside = matcher.match !== "bare" && usage.reads.has("item") ? items : [];
    offerEach(scene, usage, { targets, items: [nowhere, ...alongside], ...wordsMatching(scene, usage, matcher) });
  }
}

function offerAsItem(scene: Scene, usage: Usage, item: Entity, { matcher }: Clause): void {
  if (!itemsFor(scene, usage).includes(item)) return;
  const isNamed = (thing: Entity) =>
    !("thing" in matcher || "kind" in matcher) || thingsMatching(matcher).includes(thing);
  const targets = [...scene.things, nowhere].filter(isNamed);
  offerEach(scene, usage, { targets, items: [item], ...wordsMatching(scene, usage, matcher) });
}

function offerClauses(scene: Scene): void {
  const { survey, verbs, room, things, topics } = scene;
  const heedsAll = isThorough(scene) && survey.watchesOutcome;
  function walk(table: Entity["clauses"], offer: (usage: Usage, clause: Clause) => void): void {
    for (const [id, clauses] of table) {
      const family = (verbs.families.get(id) ?? []).slice(0, isThorough(scene) ? undefined : 1);
      for (const clause of clauses) {
        if (heedsAll || acts(clause.rule, survey.effects)) for (const usage of family) offer(usage, clause);
      }
    }
  }
  walk(room.clauses, (usage, clause) => offerAsTarget(scene, usage, nowhere, clause));
  for (const thing of things) walk(thing.clauses, (usage, clause) => offerAsTarget(scene, usage, thing, clause));
  for (const item of [...things, ...topics, ...survey.subjects]) {
    walk(item.asItem, (usage, clause) => offerAsItem(scene, usage, item, clause));
  }
}

function nounsFor(
  { survey, things, characters }: Scene,
  noun: NounRequirement | undefined,
  target?: Entity,
): readonly Entity[] {
  if (!noun) return [nowhere];
  const pool = noun.where === "any room" ? characters : things;
  return pool.filter((thing) => mayBeNoun(noun, thing, target) && mayEverHave(survey.world, thing, noun));
}

function offerEffect(scene: Scene, effect: DeclaredEffect): void {
  const { survey, room } = scene;
  const usage = scene.verbs.usages.get(effect.verb);
  if (!usage) return;
  const { verb, reads } = usage;
  // What happens before the behaviour runs may bring about what it needs.
  const isForeseeable = !isThorough(scene) || !(survey.actsBefore || survey.spotsMatter);
  const when = isForeseeable ? (effect.when ?? standardLibrary.behaviours.get(verb.id)?.suits) : undefined;
  const isSingledOut =
    !scene.verbs.areBuiltInsAsMade || (isThorough(scene) && (survey.actsBefore || survey.watched.size > 0));
  const ways = effect.changes.includes("travel") ? room.exits.map((exit) => exit.direction) : [""];
  for (const target of nounsFor(scene, effect.target)) {
    if (effect.seldom && scene.breadth === "brisk" && (verb.id === "drop" || !survey.named.has(target))) continue;
    for (const item of nounsFor(scene, effect.item, target)) {
      if (effect.roundabout && !isSingledOut && target.clauses.size + item.asItem.size === 0) continue;
      for (const direction of ways) scene.offer(actionOf(verb, { target, item, direction }), when);
      if (isThorough(scene) && (reads.has("tool") || reads.has("direction"))) {
        offerEach(scene, usage, { targets: [target], items: [item] });
      }
    }
  }
}

/** For the rules that run whatever is done: a turn spent on anything that they can tell from another. */
function offerToOnlookers(scene: Scene): void {
  const { survey, verbs, things } = scene;
  const { watched, spotsMatter } = survey;
  for (const usage of verbs.awaited) {
    const { slots, reads, verb } = usage;
    const targets = slots.has("target") || verb.id === "say" ? [nowhere, ...things] : [nowhere];
    const takesItem = isThorough(scene)
      ? slots.has("target") || slots.has("item")
      : slots.has("item") && reads.has("item");
    const items = [nowhere, ...(takesItem ? itemsFor(scene, usage) : [])];
    const isAimed = (parts: readonly PatternPart[]): boolean =>
      slotsOf(parts).includes("item") && slotsOf(parts).some((slot) => slot !== "item" && slot !== "target");
    if (reads.has("item") || usage.patterns.some(isAimed)) offerWithAnything(scene, usage, targets, items);
    else {
      // An item that nothing reads can only keep the verb from working, whichever way it is aimed.
      offerEach(scene, usage, { targets, items, directions: [""] });
      offerWithAnything(
        scene,
        usage,
        targets,
        items.filter((item) => item === nowhere || !isOfPortableKind(item)).slice(0, 3),
      );
    }
  }
  const isWatched = (part: string) => (thing: Entity) =>
    isThorough(scene) ? watched.has(part) : constantsIn(watched.get(part)).includes(thing);
  const watchesOthers = isThorough(scene) && [...watched.keys()].some((part) => part !== "verb" && part !== "core");
  for (const usage of verbs.idle) {
    const needsTarget = (thing: Entity) => spotsMatter || watchesOthers || isWatched("target")(thing);
    const targets = [nowhere, ...(usage.slots.has("target") ? things.filter(needsTarget) : [])];
    offerEach(scene, usage, { targets, items: [nowhere, ...itemsFor(scene, usage).filter(isWatched("item"))] });
  }
}

export function offerCandidates(scene: Scene): void {
  const { verbs, room, survey } = scene;
  const offerVerb = (id: string, direction?: string): void => {
    const verb = verbs.usages.get(id)?.verb;
    if (verb) scene.offer(actionOf(verb, { direction }));
  };
  if (!survey.world.options.parser) {
    for (const id of ["look", "inventory", ...(survey.world.options.realtime ? ["wait"] : [])]) offerVerb(id);
    return;
  }
  for (const { direction } of room.exits) offerVerb("go", direction);
  offerClauses(scene);
  for (const effect of effectsIn(survey.world)) offerEffect(scene, effect);
  offerToOnlookers(scene);
}
