// A verb that learns to change the game, and is not told to the solver, fails here.
import { expect, test } from "vitest";
import { visibleThings } from "../../../src/engine/space/sight.js";
import { nextImplicitAction } from "../../../src/library/implicit.js";
import { actionOf } from "../../../src/model/action.js";
import { nowhere } from "../../../src/model/entity.js";
import { loadWorldFile } from "../../../src/node/world-files.js";
import { inquireInto } from "../../../src/solver/inquiry.js";
import { movesNow } from "../../../src/solver/moves/repertoire.js";
import { commandFor } from "../../../src/solver/moves/spelling.js";
import { beginGame, goToPosition, makeMove, openSimulator, positionOf } from "../../../src/solver/simulator.js";
import { endingOf } from "../../../src/state/progress.js";
import { hereOf } from "../../../src/state/whereabouts.js";
import { sampleWorld } from "../support/solving.js";

// For a longer run: WALK=20x15.
const [rounds, stepsInRound] = (process.env.WALK ?? "3x15").split("x").map(Number);

function* everyAction({ play, inquiry: { repertoire } }) {
  // Copies stand for one another, and what is done to a bystander is not kept.
  const things = visibleThings(play).filter((thing) => !repertoire.survey.bystanders.has(thing) && !thing.copyOf);
  const ways = hereOf(play.state).exits.map(({ direction }) => direction);
  for (const { verb, slots } of repertoire.verbs.usages.values()) {
    for (const target of [nowhere, ...(slots.has("target") ? things : [])]) {
      for (const item of [nowhere, ...(slots.has("item") ? things : [])]) {
        for (const direction of ["", ...(slots.has("direction") ? ways : [])])
          yield actionOf(verb, { target, item, direction });
      }
    }
  }
}

function missedAt(simulator, position) {
  const { play, inquiry } = simulator;
  const outcomeOf = (action) => {
    makeMove(simulator, { action });
    const outcome = endingOf(play.state) ?? JSON.stringify(positionOf(simulator));
    goToPosition(simulator, position);
    return outcome;
  };
  goToPosition(simulator, position);
  const covered = new Set([JSON.stringify(position), "lost"]);
  for (const { action } of movesNow(inquiry.repertoire, play, "thorough")) covered.add(outcomeOf(action));
  return [...everyAction(simulator)]
    .filter((action) => !nextImplicitAction(play, action, []) && !covered.has(outcomeOf(action)))
    .flatMap((action) => commandFor(inquiry.repertoire, play, action) ?? []);
}

const bundled = ["cave", "comet", "goose"];

test.each(["study", "lobby", "works", "keep", "mine", "oddities", ...bundled])(
  "no typed command does what no move does, in %s",
  (name) => {
    const simulator = openSimulator(inquireInto(bundled.includes(name) ? loadWorldFile(name) : sampleWorld(name), 1));
    const { play, inquiry } = simulator;
    let dice = 7;
    beginGame(simulator);
    for (let step = 0; step < rounds * stepsInRound; step += 1) {
      const position = positionOf(simulator);
      if (step % stepsInRound === 0) expect(missedAt(simulator, position), hereOf(play.state).id).toEqual([]);
      goToPosition(simulator, position);
      const moves = movesNow(inquiry.repertoire, play, step % 4 === 0 ? "broad" : "brisk");
      dice = (dice * 48271) % 2147483647;
      makeMove(simulator, moves[dice % moves.length]);
      if (endingOf(play.state)) goToPosition(simulator, position);
    }
  },
  3_600_000,
);
