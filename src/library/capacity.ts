// Whether a thing can go into a holder.

import type { Play } from "../engine/play.js";
import { refuse } from "../engine/text/output.js";
import { type Entity, nowhere, type Placement } from "../model/entity.js";
import { defineMessages } from "../model/language/message.js";
import { capacityOf, placeOf, unlimited } from "../state/properties.js";
import type { State } from "../state/state.js";
import { actorOf, branchOf, contentsOf, holderOf, isWithin, loadOf, weightOf } from "../state/whereabouts.js";

export const capacityMessages = defineMessages({
  contains_itself:
    "${The thing: cannot} end up inside ${if thing == holder}itself${else}what ${thing: it|they} ${thing: holds}${end}.",
  too_heavy: "${The thing: is} too heavy for ${the holder}.",
  too_heavy_to_lift: "${The thing: is} too heavy for ${you} to lift.",
  overloaded: "${The holder: cannot} take the weight of ${the thing} as well.",
  overloaded_player: "${You cannot} carry ${the thing} on top of what ${you already have}.",
  too_heavy_player: "${The holder: will} not take ${your} weight.",
  occupied: "${The holder} already ${holder: holds} ${the thing}.",
});

function refuseWeight(play: Play, thing: Entity, holder: Entity, isTooHeavyAlone: boolean): "refuse" {
  const { too_heavy, too_heavy_to_lift, overloaded, overloaded_player, too_heavy_player } = capacityMessages;
  const actor = actorOf(play.state);
  if (thing === actor) return refuse(play, too_heavy_player, { holder });
  if (holder === actor) return refuse(play, isTooHeavyAlone ? too_heavy_to_lift : overloaded_player, { thing });
  return refuse(play, isTooHeavyAlone ? too_heavy : overloaded, { thing, holder });
}

function bears(state: State, holder: Entity, thing: Entity): boolean {
  const branch = branchOf(state, thing, holder);
  return branch !== nowhere && !placeOf(state, branch);
}

/** Says why the move cannot be made, if it cannot. Capacity binds every holder up the chain that bears the weight. */
export function refuseMove(
  play: Play,
  thing: Entity,
  destination: Entity,
  place: Placement | "" = "",
): "refuse" | undefined {
  const { state } = play;
  if (thing === destination || isWithin(state, destination, thing)) {
    return refuse(play, capacityMessages.contains_itself, { thing, holder: destination });
  }
  const occupant =
    destination.base === "receiver" && !place && contentsOf(state, destination).find((inner) => !placeOf(state, inner));
  if (occupant) return refuse(play, capacityMessages.occupied, { holder: destination, thing: occupant });
  for (let holder = destination; holder !== nowhere; holder = holderOf(state, holder)) {
    const capacity = capacityOf(state, holder);
    if (capacity === unlimited || bears(state, holder, thing)) continue;
    if (holder === destination ? place : !bears(state, holder, destination)) continue;
    const weight = weightOf(state, thing);
    if (weight + loadOf(state, holder) > capacity) return refuseWeight(play, thing, holder, weight > capacity);
  }
  return undefined;
}
