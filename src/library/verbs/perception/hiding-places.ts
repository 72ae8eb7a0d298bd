// What lies under and behind things: finding it, uncovering it, and putting it there.

import type { Behaviour, Flow, Play } from "../../../engine/play.js";
import { move } from "../../../engine/space/movement.js";
import { isInHand } from "../../../engine/space/reach.js";
import { hasLight, sees } from "../../../engine/space/sight.js";
import { runRule } from "../../../engine/steps.js";
import { print, refuse, tell } from "../../../engine/text/output.js";
import type { Action } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { hasHiddenKey, isConcealed, isHidden, isTucked, placeOf, setPlace } from "../../../state/properties.js";
import { actorOf, holderOf, isWithin, placedAt } from "../../../state/whereabouts.js";
import { ownerOf, refuseToPartWith } from "../../acting.js";
import { refuseMove } from "../../capacity.js";
import { listingMessages, listOf } from "../../describe/listing.js";
import type { VerbEffect } from "../../verb-effects.js";

export const hidingMessages = defineMessages({
  nothing_under: "${You find} nothing under ${the target}.",
  nothing_behind: "${You find} nothing behind ${the target}.",
  found_under: "${You find} ${things} under ${the target}.",
  found_behind: "${You find} ${things} behind ${the target}.",
  uncovered: "That ${:uncovers} ${things}.",
  tucked_under: "${You put} ${the item} under ${the target}.",
  tucked_behind: "${You put} ${the item} behind ${the target}.",
  tuck_already: "${The item: is} already there.",
  tuck_carried: "Not while ${the target: is} being carried.",
});

export const hidingPlaces = ["under", "behind"] as const;
type HidingPlace = (typeof hidingPlaces)[number];

/** What is `hidden` waits for a rule to reveal it, and only then can be found. */
function findableAt(play: Play, holder: Entity, place: HidingPlace): Entity[] {
  const { state } = play;
  if (!holder.places.includes(place) || (!state.actor && !hasLight(play))) return [];
  return placedAt(state, holder).filter((thing) => placeOf(state, thing) === place && !hasHiddenKey(state, thing));
}

/** Those where something is still to be found. */
export function placesToSearch(play: Play, holder: Entity): HidingPlace[] {
  return hidingPlaces.filter((place) =>
    findableAt(play, holder, place).some((thing) => isConcealed(play.state, thing)),
  );
}

/** Tells of all that is in that place. False if there is nothing. */
export function find(play: Play, holder: Entity, place: HidingPlace): boolean {
  const things = findableAt(play, holder, place);
  const unfound = things.filter((thing) => isConcealed(play.state, thing));
  for (const thing of unfound) {
    setPlace(play.state, thing, place);
    runRule(play, thing.finding, thing);
  }
  const message = unfound.length > 0 ? hidingMessages[`found_${place}`] : listingMessages[`contents_${place}`];
  if (things.length > 0 && !play.silent) tell(play, message, { holder, ...listOf(play, things) });
  return things.length > 0;
}

export function lookingInto(place: HidingPlace): Behaviour {
  return {
    suits: (_, { target }) => target.places.includes(place),
    perform(play, { target }) {
      if (find(play, target, place)) return "next";
      // The description may be where the author told of the thing's back or underside.
      if (target.description && !play.state.actor) print(play, target.description, target);
      return tell(play, hidingMessages[`nothing_${place}`]);
    },
  };
}

export function findingEffect(places: readonly HidingPlace[]): VerbEffect {
  return {
    target: { is: (thing) => places.some((place) => thing.places.includes(place)) },
    changes: ["find"],
    when: ({ state }, { target }) => placedAt(state, target).some((thing) => isConcealed(state, thing)),
  };
}

/** Adds to a way of moving things a word on what they turn out to have been lying on. */
export function uncovering(perform: Behaviour["perform"]): Behaviour["perform"] {
  return (play, action) => {
    const { state } = play;
    if (!state.hasPlaces) return perform(play, action);
    const tucked = [action.target, action.item].flatMap((noun) => placedAt(state, noun));
    const unfound = tucked.filter((thing) => isTucked(state, thing) && isConcealed(state, thing));
    const flow = perform(play, action);
    const found = play.silent ? [] : unfound.filter((thing) => !isHidden(state, thing) && sees(play, thing));
    for (const thing of found) runRule(play, thing.finding, thing);
    if (found.length > 0) tell(play, hidingMessages.uncovered, listOf(play, found));
    return flow;
  };
}

export function tucking(place: HidingPlace): Behaviour {
  function refuses(play: Play, { target, item }: Action): Flow | undefined {
    const { state } = play;
    if (holderOf(state, item) === target && placeOf(state, item) === place)
      return refuse(play, hidingMessages.tuck_already);
    if (isWithin(state, target, actorOf(state)) || ownerOf(play, target))
      return refuse(play, hidingMessages.tuck_carried);
    return refuseToPartWith(play, item) ?? refuseMove(play, item, target, place);
  }
  return {
    handles: (_, { target, item }) => target.places.includes(place) && item !== nowhere,
    suits: (_, { target, item }) => target !== item,
    refuses,
    perform(play, { target, item }) {
      const { state } = play;
      move(play, item, target);
      // The player knows what they put there, or saw put there.
      setPlace(state, item, place, state.actor !== undefined && !sees(play, state.actor));
      return tell(play, hidingMessages[`tucked_${place}`]);
    },
  };
}

export function tuckingEffect(place: HidingPlace): VerbEffect {
  return {
    target: { is: ({ places }) => places.includes(place) },
    item: { where: "in hand" },
    changes: [{ moves: "item", to: "target" }],
    undoneBy: "take",
    when: ({ state }, { item }) => isInHand(state, item),
    seldom: true,
  };
}
