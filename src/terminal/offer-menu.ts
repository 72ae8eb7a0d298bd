// The menu that Tab opens on an empty line.
import type { GroupedOffer } from "../game/offers/offer.js";

export interface OfferMenu {
  readonly offers: readonly GroupedOffer[];
  readonly picked: number;
  /** The menu that this one was opened from. */
  readonly outer?: OfferMenu;
}

/** Undefined if there is nothing to offer. */
export function menuOf(offers: readonly GroupedOffer[], outer?: OfferMenu): OfferMenu | undefined {
  return offers.length > 0 ? { offers, picked: 0, outer } : outer;
}

/** It goes round at the ends. */
export function movedBy(menu: OfferMenu, places: number): OfferMenu {
  return { ...menu, picked: (menu.picked + places + menu.offers.length) % menu.offers.length };
}

/** The labels of the offers that led to it. */
export function trailOf({ outer }: OfferMenu): string[] {
  return outer ? [...trailOf(outer), outer.offers[outer.picked]?.label ?? ""] : [];
}
