import stringWidth from "string-width";
import type { Say } from "../../game/controller/labels.js";
import { screenMessages } from "../../locales/messages/screen.js";
import { clamp } from "../../model/numbers.js";
import type { Size } from "../geometry.js";
import type { OfferMenu } from "../offer-menu.js";
import { oneRow } from "../wrap.js";

/** Each has a column on either side, for the marks round the picked one. */
export interface OfferCell {
  readonly index: number;
  readonly label: string;
  readonly x: number;
}

export interface OfferRow {
  /** Only the first row of a group has one. */
  readonly heading: string;
  readonly cells: OfferCell[];
}

export interface FlowedOffers {
  readonly all: readonly OfferRow[];
  /** Those round the picked offer that fit. */
  readonly shown: readonly OfferRow[];
  readonly headingWidth: number;
}

const rowOf = (rows: readonly OfferRow[], picked: number): number =>
  rows.findIndex(({ cells }) => cells.some(({ index }) => index === picked));

/** Sets them side by side like words, with a new row for each group. */
export function flowOffers({ offers, picked }: OfferMenu, say: Say, { width, height }: Size): FlowedOffers {
  const groups = [...new Set(offers.map(({ group }) => group))];
  const headings = groups.map((group) => (group ? oneRow(say(screenMessages[`offers_${group}`]), width >> 2) : ""));
  const headingWidth = Math.max(...headings.map((heading) => (heading ? stringWidth(heading) + 1 : 0)));
  const all: OfferRow[] = [];
  let x = 0;
  for (const [index, offer] of offers.entries()) {
    const label = oneRow(offer.label, width - headingWidth - 2);
    const size = stringWidth(label) + 2;
    const startsGroup = index === 0 || offer.group !== offers[index - 1]?.group;
    if (startsGroup || headingWidth + x + size > width) {
      all.push({ heading: startsGroup ? (headings[groups.indexOf(offer.group)] ?? "") : "", cells: [] });
      x = 0;
    }
    all.at(-1)?.cells.push({ index, label, x });
    x += size;
  }
  const top = clamp(rowOf(all, picked) - (height >> 1), 0, all.length - height);
  return { all, shown: all.slice(top, top + height), headingWidth };
}

/** The offer that stands above the picked one, or below it. */
export function offerInNextRow({ all }: FlowedOffers, picked: number, step: 1 | -1): number {
  const row = rowOf(all, picked);
  const x = all[row]?.cells.find(({ index }) => index === picked)?.x ?? 0;
  return all.at((row + step) % all.length)?.cells.findLast((cell) => cell.x <= x)?.index ?? picked;
}
