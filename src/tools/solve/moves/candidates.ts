// Every action worth trying in a scene. Whatever else a player could type there has the effect of one of these.
import type { Play } from "../../../engine/play.js";
import { standardLibrary } from "../../../library/standard-library.js";
import { type Action, actionOf } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import type { Clause, Matcher } from "../../../model/rule.js";
import { acts } from "../survey/effects.js";
import { mayEverBe, type Survey } from "../survey/survey.js";
import { thingsMatching } from "../survey/syntax.js";
import { constantsIn } from "../survey/uses.js";
import { type BuiltIn, builtIns } from "./built-ins.js";
import type { Usage, Verbs } from "./verbs.js";
import type { Words } from "./words.js";

/**
 * Only `thorough` can prove anything. `broad` leaves out the odd ways to type an action and to let a turn go by, and
 * `brisk` also leaves out what seldom helps to win.
 */
export type Breadth = "brisk" | "broad" | "thorough";

export interface Scene {
  readonly survey: Survey;
  readonly verbs: Verbs;
  readonly words: Words;
  readonly breadth: Breadth;
  readonly isThorough: boolean;
  readonly room: Entity;
  /** What is in sight, less the bystanders. */
  readonly things: readonly Entity[];
  readonly topics: readonly Entity[];
  readonly characters: readonly Entity[];
  offer(action: Action, when?: (play: Play, action: Action) => boolean): void;
}

interface Parts {
  readonly targets: readonly Entity[];
  readonly items?: readonly Entity[];
  readonly texts?: readonly string[];
  readonly numbers?: readonly (number | undefined)[];
}

/** Offers each combination, varying too the parts that some rule reads. */
function offerEach(scene: Scene, { verb, slots, reads }: Usage, parts: Parts): void {
  const { words, things, room, survey, isThorough } = scene;
  const isRead = (slot: "text" | "number" | "direction") => reads.has(slot) && slots.has(slot);
  const { targets, items = [nowhere] } = parts;
  const tools = reads.has("tool") || slots.has("tool") ? [nowhere, ...things] : [nowhere];
  const texts = parts.texts ?? (isRead("text") ? ["", words.otherText, ...words.texts] : [""]);
  const numbers = parts.numbers ?? (isRead("number") ? [undefined, ...words.numbersFor(verb)] : [undefined]);
  const likelyWays = [...room.exits.map((exit) => exit.direction), ...constantsIn(survey.uses.get("direction"))];
  const ways = isRead("direction") ? ["", ...(isThorough ? words.directions : likelyWays.map(String))] : [""];
  for (const target of targets) {
    for (const item of items) {
      for (const typed of texts) {
        const text = typed || (item !== nowhere && verb.mentionsItem && slots.has("text") ? item.name : "");
        for (const tool of tools) {
          for (const number of numbers) {
            for (const direction of ways) scene.offer(actionOf(verb, { target, item, tool, text, number, direction }));
          }
        }
      }
    }
  }
}

function itemsFor({ things, topics, survey }: Scene, { verb, slots }: Usage): Entity[] {
  return [...new Set([...things, ...topics, ...(verb.mentionsItem && slots.has("text") ? survey.subjects : [])])];
}

function offerWithAnything(scene: Scene, usage: Usage, targets: readonly Entity[], items: readonly Entity[]): void {
  const { words } = scene;
  offerEach(scene, usage, { targets, items });
  if (usage.slots.has("text")) offerEach(scene, usage, { targets, texts: [words.otherText, ...words.texts] });
  if (usage.slots.has("number")) offerEach(scene, usage, { targets, numbers: words.numbersFor(usage.verb) });
}

/** What the player must type beside the nouns for this to match. */
function wordsMatching({ words }: Scene, { verb }: Usage, matcher: Matcher): Omit<Parts, "targets"> {
  if (matcher.match === "words") return { texts: [matcher.words, ...words.texts] };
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
  const { survey, verbs, room, things, topics, isThorough } = scene;
  const heedsAll = isThorough && survey.watchesOutcome;
  function walk(table: Entity["clauses"], offer: (usage: Usage, clause: Clause) => void): void {
    for (const [id, clauses] of table) {
      const family = (verbs.families.get(id) ?? []).slice(0, isThorough ? undefined : 1);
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

function offerBuiltIn(scene: Scene, builtIn: BuiltIn): void {
  const { survey, things, room, isThorough } = scene;
  const usage = scene.verbs.usages.get(builtIn.verb);
  if (!usage?.verb.standard) return;
  const { verb, reads } = usage;
  // What happens before the behaviour runs may bring about what it needs.
  const isForeseeable = !isThorough || !(survey.actsBefore || survey.spotsMatter);
  const when = isForeseeable ? (builtIn.when ?? standardLibrary.behaviours.get(verb.id)?.suits) : undefined;
  const isSingledOut = isThorough && (survey.actsBefore || survey.watched.size > 0);
  const ways = builtIn.alongExits ? room.exits.map((exit) => exit.direction) : [""];
  for (const target of things.filter(builtIn.target)) {
    if (builtIn.key && !mayEverBe(survey, target, builtIn.key)) continue;
    if (builtIn.seldom && scene.breadth === "brisk" && (verb.id === "drop" || !survey.named.has(target))) continue;
    for (const item of builtIn.item ? things.filter((thing) => builtIn.item?.(thing, target)) : [nowhere]) {
      if (builtIn.roundabout && !isSingledOut && target.clauses.size + item.asItem.size === 0) continue;
      for (const direction of ways) scene.offer(actionOf(verb, { target, item, direction }), when);
      if (isThorough && (reads.has("tool") || reads.has("direction"))) {
        offerEach(scene, usage, { targets: [target], items: [item] });
      }
    }
  }
}

/** For the rules that run whatever is done: a turn spent on anything that they can tell from another. */
function offerToOnlookers(scene: Scene): void {
  const { survey, verbs, things, isThorough } = scene;
  const { watched, spotsMatter } = survey;
  for (const usage of verbs.awaited) {
    const { slots, reads, verb } = usage;
    const targets = slots.has("target") || verb.id === "say" ? [nowhere, ...things] : [nowhere];
    const takesItem = isThorough ? slots.has("target") || slots.has("item") : slots.has("item") && reads.has("item");
    offerWithAnything(scene, usage, targets, [nowhere, ...(takesItem ? itemsFor(scene, usage) : [])]);
  }
  const isWatched = (part: string) => (thing: Entity) =>
    isThorough ? watched.has(part) : constantsIn(watched.get(part)).includes(thing);
  const watchesOthers = isThorough && [...watched.keys()].some((part) => part !== "verb" && part !== "core");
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
  for (const builtIn of builtIns) offerBuiltIn(scene, builtIn);
  if (scene.isThorough && (survey.actsBefore || survey.watched.size > 0)) offerVerb("exit");
  const become = verbs.usages.get("become")?.verb;
  for (const target of scene.characters) if (become?.standard) scene.offer(actionOf(become, { target }));
  offerToOnlookers(scene);
}
