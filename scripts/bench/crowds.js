// Work that is done once for each of many things. Ten times as many should cost about ten times as much.
import { loadWorld, startGame } from "../../dist/index.js";
import { medians, row, scratchFile } from "./measure.js";

const onAndOff = (holder) => [`put all on ${holder}`, `take all from ${holder}`];

/** Each gives a world's keys for a number of copies, and a round of lines that ends where it began. */
const crowds = {
  "A wire counting things that all change": (copies) => ({
    eachTurn: { each: "b", of: "bead", do: { set: "b.shiny = not b.shiny" } },
    things: {
      bead: { copies, in: "store", props: { shiny: false } },
      meter: { activeWhen: "count(b of bead if b.shiny) > 5" },
    },
    lines: ["wait", "wait"],
  }),
  "Copies put on a plate": (copies) => ({
    things: { bead: { copies, in: "player" }, scale: { kind: "plate", in: "hall", threshold: 5 } },
    lines: onAndOff("scale"),
  }),
  "Copies moved within a capacity": (copies) => ({
    player: { capacity: copies },
    things: { bead: { copies, in: "player" }, tray: { kind: "supporter", in: "hall", fixed: true, capacity: copies } },
    lines: onAndOff("tray"),
  }),
  "Copies scored as they are put away": (copies) => ({
    points: { tidy: { worth: 1, while: "count(b of bead if b in tray) > 5" } },
    things: { bead: { copies, in: "player" }, tray: { kind: "supporter", in: "hall", fixed: true } },
    lines: onAndOff("tray"),
  }),
  "Things that each look for light": (copies) => ({
    rooms: { hall: { dark: true } },
    things: { moth: { copies, in: "hall", eachTurn: { set: "self.transparent = sees(self)" } } },
    lines: ["wait", "wait"],
  }),
  "Copies dropped among a crowd": (copies) => ({
    player: { health: 5 },
    things: { bead: { copies, in: "player" }, guest: { kind: "person", copies, in: "store" } },
    lines: ["drop all", "take all"],
  }),
  "Wires that follow one switch": (copies) => ({
    things: { lever: { kind: "switch", in: "hall" }, bulb: { copies, activeWhen: "lever.active" } },
    lines: ["pull lever", "pull lever"],
  }),
  "Walkers that follow the player": (copies) => ({
    rooms: { hall: { exits: { east: "store" } }, store: { exits: { west: "hall" } } },
    things: { rat: { kind: "person", copies, in: "hall", eachTurn: { walk: { who: "self", toward: "here" } } } },
    lines: ["east", "west"],
  }),
};

/** Milliseconds of processor time for a round. */
function roundWith(crowd, copies, repeats) {
  const { lines, ...keys } = crowd(copies);
  const world = { title: "Crowd", rooms: { hall: {}, store: {} }, ...keys };
  const game = startGame(loadWorld(scratchFile("crowd.json", JSON.stringify(world))), { seed: 1 });
  return () => {
    const start = process.cpuUsage();
    for (let repeat = 0; repeat < repeats; repeat += 1) {
      for (const line of lines) if (game.send(line).outcome !== "done") throw new Error(`"${line}" failed`);
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000 / repeats;
  };
}

export async function benchCrowds() {
  for (const [name, crowd] of Object.entries(crowds)) {
    const [few, many] = await medians(5, [roundWith(crowd, 300, 10), roundWith(crowd, 3000, 1)]);
    row(`${name}, 10× as many`, many / few, "about 10×", `${many.toFixed(1)} ms against ${few.toFixed(2)} ms`);
  }
}
