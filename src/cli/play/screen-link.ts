// What a screen gets from the controller, and what it does for the game.
import { tell } from "../../engine/text/output.js";
import { showHelp } from "../../game/commands/reports.js";
import { showMap } from "../../game/commands/visited-map.js";
import type { PlayController } from "../../game/controller/play-controller.js";
import { withThingsMarked } from "../../game/offers/marking.js";
import type { SessionOptions } from "../../game/session.js";
import { screenMessages } from "../../locales/messages/screen.js";
import { passageOf } from "../../model/text/passage.js";
import type { Screen, ScreenPrompt } from "../../terminal/screen.js";

/** Things are marked in the status and the choices just as in the story. */
export function promptOf({ state, session, say, complete, offersFor }: PlayController): ScreenPrompt {
  const { view, choices, offers } = state();
  const marked = (texts: readonly string[]): string[] => {
    const passages = texts.map((text) => passageOf("prose", text));
    return texts.some(Boolean) ? withThingsMarked(session.play, passages).map(({ text }) => text) : [...texts];
  };
  return {
    ...state(),
    say,
    complete,
    choices: marked(choices),
    view: view && { ...view, status: marked([view.status]).join(""), inventory: marked(view.inventory) },
    offersAtHand: () => [...offers.map((command) => ({ label: command, command })), ...offersFor()],
  };
}

/** The Ink screen's own way with two commands. */
export function commandsOn(screen: Screen): SessionOptions["commands"] {
  return {
    help(session) {
      const outcome = showHelp(session);
      if (session.world.options.parser) tell(session.play, screenMessages.screen_help, {}, "note");
      return outcome;
    },
    map(session) {
      const { passages } = session.play;
      const printed = passages.length;
      const outcome = showMap(session);
      if (screen.showLargeMap?.(passages.slice(printed))) passages.length = printed;
      return outcome;
    },
  };
}
