// The cost of a turn: against Inform 6, by the size of the world, and over a long game.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { loadWorld, startGame } from "../../dist/index.js";
import { makeWorld } from "../make-world.js";
import { inProject, medians, milliseconds, program, row, run, scratchFile, study } from "./measure.js";

/** Every command succeeds in both engines, and the round ends where it began. */
const round = [
  ...["take lamp", "put lamp on desk", "look", "open door", "north", "south", "close door", "take silver coin"],
  ...["put silver coin in basket", "east", "look", "west", "take the red book", "put red book on desk"],
];

function findProgram(name) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/games"];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Microseconds a turn through a pipe, less the time to start and stop. */
function pipedTurn(command, words, rounds) {
  const timeFor = (count) => milliseconds(() => run(command, words, `${round.join("\n")}\n`.repeat(count)));
  return () => (1000 * (timeFor(rounds) - timeFor(0))) / (rounds * round.length);
}

export async function benchAgainstInform() {
  const [inform, frotz] = ["inform6", "dfrotz"].map(findProgram);
  if (!inform || !frotz) {
    console.log("Skipped the comparison with Inform 6. For it: apt-get install inform6-compiler inform6-library frotz");
    return;
  }
  run(inform, ["-v5", inProject("scripts/bench/study.inf"), "study.z5"]);
  const [ours, theirs] = await medians(3, [
    pipedTurn(process.execPath, [program, "--plain", "--world", study], 10_000),
    pipedTurn(frotz, ["-m", "-q", "study.z5"], 150),
  ]);
  const detail = `${ours.toFixed(1)} µs against ${theirs.toFixed(0)} µs a turn`;
  row("Piped turns a second, against Inform 6 in dfrotz", theirs / ours, "at least 20×", detail);
}

function turnAmong(rooms) {
  const game = startGame(loadWorld(scratchFile(`halls-${rooms}.yaml`, makeWorld({ rooms }))), { seed: 1 });
  const way = game.send("exits").text.match(/north|south|east|west|up|down/)[0];
  const lines = ["take bead", "look", way, "examine shell", "back", "drop bead", "inventory"];
  const repeats = 3000;
  const playAll = () => {
    for (let repeat = 0; repeat < repeats; repeat += 1) {
      for (const line of lines) if (game.send(line).outcome !== "done") throw new Error(`"${line}" failed`);
    }
  };
  return () => (1000 * milliseconds(playAll)) / (repeats * lines.length);
}

export async function benchWorldSize() {
  const [small, large] = await medians(7, [turnAmong(30), turnAmong(3000)]);
  row(
    "A turn at 3,000 rooms, against 30",
    large / small,
    "at most 1.5×",
    `${large.toFixed(1)} µs against ${small.toFixed(1)} µs`,
  );
}

export function benchLongGame() {
  const game = startGame(loadWorld(study), { seed: 1 });
  const megabytesAfter = (turns) => {
    for (let played = 0; played < turns; ) for (const line of round) played = game.send(line).turns;
    globalThis.gc();
    return process.memoryUsage().heapUsed / 1e6;
  };
  const [early, late] = [megabytesAfter(100_000), megabytesAfter(1_000_000)];
  row(
    "Memory after 1,000,000 turns, against 100,000",
    late / early,
    "about 1×",
    `${late.toFixed(1)} MB against ${early.toFixed(1)} MB`,
  );
}
