// Keeps each wire's `active` equal to its inputs. A wire is worked out again only when a slot that it read is written.

import { noAction } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import { Fault } from "../../model/fault.js";
import { byFileOrder, setMembership } from "../../model/file-order.js";
import { isWire } from "../../model/traits.js";
import { isActive, isEnabled, placeOf, setKey, thresholdOf } from "../../state/properties.js";
import { contentsOf, loadOf } from "../../state/whereabouts.js";
import { runawayLimit } from "../limits.js";
import { frameFor, type Play } from "../play.js";

export function accepts(receiver: Entity, thing: Entity): boolean {
  return receiver.accepts ? receiver.accepts.includes(thing) : thing.base === "block";
}

function inputOf(play: Play, wire: Entity): boolean {
  const { state } = play;
  if (wire.activeWhen) return wire.activeWhen.evaluate(frameFor(play, wire));
  if (wire.base === "plate") return loadOf(state, wire) >= thresholdOf(state, wire);
  return contentsOf(state, wire).some((thing) => accepts(wire, thing) && !placeOf(state, thing));
}

/** Whether the wire changed. */
function refresh(play: Play, wire: Entity): boolean {
  const { state, action } = play;
  const { actor } = state;
  const earlier = isActive(state, wire);
  let active: boolean;
  state.listener = wire;
  // A wire follows the state alone, whatever action happens to be running.
  play.action = noAction;
  state.actor = undefined;
  try {
    active = isEnabled(state, wire) ? inputOf(play, wire) : earlier;
  } finally {
    state.listener = undefined;
    play.action = action;
    state.actor = actor;
  }
  setKey(state, wire, "active", active);
  return active !== earlier;
}

/** Gives the same result as passes over every wire in file order until none changes. */
export function settleWires(play: Play): void {
  const { staleWires } = play.state;
  const flips = new Map<Entity, number>();
  while (staleWires.size > 0) {
    const pass = [...staleWires].sort(byFileOrder);
    const nextPass: Entity[] = [];
    staleWires.clear();
    // The pass grows as it is walked, but only beyond the wire in hand.
    for (const wire of pass) {
      if (!refresh(play, wire)) continue;
      const count = (flips.get(wire) ?? 0) + 1;
      if (count >= runawayLimit) throw new Fault("runaway", wire, wire.activeWhen?.place ?? wire.place);
      flips.set(wire, count);
      for (const stale of staleWires) {
        if (stale.index > wire.index) setMembership(pass, stale, true);
        else nextPass.push(stale);
      }
      staleWires.clear();
    }
    for (const wire of nextPass) staleWires.add(wire);
  }
}

/** For the start and after a load: every wire is worked out, and nothing fires. */
export function settleAllWires(play: Play): void {
  const { state } = play;
  for (const entity of play.world.entities) if (isWire(entity)) state.staleWires.add(entity);
  settleWires(play);
  state.earlierValues.clear();
}
