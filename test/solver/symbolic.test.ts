// Small worlds never need the symbolic methods, so each is put to the test by itself.
import { expect, test } from "vitest";
import { makePuzzles } from "../../scripts/make-puzzles.js";
import { inquireInto, within } from "../../src/solver/inquiry.js";
import { enterMoment, momentOf } from "../../src/solver/moment.js";
import { reportOn } from "../../src/solver/report.js";
import { openSimulator } from "../../src/solver/simulator.js";
import { certifierFor, isNeverFatal } from "../../src/solver/symbolic/certificates.js";
import { atlasOf, statesSpoiltBy } from "../../src/solver/symbolic/diagrams/atlas.js";
import { contains, empty } from "../../src/solver/symbolic/diagrams/diagrams.js";
import { invariantsOf } from "../../src/solver/symbolic/invariants.js";
import { compileTask, presentValues } from "../../src/solver/symbolic/learning/compile-task.js";
import { beginLearning, learn } from "../../src/solver/symbolic/learning/learning.js";
import { describeAction } from "../../src/solver/symbolic/obstacles.js";
import { lacksRelaxedPlan, taskPlannerFor } from "../../src/solver/symbolic/planning.js";
import { proveSymbolically } from "../../src/solver/symbolic/prove.js";
import { show } from "../../src/state/search/snapshots.js";
import { isThorough } from "../support/effort.js";
import { bruteForce } from "./support/brute-force.js";
import { randomWorld } from "./support/random-world.js";
import { fatalCommands, finish, solved, worldOf } from "./support/solving.js";

// For a longer run: WORLDS=1-5000 STATES=300.
const [first, last] = (process.env.WORLDS ?? (isThorough ? "1-400" : "1-16")).split("-").map(Number);
const mostStates = Number(process.env.STATES ?? 70);
const mostMoves = 6000;

/** Undefined for a world that cannot be learnt. The atlas is drawn from every operator, with none ruled out first. */
function learnt(world) {
  const inquiry = inquireInto(world, 1);
  const { words, survey, isCutShort } = inquiry.repertoire;
  const simulator = openSimulator(inquiry);
  const learning = !(words.mayMissSome || survey.textCanFault || isCutShort) && beginLearning(simulator);
  const ended = learning && finish(within(inquiry, mostMoves, learn(learning)));
  if (!ended || ended.value) return undefined;
  const task = finish(compileTask(learning));
  return task.overflows.length > 0 ? undefined : { inquiry, simulator, task, atlas: finish(atlasOf(task, inquiry)) };
}

function checkCertificates({ inquiry, task, atlas }, note, count) {
  const invariants = finish(invariantsOf(task, inquiry));
  const possible = new Set(invariants.operators);
  const certifier = certifierFor({ ...task, operators: invariants.operators }, invariants, inquiry);
  for (const operator of task.operators.filter(({ wins }) => !wins)) {
    const isFatal = statesSpoiltBy(atlas, [operator]) !== empty;
    const isCleared = !possible.has(operator) || isNeverFatal(certifier, operator);
    expect.soft(isFatal && isCleared, `${describeAction(operator)} was cleared in ${note}`).toBe(false);
    count(isFatal ? "fatal operators" : isCleared ? "cleared operators" : "harmless but not cleared");
  }
  if (certifier.kept.size > 0) count("worlds with progress cleared");
}

function checkStates({ inquiry, simulator, task, atlas }, truth, note) {
  const planner = taskPlannerFor(task, inquiry, new Set());
  for (const { play, isAlive } of truth.eachState()) {
    show(simulator.snapshotter, []);
    enterMoment(simulator.play, momentOf(play));
    const values = presentValues(task.variables, simulator.snapshotter);
    // A thing that does not matter may lie in one that does, which the solver never lets it.
    if (values.includes(-1)) continue;
    const fate = ["alive", "dead", "unsure"].find((name) => contains(atlas.relations.forest, atlas[name], values));
    expect(["unsure", isAlive ? "alive" : "dead"], note).toContain(fate);
    if (isAlive) expect(lacksRelaxedPlan(planner, values), note).toBe(false);
  }
}

function checkFindings(world, truth, note, count) {
  const inquiry = inquireInto(world, 1);
  const isComplete = finish(proveSymbolically(inquiry));
  expect.soft(inquiry.winnable === "no" && truth.isWinnable, note).toBe(false);
  const deadEnds = [...inquiry.deadEnds.values()];
  for (const { commands } of deadEnds)
    expect
      .soft([truth.fateAfter(commands.slice(0, -1)), truth.fateAfter(commands)], `${commands} in ${note}`)
      .toEqual(["alive", "dead"]);
  if (isComplete) expect.soft(truth.fatalBesides(fatalCommands({ deadEnds })), note).toEqual([]);
  count(
    inquiry.winnable === "no"
      ? "no"
      : !isComplete
        ? "incomplete"
        : deadEnds.length > 0
          ? "with dead ends"
          : "free of them",
  );
}

