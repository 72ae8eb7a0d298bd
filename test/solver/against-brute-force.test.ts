import { expect, test } from "vitest";
import { inquireInto } from "../../src/solver/inquiry.js";
import { probeAlong } from "../../src/solver/probes/probes.js";
import { foresee } from "../../src/solver/relaxed/foresee.js";
import { finderFor } from "../../src/solver/search/finder.js";
import { wanderToWin } from "../../src/solver/search/wander.js";
import { isThorough } from "../support/effort.js";
import { bruteForce } from "./support/brute-force.js";
import { featureNames, randomWorld } from "./support/random-world.js";
import { fatalCommands, finish, solved, worldOf } from "./support/solving.js";

// For a longer run: WORLDS=1-5000 STATES=1000.
const [first, last] = (process.env.WORLDS ?? (isThorough ? "1-700" : "1-12")).split("-").map(Number);
const mostStates = Number(process.env.STATES ?? 70);

function checkDeadEnds(truth, deadEnds, note) {
  for (const { commands } of deadEnds) {
    const fates = [truth.fateAfter(commands.slice(0, -1)), truth.fateAfter(commands)];
    expect(fates, `${commands.join("; ")} in ${note}`).toEqual(["alive", "dead"]);
  }
}

/** With dice and no win to be found, the search goes on for as long as it is let. So only one with no doubt gets long. */
function settledOrDoubted(world) {
  const brief = solved(world, { moves: 60_000 });
  return brief.winnable === "no" || brief.complete || brief.inquiry.doubt ? brief : solved(world);
}

/** Small worlds never need the probes or the relaxed game, so those are put to the test by themselves. */
function checkMethodsForLargeWorlds(world, truth, note, count) {
  const inquiry = inquireInto(world, 1);
  for (const { play, isAlive } of truth.eachState()) {
    if (finish(foresee(inquiry.repertoire.survey, play)).mayWin) continue;
    expect(isAlive, `the relaxed game gave up on ${note}`).toBe(false);
    count("states proved dead by relaxing");
  }
  const search = wanderToWin(inquiry, "thorough");
  let step = search.next();
  while (!step.done && inquiry.transitions < 20_000) step = search.next();
  if (!step.value) return;
  finish(probeAlong(finish(finderFor(inquiry)), step.value));
  checkDeadEnds(truth, inquiry.deadEnds.values(), `probes of ${note}`);
  if (inquiry.deadEnds.size > 0) count("dead ends by probing");
}

test("on random worlds, every claim agrees with brute force over typed commands", { timeout: 3_600_000 }, () => {
  const counts = {};
  const count = (name) => {
    counts[name] = (counts[name] ?? 0) + 1;
  };
  for (let seed = first; seed <= last; seed += 1) {
    const plan = randomWorld(seed);
    const note = JSON.stringify(plan.data);
    const world = worldOf(plan.data);
    const truth = bruteForce(world, plan, mostStates);
    if (!truth) continue;
    const { winnable, walkthrough, deadEnds, complete, inquiry } = settledOrDoubted(world);
    for (const name of ["compared", winnable, ...plan.features]) count(name);
    const doubts = [
      plan.mayLackWords ? "names" : [],
      plan.mayFault ? "faults" : [],
      plan.givesOrders ? "orders" : [],
    ].flat();
    if (winnable === "unknown") expect.soft(["seed", ...doubts], note).toContain(inquiry.doubt);
    else expect.soft(winnable, note).toBe(truth.isWinnable ? "yes" : "no");
    checkMethodsForLargeWorlds(world, truth, note, count);
    if (winnable !== "yes") continue;
    expect(truth.fateAfter(walkthrough), note).toBe("won");
    checkDeadEnds(truth, deadEnds, note);
    if (complete) expect.soft(deadEnds.length > 0, note).toBe(truth.hasDeadEnd);
    else expect.soft(["luck", ...doubts], note).toContain(inquiry.doubt);
    if (complete) expect.soft(truth.fatalBesides(fatalCommands({ deadEnds })), note).toEqual([]);
    if (complete) count(deadEnds.length > 0 ? "with dead ends" : "proved free of them");
  }
  if (process.env.WORLDS) console.log(counts);
  expect(counts.compared).toBeGreaterThan((last - first) / 4);
  if (last - first < 600) return;
  const kinds = [
    "yes",
    "no",
    "with dead ends",
    "proved free of them",
    "dead ends by probing",
    "states proved dead by relaxing",
  ];
  expect([...kinds, ...featureNames].filter((name) => !(counts[name] > 3))).toEqual([]);
});
