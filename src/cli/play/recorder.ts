import { moveToWorld } from "../../game/author/reload.js";
import type { Recorder } from "../../game/controller/play-settings.js";
import { undoStepsOf } from "../../game/saves/resume.js";
import { saveOf } from "../../game/saves/snapshot.js";
import type { Session } from "../../game/session.js";
import { InputError } from "../../model/source/diagnostic.js";
import { toJson, withoutControls } from "../../model/text/text.js";
import { worldSeenFrom } from "../../node/world-files.js";
import { writeTextFile } from "../../node/write-file.js";
import { formatHeader, type Settings } from "../../transcripts/header.js";
import { holdsSameGame, replyTo, resumeCommand, shelveCommand, startReplay } from "../../transcripts/replay.js";
import { formatExchange, idleCommand } from "../../transcripts/transcript.js";
import type { LoadedWorld } from "./loaded-world.js";

/** What a recording that begins in the middle of a game resumes from. */
export function startingSaveOf(session: Session): string {
  return toJson({ ...saveOf(session), undo: undoStepsOf(session) });
}

/**
 * The replies that are written come from a second game, run just as `lampwick test` will run it. So the transcript
 * passes on any machine, even where the real replies named files on this one.
 */
export function startRecording(
  file: string,
  { world, path }: LoadedWorld,
  settings: Settings,
  warn: (text: string) => void,
): Recorder {
  const replay = startReplay(world, settings);
  const exchange = (input: string | null) => formatExchange(input && withoutControls(input), replyTo(replay, input));
  const append = writeTextFile(file, formatHeader(worldSeenFrom(file, path), settings) + exchange(null), "transcript");
  let isRecording = true;

  function record(input: string): void {
    try {
      if (isRecording) append(exchange(input));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      isRecording = false;
      warn(`The recording has stopped. ${error.message}`);
    }
  }
  return {
    line: (input) => record(input.trimEnd()),
    idle: () => record(idleCommand),
    reload: (edited) => moveToWorld(replay.session, edited),
    resume: (json) => record(resumeCommand(json)),
    shelve(name, json) {
      if (!holdsSameGame(json, replay.saveStore.read(name))) record(shelveCommand(name, json));
    },
  };
}
