// The slowest of the longest lines that a player may type, against a plain one.
import fc from "fast-check";
import { loadWorld, startGame } from "../../dist/index.js";
import { medians, milliseconds, row, study } from "./measure.js";

const longest = 4096;
const fill = (start, repeated) => [...(start + repeated.repeat(longest))].slice(0, longest).join("");
const words = "put take give ask box key brass in on and with the all but it , . then to from about zorch".split(" ");

const chats = [
  "I'll frob it with that thing, ",
  "hmm, I think I should heave the key into the box and ",
  "what is the brass key for? ",
  "Butler, would you mind if I took that book? ",
  "oh well, so ",
];

const lines = [
  ...["box in ", "key and ", "key, ", "all but ", "butler to ", "jack in the ", "zorch ", "é", '"'].flatMap(
    (repeated) => ["", "put ", "take ", "give ", "ask "].map((start) => fill(start, repeated)),
  ),
  ...["look. ", "z,", "g."].map((repeated) => fill("look. ", repeated)),
  // Only a short line is read as chat, so each of these is also cut to nearly the longest that is.
  ...chats.flatMap((chat) => [
    fill("", chat),
    fill("", chat)
      .split(/(?<= )/)
      .slice(0, 38)
      .join(""),
  ]),
  ...fc
    .sample(fc.array(fc.constantFrom(...words), { minLength: 3, maxLength: 12 }), { seed: 1, numRuns: 60 })
    .map((some) => fill("", `${some.join(" ")} `)),
  ...fc
    .sample(fc.string({ unit: "binary", minLength: 50 }), { seed: 1, numRuns: 20 })
    .map((text) => fill("take ", text)),
];

export async function benchLongLines() {
  const world = loadWorld(study);
  const timeOf = (line, repeats) => () => {
    const game = startGame(world, { seed: 1 });
    const sendAll = () => {
      for (let repeat = 0; repeat < repeats; repeat += 1) game.send(line);
    };
    return milliseconds(sendAll) / repeats;
  };
  const [plain, ...times] = await medians(3, [
    timeOf("examine the red book", 5000),
    ...lines.map((line) => timeOf(line, 1)),
  ]);
  const slowest = Math.max(...times);
  const detail = `${slowest.toFixed(1)} ms for ${JSON.stringify(lines[times.indexOf(slowest)].slice(0, 24))}…`;
  row("Slowest 4,096-character line, against a plain one", slowest / plain, "", detail);
}
