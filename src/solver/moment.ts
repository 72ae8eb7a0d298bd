// A whole state of a game, which another game of the same world can be set to.
import { atomically } from "../engine/faults.js";
import { settleAllWires } from "../engine/mechanisms/wires.js";
import type { Play } from "../engine/play.js";
import type { Value } from "../model/expression.js";
import { type Fact, factsChangedSinceStart, setFact, valueOfFact } from "../state/facts.js";

/** The facts that differ from the world's start, the dice among them. */
export type Moment = readonly (readonly [Fact, Value])[];

export function momentOf({ state }: Play): Moment {
  return factsChangedSinceStart(state).map((fact) => [fact, valueOfFact(state, fact)]);
}

/** The game must be as the world starts it. */
export function enterMoment(play: Play, moment: Moment): void {
  for (const [fact, value] of moment) setFact(play.state, fact, value);
  atomically(play, () => settleAllWires(play));
}
