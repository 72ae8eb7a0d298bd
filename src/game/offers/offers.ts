// What a player can do by touch, or from a menu. Offers go by what can be seen, never by which thing would answer
// which verb, so they spoil no puzzle. Each comes to a line that could have been typed.
import { peekQuietly } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { phrase } from "../../engine/text/output.js";
import { listedIn, phrasesFor } from "../../library/describe/listing.js";
import { joinPhrases } from "../../library/describe/names.js";
import { directionName, directionsLike, everydayDirections, standardDirections } from "../../library/directions.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import { withoutMarks } from "../../model/text/passage.js";
import { scopeOf } from "../../parser/nouns/scope.js";
import { isHalted } from "../../state/progress.js";
import { holderOf, playerOf } from "../../state/whereabouts.js";
import type { Session } from "../session.js";
import { offersForThing, thingOffer } from "./for-thing.js";
import { commandsHeard, type Heard } from "./heard.js";
import { thingsCalled } from "./marking.js";
import { inOwnCase, thingsInSight, waysOut } from "./nouns.js";
import { type GroupedOffer, type Offer, sceneGroups } from "./offer.js";
import { type Phrasing, phrasingsAlone, usualPhrasing } from "./phrasings.js";
import { byPurpose, withPurpose } from "./purposes.js";
import { commandOffer, draftOf, moreOffer, type OfferScene, sceneOf, spelt, submenu, unfinished } from "./scene.js";

function offerAlone(scene: OfferScene, { parts, slots }: Phrasing): Offer {
  const words = spelt(scene, parts);
  return slots.length === 0
    ? commandOffer(scene, words)
    : { label: unfinished(scene, words), draft: draftOf(scene, parts) };
}

/** An exit that is not listed may still be there, so this is the same in every room. */
function anotherWay(scene: OfferScene): Offer {
  const offerOf = (direction: string) => commandOffer(scene, directionName(scene.play, direction));
  const others = [...standardDirections].filter(
    (way) => directionsLike(way)[0] === way && !everydayDirections.includes(way),
  );
  return submenu(scene, phrase(scene.play, labels.offer_another_way), () => [
    ...everydayDirections.map(offerOf),
    moreOffer(scene, () => others.map(offerOf)),
  ]);
}

/** Labelled and ordered as the inventory has them. */
function carriedOffers(scene: OfferScene): Offer[] {
  const { play } = scene;
  const alike = new Map<Entity | string, Entity[]>();
  for (const thing of listedIn(play, playerOf(play.state))) {
    addTo(alike, thing.copyOf ? `${thing.copyOf.id} ${phrasesFor(play, [thing])}` : thing, thing);
  }
  return [...alike.values()].map((things) =>
    thingOffer(scene, things[0] ?? nowhere, withoutMarks(joinPhrases(play, phrasesFor(play, things)))),
  );
}

function offersForScene(scene: OfferScene): GroupedOffer[] {
  const { play } = scene;
  const everyday = ["look", "inventory", "wait"].flatMap((id) => usualPhrasing(play.world, id, "bare"));
  const actions = [
    ...everyday.map((phrasing) => offerAlone(scene, phrasing)),
    ...commandsHeard(scene.heard, play).map((words) => commandOffer(scene, words)),
  ];
  const others = () => phrasingsAlone(play.world).map((each) => withPurpose(offerAlone(scene, each), each.verb));
  const isCarried = (thing: Entity) => holderOf(play.state, thing) === playerOf(play.state);
  const groups = {
    here: thingsInSight({ ...scene, inSight: scene.inSight.filter((it) => !isCarried(it)) }).map((it) =>
      thingOffer(scene, it),
    ),
    carried: carriedOffers(scene),
    exits: [...waysOut(play).map((way) => commandOffer(scene, way)), anotherWay(scene)],
    actions: [...actions, moreOffer(scene, () => byPurpose(scene, others(), actions))],
  };
  return sceneGroups.flatMap((group) => groups[group].map((offer) => ({ ...offer, group })));
}

const takesCommands = ({ world, state }: Play): boolean => world.options.parser && !isHalted(state);

/** Whether `offersFor` has anything for these words. */
export function hasOffersFor({ play }: Session, words: string): boolean {
  return takesCommands(play) && peekQuietly(play, false, () => thingsCalled(scopeOf(play), words).length > 0);
}

/**
 * With the words of a thing, as the story marks them, the verbs for it, or the things to choose from if they name several.
 * Without, all that is at hand. There are none where nothing can be typed but a choice or an answer.
 */
export function offersFor({ play }: Session, heard: Heard, words?: string): GroupedOffer[] {
  if (!takesCommands(play)) return [];
  return peekQuietly(play, [], () => {
    const scene = sceneOf(play, heard);
    if (words === undefined) return offersForScene(scene);
    const things = thingsCalled(scene, words);
    const [only] = things;
    return only && things.length === 1
      ? offersForThing(scene, only, inOwnCase(scene, only, words))
      : things.map((thing) => thingOffer(scene, thing));
  });
}
