// The actions that typed lines come to, so that a recorded game can guide a search.

import { sendLine } from "../game/input/line.js";
import { openSession } from "../game/open-session.js";
import type { Action } from "../model/action.js";
import type { World } from "../model/world.js";
import { endingOf, turnsOf } from "../state/progress.js";
import { type Moment, momentOf } from "./moment.js";

export interface Guide {
  /** The start of the game under the seed. */
  readonly start: Moment;
  readonly actions: readonly Action[];
  readonly wins: boolean;
}

/** Implicit actions and the steps of a journey are each an action. Those that `undo` takes back are left out. */
export function actionsOfLines(world: World, seed: number, lines: readonly string[]): Guide {
  const turns: { action: Action; number: number }[] = [];
  const observer = { turn: (action: Action) => void turns.push({ action, number: turnsOf(session.play.state) }) };
  const session = openSession(world, { seed, observer });
  const { state } = session.play;
  const start = momentOf(session.play);
  for (const line of lines) {
    if (endingOf(state) === "won") break;
    const earlier = turnsOf(state);
    sendLine(session, line);
    if (turnsOf(state) < earlier) while ((turns.at(-1)?.number ?? -1) >= turnsOf(state)) turns.pop();
  }
  return { start, actions: turns.map(({ action }) => action), wins: endingOf(state) === "won" };
}
