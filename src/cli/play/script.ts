// `script` and `unscript`: a transcript that the player starts in the middle of a game.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { tell } from "../../engine/text/output.js";
import { decline } from "../../game/commands/decline.js";
import type { PlaySettings, Recorder } from "../../game/controller/play-settings.js";
import type { Session } from "../../game/session.js";
import { defer, type SlicedReply } from "../../game/slices.js";
import { answerMessages as messages } from "../../locales/messages/answers.js";
import type { Outcome } from "../../model/reply.js";
import { InputError } from "../../model/source/diagnostic.js";
import type { LoadedWorld } from "./loaded-world.js";

/** The player names no file, so that no line of input can choose where the program writes. */
function unusedFile(): string {
  for (let number = 1; ; number += 1) {
    const file = resolve(`lampwick-script-${number}.txt`);
    if (!existsSync(file)) return file;
  }
}

/** The two commands, and a recorder that passes all it hears on to the script and to `other`. */
export function withScript(
  loaded: LoadedWorld,
  other: Recorder | undefined,
  warn: (text: string) => void,
): Pick<PlaySettings, "commands" | "recorder"> {
  let script: { readonly file: string; readonly recorder: Recorder; hasBegun: boolean } | undefined;
  const recorders = (): Recorder[] => [other ?? [], script?.recorder ?? []].flat();

  function begin(session: Session, { startingSaveOf, startRecording }: typeof import("./recorder.js")): Outcome {
    const { play, world, options } = session;
    const file = unusedFile();
    const settings = { seed: options.seed, debug: options.debug ?? false, confirms: options.confirms ?? false };
    try {
      script = { file, recorder: startRecording(file, { ...loaded, world }, settings, warn), hasBegun: false };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return decline(play, messages.script_failed, { reason: error.message });
    }
    script.recorder.resume(startingSaveOf(session));
    if (play.isBrief) script.recorder.line(world.locale.commands.brief[0] ?? "");
    tell(play, messages.script_started, { name: file });
    return "done";
  }

  function* starting(session: Session): SlicedReply {
    let start = (): Outcome => "refused";
    yield import("./recorder.js").then((loaded) => {
      start = () => begin(session, loaded);
    });
    return start;
  }

  return {
    commands: {
      script: (session) =>
        script
          ? decline(session.play, messages.script_started, { name: script.file })
          : defer(session, starting(session)),
      unscript({ play }) {
        if (!script) return decline(play, messages.script_none);
        tell(play, messages.script_stopped, { name: script.file });
        script = undefined;
        return "done";
      },
    },
    recorder: {
      line(input) {
        other?.line(input);
        // The line that started it is already in the state that it starts from.
        if (script?.hasBegun) script.recorder.line(input);
        else if (script) script.hasBegun = true;
      },
      idle: () => recorders().map((each) => each.idle()),
      reload: (world) => recorders().map((each) => each.reload(world)),
      resume: (json) => recorders().map((each) => each.resume(json)),
      shelve: (name, json) => recorders().map((each) => each.shelve(name, json)),
    },
  };
}
