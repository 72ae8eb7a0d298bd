// What a player can do by touch, or from a menu. Offers go by what can be seen, never by which thing would answer
// which verb, so they spoil no puzzle. Each comes to a line that could have been typed.
import { behaviourOf } from "../../engine/answers.js";
import { peekQuietly } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/space/reach.js";
import { phrase } from "../../engine/text/output.js";
import type { PatternPart, Slot } from "../../expressions/patterns.js";
import { listedIn, phrasesFor } from "../../library/describe/listing.js";
import { joinPhrases } from "../../library/describe/names.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import type { Verb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import { withoutMarks } from "../../model/text/passage.js";
import { isBlock, isPerson, isSurface } from "../../model/traits.js";
import { wordFor } from "../../parser/grammar/table.js";
import { type Scope, scopeOf } from "../../parser/nouns/scope.js";
import { knownDirections } from "../../parser/words/directions.js";
import { isHalted } from "../../state/progress.js";
import { isPortable } from "../../state/properties.js";
import { holderOf, playerOf } from "../../state/whereabouts.js";
import type { Session } from "../session.js";
import { commandsHeard, type Heard } from "./heard.js";
import { thingsCalled } from "./marking.js";
import { candidatesFor, thingsInSight, waysOut, wordsForThing } from "./nouns.js";
import { type GroupedOffer, type Offer, offerGroups } from "./offer.js";
import { type Phrasing, phrasingsAlone, phrasingsWithNoun, usualPhrasing } from "./phrasings.js";
import { phrasingsSuiting } from "./suiting.js";

/** `lead` goes before each command, when someone else is to do it. */
type OfferScope = Scope & { readonly lead?: string };
type Filled = Partial<Record<Slot, string>>;

function spelt({ locale }: OfferScope, parts: readonly PatternPart[], filled: Filled, target = nowhere): string {
  const { surfaceWord } = locale.words;
  const wordFor = (words: readonly string[]) =>
    isSurface(target) && words.includes(surfaceWord) ? surfaceWord : words[0];
  const words = parts.flatMap((part) => ("words" in part ? wordFor(part.words) : filled[part.slot]) ?? []);
  return locale.grammar.contract(words.join(" "));
}

function unfinished({ play }: OfferScope, words: string): string {
  return phrase(play, labels.offer_unfinished, { words });
}

function submenu({ play }: OfferScope, label: string, offers: () => Offer[]): Offer {
  return { label, open: () => peekQuietly(play, [], offers) };
}

function commandOffer({ lead = "" }: OfferScope, label: string, command = label): Offer {
  return { label, command: lead + command };
}

function thingOffer(scene: OfferScope, thing: Entity, label = wordsForThing(scene, thing)): Offer {
  return submenu(scene, label, () => offersForThing(scene, thing));
}

/** Words of the player's own can only be typed, so the line is made ready up to them. */
function draftOf(scene: OfferScope, parts: readonly PatternPart[], filled: Filled): string {
  const gap = parts.findIndex((part) => "slot" in part && filled[part.slot] === undefined);
  return `${scene.lead ?? ""}${spelt(scene, parts.slice(0, gap), filled)} `;
}

function offerOfPhrasing(scene: OfferScope, { verb, parts, slots }: Phrasing, thing: Entity, name: string): Offer[] {
  const { play } = scene;
  const own = slots.find((slot) => slot === "target" || slot === "item") ?? "target";
  const gap = slots.find((slot) => slot !== own);
  const filled = { [own]: name };
  const words = spelt(scene, parts, {});
  if (!gap) return [commandOffer(scene, words, spelt(scene, parts, filled))];

  const label = unfinished(scene, words);
  const finish = (filler: string, target = thing) =>
    commandOffer(scene, filler, spelt(scene, parts, { ...filled, [gap]: filler }, target));
  const draft = draftOf(scene, parts, filled);
  if (gap === "direction")
    return waysOut(play).length > 0 ? [submenu(scene, label, () => waysOut(play).map((way) => finish(way)))] : [];
  const otherWords = { label: phrase(play, labels.offer_other_words), draft };
  if (verb.id === "order") {
    if (scene.lead) return [];
    const ordering = { ...scene, lead: draft };
    const others = () => thingsInSight(scene).filter((other) => other !== thing);
    const ways = () => waysOut(play).map((way) => commandOffer(ordering, way, `${wordFor(scene.locale, "go")} ${way}`));
    return [submenu(scene, label, () => [...others().map((it) => thingOffer(ordering, it)), ...ways(), otherWords])];
  }
  if (gap === "number" || (gap === "text" && !verb.mentionsItem)) return [{ label, draft }];
  const candidates = () => candidatesFor(scene, verb, gap, thing);
  if (gap !== "text" && candidates().length === 0) return [];
  const finishWith = (other: Entity) => finish(wordsForThing(scene, other), gap === "target" ? other : thing);
  return [submenu(scene, label, () => [...candidates().map(finishWith), ...(gap === "text" ? [otherWords] : [])])];
}

