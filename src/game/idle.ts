import { actionFor } from "../library/acting.js";
import type { World } from "../model/world.js";
import { isHalted } from "../state/progress.js";
import { playTurn, unprompted } from "./play-turn.js";
import { respond } from "./respond.js";
import type { Response, View } from "./response.js";
import type { Session } from "./session.js";

/** One turn of a realtime world's clock. It prints only what happens, and is undone with the line before it. */
export function passTime(session: Session): Response {
  const { play } = session;
  if (isHalted(play.state)) return { input: null, passages: [], outcome: "done", changed: false, quit: false };
  return respond(session, null, () => {
    session.history.candidate = undefined;
    return unprompted(play, () => playTurn(session, actionFor(play, "wait")));
  });
}

/** A longer timer runs at once. */
const longestDelay = 2 ** 31 - 1;

/** The idle milliseconds after which a turn passes by itself. Undefined if none does. */
export function idleDelayOf({ options }: World, view: View): number | undefined {
  return options.realtime && !view.ended ? Math.min(options.secondsPerTurn * 1000, longestDelay) : undefined;
}
