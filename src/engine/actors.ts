// Who is acting. The library's behaviours ask `actorOf`, so the same code serves the player and everyone else.
import type { Entity } from "../model/entity.js";
import { playerOf } from "../state/whereabouts.js";
import type { Play } from "./play.js";
import { sees } from "./space/sight.js";

export function actingAs<Result>(play: Play, person: Entity | undefined, run: () => Result): Result {
  const { state, wasActorSeen } = play;
  const outer = state.actor;
  const actor = person && person !== playerOf(state) ? person : undefined;
  if (actor === outer) return run();
  play.wasActorSeen = actor !== undefined && !play.silent && sees(play, actor);
  state.actor = actor;
  try {
    return run();
  } finally {
    state.actor = outer;
    play.wasActorSeen = wasActorSeen;
  }
}

/** For what happens to the player, or before their eyes, whoever brought it about. */
export const asPlayer = <Result>(play: Play, run: () => Result): Result => actingAs(play, undefined, run);

/** Whether the library tells of what is being done. One who shuts themselves in was in sight as they began. */
export function isWitnessed(play: Play): boolean {
  const { actor } = play.state;
  return !play.silent && (!actor || play.wasActorSeen || sees(play, actor));
}