function sorted({ locale }: OfferScope, offers: readonly Offer[], shown: readonly Offer[]): Offer[] {
  const byLabel = new Map(offers.toReversed().map((offer) => [offer.label, offer]));
  for (const { label } of shown) byLabel.delete(label);
  return [...byLabel.values()].sort((one, other) => one.label.localeCompare(other.label, locale.tag));
}

function withMore(scene: OfferScope, shown: readonly Offer[], rest: () => Offer[]): Offer[] {
  return [...shown, submenu(scene, phrase(scene.play, labels.offer_more), () => sorted(scene, rest(), shown))];
}

function offersForThing(scene: OfferScope, thing: Entity, name = wordsForThing(scene, thing)): Offer[] {
  const { state, world } = scene.play;
  const isMovable = isPortable(state, thing) || isBlock(thing) || isInHand(state, thing);
  const isSaidTo = (verb: Verb) => verb.id !== "talk" && behaviourOf(scene.play, verb)?.forPeople;
  const fits = ({ slots: [own], verb }: Phrasing) =>
    own === "item" ? isMovable || verb.mentionsItem : isPerson(thing) || !isSaidTo(verb);
  const offersOf = (phrasings: readonly Phrasing[]) =>
    phrasings.filter(fits).flatMap((phrasing) => offerOfPhrasing(scene, phrasing, thing, name));
  return withMore(scene, offersOf(phrasingsSuiting(scene.play, thing)), () => offersOf(phrasingsWithNoun(world)));
}

function offerAlone(scene: OfferScope, { parts, slots }: Phrasing): Offer {
  const words = spelt(scene, parts, {});
  return slots.length === 0
    ? commandOffer(scene, words)
    : { label: unfinished(scene, words), draft: draftOf(scene, parts, {}) };
}

/** Labelled and ordered as the inventory has them. */
function carriedOffers(scene: OfferScope): Offer[] {
  const { play } = scene;
  const alike = new Map<Entity | string, Entity[]>();
  for (const thing of listedIn(play, playerOf(play.state))) {
    addTo(alike, thing.copyOf ? `${thing.copyOf.id} ${phrasesFor(play, [thing])}` : thing, thing);
  }
  return [...alike.values()].map((things) =>
    thingOffer(scene, things[0] ?? nowhere, withoutMarks(joinPhrases(play, phrasesFor(play, things)))),
  );
}

function offersForScene(scene: OfferScope, heard: Heard): GroupedOffer[] {
  const { play } = scene;
  const everyday = ["look", "inventory", "wait"].flatMap((id) => usualPhrasing(play.world, id, "bare"));
  const actions = [
    ...everyday.map((phrasing) => offerAlone(scene, phrasing)),
    ...commandsHeard(heard, play).map((words) => commandOffer(scene, words)),
  ];
  // An exit that is not listed may still be there.
  const anyWay = submenu(scene, unfinished(scene, wordFor(scene.locale, "go")), () =>
    [...new Set(knownDirections(play))].map((way) => commandOffer(scene, way)),
  );
  const others = () => [anyWay, ...phrasingsAlone(play.world).map((phrasing) => offerAlone(scene, phrasing))];
  const isCarried = (thing: Entity) => holderOf(play.state, thing) === playerOf(play.state);
  const groups = {
    here: thingsInSight({ ...scene, inSight: scene.inSight.filter((it) => !isCarried(it)) }).map((it) =>
      thingOffer(scene, it),
    ),
    carried: carriedOffers(scene),
    exits: waysOut(play).map((way) => commandOffer(scene, way)),
    actions: withMore(scene, actions, others),
  };
  return offerGroups.flatMap((group) => groups[group].map((offer) => ({ ...offer, group })));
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
    const scene = scopeOf(play);
    if (words === undefined) return offersForScene(scene, heard);
    const things = thingsCalled(scene, words);
    const [only] = things;
    return only && things.length === 1
      ? offersForThing(scene, only, words)
      : things.map((thing) => thingOffer(scene, thing));
  });
}