function counter() {
  const counts = {};
  const count = (name) => {
    counts[name] = (counts[name] ?? 0) + 1;
  };
  return { counts, count };
}

test("on random worlds, the fatal actions are those that brute force finds", { timeout: 3_600_000 }, () => {
  const { counts, count } = counter();
  for (let seed = first; seed <= last; seed += 1) {
    const plan = randomWorld(seed);
    const note = JSON.stringify(plan.data);
    const world = worldOf(plan.data);
    const truth = bruteForce(world, plan, mostStates);
    const model = truth && learnt(world);
    if (!model) continue;
    count("compared");
    checkCertificates(model, note, count);
    checkStates(model, truth, note);
    checkFindings(world, truth, note, count);
  }
  if (process.env.WORLDS) console.log(counts);
  expect(counts.compared).toBeGreaterThan((last - first) / 5);
  expect(counts["fatal operators"]).toBeGreaterThan(0);
  expect(counts["cleared operators"]).toBeGreaterThan(0);
});

test("words that come to name a thing are not counted on, whatever subject they were tried with", () => {
  const world = worldOf(`
title: T
rooms: {hall: {exits: {north: yard}}, yard: {exits: {south: hall}}}
things:
  key: {in: yard, edible: true}
  pearl: {in: yard, fixed: true}
  clerk:
    kind: person
    in: hall
    verbs: {"ask -> pearl": I know., "ask -> *": {if: text == "pearl", then: {move: key to here}}}
  altar: {in: hall, fixed: true, verbs: {pull: {if: key in player, then: {win: Won.}}}}`);
  const inquiry = inquireInto(world, 1);
  const isComplete = finish(proveSymbolically(inquiry));
  expect(isComplete && inquiry.deadEnds.size === 0).toBe(false);
});

test("on small worlds of puzzles, the certificates clear nothing that the atlas finds fatal", {
  timeout: 600_000,
}, () => {
  const { counts, count } = counter();
  for (let seed = 1; seed <= (isThorough ? 40 : 2); seed += 1) {
    const { text } = makePuzzles({ rooms: 7, puzzles: 3, traps: 2, seed });
    checkCertificates(learnt(worldOf(text)), text, count);
  }
  expect(counts["fatal operators"]).toBeGreaterThan(0);
  expect(counts["worlds with progress cleared"]).toBeGreaterThan(0);
});

test.each([
  [
    "a room that is reached only in a vehicle",
    `rooms:
  bank: {exits: {north: {to: isle, if: player in raft}}}
  isle: {exits: {north: {to: cove, if: player in raft}}}
  cove: {exits: {north: {to: port, if: player in raft}, down: {to: deep, if: player in raft}}}
  deep: {}
  port: {arrive: {win: Won.}}
things: {raft: {kind: supporter, in: bank, vehicle: true, fixed: true, verbs: {exit: {refuse: No.}}}}`,
    ["down"],
  ],
  [
    "a win between the turns of one command",
    `rooms: {cellar: {dark: true, exits: {north: {to: pit, door: hatch}}}, pit: {}}
things: {hatch: {kind: door}}
eachTurn: {if: hatch.open and here == cellar, then: {win: Won.}}`,
    [],
  ],
  [
    "money that is found once and spent once",
    `vars: {gold: 0}
rooms: {lane: {exits: {north: {to: port, if: gold >= 7}}}, port: {arrive: {win: Won.}}}
things:
  urn: {in: lane, fixed: true, verbs: {search: {if: not happened(found), then: [{mark: found}, {set: gold += 10}]}}}
  well: {in: lane, fixed: true, verbs: {touch: {if: gold >= 2, then: {set: gold -= 2}}}}`,
    ["touch well"],
  ],
])("%s is not overlooked", (_, yaml, fatal) => {
  const inquiry = inquireInto(worldOf(`title: Test\n${yaml}`), 1);
  expect([finish(proveSymbolically(inquiry)), inquiry.winnable]).toEqual([true, "yes"]);
  expect(fatalCommands({ deadEnds: [...inquiry.deadEnds.values()] })).toEqual(fatal);
});

test("the report names what stops a proof", () => {
  const { inquiry } = solved(
    `title: Test
vars: {gold: 0}
rooms: {hall: {exits: {north: {to: yard, if: gold == 1}}}, yard: {arrive: {win: Won.}}}
things: {well: {in: hall, fixed: true, verbs: {pull: {set: gold += 1}, push: {set: gold -= 1}}}}`,
    { stopsAtWin: true },
  );
  expect(finish(proveSymbolically(inquiry))).toBe(false);
  expect(reportOn(inquiry, "time")).toContain("What stops a proof: gold can take too many values.");
});
