// What `all` means.

import { behaviourOf } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { viewHolding } from "../../engine/space/reach.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isRoom, isSurface } from "../../model/traits.js";
import { isPart, isPortable, isScenery, isTucked, isWorn } from "../../state/properties.js";
import type { State } from "../../state/state.js";
import { actorOf, holderOf, isWithin } from "../../state/whereabouts.js";
import { sensibleAmong } from "../grammar/sense.js";
import type { Mention, NounSlot } from "../types.js";

/** `all` reaches onto supporters, but into no container that the player is not in or has not named. */
function liesOpen(state: State, thing: Entity, named: Entity | undefined): boolean {
  const actor = actorOf(state);
  const direct = holderOf(state, thing);
  if (direct === actor) return true;
  let inner = thing;
  let holder = direct;
  while (holder !== named && (isSurface(holder) || isTucked(state, inner))) {
    inner = holder;
    holder = holderOf(state, inner);
  }
  if (named) return holder === named;
  return isRoom(holder) || isWithin(state, actor, holder);
}

function asTargets(play: Play, action: Action, pool: readonly Entity[]): readonly Entity[] {
  const { state } = play;
  const { verb } = action;
  const portable = pool.filter((thing) => isPortable(state, thing));
  const sensible = sensibleAmong(play, action, "target", portable);
  if (sensible.length > 0 || verb.id === "take") return sensible;
  // Nothing loose will do, so `open all` means the doors and `touch all` whatever is to hand.
  const fixtures = sensibleAmong(play, action, "target", pool).filter((thing) => !isScenery(state, thing));
  const isChoosy = (behaviourOf(play, verb) ?? behaviourOf(play, verb.core))?.suits !== undefined;
  return fixtures.length > 0 || isChoosy ? fixtures : portable;
}

export function everything(play: Play, action: Action, slot: NounSlot, mention: Mention): readonly Entity[] {
  const { state } = play;
  const { verb, target } = action;
  const actor = actorOf(state);
  const isFromTarget = slot === "item" && verb.mentionsItem;
  const source = isFromTarget ? target : mention.holder;
  const pool = mention.options.filter((thing) => {
    if (thing === actor || (slot !== "target" && thing === target)) return false;
    if (viewHolding(state, thing) || isPart(state, thing)) return false;
    if (isWorn(state, thing) !== (verb.id === "take_off") || !liesOpen(state, thing, source)) return false;
    const isHeld = holderOf(state, thing) === actor;
    if (verb.id === "take" && (isHeld || isWithin(state, actor, thing))) return false;
    return source && source !== nowhere ? !isHeld || source === actor : slot === "target" || isHeld;
  });
  if (slot === "target") return asTargets(play, action, pool);
  // If the target will take none of them, its own refusal says why better than the parser could.
  const portable = pool.filter((thing) => isPortable(state, thing));
  const sensible = sensibleAmong(play, action, slot, portable);
  return sensible.length > 0 ? sensible : portable;
}
