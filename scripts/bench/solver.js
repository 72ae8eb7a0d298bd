// The solver: its time by the size of the world, and its wins and dead ends in a full game.
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { constants } from "../build/constants.js";
import { makeWorld } from "../make-world.js";
import { lighthouseWith, plantings } from "../plant-dead-ends.js";
import { inProject, medians, row, scratchFile } from "./measure.js";

/** The solver is no part of the public API, so it is built here by itself. */
async function importSolver() {
  const contents = `
    export { compileWorld } from "./compile/compile-world.js";
    export { memoryFiles } from "./compile/memory-files.js";
    export { inquireInto } from "./solver/inquiry.js";
    export { solve } from "./solver/solve.js";`;
  const options = {
    stdin: { contents, resolveDir: inProject("src") },
    bundle: true,
    format: "esm",
    write: false,
    define: constants,
  };
  return import(pathToFileURL(scratchFile("solver.mjs", buildSync(options).outputFiles[0].text)));
}

/** Nineteen gems along a corridor, to be put in one cabinet. There is no puzzle, only a great many states. */
function gems() {
  const numbers = Array.from({ length: 19 }, (_, number) => number);
  const exitsOf = (number) => ({
    ...(number > 0 && { west: `r${number - 1}` }),
    ...(number < 19 && { east: `r${number + 1}` }),
  });
  const each = (list, entry) => Object.fromEntries(list.map(entry));
  return JSON.stringify({
    title: "Gems",
    rooms: each([...numbers, 19], (number) => [`r${number}`, { exits: exitsOf(number) }]),
    things: {
      cabinet: { kind: "container", in: "r0", fixed: true, open: false },
      ...each(numbers, (number) => [`gem${number}`, { in: `r${(3 + 7 * number) % 20}` }]),
    },
    points: each(numbers, (number) => [`p${number}`, { worth: 1, while: `gem${number} in cabinet` }]),
    eachTurn: { if: "score == 19", then: { win: "Done." } },
  });
}

const longestRun = 60;
const isWon = ({ winnable }) => winnable === "yes";

export async function benchSolver() {
  const { compileWorld, inquireInto, memoryFiles, solve } = await importSolver();
  const worldOf = (source) =>
    compileWorld(
      typeof source === "string" ? memoryFiles("w.yaml", { "w.yaml": source }) : memoryFiles("lighthouse.yaml", source),
    );
  /** The seconds of processor time until each of these holds, or Infinity. */
  function timed(source, ...marks) {
    const start = process.cpuUsage();
    const inquiry = inquireInto(worldOf(source), 1);
    const [times, work] = [[], solve(inquiry)];
    const seconds = () => process.cpuUsage(start).user / 1e6;
    for (let step = 1, isOver = false; times.length < marks.length && !isOver; step += 1) {
      isOver = work.next().done || (step % 1024 === 0 && seconds() > longestRun);
      while (marks[times.length]?.(inquiry)) times.push(seconds());
    }
    return { inquiry, times: marks.map((_, place) => times[place] ?? Infinity) };
  }
  const timeUntil = (source, mark) => timed(source, mark).times[0];

  for (const [name, wanted] of [
    ["Finding a win", "yes"],
    ["Proving that there is none", "no"],
  ]) {
    const timeAt = (rooms) => () =>
      timeUntil(makeWorld({ rooms, unwinnable: wanted === "no" }), ({ winnable }) => winnable === wanted);
    const [small, middle, large] = await medians(3, [50, 200, 400].map(timeAt));
    const times = `${small.toFixed(2)} s, ${middle.toFixed(2)} s and ${large.toFixed(2)} s at 50, 200 and 400 rooms`;
    row(`${name}, 400 rooms against 200`, large / middle, "", times);
  }

  const gathering = timeUntil(gems(), isWon);
  row("Winning 19 gems, against 1 s", gathering, "at most 1", `${gathering.toFixed(2)} s`);
  const plain = timeUntil(
    lighthouseWith(() => {}),
    isWon,
  );
  row("Winning the lighthouse, against 3 s", plain / 3, "at most 1", `${plain.toFixed(2)} s`);
  for (const [name, [fatal, edit]] of Object.entries(plantings)) {
    const isFound = ({ deadEnds }) => [...deadEnds.values()].some(({ commands }) => fatal.test(commands.at(-1)));
    const [won, found] = timed(lighthouseWith(edit), isWon, isFound).times;
    row(
      `  with ${name}`,
      found / longestRun,
      "at most 1",
      `won in ${won.toFixed(1)} s, found in ${found.toFixed(1)} s of ${longestRun}`,
    );
  }
}
