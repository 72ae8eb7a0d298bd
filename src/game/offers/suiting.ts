// The verbs that suit a thing, going by what sort of thing it plainly is.
import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/space/reach.js";
import { isLivingPerson, ownerOf } from "../../library/acting.js";
import { seatOf } from "../../library/verbs/travel/entering.js";
import type { Entity } from "../../model/entity.js";
import { isBlock, isOpenable, isSwitch, isSwitchable, isVessel, isWearable } from "../../model/traits.js";
import {
  isEdible,
  isEnterable,
  isHostile,
  isLocked,
  isOn,
  isOpen,
  isPlayable,
  isPortable,
  isShut,
  isWorn,
} from "../../state/properties.js";
import { type Phrasing, type PhrasingShape, usualPhrasing } from "./phrasings.js";

type Suited = readonly [verbId: string, shape: PhrasingShape, suits: boolean];

function forPerson({ state }: Play, person: Entity): Suited[] {
  return [
    ["talk", "one", true],
    ["ask", "two", true],
    ["ask_for", "two", true],
    ["order", "two", true],
    ["attack", "one", isHostile(state, person)],
    ["become", "one", isPlayable(state, person)],
  ];
}

function forThing(play: Play, thing: Entity): Suited[] {
  const { state } = play;
  const isHeld = isInHand(state, thing);
  const isFixture = !isHeld && !isPortable(state, thing);
  const isSeat = thing === seatOf(play);
  const isMoved = isBlock(thing);
  return [
    ["take", "one", !isHeld && !isFixture],
    [isOpen(state, thing) ? "close" : "open", "one", isOpenable(thing)],
    ["unlock", "two", isLocked(state, thing)],
    ["look_inside", "one", isVessel(thing) && !isShut(state, thing)],
    [isOn(state, thing) ? "turn_off" : "turn_on", "one", isSwitchable(thing) && !isSwitch(thing)],
    [isWorn(state, thing) ? "take_off" : "wear", "one", isWearable(thing)],
    ["eat", "one", isEdible(state, thing)],
    [isSeat ? "exit" : "enter", "one", isSeat || isEnterable(state, thing) || thing.leads !== ""],
    ["push", "way", isMoved],
    ["push_to", "two", isMoved],
    ["push", "one", isFixture && !isMoved],
    ["pull", "one", isFixture],
    ["search", "one", isFixture && !isMoved && !isSwitch(thing)],
    ["use", "one", !ownerOf(play, thing) && !isMoved],
    ["use", "two", isHeld],
    ["put", "two", isHeld],
    ["give", "two", isHeld],
    ["drop", "one", isHeld],
  ];
}

export function phrasingsSuiting(play: Play, thing: Entity): Phrasing[] {
  const suited = isLivingPerson(play, thing) ? forPerson(play, thing) : forThing(play, thing);
  return [["examine", "one", true] as const, ...suited].flatMap(([id, shape, suits]) =>
    suits ? usualPhrasing(play.world, id, shape) : [],
  );
}
