// The solver: its moves a second, and its time by the size of the world.
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { makeWorld } from "../make-world.js";
import { inProject, medians, milliseconds, row, scratchFile } from "./measure.js";

/** Every thing matters, so none is left out of the search. */
const fourRooms = `title: Four Rooms
rooms:
  hall: {exits: {north: {to: yard, door: gate}, east: shed}}
  shed: {exits: {west: hall}}
  yard: {exits: {south: {to: hall, door: gate}, north: lane}}
  lane:
    exits: {south: yard}
    arrive: {if: ruby in player and opal in player and jade in player and pearl in player and cake in player, then: {win: Rich.}}
things:
  gate: {kind: door, locked: true, key: key}
  key: {in: shed}
  ruby: {in: hall}
  opal: {in: yard}
  jade: {in: hall}
  pearl: {in: shed}
  cake: {in: hall, edible: true}
`;

/** The solver is no part of the public API, so it is built here by itself. */
async function importSolver() {
  const contents = `
    export { compileWorld } from "./compile/compile-world.js";
    export { createGame } from "./game/game.js";
    export { inquireInto } from "./tools/solve/inquiry.js";
    export { solve } from "./tools/solve/solve.js";`;
  const options = { stdin: { contents, resolveDir: inProject("src") }, bundle: true, format: "esm", write: false };
  return import(pathToFileURL(scratchFile("solver.mjs", buildSync(options).outputFiles[0].text)));
}

export async function benchSolver() {
  const { compileWorld, createGame, inquireInto, solve } = await importSolver();
  const worldOf = (text) => compileWorld({ main: "world.yaml", read: () => text, list() {}, label: (path) => path });
  function solved(text, wanted, stopsAtWin = false) {
    let inquiry;
    const time = milliseconds(() => {
      inquiry = inquireInto(worldOf(text), 1);
      for (const _ of solve(inquiry)) if (stopsAtWin && inquiry.winnable === "yes") break;
    });
    if (inquiry.winnable !== wanted) throw new Error(`The solver said "${inquiry.winnable}", not "${wanted}".`);
    return { ...inquiry, seconds: time / 1000 };
  }

  const { transitions, seconds, complete } = solved(fourRooms, "yes");
  if (!complete) throw new Error("The search of four rooms did not finish.");
  const game = createGame(worldOf(fourRooms), { seed: 1 });
  const lines = Array(20_000).fill(["take ruby", "east", "drop ruby", "take ruby", "west", "drop ruby"]).flat();
  const typed = lines.length / (milliseconds(() => lines.map((line) => game.send(line).outcome)) / 1000);
  const rate = transitions / seconds;
  const detail = `${rate.toFixed(0)} against ${typed.toFixed(0)}; four rooms and six things whole in ${seconds.toFixed(1)} s`;
  row("Solver's moves a second, against typed turns", rate / typed, "", detail);

  const jobs = [
    ["Finding a win", "yes", true],
    ["Trimming and probing it too", "yes", false],
    ["Proving that there is none", "no", false],
  ];
  for (const [name, wanted, stopsAtWin] of jobs) {
    const timeAt = (rooms) => () =>
      solved(makeWorld({ rooms, unwinnable: wanted === "no" }), wanted, stopsAtWin).seconds;
    const [small, middle, large] = await medians(3, [50, 200, 400].map(timeAt));
    const times = `${small.toFixed(2)} s, ${middle.toFixed(2)} s and ${large.toFixed(2)} s at 50, 200 and 400 rooms`;
    row(`${name}, 400 rooms against 200`, large / middle, "", times);
  }
}
