import type { Ending } from "../model/reply.js";
import { closeAllMenus, setEnding } from "../state/progress.js";
import { asPlayer } from "./actors.js";
import type { Play } from "./play.js";
import { emit, tell } from "./text/output.js";

/** With no last words, the library's are used. */
export function endGame(play: Play, ending: Ending, lastWords?: string): "stop" {
  const { messages } = play.library;
  asPlayer(play, () => {
    if (lastWords === undefined) tell(play, messages[ending]);
    else emit(play, "prose", lastWords);
    tell(play, messages[`${ending}_banner`], undefined, "ending");
  });
  setEnding(play.state, ending);
  closeAllMenus(play.state);
  return "stop";
}
