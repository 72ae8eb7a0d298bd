import { moveToWorld } from "../../game/author/reload.js";
import { passTime } from "../../game/idle.js";
import { sendLine } from "../../game/input/line.js";
import { openSession, randomSeed } from "../../game/open-session.js";
import type { Response } from "../../game/response.js";
import { type Autosave, type LeftBehind, resume, type SavedGame, startAutosave } from "../../game/saves/autosave.js";
import type { Session } from "../../game/session.js";
import type { World } from "../../model/world.js";
import type { LoadedWorld } from "./loaded-world.js";
import type { PlayOptions } from "./options.js";

/** A game together with what follows it onto the disk: the autosave and the recording. */
export interface PlayController {
  readonly session: Session;
  readonly opening: Response;
  readonly autosave: Autosave | undefined;
  send(line: string): Response;
  idle(): Response;
  reload(world: World): Response;
}

interface Manner {
  readonly start: SavedGame | undefined;
  /** Undefined when there is to be no autosave. */
  readonly leftBehind: LeftBehind | undefined;
  readonly confirms: boolean;
  readonly marksThings: boolean;
  /** Reports trouble that does not stop play. */
  warn(text: string): void;
}

export async function openController(
  loaded: LoadedWorld,
  options: PlayOptions,
  manner: Manner,
): Promise<PlayController> {
  const { start, leftBehind, confirms, marksThings, warn } = manner;
  const seed = options.seed ?? randomSeed();
  const settings = { seed, confirms, debug: Boolean(options.debug || options.watch) };
  const recorder =
    options.record === undefined
      ? undefined
      : (await import("./recorder.js")).createRecorder(options.record, loaded, settings, warn);
  const session = openSession(loaded.world, {
    ...settings,
    marksThings,
    saveStore: recorder?.saveStore ?? loaded.saveStore,
  });
  const opening = start ? resume(session, start) : session.opening;
  const autosave = leftBehind && startAutosave(session, loaded.saveStore, leftBehind.problem !== undefined, warn);
  recorder?.begin(start);

  function noted(response: Response): Response {
    autosave?.note(response);
    return response;
  }
  return {
    session,
    opening,
    autosave,
    send(line) {
      const response = noted(sendLine(session, line));
      recorder?.line(line);
      return response;
    },
    idle() {
      recorder?.idle();
      return noted(passTime(session));
    },
    reload(world) {
      recorder?.reload(world);
      return moveToWorld(session, world);
    },
  };
}
