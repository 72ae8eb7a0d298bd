import type { Entity } from "./entity.js";
import type { Place } from "./source/place.js";

type FaultReason =
  | "division"
  | "overflow"
  | "dice"
  | "index"
  | "elapse"
  | "runaway"
  | "nesting"
  | "work"
  | "containment"
  | "no_property"
  | "wired"
  | "no_actor"
  | "no_place";

/** A mistake in a world that shows only in play. It undoes the turn. */
export class Fault extends Error {
  readonly reason: FaultReason;
  /** Filled in by the innermost expression or step that the fault passes through. */
  culprit: { readonly owner: Entity; readonly place: Place } | undefined;

  constructor(reason: FaultReason, owner?: Entity, place?: Place) {
    super(reason);
    this.reason = reason;
    this.culprit = owner && place && { owner, place };
  }
}

/** Names a rule as the cause of a fault that has no culprit yet, and hands the error back to be thrown on. */
export function blame(error: unknown, owner: Entity, place: Place): unknown {
  // Steps nested deep inside each of many rules can fill the stack before the limit on rules is reached.
  if (error instanceof RangeError) return new Fault("nesting", owner, place);
  if (error instanceof Fault) error.culprit ??= { owner, place };
  return error;
}
