// What offers are made from, and the ways to make one.
import { peekQuietly } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { phrase } from "../../engine/text/output.js";
import type { PatternPart, Slot } from "../../expressions/patterns.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import type { Entity } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import { type Scope, scopeOf } from "../../parser/nouns/scope.js";
import type { Heard } from "./heard.js";
import { mentionedBy } from "./mentioned.js";
import type { GroupedOffer, Offer } from "./offer.js";

export interface OfferScene extends Scope {
  readonly heard: Heard;
  isMentioned(thing: Entity): boolean;
  /** It goes before each command, when someone else is to do it. */
  readonly lead?: string;
}

export type FilledSlots = Partial<Record<Slot, string>>;

export function sceneOf(play: Play, heard: Heard): OfferScene {
  return { ...scopeOf(play), heard, isMentioned: remembered(mentionedBy(play, heard.names)) };
}

/** `wordOf` picks among the words that a pattern allows in one place. */
export function spelt(
  { locale }: OfferScene,
  parts: readonly PatternPart[],
  filled: FilledSlots = {},
  wordOf = (words: readonly string[]) => words[0],
): string {
  const words = parts.flatMap((part) => ("words" in part ? wordOf(part.words) : filled[part.slot]) ?? []);
  return locale.grammar.contract(words.join(" "));
}

/** Words of the player's own can only be typed, so the line is made ready up to them. */
export function draftOf(scene: OfferScene, parts: readonly PatternPart[], filled: FilledSlots = {}): string {
  const gap = parts.findIndex((part) => "slot" in part && filled[part.slot] === undefined);
  return `${scene.lead ?? ""}${spelt(scene, parts.slice(0, gap), filled)} `;
}

export function unfinished({ play }: OfferScene, words: string): string {
  return phrase(play, labels.offer_unfinished, { words });
}

export function submenu({ play }: OfferScene, label: string, offers: () => GroupedOffer[]): Offer {
  return { label, open: () => peekQuietly(play, [], offers) };
}

export function commandOffer({ lead = "" }: OfferScene, label: string, command = label): Offer {
  return { label, command: lead + command };
}

export function moreOffer(scene: OfferScene, offers: () => GroupedOffer[]): Offer {
  return submenu(scene, phrase(scene.play, labels.offer_more), offers);
}
