// A game with its text switched off, which can be set to any state that it has been in.

import type { Play } from "../engine/play.js";
import { begin, createPlay } from "../engine/start.js";
import { type TurnOutcome, takeTurn } from "../engine/turn.js";
import { performBy } from "../game/input/implicit-chain.js";
import { standardLibrary } from "../library/standard-library.js";
import { diceOf, setDice } from "../state/dice.js";
import {
  returnToShown,
  type Snapshot,
  type Snapshotter,
  show,
  snapshotOf,
  snapshotterFor,
} from "../state/search/snapshots.js";
import type { Inquiry } from "./inquiry.js";
import { enterMoment } from "./moment.js";
import type { Move } from "./moves/repertoire.js";
import { commandFor } from "./moves/spelling.js";
import { abstractionFor } from "./survey/state-abstraction.js";

/** Each search has its own, since they take turns to run. */
export interface Simulator {
  readonly inquiry: Inquiry;
  readonly play: Play;
  readonly snapshotter: Snapshotter;
}

/** A state of the game as it is played under the seed. */
export interface Position {
  readonly snapshot: Snapshot;
  readonly dice: number;
}

/** How many ways the dice may fall in one move, before the solver stops trying them. */
const mostFalls = 10_000;

export function openSimulator(inquiry: Inquiry, abstraction = abstractionFor(inquiry.repertoire.survey)): Simulator {
  const { survey } = inquiry.repertoire;
  const play = createPlay(survey.world, standardLibrary);
  play.silent = true;
  // A turn after which the player could not look round without a fault is taken back, as a real one would be.
  play.notesWhatIsSeen = survey.subjects.size > 0 || survey.textCanFault;
  return { inquiry, play, snapshotter: snapshotterFor(play.state, abstraction) };
}

/** Does just what typing the move would, implicit actions and all. */
export function makeMove({ play, inquiry }: Simulator, { action }: Move): TurnOutcome {
  inquiry.transitions += 1;
  if (inquiry.repertoire.survey.uses.has("typed")) {
    const line = commandFor(inquiry.repertoire, play, action) ?? "";
    play.typed = () => line;
  }
  const outcome = performBy(play, action, takeTurn);
  if (play.passages.length > 0) play.passages = [];
  return outcome;
}

export function positionOf({ play, snapshotter }: Simulator): Position {
  return { snapshot: snapshotOf(snapshotter), dice: diceOf(play.state) };
}

export function goToPosition({ play, snapshotter }: Simulator, { snapshot, dice }: Position): void {
  show(snapshotter, snapshot);
  setDice(play.state, dice);
}

export function beginGame({ play, snapshotter, inquiry }: Simulator): void {
  show(snapshotter, []);
  if (inquiry.start) enterMoment(play, inquiry.start);
  else begin(play, inquiry.seed);
}

/**
 * Runs something from the shown state once for each way that its dice can fall, and says if any were rolled. It gives
 * false if there are too many ways to try.
 */
export function forEachFall(
  { play, snapshotter, inquiry }: Simulator,
  run: () => void,
  visit: (hasRolled: boolean) => void,
): boolean {
  const dice: { outcome: number; readonly sides: number }[] = [];
  let rolled = 0;
  play.chance = (outcomes, sort) => {
    const rollOutcomes = sort === "roll" ? inquiry.repertoire.survey.rollOutcomes.get(outcomes) : undefined;
    if (rolled === dice.length) dice.push({ outcome: 0, sides: rollOutcomes?.length ?? outcomes });
    const outcome = dice[rolled]?.outcome ?? 0;
    rolled += 1;
    return rollOutcomes?.[outcome] ?? outcome;
  };
  let falls = 0;
  do {
    rolled = 0;
    falls += 1;
    run();
    visit(rolled > 0);
    returnToShown(snapshotter);
    // As on an odometer: the last die that has another outcome turns to it, and those after it start again.
    let last = dice.at(-1);
    for (; last && last.outcome + 1 === last.sides; last = dice.at(-1)) dice.pop();
    if (last) last.outcome += 1;
  } while (dice.length > 0 && falls < mostFalls);
  play.chance = undefined;
  return dice.length === 0;
}
