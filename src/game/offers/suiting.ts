// The verbs that suit a thing, going by what sort of thing it plainly is.
import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/space/reach.js";
import { preferringOn } from "../../expressions/patterns.js";
import { isLivingPerson, ownerOf } from "../../library/acting.js";
import { seatOf } from "../../library/verbs/travel/entering.js";
import type { Entity } from "../../model/entity.js";
import {
  canHoldThings,
  isBlock,
  isOpenable,
  isSurface,
  isSwitch,
  isSwitchable,
  isVessel,
  isWearable,
} from "../../model/traits.js";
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
import { actorOf, holderOf } from "../../state/whereabouts.js";
import { type Phrasing, type PhrasingShape, phrasingsFor } from "./phrasings.js";

type Suited = readonly [verbId: string, shape: PhrasingShape, suits: boolean, isOnTarget?: true];

function forPerson({ state }: Play, person: Entity): Suited[] {
  return [
    ["talk", "one", true],
    ["ask", "two", true],
    ["ask_for", "two", true],
    ["give", "two", true, true],
    ["order", "two", true],
    ["attack", "one", isHostile(state, person)],
    ["become", "one", isPlayable(state, person)],
  ];
}

function forThing(play: Play, thing: Entity): Suited[] {
  const { state } = play;
  // A pencil that is tied to a form goes where the form does, and no further.
  const isHeld = holderOf(state, thing) === actorOf(state) || (isInHand(state, thing) && isPortable(state, thing));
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
    ["put", "two", canHoldThings(thing) && !isShut(state, thing), true],
    ["put", "two", isHeld],
    ["give", "two", isHeld],
    ["drop", "one", isHeld],
  ];
}

/** The usual one, except that a surface is got on rather than entered. */
function phrasingFor({ world }: Play, thing: Entity, verbId: string, shape: PhrasingShape): Phrasing | undefined {
  const [usual, ...others] = phrasingsFor(world, verbId, shape);
  const { surfaceWord } = world.locale.words;
  if (verbId !== "enter" || !isSurface(thing)) return usual;
  const onto = others.find(({ parts }) => parts.some((part) => "words" in part && part.words.includes(surfaceWord)));
  return onto ? { ...onto, parts: onto.parts.map((part) => preferringOn(world.locale, part)) } : usual;
}

export function phrasingsSuiting(play: Play, thing: Entity): Phrasing[] {
  const suited = isLivingPerson(play, thing) ? forPerson(play, thing) : forThing(play, thing);
  return [["examine", "one", true] as Suited, ...suited].flatMap(([id, shape, suits, isOnTarget]) => {
    const phrasing = suits && phrasingFor(play, thing, id, shape);
    return phrasing ? { ...phrasing, isOnTarget } : [];
  });
}
