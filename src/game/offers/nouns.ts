// What can fill a gap in a command, and the words that single it out.
import { behaviourOf } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { apparentExits } from "../../engine/space/exits.js";
import { isInHand } from "../../engine/space/reach.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Slot } from "../../expressions/patterns.js";
import { directionName } from "../../library/directions.js";
import type { Verb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { canHoldThings, isPerson } from "../../model/traits.js";
import { distinct } from "../../parser/nouns/choose.js";
import { nounIn } from "../../parser/nouns/nouns.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { tokenise } from "../../parser/words/tokens.js";
import { hasSeen } from "../../state/knowledge.js";
import { isScenery } from "../../state/properties.js";
import { isWithin, playerOf } from "../../state/whereabouts.js";
import { subjectsFor } from "../commands/topics.js";
import type { OfferScene } from "./scene.js";

/** Those that pass the test, then the rest. */
function first(things: readonly Entity[], test: (thing: Entity) => boolean): Entity[] {
  return [...things.filter(test), ...things.filter((thing) => !test(thing))];
}

/** Those that the story has named, with scenery last, and one for all its copies. */
export function thingsInSight({ play, inSight, isMentioned }: OfferScene): Entity[] {
  const things = inSight.filter((thing) => thing !== playerOf(play.state) && isMentioned(thing));
  return first(distinct(play, things), (thing) => !isScenery(play.state, thing));
}

export function waysOut(play: Play): string[] {
  return apparentExits(play).map(({ direction }) => directionName(play, direction));
}

function singlesOut(scope: Scope, words: string, thing: Entity): boolean {
  const noun = nounIn(scope, tokenise(scope.locale, words));
  if ("unplaced" in noun || noun.mentions.length > 1) return false;
  const options = noun.mentions[0]?.options ?? [];
  return options.includes(thing) && options.every((other) => (other.copyOf ?? other) === (thing.copyOf ?? thing));
}

/** Its name, unless that also means something else in sight and other words do not. */
export function wordsForThing(scope: Scope, thing: Entity): string {
  const { name, aliases } = asCalled(scope.play, thing);
  if (singlesOut(scope, name, thing)) return name;
  const counted = [...scope.locale.words.ordinals.keys()].map((ordinal) => `${ordinal} ${name}`);
  return [...aliases, ...counted].find((words) => singlesOut(scope, words, thing)) ?? name;
}

/** Prose may shout a name, or start a sentence with it. Each word gets the case that it has in the thing's own name. */
export function inOwnCase({ play, locale }: Scope, thing: Entity, words: string): string {
  const lower = (word: string) => word.toLocaleLowerCase(locale.tag);
  const own = asCalled(play, thing).name.split(" ");
  return words.replace(/\S+/g, (word) => own.find((each) => lower(each) === lower(word)) ?? lower(word));
}

/** What is in sight, what has been seen, and what `topics` would list. */
function subjects(scene: OfferScene, person: Entity): Entity[] {
  const { play, isMentioned } = scene;
  const [inSight, topics] = [new Set(scene.inSight), subjectsFor(play, person)];
  const isRemembered = (thing: Entity) =>
    hasSeen(play.state, thing) &&
    !inSight.has(thing) &&
    (!isScenery(play.state, thing) || topics.includes(thing) || isMentioned(thing));
  const seen = play.world.kinds.get("thing")?.members.filter(isRemembered) ?? [];
  const all = [...topics.filter((subject) => !hasSeen(play.state, subject)), ...thingsInSight(scene), ...seen];
  return distinct(
    play,
    all.filter((thing) => thing !== playerOf(play.state)),
  );
}

/** The things for a slot, the likeliest sort first. `other` is the noun that the command has already. */
export function candidatesFor(scope: OfferScene, verb: Verb, slot: Slot, other = nowhere): Entity[] {
  const { play } = scope;
  if (slot === "text") return verb.mentionsItem ? subjects(scope, other) : [];
  if (slot === "number" || slot === "direction") return [];
  const things = thingsInSight(scope).filter((thing) => thing !== other);
  const isHeld = (thing: Entity) => isInHand(play.state, thing);
  if (slot !== "target") return first(things, verb.mentionsItem ? (it) => isWithin(play.state, it, other) : isHeld);
  if (behaviourOf(play, verb)?.forPeople || verb.id === "give") return things.filter(isPerson);
  return first(
    first(things, (thing) => !isHeld(thing)),
    (thing) => other !== nowhere && canHoldThings(thing),
  );
}
