// Shows offers as buttons, one list after another, until they come to a command.
import type { PlayController } from "../../game/controller/play-controller.js";
import { type GroupedOffer, type Offer, verbPurposes } from "../../game/offers/offer.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import { button, element } from "../dom.js";
import type { PopUpSheet } from "./sheet.js";

/** What has no other button comes first. */
const groupOrder = ["actions", "here", "carried", "exits", ...verbPurposes] as const;

const mostInShortList = 30;

export function offerMenuOf(
  { say, send, offersFor }: PlayController,
  sheet: PopUpSheet,
  draft: (words: string) => void,
) {
  /** `path` is the labels that have led here. */
  function take(offer: Offer, path: readonly string[] = [], back?: () => void): void {
    if ("open" in offer) show(offer.open(), [...path, offer.label], back);
    else {
      sheet.close();
      if ("draft" in offer) draft(offer.draft);
      else send(offer.command);
    }
  }

  function show(offers: readonly GroupedOffer[], path: readonly string[], back?: () => void): void {
    const again = () => show(offers, path, back);
    const listOf = (some: readonly Offer[]) =>
      element(
        "ul",
        "chips",
        ...some.map((offer) =>
          element(
            "li",
            "",
            button(offer.label, () => take(offer, path, again)),
          ),
        ),
      );
    const groups = groupOrder.flatMap((group) => {
      const some = offers.filter((offer) => offer.group === group);
      return some.length > 0 ? [element("h3", "", say(labels[`offers_${group}`])), listOf(some)] : [];
    });
    const title = path.filter((label) => label !== say(labels.offer_more)).join(" › ");
    const body = element(
      "div",
      offers.length > mostInShortList ? "offers long" : "offers",
      ...(groups.length > 0 ? groups : [listOf(offers)]),
    );
    sheet.show({ title: title || say(labels.page_prompt), body, back });
  }

  const offersIn = (wanted: GroupedOffer["group"]) => offersFor().filter(({ group }) => group === wanted);
  return {
    take,
    showAll: () => show(offersFor(), []),
    showCarried: () =>
      show(
        offersIn("carried").map((offer) => ({ ...offer, group: undefined })),
        [say(labels.page_carrying)],
      ),
    offersIn,
    showThing: (words: string) => show(offersFor(words), [words]),
  };
}
