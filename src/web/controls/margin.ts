// What stays in sight between replies: the status, the map, the exits, what is carried, and the game's own buttons.

import { figuresOf } from "../../game/controller/labels.js";
import type { PlayController, PlayState } from "../../game/controller/play-controller.js";
import type { GroupedOffer, Offer } from "../../game/offers/offer.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import type { Message } from "../../model/language/message.js";
import { extensionOf, mediaTypes } from "../../model/media.js";
import { button, buttonsIn, element, having, labelled, setText } from "../dom.js";
import { hasMap } from "../map/map-view.js";

interface Deeds {
  take(offer: Offer): void;
  offersIn(group: GroupedOffer["group"]): Offer[];
  showAll(): void;
  showCarried(): void;
  showMap(): void;
  showSaves(): void;
  toggleMute(): boolean;
}

function toolsOf({ say, run, session }: PlayController, deeds: Deeds) {
  const tool = (label: Message, press: () => void, className = "") => button(say(label), press, className);
  const mute = having(tool(labels.page_mute, toggleMute, "repeats"), { "aria-pressed": "false" });
  function toggleMute(): void {
    having(mute, { "aria-pressed": `${deeds.toggleMute()}` });
  }
  const tools = {
    act: tool(labels.page_act, deeds.showAll, "act"),
    map: tool(labels.page_map, deeds.showMap),
    undo: tool(labels.page_undo, () => run("undo"), "repeats"),
    hint: tool(labels.page_hint, () => run("hint")),
    help: tool(labels.page_help, () => run("help")),
    saves: tool(labels.page_saves, deeds.showSaves),
    mute,
  };
  const list = element("ul", "tools", ...Object.values(tools).map((each) => element("li", "", each)));
  function draw({ view }: PlayState): void {
    const { hints, options, mediaFiles } = session.world;
    const isFree = view !== undefined && !view.ended && !view.isAsking;
    tools.act.hidden = !options.parser;
    tools.map.hidden = !hasMap(session.world);
    tools.hint.hidden = hints.length === 0 && !options.assist;
    tools.mute.hidden = !mediaFiles.some((file) => mediaTypes.sound.has(extensionOf(file)));
    tools.act.disabled = tools.hint.disabled = !isFree;
    tools.map.disabled = tools.undo.disabled = !view;
  }
  return { list: labelled(list, say(labels.page_tools)), draw };
}

export function marginOf(controller: PlayController, map: HTMLElement, deeds: Deeds) {
  const { say, send } = controller;
  const text = (className: string) => having(element("span", className), { dir: "auto" });
  const [place, figures] = [text("place"), text("figures")];
  const status = having(element("p", "status"), { dir: "auto", tabindex: 0 });
  const exits = labelled(element("ul", "exits"), say(labels.page_exits));
  const inventory = labelled(element("ul", "inventory"), say(labels.page_inventory));
  const strip = (name: string, heading: Message, ...parts: HTMLElement[]) =>
    element("div", `strip of-${name}`, element("h2", "", say(heading)), ...parts);
  const anotherWay = button(say(labels.offer_another_way), showOtherWays, "another-way");
  function showOtherWays(): void {
    const offer = deeds.offersIn("exits").at(-1);
    if (offer) deeds.take(offer);
  }
  /** Where there is room for only one row of what is carried, this stands for the heading. */
  const allCarried = button("", deeds.showCarried, "all-carried");
  const tools = toolsOf(controller, deeds);
  const showExits = buttonsIn(exits, send);
  const showInventory = buttonsIn(inventory, (label, index) => {
    const offer = deeds.offersIn("carried")[index];
    if (offer) deeds.take({ ...offer, label });
  });
  const strips = [
    strip("exits", labels.page_exits, element("div", "ways", exits, anotherWay)),
    strip("inventory", labels.page_carrying, allCarried, inventory),
  ];
  return {
    header: element("header", "", place, figures),
    margin: element("div", "margin", status, map, ...strips, tools.list),
    draw(state: PlayState): void {
      const { view, isThinking } = state;
      setText(place, view?.room ?? "");
      setText(figures, isThinking ? say(labels.screen_thinking) : view ? figuresOf(view, say) : "");
      setText(status, view?.status ?? "");
      showExits(view?.exits ?? []);
      showInventory(view?.inventory ?? []);
      // What was picked up last is the likeliest to be wanted.
      inventory.scrollTop = inventory.scrollHeight;
      setText(allCarried, say(labels.page_all_carried, { amount: view?.inventory.length ?? 0 }));
      const isFree = controller.session.world.options.parser && view !== undefined && !view.ended && !view.isAsking;
      for (const each of inventory.querySelectorAll("button")) each.disabled = !isFree;
      anotherWay.hidden = allCarried.hidden = !isFree;
      tools.draw(state);
    },
  };
}
