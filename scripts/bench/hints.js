// How long a player waits for a first hint, in states of lighthouse that random play has reached.
import { readFileSync } from "node:fs";
import { compileWorld, startGame } from "../../dist/core.js";
import { unhinted } from "../unhinted.js";
import { inProject } from "./measure.js";

const states = 100;
const commandsIn = (path) => readFileSync(inProject(path), "utf8").match(/(?<=^> ).+/gm);
const isAboutTheGame = (line) => /^(hint|undo|save|load|restart|quit)/i.test(line);
const walkthrough = commandsIn("worlds/lighthouse/walkthrough.txt");
const deeds = [...new Set(commandsIn("transcripts/lighthouse/tour.txt"))].filter((line) => !isAboutTheGame(line));
const ways = "north south east west up down in out".split(" ");

/** 60 turns at random. Half the games begin part of the way through a win, since chance alone stays near the start. */
function randomGame(world, seed) {
  let bits = Math.imul(seed, 0x9e3779b1);
  function below(limit) {
    bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0;
    return Math.floor((bits / 2 ** 32) * limit);
  }
  const pick = (list) => list[below(list.length)] ?? "";
  const game = startGame(world, { seed });
  let reply = game.opening;
  for (const line of walkthrough.slice(0, seed % 2 ? 0 : below(walkthrough.length))) reply = game.send(line);
  for (let turns = 0; turns < 60; ) {
    const drop = `drop ${pick(reply.inventory).replaceAll("_", " ")}`;
    const before = reply.turns;
    reply = game.send(
      pick([pick(ways), pick(ways), pick(deeds), pick(deeds), pick([drop, "take all", `${1 + below(4)}`])]),
    );
    if (reply.ended) reply = game.send("undo");
    if (reply.turns > before && reply.outcome === "done") turns += 1;
  }
  return game;
}

export function benchHints(keepsWalkthrough) {
  const world = compileWorld(...unhinted("lighthouse", { keepsWalkthrough }));
  const trials = Array.from({ length: states }, (_, index) => {
    const game = randomGame(world, index + 1);
    const start = process.cpuUsage();
    const { outcome, text } = game.send("hint");
    const { user, system } = process.cpuUsage(start);
    return { seconds: (user + system) / 1e6, isAnswered: outcome === "done", isLost: text.includes("cannot be won") };
  });
  const times = trials.map(({ seconds }) => seconds).sort((one, other) => one - other);
  const within = (limit) => trials.filter(({ seconds, isAnswered }) => isAnswered && seconds <= limit).length;
  const lost = trials.filter(({ isLost }) => isLost).length;
  console.log(
    `A first hint in lighthouse, ${keepsWalkthrough ? "with" : "without"} its walkthrough: ${within(2)} of ${states} ` +
      `within 2 s of CPU (goal 95), ${within(1)} within 1 s; median ${times[states / 2].toFixed(2)} s, ` +
      `first ${trials[0].seconds.toFixed(2)} s, worst ${times.at(-1).toFixed(2)} s; ${lost} proved lost, ${states - within(Infinity)} not answered`,
  );
}
