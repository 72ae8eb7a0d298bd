// The words that the player has been shown here, but that name no thing.

import { frameFor, type Play } from "../../engine/play.js";
import { hasLight, visibleThings } from "../../engine/space/sight.js";
import { asCalled } from "../../engine/text/naming.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Template } from "../../model/expression.js";
import { printingsOf, referentOf } from "../../state/knowledge.js";
import { hasMoved } from "../../state/properties.js";
import { hereOf, holderOf } from "../../state/whereabouts.js";
import { wordsInProse } from "./lexicon.js";

/** The text as it stands, and the entries of its variations that have been printed before. */
function shownOf(play: Play, text: Template | undefined, self: Entity): string[] {
  if (!text) return [];
  const varies = text.parts.some((part) => typeof part !== "string" && part.part === "variation");
  if (!varies) return [text.render(frameFor(play, self))];
  return text.parts.flatMap((part) => {
    if (typeof part === "string") return part;
    if (part.part !== "variation") return [];
    const printed =
      part.order === "vary" ? part.entries : part.entries.slice(0, printingsOf(play.state, part.variation));
    return printed.flat().filter((entry) => typeof entry === "string");
  });
}

/** What the room's description says every time, and so has said to anyone who has seen it. */
export function constantTextOf(room: Entity): string {
  return (room.description?.parts ?? []).filter((part) => typeof part === "string").join(" ");
}

export function constantProseOf(play: Play, room: Entity): string[] {
  return wordsInProse(play.world.locale, constantTextOf(room));
}

/** The room's prose, and that of the thing last spoken of, as words in their order. */
export function proseInSight(play: Play): string[] {
  const { state } = play;
  const room = hereOf(state);
  if (!hasLight(play))
    return shownOf(play, room.darkDescription, room).flatMap((text) => wordsInProse(play.world.locale, text));
  const things = visibleThings(play);
  const listed = things.filter((thing) => (thing.initial || thing.listing) && holderOf(state, thing) === room);
  const recent = (["it", "him", "her"] as const).map((pronoun) => referentOf(state, pronoun));
  const described = recent.filter((thing) => thing !== nowhere && things.includes(thing));
  return [
    asCalled(play, room).name,
    ...[...room.spots.values()].map((spot) => spot.name),
    ...shownOf(play, room.description, room),
    ...listed.flatMap((thing) => shownOf(play, (!hasMoved(state, thing) && thing.initial) || thing.listing, thing)),
    ...described.flatMap((thing) => shownOf(play, thing.description, thing)),
  ].flatMap((text) => wordsInProse(play.world.locale, text));
}
