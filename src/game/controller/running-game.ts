// A game together with what follows it out of the program: the autosave and the recording.
import type { Passage } from "../../model/text/passage.js";
import type { World } from "../../model/world.js";
import { moveToWorld } from "../author/reload.js";
import { saveNamed } from "../commands/save-commands.js";
import { passTime } from "../idle.js";
import { answerLine, type ButtonAction } from "../input/line.js";
import { respond } from "../respond.js";
import type { Response } from "../response.js";
import { type Autosave, startAutosave } from "../saves/autosave.js";
import { recapOf, resumeSave } from "../saves/resume.js";
import { restoreSaveText } from "../saves/save-and-load.js";
import { parseSave } from "../saves/save-format.js";
import type { SavedGame } from "../saves/save-store.js";
import type { Session } from "../session.js";
import type { Sliced } from "../slices.js";
import type { Recorder } from "./play-settings.js";
import { echoOf } from "./prompting.js";

export interface RunningGame {
  readonly session: Session;
  readonly autosave: Autosave | undefined;
  /** The opening of a game that starts from a save. It throws if the save will not load. */
  resume(saved: SavedGame): Response;
  answer(line: string, deed?: ButtonAction): Sliced<Response>;
  idle(): Response;
  reload(world: World): Response;
  /** The name does not go through the parser, which would take "cave, then north" for two commands. */
  save(name: string): Response;
  load(saved: SavedGame): Response;
}

/** It autosaves only if it is given a way to report on that. */
export function runGame(
  session: Session,
  recorder: Recorder | undefined,
  notify?: (passage: Passage) => void,
): RunningGame {
  const autosave = notify && startAutosave(session, notify);
  const typed = (id: "save" | "load", name: string) => `${session.world.locale.commands[id][0]} ${name}`;

  function noted(response: Response, echo?: string): Response {
    autosave?.note(response, echo);
    return response;
  }
  return {
    session,
    autosave,
    resume({ json, label }) {
      const data = parseSave(json, label);
      const response = resumeSave(session, data, label);
      autosave?.resume(recapOf(data));
      recorder?.resume(json);
      return response;
    },
    *answer(line, deed) {
      const echo = autosave && echoOf(line, session.choices);
      const response = noted(yield* answerLine(session, line, deed), echo);
      recorder?.line(line);
      return response;
    },
    idle() {
      recorder?.idle();
      return noted(passTime(session));
    },
    reload(edited) {
      recorder?.reload(edited);
      return moveToWorld(session, edited);
    },
    save(name) {
      session.confirming = undefined;
      return respond(session, typed("save", name), () => saveNamed(session, name));
    },
    // With an input it counts as the player's own move, and so is autosaved.
    load: ({ json, label }) => noted({ ...restoreSaveText(session, json, label), input: typed("load", label) }),
  };
}

/** A game that starts from a save shows its title, but not its introduction. */
export function withTitle({ opening }: Session, response: Response): Response {
  return {
    ...response,
    passages: [...opening.passages.filter(({ style }) => style === "title"), ...response.passages],
  };
}
