import { compileWorld } from "../../src/compile/compile-world.js";
import { openController } from "../../src/game/controller/play-controller.js";
import { memorySaveStore } from "../../src/game/saves/memory-save-store.js";
import { joinPassages } from "../../src/model/text/passage.js";
import { filesOf } from "./world-files.js";

export const compiled = (yaml) => compileWorld(filesOf(yaml));

/** A clock that moves only when it is told to. */
function stoppedClock() {
  let time = Date.UTC(2030, 5, 15, 12);
  const timers = new Set();
  return {
    now: () => time,
    after(delay, run) {
      const timer = { due: time + delay, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(milliseconds) {
      time += milliseconds;
      for (const timer of [...timers]) if (timer.due <= time && timers.delete(timer)) timer.run();
    },
  };
}

/** One store and one clock, on which any number of windows can be opened. */
export function desk(saveStore = memorySaveStore()) {
  const clock = stoppedClock();
  function open(world, settings = {}) {
    const controller = openController({ world, saveStore, clock, confirms: "all", ...settings });
    const text = () => joinPassages(controller.state().passages);
    function type(...lines) {
      for (const line of lines) controller.send(line);
      return text();
    }
    return { ...controller, text, type, view: () => controller.state().view };
  }
  const stored = (name) => JSON.parse(saveStore.read(name));
  const turns = () => Object.fromEntries(saveStore.names().map((name) => [name, stored(name).game.turns]));
  return { saveStore, clock, open, stored, turns };
}
