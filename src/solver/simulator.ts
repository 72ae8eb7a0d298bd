// A game with its text switched off, which can be set to any state that it has been in.
import type { Play } from "../engine/play.js";
import { begin, createPlay } from "../engine/start.js";
import { type TurnOutcome, takeTurn } from "../engine/turn.js";
import { performBy } from "../game/input/implicit-chain.js";
import { standardLibrary } from "../library/standard-library.js";
import { diceOf, setDice } from "../state/dice.js";
import { type Camera, cameraOn, returnToShown, type Snapshot, show, snapshotOf } from "../state/snapshots.js";
import type { Inquiry } from "./inquiry.js";
import type { Move } from "./moves/repertoire.js";
import { lensFor } from "./survey/state-abstraction.js";

/** Each search has its own, since they take turns to run. */
export interface Laboratory {
  readonly inquiry: Inquiry;
  readonly play: Play;
  readonly camera: Camera;
}

/** A state of the game as it is played under the seed. */
export interface Position {
  readonly snapshot: Snapshot;
  readonly dice: number;
}

/** How many ways the dice may fall in one move, before the solver stops trying them. */
const mostFalls = 10_000;

export function openLaboratory(inquiry: Inquiry): Laboratory {
  const { survey } = inquiry.repertoire;
  const play = createPlay(survey.world, standardLibrary);
  play.silent = true;
  play.notesWhatIsSeen = survey.subjects.size > 0;
  return { inquiry, play, camera: cameraOn(play.state, lensFor(survey)) };
}

/** Does just what typing the move would, implicit actions and all. */
export function makeMove({ play, inquiry }: Laboratory, { action }: Move): TurnOutcome {
  inquiry.transitions += 1;
  const outcome = performBy(play, action, takeTurn);
  if (play.passages.length > 0) play.passages = [];
  return outcome;
}

export function positionOf({ play, camera }: Laboratory): Position {
  return { snapshot: snapshotOf(camera), dice: diceOf(play.state) };
}

export function goToPosition({ play, camera }: Laboratory, { snapshot, dice }: Position): void {
  show(camera, snapshot);
  setDice(play.state, dice);
}

export function beginGame({ play, camera, inquiry }: Laboratory): void {
  show(camera, []);
  begin(play, inquiry.seed);
}

/**
 * Runs something from the shown state once for each way that its dice can fall, and says if any were rolled. It gives
 * false if there are too many ways to try.
 */
export function forEachFall(
  { play, camera, inquiry }: Laboratory,
  run: () => void,
  visit: (hasRolled: boolean) => void,
): boolean {
  const dice: { face: number; readonly sides: number }[] = [];
  let rolled = 0;
  play.chance = (outcomes, sort) => {
    const faces = sort === "roll" ? inquiry.repertoire.survey.faces.get(outcomes) : undefined;
    if (rolled === dice.length) dice.push({ face: 0, sides: faces?.length ?? outcomes });
    const face = dice[rolled]?.face ?? 0;
    rolled += 1;
    return faces?.[face] ?? face;
  };
  let falls = 0;
  do {
    rolled = 0;
    falls += 1;
    run();
    visit(rolled > 0);
    returnToShown(camera);
    // As on an odometer: the last die that has another face turns to it, and those after it start again.
    let last = dice.at(-1);
    for (; last && last.face + 1 === last.sides; last = dice.at(-1)) dice.pop();
    if (last) last.face += 1;
  } while (dice.length > 0 && falls < mostFalls);
  play.chance = undefined;
  return dice.length === 0;
}
