// How the time to draw a map grows with the world. Each run is the whole command, less that of a world with one room.
import { makeWorld } from "../make-world.js";
import { medians, milliseconds, program, row, run, scratchFile } from "./measure.js";

function hub(size, destination) {
  const indexes = Array.from({ length: size }, (_, index) => index);
  const exits = Object.fromEntries(indexes.map((index) => [`door${index}`, destination(index)]));
  const rooms = Object.fromEntries(indexes.map((index) => [destination(index), { exits: { out: "hub" } }]));
  return JSON.stringify({ title: "Hub", rooms: { hub: { exits }, ...rooms } });
}

const shapes = {
  "exits from one room": (size) => hub(size, (index) => `r${index}`),
  "exits between two": (size) => hub(size, () => "yard"),
  rooms: (size) => makeWorld({ rooms: size }),
};

export async function benchMaps() {
  for (const [shape, make] of Object.entries(shapes)) {
    const paths = [1, 900, 9000].map((size) => scratchFile(`map-${size}.yaml`, make(size)));
    for (const format of ["svg", "dot", "text"]) {
      const draw = (path) => () =>
        milliseconds(() => run(process.execPath, [program, "map", path, "--format", format]));
      const [least, small, large] = await medians(3, paths.map(draw));
      const detail = `${(large - least).toFixed(0)} ms against ${(small - least).toFixed(0)} ms`;
      row(`9,000 ${shape} against 900, as ${format}`, (large - least) / (small - least), "at most 12×", detail);
    }
  }
}
