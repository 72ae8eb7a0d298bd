// What the engine has to say, whatever the verb.

import type { Play } from "../engine/play.js";
import { emit, phrase } from "../engine/text/output.js";
import { nowhere } from "../model/entity.js";
import type { Fault } from "../model/fault.js";
import { defineMessages } from "../model/language/message.js";
import { formatPlace } from "../model/source/place.js";

export const engineMessages = defineMessages({
  walk_over: "${You walk} over to ${name}.",
  step_off: "${You step} off ${the holder}.",
  spot_barred: "${You cannot} get to ${name}.",
  shut_in_the_way: "${The holder: is} closed.",
  out_of_reach: "${You cannot} reach ${the thing} from ${:here|there}.",
  too_far: "${The thing: is} too far away.",
  not_holding: "${You are} not holding ${the thing}.",
  get_out_first: "${You will} have to leave ${the holder} first.",
  door_opens: "${The thing: opens}.",
  door_closes: "${The thing: closes}.",
  person_opens: "${The person: opens} ${the thing}.",
  person_unlocks: "${The person: unlocks} ${the thing} and ${person: opens} ${them thing}.",
  person_arrives: "${The person: arrives}.",
  person_leaves: "${The person: leaves} ${way}.",
  won: "${You have} done what ${you came} to do.",
  lost: "${Your} story ${:ends} ${:here|there}.",
  won_banner: "*** You have won ***",
  lost_banner: "*** You have lost ***",

  self_as_item: "${You cannot} do that with ${yourself}.",
  no_help: "${The item: is} no help with that.",
  media_alt: "[${name}]",
  nothing_happens: "Nothing ${:comes} of that.",

  fault: "This world has a mistake in it: ${reason}. That turn was not taken.",
  fault_in_rule: "This world has a mistake in a rule of ${name} (${place}): ${reason}. That turn was not taken.",
  fault_world: "the world",
  fault_division: "it divides by zero",
  fault_overflow: "a number grows too large",
  fault_dice: "it rolls dice that cannot exist",
  fault_index: "it asks for an entry that its table does not have",
  fault_elapse: "it makes an action take fewer than 0 turns, or more than 10,000",
  fault_runaway: "a runaway loop changes one property 100 times",
  fault_nesting: "a runaway loop nests rules 100 deep",
  fault_work: "one turn runs more than a million steps",
  fault_containment: "it moves a thing into itself",
  fault_no_property: "it sets a property that the thing does not have",
  fault_wired: "it sets a property that a condition or a wire decides",
  fault_no_actor: "it has something act that is not a person",
  fault_no_place: "it moves what cannot be moved, or leaves the player in no room",
});

function explain(play: Play, { reason: cause, culprit }: Fault): string {
  const reason = phrase(play, engineMessages[`fault_${cause}`]);
  if (!culprit) return phrase(play, engineMessages.fault, { reason });
  const name = culprit.owner === nowhere ? phrase(play, engineMessages.fault_world) : culprit.owner.id;
  // Without its folder, so that a reply does not depend on where the game was started.
  const place = formatPlace(culprit.place).replace(/.*[\\/]/, "");
  return phrase(play, engineMessages.fault_in_rule, { name, place, reason });
}

export function reportFault(play: Play, fault: Fault): void {
  let text: string;
  try {
    text = explain(play, fault);
  } catch {
    // The world's own wording of the report is at fault too.
    text = explain({ ...play, world: { ...play.world, messages: new Map() } }, fault);
  }
  if (!play.passages.some((passage) => passage.text === text)) emit(play, "fault", text);
}
