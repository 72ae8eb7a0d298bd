// Lists of things, as phrases and sentences.

import type { Play } from "../../engine/play.js";
import { sees, showsContents } from "../../engine/space/sight.js";
import { asCalled, shownName } from "../../engine/text/naming.js";
import { phrase } from "../../engine/text/output.js";
import { subjectOf } from "../../engine/text/voice.js";
import { type Entity, type Kind, nowhere, type Placement } from "../../model/entity.js";
import type { Value } from "../../model/expression.js";
import { defineMessages, type Message } from "../../model/language/message.js";
import { isPerson, isRoom, isSurface, isSwitchable } from "../../model/traits.js";
import { isDead, isEnabled, isHidden, isScenery, isShining, isWorn, placeOf } from "../../state/properties.js";
import { contentsOf, playerOf } from "../../state/whereabouts.js";
import { joinPhrases, marked, nameOf } from "./names.js";

export const listingMessages = defineMessages({
  tag_worn: "${name} (worn)",
  tag_lit: "${name} (lit)",
  tag_disabled: "${name} (disabled)",
  tag_dead: "${name} (dead)",
  contents_in: "In ${the holder} ${amount: is} ${things}.",
  contents_on: "On ${the holder} ${amount: is} ${things}.",
  contents_under: "Under ${the holder} ${amount: is} ${things}.",
  contents_behind: "Behind ${the holder} ${amount: is} ${things}.",
  contents_carried: "${The holder: has} ${things}.",
});

/** What a list of a holder's contents shows, or of what is under or behind it. */
export function listedIn({ state }: Play, holder: Entity, place: Placement | "" = ""): Entity[] {
  if (!place && !showsContents(state, holder)) return [];
  const player = playerOf(state);
  return contentsOf(state, holder).filter(
    (thing) =>
      thing !== player &&
      placeOf(state, thing) === place &&
      !isHidden(state, thing) &&
      (holder === player || !isScenery(state, thing)),
  );
}

function tagOf({ state }: Play, thing: Entity): Message | undefined {
  if (isDead(state, thing)) return listingMessages.tag_dead;
  if (!isEnabled(state, thing)) return listingMessages.tag_disabled;
  if (isWorn(state, thing)) return listingMessages.tag_worn;
  return isSwitchable(thing) && isShining(state, thing) ? listingMessages.tag_lit : undefined;
}

export function countedName(play: Play, thing: Entity, count: number): string {
  const { grammar } = play.world.locale;
  return `${grammar.countOf(count, thing)} ${marked(play, grammar.pluralNameOf(asCalled(play, thing)))}`;
}

function haveOneName(play: Play, copy: Entity, other: Entity): boolean {
  return !copy.changingName || shownName(play, copy) === shownName(play, other);
}

function phraseFor(play: Play, thing: Entity, tag: Message | undefined, count: number): string {
  const name = count > 1 ? countedName(play, thing, count) : nameOf(play, thing, "a");
  return tag ? phrase(play, tag, { name, thing, amount: count }) : name;
}

function countedPhrasesFor(play: Play, things: readonly Entity[], withTags: boolean): string[] {
  const groups: { thing: Entity; tag: Message | undefined; count: number }[] = [];
  let copies: Map<Kind, typeof groups> | undefined;
  for (const thing of things) {
    const group = { thing, tag: withTags ? tagOf(play, thing) : undefined, count: 1 };
    if (thing.copyOf) {
      copies ??= new Map();
      const fellows = copies.get(thing.copyOf) ?? [];
      const same = fellows.find((other) => other.tag === group.tag && haveOneName(play, other.thing, thing));
      if (same) {
        same.count += 1;
        continue;
      }
      copies.set(thing.copyOf, [...fellows, group]);
    }
    groups.push(group);
  }
  return groups.map(({ thing, tag, count }) => phraseFor(play, thing, tag, count));
}

/** One phrase for each thing, with copies counted together: "a lamp (lit)", "four nuggets". */
export function phrasesFor(play: Play, things: readonly Entity[], withTags = true): string[] {
  if (things.some((thing) => thing.copyOf)) return countedPhrasesFor(play, things, withTags);
  return things.map((thing) => phraseFor(play, thing, withTags ? tagOf(play, thing) : undefined, 1));
}

/** The values for a message that lists things. `amount` is 1 exactly when the list takes a singular verb. */
export function listOf(play: Play, things: readonly Entity[]): { things: string; amount: number } {
  const isPlural = things.length === 1 && things.some((thing) => subjectOf(play, thing, false).isPlural);
  return { things: joinPhrases(play, phrasesFor(play, things)), amount: isPlural ? 2 : things.length };
}

/** For `${list x}`. */
export function listContents(play: Play, holder: Entity): string {
  const things = listedIn(play, holder).filter((thing) => !(isRoom(holder) && thing.base === "door"));
  return joinPhrases(play, phrasesFor(play, things, false));
}

/** For `${list t of kind}`. The values are all of one type. */
export function listValues(play: Play, values: readonly Value[]): string {
  const things = values.filter((value) => typeof value === "object");
  if (things.length === 0) return joinPhrases(play, values.map(String));
  return joinPhrases(
    play,
    phrasesFor(
      play,
      things.filter((thing) => thing !== nowhere),
      false,
    ),
  );
}

/** A sentence for each of these holders that shows anything, leaving out things that are told of elsewhere. */
export function contentsSentences(play: Play, holders: readonly Entity[], told?: ReadonlySet<Entity>): string[] {
  const { contents_in, contents_on, contents_carried } = listingMessages;
  const sentences: string[] = [];
  function add(message: Message, holder: Entity, listed: readonly Entity[]): void {
    const things = told?.size ? listed.filter((thing) => !told.has(thing)) : listed;
    if (things.length === 0) return;
    const list = listOf(play, things);
    sentences.push(phrase(play, message, { holder, things: list.things, amount: list.amount }));
  }
  for (const holder of holders) {
    if (contentsOf(play.state, holder).length === 0) continue;
    const usual = isPerson(holder) ? contents_carried : isSurface(holder) ? contents_on : contents_in;
    add(usual, holder, listedIn(play, holder));
    for (const place of holder.places) {
      if (place === "part") continue;
      add(
        listingMessages[`contents_${place}`],
        holder,
        listedIn(play, holder, place).filter((thing) => sees(play, thing)),
      );
    }
  }
  return sentences;
}
