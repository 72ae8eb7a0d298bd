import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { begin, createPlay } from "../../engine/start.js";
import { engineMessages } from "../../library/engine-messages.js";
import { standardLibrary } from "../../library/standard-library.js";
import { noAction } from "../../model/action.js";
import { nowhere } from "../../model/entity.js";
import type { Fault } from "../../model/fault.js";
import type { Compiled } from "../compile-world.js";

/** Starts a game, since a fault there would greet every player. */
export function warnOfOpeningFaults({ world, build }: Compiled): void {
  const reportFault = (_play: Play, { reason, culprit }: Fault) => {
    const message = `this fails as the game starts: ${engineMessages[`fault_${reason}`].text}`;
    build.report.warn(culprit?.place ?? (world.hero.startsIn ?? world.hero).place, "opening-fault", message);
  };
  const play = createPlay(world, { ...standardLibrary, reportFault });
  const frame = { reader: play.reader, self: nowhere, action: noAction, locals: new Map() };
  begin(play, 1, () => world.intro?.render(frame));
  peek(play, undefined, () => world.status?.render(frame));
}
