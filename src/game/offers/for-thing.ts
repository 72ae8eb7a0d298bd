// What can be done with one thing, or asked of one person.
import { actingAs } from "../../engine/actors.js";
import { behaviourOf } from "../../engine/answers.js";
import { isInHand } from "../../engine/space/reach.js";
import { phrase } from "../../engine/text/output.js";
import { preferringOn, type Slot } from "../../expressions/patterns.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import type { Entity } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import { withoutMarks } from "../../model/text/passage.js";
import { isBlock, isPerson, isSurface } from "../../model/traits.js";
import { isPortable } from "../../state/properties.js";
import { phrasingsDescribed } from "./described.js";
import { candidatesFor, thingsInSight, waysOut, wordsForThing } from "./nouns.js";
import type { GroupedOffer, Offer } from "./offer.js";
import { type Phrasing, phrasingsFor, phrasingsWithNoun, usualPhrasing } from "./phrasings.js";
import { byPurpose, withPurpose } from "./purposes.js";
import { commandOffer, draftOf, moreOffer, type OfferScene, spelt, submenu, unfinished } from "./scene.js";
import { phrasingsSuiting } from "./suiting.js";

/** The slot that the thing fills. What cannot be moved is what the other noun is put on, tied to or thrown at. */
function slotFor({ play }: OfferScene, { verb, slots, isOnTarget }: Phrasing, thing: Entity): Slot | undefined {
  const isMovable = isPortable(play.state, thing) || isBlock(thing) || isInHand(play.state, thing);
  const isSaidTo = verb.id === "give" || (verb.id !== "talk" && behaviourOf(play, verb)?.forPeople);
  const [first] = slots.filter((slot) => slot === "target" || slot === "item");
  if (first === "item" && !isOnTarget && (isMovable || (verb.mentionsItem && !isSaidTo))) return "item";
  return slots.includes("target") && (isPerson(thing) || !isSaidTo) ? "target" : undefined;
}

/** `put` says "on" of a surface. Another verb may mean something else by it: a weight is pushed to a plate. */
function partsFor({ locale }: OfferScene, { verb, parts }: Phrasing, target: Entity) {
  return verb.id === "put" && isSurface(target) ? parts.map((part) => preferringOn(locale, part)) : parts;
}

/** For a phrasing that lacks a noun or words. */
function unfinishedLabel(scene: OfferScene, phrasing: Phrasing, own: Slot, thing: Entity): string {
  const { verb, parts, slots } = phrasing;
  const { surfaceWord } = scene.locale.words;
  if (own === "target" && slots.at(0) === "item") {
    const target = withoutMarks(phrase(scene.play, labels.offer_this_thing, { thing }));
    return spelt(scene, partsFor(scene, phrasing, thing), { item: unfinished(scene, ""), target });
  }
  const either = (words: readonly string[]) =>
    verb.id === "put" && words.indexOf(surfaceWord) > 0 ? `${words[0]}/${surfaceWord}` : words[0];
  return unfinished(scene, spelt(scene, parts, {}, either));
}

function offersOfPhrasing(scene: OfferScene, phrasing: Phrasing, thing: Entity, name: string): Offer[] {
  const { verb, parts, slots } = phrasing;
  const own = slotFor(scene, phrasing, thing);
  if (!own) return [];
  const gap = slots.find((slot) => slot !== own);
  const filled = { [own]: name };
  if (!gap) return [commandOffer(scene, spelt(scene, parts), spelt(scene, parts, filled))];
  const commandWith = (filler: string, target = thing) =>
    spelt(scene, partsFor(scene, phrasing, target), { ...filled, [gap]: filler });
  if (gap === "direction")
    return waysOut(scene.play).map((way) => commandOffer(scene, spelt(scene, parts, { [gap]: way }), commandWith(way)));

  const label = unfinishedLabel(scene, phrasing, own, thing);
  const draft = draftOf(scene, parts, filled);
  const otherWords = { label: phrase(scene.play, labels.offer_other_words), draft };
  if (verb.id === "order")
    return scene.lead ? [] : [submenu(scene, label, () => [...orders({ ...scene, lead: draft }, thing), otherWords])];
  if (gap === "number" || (gap === "text" && !verb.mentionsItem)) return [{ label, draft }];
  const candidates = () => candidatesFor(scene, verb, gap, thing);
  if (gap !== "text" && candidates().length === 0) return [];
  function finishWith(other: Entity): Offer {
    const words = wordsForThing(scene, other);
    return commandOffer(scene, words, commandWith(words, gap === "target" ? other : thing));
  }
  return [submenu(scene, label, () => [...candidates().map(finishWith), ...(gap === "text" ? [otherWords] : [])])];
}

/** An order is made verb first, as it is said. Each verb then lists the things that `phrasingsOf` gives it for. */
function verbsFirst(scene: OfferScene, person: Entity, phrasingsOf: (thing: Entity) => Phrasing[]): GroupedOffer[] {
  const [verbs, nouns] = [new Map<string, GroupedOffer>(), new Map<string, Offer[]>()];
  for (const thing of thingsInSight(scene).filter((other) => other !== person)) {
    const name = wordsForThing(scene, thing);
    for (const phrasing of phrasingsOf(thing).filter(({ slots }) => slots.length === 1 || !slots.includes("text"))) {
      if (slotFor(scene, phrasing, thing) !== phrasing.slots.at(0)) continue;
      for (const offer of offersOfPhrasing(scene, phrasing, thing, name)) {
        const label = "command" in offer ? unfinished(scene, offer.label) : offer.label;
        addTo(nouns, label, { ...offer, label: name });
        verbs.set(label, withPurpose({ label, open: () => nouns.get(label) ?? [] }, phrasing.verb));
      }
    }
  }
  return [...verbs.values()];
}

function orders(scene: OfferScene, person: Entity): Offer[] {
  const { play } = scene;
  const going = phrasingsFor(play.world, "go", "heading").find(({ parts }) => parts.length > 1)?.parts ?? [];
  const suiting = (thing: Entity) => actingAs(play, person, () => phrasingsSuiting(play, thing));
  const shown = [
    ...waysOut(play).map((direction) => commandOffer(scene, spelt(scene, going, { direction }))),
    ...usualPhrasing(play.world, "wait", "bare").map(({ parts }) => commandOffer(scene, spelt(scene, parts))),
    ...verbsFirst(scene, person, suiting).map((offer) => ({ ...offer, group: undefined })),
  ];
  const all = () => verbsFirst(scene, person, (thing) => [...suiting(thing), ...phrasingsWithNoun(play.world)]);
  return [...shown, moreOffer(scene, () => byPurpose(scene, all(), []))];
}

export function offersForThing(scene: OfferScene, thing: Entity, name = wordsForThing(scene, thing)): Offer[] {
  const offersOf = (phrasing: Phrasing) => offersOfPhrasing(scene, phrasing, thing, name);
  const likely = [...phrasingsSuiting(scene.play, thing), ...phrasingsDescribed(scene, thing)].flatMap(offersOf);
  const shown = [...new Map(likely.map((offer) => [offer.label, offer])).values()];
  const all = () =>
    phrasingsWithNoun(scene.play.world).flatMap((each) => offersOf(each).map((offer) => withPurpose(offer, each.verb)));
  return [...shown, moreOffer(scene, () => byPurpose(scene, all(), shown))];
}

export function thingOffer(scene: OfferScene, thing: Entity, label = wordsForThing(scene, thing)): Offer {
  return submenu(scene, label, () => offersForThing(scene, thing));
}
