// A room is described again when its light is no longer what the player last saw it by.
import { hasEnded } from "../../state/progress.js";
import { hereOf, playerOf } from "../../state/whereabouts.js";
import type { Play } from "../play.js";
import { hasLight } from "./sight.js";

export function noteLight(play: Play): void {
  if (!play.silent) play.shown = { player: playerOf(play.state), room: hereOf(play.state), isLit: hasLight(play) };
}

export function showChangeOfLight(play: Play): void {
  const { shown, state } = play;
  if (play.silent || shown?.room !== hereOf(state) || shown.player !== playerOf(state) || hasEnded(state)) return;
  if (hasLight(play) !== shown.isLit) play.library.describeRoom(play);
}
