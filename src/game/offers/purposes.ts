// Sorts a long list of verbs under a few headings, in the same order for every thing.
import type { VerbFamily } from "../../library/verb-definition.js";
import { conversation } from "../../library/verbs/people/conversation.js";
import { fighting } from "../../library/verbs/people/fighting.js";
import { gestures } from "../../library/verbs/people/gestures.js";
import { giving } from "../../library/verbs/people/giving.js";
import { manners } from "../../library/verbs/people/manners.js";
import { orders } from "../../library/verbs/people/orders.js";
import { trading } from "../../library/verbs/people/trading.js";
import { voice } from "../../library/verbs/people/voice.js";
import { looking } from "../../library/verbs/perception/looking.js";
import { seeking } from "../../library/verbs/perception/seeking.js";
import { senses } from "../../library/verbs/perception/senses.js";
import { thinking } from "../../library/verbs/perception/thinking.js";
import { burning } from "../../library/verbs/things/burning.js";
import { carrying } from "../../library/verbs/things/carrying.js";
import { clothing } from "../../library/verbs/things/clothing.js";
import { controls } from "../../library/verbs/things/controls.js";
import { devices } from "../../library/verbs/things/devices.js";
import { eating } from "../../library/verbs/things/eating.js";
import { fastening } from "../../library/verbs/things/fastening.js";
import { handling } from "../../library/verbs/things/handling.js";
import { opening } from "../../library/verbs/things/opening.js";
import { placing } from "../../library/verbs/things/placing.js";
import { pouring } from "../../library/verbs/things/pouring.js";
import { pushing } from "../../library/verbs/things/pushing.js";
import { reshaping } from "../../library/verbs/things/reshaping.js";
import { tasting } from "../../library/verbs/things/tasting.js";
import { entering } from "../../library/verbs/travel/entering.js";
import { going } from "../../library/verbs/travel/going.js";
import { moving } from "../../library/verbs/travel/moving.js";
import { resting } from "../../library/verbs/travel/resting.js";
import type { Verb } from "../../model/action.js";
import { type GroupedOffer, type Offer, type VerbPurpose, verbPurposes } from "./offer.js";
import type { OfferScene } from "./scene.js";

const familiesFor: Record<VerbPurpose, readonly VerbFamily[]> = {
  own: [],
  work: [controls, devices],
  fasten: [fastening, opening],
  handle: [handling, pushing],
  place: [carrying, clothing, giving, placing, trading],
  sense: [looking, seeking, senses, thinking],
  force: [fighting, reshaping],
  stuff: [burning, eating, pouring, tasting],
  go: [entering, going, moving, resting],
  speak: [conversation, gestures, manners, orders, voice],
};

export function withPurpose(offer: Offer, { id }: Verb): GroupedOffer {
  const holdsIt = ({ verbs }: VerbFamily) => verbs.some((verb) => verb.id === id);
  // The library keeps jumping among the senses, where no player would look for it.
  if (/^jump/.test(id)) return { ...offer, group: "go" };
  return { ...offer, group: verbPurposes.find((purpose) => familiesFor[purpose].some(holdsIt)) ?? "own" };
}

/** Each label once, and none of those that are `shown` already. */
export function byPurpose(
  { locale }: OfferScene,
  offers: readonly GroupedOffer[],
  shown: readonly Offer[],
): GroupedOffer[] {
  const byLabel = new Map(offers.toReversed().map((offer) => [offer.label, offer]));
  for (const { label } of shown) byLabel.delete(label);
  const sorted = [...byLabel.values()].sort((one, other) => one.label.localeCompare(other.label, locale.tag));
  return verbPurposes.flatMap((purpose) => sorted.filter(({ group }) => group === purpose));
}
