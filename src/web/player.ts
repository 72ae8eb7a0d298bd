// The whole player, mounted on an element. It keeps to that element, so it can share a page with other things.

import { tell } from "../engine/text/output.js";
import { showHelp } from "../game/commands/reports.js";
import { systemClock } from "../game/controller/clock.js";
import { type ControllerSettings, openController, type PlayController } from "../game/controller/play-controller.js";
import type { Session } from "../game/session.js";
import { screenMessages as labels } from "../locales/messages/screen.js";
import type { Outcome } from "../model/reply.js";
import { openAdviser } from "../transcripts/walkthrough.js";
import { inputLineOf } from "./controls/input-line.js";
import { marginOf } from "./controls/margin.js";
import { offerMenuOf } from "./controls/offer-menu.js";
import { sheetOf } from "./controls/sheet.js";
import { buttonsIn, element, focus, having, isTouched, labelled } from "./dom.js";
import { dropDoubleTaps } from "./double-taps.js";
import { keepLaidOut } from "./layout.js";
import { hasMap, mapViewOf } from "./map/map-view.js";
import { savesDialogOf } from "./saves/saves-dialog.js";
import { mediaPlayerOf, type UrlOf } from "./story/media.js";
import { storyOf } from "./story/story.js";
import { variablesOf } from "./theme.js";

export type PlayerSettings = Pick<ControllerSettings, "world" | "saveStore"> &
  Partial<ControllerSettings> & { readonly urlOf?: UrlOf | undefined };

export interface Player {
  /** Its `reload` takes an edited world, and keeps the player's place. */
  readonly controller: PlayController;
  /** Puts the cursor in the input line. Mounting does not, since that would take it from the rest of the page. */
  focus(): void;
  /** Leaves these words in the input line. */
  draft(words: string): void;
  unmount(): void;
}

function helpWithTouch(session: Session): Outcome {
  const { play, world } = session;
  tell(play, world.options.parser ? labels.page_help_touch : labels.page_help_choices);
  return showHelp(session);
}

/** `root` needs a height of its own, and the page needs `player.css`. */
export function mountPlayer(root: HTMLElement, settings: PlayerSettings): Player {
  let isMapAsked = false;
  function askForMap({ play }: Session): Outcome {
    isMapAsked = true;
    tell(play, labels.page_map_open, {}, "note");
    return "done";
  }
  const controller = openController({
    ...{ clock: systemClock, openAdviser, confirms: "all", marksThings: true, staysOpen: true },
    commands: { help: helpWithTouch, map: askForMap },
    isHidden: () => document.hidden || root.querySelector("dialog[open], .sheet:not([hidden])") !== null,
    ...settings,
  });
  const { say, send, state, session } = controller;
  const sheet = sheetOf(say);
  const saves = savesDialogOf(controller);
  const [smallMap, largeMap] = [mapViewOf(controller), mapViewOf(controller)];
  const showMap = () => sheet.show({ title: say(labels.page_map), body: largeMap.view });
  const media = mediaPlayerOf(settings.urlOf);
  const story = storyOf(controller, media, (words) => menu.showThing(words));
  const line = inputLineOf(controller, story.turnPage);
  const menu = offerMenuOf(controller, sheet, line.draft);
  const margin = marginOf(controller, smallMap.view, {
    ...menu,
    showMap,
    showSaves: saves.open,
    toggleMute: media.toggleMute,
  });
  const answers = labelled(element("ul", "answers chips"), say(labels.page_answers));
  const showAnswers = buttonsIn(answers, (answer) =>
    // With no name, `load` could reach only one save.
    state().view?.ended && answer === session.world.locale.commands.load[0] ? saves.open() : send(answer),
  );
  const parts = [margin.header, story.story, story.bar, answers, margin.margin, line.footer, sheet.panel];
  const frame = element("div", "frame", ...parts, story.announcer, saves.dialog);

  function draw(): void {
    const now = state();
    const hadFocus = frame.contains(document.activeElement);
    sheet.close();
    frame.removeAttribute("style");
    for (const [name, value] of variablesOf(session.world.theme)) frame.style.setProperty(name, value);
    smallMap.view.hidden = !now.view || !session.world.options.parser || !hasMap(session.world);
    showAnswers(now.offers);
    for (const part of [margin, line, story]) part.draw(now);
    for (const map of [smallMap, largeMap]) map.draw();
    if (hadFocus && !frame.contains(document.activeElement)) focus(isTouched() ? story.story : line.input);
    if (isMapAsked) showMap();
    isMapAsked = false;
  }

  frame.addEventListener("click", ({ target }) => {
    // What was tapped may have been taken off the page already, as one list of offers gave way to the next.
    if (target instanceof Element && target.isConnected && !target.closest(".sheet, button, [role=button]"))
      sheet.close();
  });
  frame.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (!/^\S$/u.test(key) || ctrlKey || metaKey || saves.dialog.open) return;
    sheet.close();
    focus(line.input);
  });
  dropDoubleTaps(frame);
  root.classList.add("lampwick");
  having(root, { lang: session.world.locale.tag, dir: session.world.locale.textDirection }).replaceChildren(frame);
  const stops = [
    keepLaidOut(root, { ...margin, ...line, frame, story: story.story }),
    story.stop,
    media.stop,
    controller.subscribe(draw),
  ];
  draw();
  return {
    controller,
    focus: () => focus(line.input),
    draft: line.draft,
    unmount() {
      for (const stop of stops) stop();
      controller.leave();
      root.classList.remove("lampwick");
      frame.remove();
    },
  };
}
