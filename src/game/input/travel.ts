// A journey to a room, which is one `go` for each step.

import { peek } from "../../engine/faults.js";
import { tell } from "../../engine/text/output.js";
import type { TurnOutcome } from "../../engine/turn.js";
import { directionName } from "../../library/directions.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { type Action, actionOf } from "../../model/action.js";
import { knownRoute } from "../../parser/travel/rooms.js";
import { isHalted } from "../../state/progress.js";
import { isMaze } from "../../state/properties.js";
import { hereOf } from "../../state/whereabouts.js";
import { decline } from "../commands/decline.js";
import { unprompted } from "../play-turn.js";
import type { Session } from "../session.js";
import { perform } from "./implicit-chain.js";

export function travel(session: Session, { verb, target: goal }: Action): TurnOutcome {
  const { play } = session;
  const { state } = play;
  const here = hereOf(state);
  const route = isMaze(state, here) ? undefined : peek(play, undefined, () => knownRoute(play, goal));
  if (!route?.length) {
    const lost = isMaze(state, here) ? messages.travel_in_maze : messages.travel_no_way;
    return decline(play, route ? messages.travel_already_there : lost);
  }
  for (const { direction, to } of route) {
    if (route.length > 1) tell(play, messages.travel_step, { way: directionName(play, direction) }, "note");
    const step = (): TurnOutcome => perform(session, actionOf(verb, { direction }));
    const outcome = to === goal ? step() : unprompted(play, step);
    if (outcome !== "done" || isHalted(state)) return outcome;
    // A rule has led the player elsewhere, so the rest of the route is no use.
    if (hereOf(state) !== to) return to === goal ? outcome : "refused";
  }
  return "done";
}
