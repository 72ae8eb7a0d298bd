import type { Play } from "../../engine/play.js";
import { hasLight, shownWithin, showsContents } from "../../engine/space/sight.js";
import { emit, phrase, print, render } from "../../engine/text/output.js";
import type { Entity } from "../../model/entity.js";
import { defineMessages, type Message } from "../../model/language/message.js";
import { isOpenable, isSwitchable, isVessel } from "../../model/traits.js";
import { isActive, isDead, isEnabled, isOn, isOpen, placeOf } from "../../state/properties.js";
import { branchOf, isWithin, playerOf } from "../../state/whereabouts.js";
import { contentsSentences } from "./listing.js";
import { roomMessages } from "./room.js";

export const thingMessages = defineMessages({
  nothing_special: "${You see} nothing special about ${the thing}.",
  is_open: "${The thing: is} open.",
  is_shut: "${The thing: is} closed.",
  is_on: "${The thing: is} on.",
  is_off: "${The thing: is} off.",
  is_pressed: "${The thing: is} pressed down.",
  is_raised: "${The thing: is} raised.",
  is_dead: "${The thing: is} dead.",
  is_part: "${The thing: is} part of ${the holder}.",
  is_empty: "${The thing: is} empty.",
});

function conditionsOf({ state }: Play, thing: Entity): Message[] {
  const { is_open, is_shut, is_on, is_off, is_pressed, is_raised, is_dead } = thingMessages;
  const conditions: Message[] = [];
  if (isOpenable(thing)) conditions.push(isOpen(state, thing) ? is_open : is_shut);
  if (thing.base === "switch") conditions.push(isActive(state, thing) ? is_on : is_off);
  else if (isSwitchable(thing)) conditions.push(isOn(state, thing) ? is_on : is_off);
  if (thing.base === "plate") conditions.push(isActive(state, thing) ? is_pressed : is_raised);
  if (!isEnabled(state, thing)) conditions.push(roomMessages.is_disabled);
  if (isDead(state, thing)) conditions.push(is_dead);
  return conditions;
}

/** What can be seen in or on a thing, at any depth. */
export function sentencesOnContents(play: Play, thing: Entity): string[] {
  const { state } = play;
  const player = playerOf(state);
  if (thing === player) return [];
  const isOpenToView = showsContents(state, thing);
  const isOutside = (inner: Entity): boolean => placeOf(state, branchOf(state, inner, thing)) !== "";
  const shown =
    isOpenToView || thing.places.length > 0
      ? shownWithin(state, thing).filter((inner) => isOpenToView || isOutside(inner))
      : [];
  const isEmpty = isOpenToView && isVessel(thing) && shown.every(isOutside);
  const sentences = isEmpty ? [phrase(play, thingMessages.is_empty, { thing })] : [];
  // In the dark the player knows what they sit on, but not what lies beside them.
  if (shown.length === 0 || (isWithin(state, player, thing) && !hasLight(play))) return sentences;
  return [...sentences, ...contentsSentences(play, [thing, ...shown.filter((inner) => inner !== player)])];
}

export function describeThing(play: Play, thing: Entity): void {
  if (play.silent) return;
  const sentences = [
    thing.description ? render(play, thing.description, thing) : "",
    ...conditionsOf(play, thing).map((message) => phrase(play, message, { thing })),
    ...sentencesOnContents(play, thing),
  ];
  emit(play, "prose", sentences.filter(Boolean).join(" ") || phrase(play, thingMessages.nothing_special, { thing }));
  for (const media of [thing.picture, thing.sound]) if (media) print(play, media, thing);
}
