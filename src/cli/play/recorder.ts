import { appendFileSync, existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { moveToWorld } from "../../game/author/reload.js";
import type { SavedGame } from "../../game/saves/autosave.js";
import type { SaveStore } from "../../game/saves/save-store.js";
import { InputError } from "../../model/diagnostic.js";
import type { World } from "../../model/world.js";
import { attempt } from "../../node/file-errors.js";
import { bundledWorlds } from "../../node/world-files.js";
import { formatHeader, type Settings } from "../../transcripts/header.js";
import { idleCommand, replyTo, resumeCommand, shelveCommand, startReplay } from "../../transcripts/replay.js";
import { formatExchange } from "../../transcripts/transcript.js";

interface Scene {
  readonly world: World;
  readonly path: string;
  readonly saveStore: SaveStore;
}

interface Recorder {
  /** For the real game to use, so that the saves which it reads can be copied into the transcript. */
  readonly saveStore: SaveStore;
  /** Makes the file. */
  begin(start: SavedGame | undefined): void;
  line(input: string): void;
  idle(): void;
  reload(world: World): void;
}

function worldSeenFrom(folder: string, path: string): string {
  const bundled = bundledWorlds().find((world) => resolve(world.path) === resolve(path));
  return bundled?.name ?? relative(realpathSync(folder), realpathSync(path)).replaceAll(sep, "/");
}

/** `--record cave.yaml` is an easy slip. */
export function refuseToReplaceData(file: string): void {
  if (!/\.(ya?ml|json)$/i.test(file) || !existsSync(file)) return;
  throw new InputError(`Cannot record to ${file}: that would replace a world or a save. Name a .txt file.`);
}

/**
 * The replies that are written come from a second game, run just as `lampwick test` will run it. So the transcript
 * passes on any machine, even where the real replies named files on this one.
 */
export function createRecorder(
  file: string,
  loaded: Scene,
  settings: Settings,
  warn: (text: string) => void,
): Recorder {
  const replay = startReplay(loaded.world, settings);
  const exchange = (input: string | null) => formatExchange(input, replyTo(replay, input));
  let isRecording = true;

  function record(input: string): void {
    try {
      if (isRecording) attempt(`write ${file}`, () => appendFileSync(file, exchange(input)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      isRecording = false;
      warn(`The recording has stopped. ${error.message}`);
    }
  }
  function read(name: string): string | undefined {
    const json = loaded.saveStore.read(name);
    if (json !== undefined && json !== replay.saveStore.read(name)) record(shelveCommand(name, json));
    return json;
  }
  function begin(start: SavedGame | undefined): void {
    refuseToReplaceData(file);
    attempt(`write ${file}`, () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, formatHeader(worldSeenFrom(dirname(file), loaded.path), settings) + exchange(null));
    });
    if (start) record(resumeCommand(start.json));
  }
  return {
    saveStore: { ...loaded.saveStore, read },
    begin,
    line: (input) => record(input.trimEnd()),
    idle: () => record(idleCommand),
    reload: (world) => moveToWorld(replay.session, world),
  };
}
