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

/** Those that pass the test, then the rest. */
function first(things: readonly Entity[], test: (thing: Entity) => boolean): Entity[] {
  return [...things.filter(test), ...things.filter((thing) => !test(thing))];
}

/** With scenery last, and one for all its copies. */
export function thingsInSight({ play, inSight }: Scope): Entity[] {
  const things = inSight.filter((thing) => thing !== playerOf(play.state));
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

/** What is in sight, what has been seen, and what `topics` would list. */
function subjects(scope: Scope, person: Entity): Entity[] {
  const { play } = scope;
  const seen = play.world.kinds.get("thing")?.members.filter((thing) => hasSeen(play.state, thing)) ?? [];
  const topics = subjectsFor(play, person).filter((subject) => !hasSeen(play.state, subject));
  const all = [...topics, ...thingsInSight(scope), ...seen].filter((thing) => thing !== playerOf(play.state));
  return distinct(play, all);
}

/** The things for a slot, the likeliest sort first. `other` is the noun that the command has already. */
export function candidatesFor(scope: Scope, verb: Verb, slot: Slot, other = nowhere): Entity[] {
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
