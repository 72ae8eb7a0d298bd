// Where the player believes a thing to be, which is where it was when they last saw it.
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { sees, showsContents, visibleThings } from "../../engine/space/sight.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isRoom } from "../../model/traits.js";
import { lastHolderSeen, noteHolderSeen } from "../../state/knowledge.js";
import { holderOf } from "../../state/whereabouts.js";

export interface LastSeen {
  readonly thing: Entity;
  readonly holder: Entity;
  /** Where its holder was last seen, and so on outward. */
  readonly room: Entity;
  /** The player can see that it is no longer there. */
  readonly isGone: boolean;
}

/** What was in sight when it was last noted. The engine makes a new list whenever anything has moved. */
const noted = new WeakMap<Play, readonly Entity[]>();

/** It is the game that calls this, and not the engine, so a solver's turns never pay for it. */
export function noteWhereThingsAre(play: Play): void {
  const { state, sight } = play;
  const isCurrent = sight.isNoted && sight.sceneVersion === state.sceneVersion;
  const things = isCurrent ? sight.things : peek(play, [], () => visibleThings(play));
  if (noted.get(play) === things) return;
  noted.set(play, things);
  for (const thing of things) noteHolderSeen(state, thing, holderOf(state, thing));
}

/** For a thing that is out of sight. */
export function lastSeen(play: Play, thing: Entity): LastSeen | undefined {
  const { state } = play;
  const holder = lastHolderSeen(state, thing);
  // Memories of different ages can make a ring.
  const passed = new Set([nowhere, thing]);
  let room = holder;
  for (; !isRoom(room); room = lastHolderSeen(state, room)) {
    if (passed.has(room)) return undefined;
    passed.add(room);
  }
  return { thing, holder, room, isGone: sees(play, holder) && showsContents(state, holder) };
}
