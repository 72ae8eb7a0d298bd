// Loading: how it grows with the world, and what it adds to parsing the YAML.
import { makeWorld } from "../make-world.js";
import { inProject, medians, row, run, scratchFile } from "./measure.js";

function loadOnce(loader, path) {
  return JSON.parse(run(process.execPath, ["--expose-gc", inProject("scripts/bench/load-once.js"), loader, path]));
}

export async function benchLoading() {
  const [small, large] = [2000, 20_000].map((rooms) => scratchFile(`halls-${rooms}.yaml`, makeWorld({ rooms })));
  const time = (loader, path) => () => loadOnce(loader, path).milliseconds;
  const trials = ["lampwick", "js-yaml"].flatMap((loader) => [time(loader, small), time(loader, large)]);
  const [smallTime, largeTime, smallYaml, largeYaml] = await medians(3, trials);
  const [smallSize, largeSize] = [small, large].map((path) => loadOnce("lampwick", path).megabytes);

  const compare = (measure, goal, one, other, unit) =>
    row(measure, one / other, goal, `${one.toFixed(0)} ${unit} against ${other.toFixed(0)} ${unit}`);
  compare("Load time at 20,000 rooms, against 2,000", "at most 12×", largeTime, smallTime, "ms");
  compare("Memory at 20,000 rooms, against 2,000", "at most 12×", largeSize, smallSize, "MB");
  compare("Loading 2,000 rooms, against js-yaml's load", "at most 3×", smallTime, smallYaml, "ms");
  compare("Loading 20,000 rooms, against js-yaml's load", "at most 3×", largeTime, largeYaml, "ms");
}
