// What a front end asks of a game, and the session that it opens with.
import type { World } from "../../model/world.js";
import { openSession, randomSeed } from "../open-session.js";
import type { SaveStore } from "../saves/save-store.js";
import type { Session, SessionOptions } from "../session.js";
import type { Clock } from "./clock.js";

/** Hears of everything that reaches the game from outside. */
export interface Recorder {
  line(input: string): void;
  idle(): void;
  reload(world: World): void;
  resume(json: string): void;
  /** The save that the present line has found under this name. */
  shelve(name: string, json: string): void;
}

export interface PlaySettings
  extends Pick<SessionOptions, "debug" | "confirms" | "marksThings" | "commands" | "openAdviser" | "observer"> {
  readonly world: World;
  readonly saveStore: SaveStore;
  readonly clock: Clock;
  /** Without one, the dice differ at each start and each `restart`. */
  readonly seed?: number;
  readonly recorder?: Recorder;
}

export function sessionFor(settings: PlaySettings): Session {
  const { world, clock, seed, recorder, saveStore, debug, confirms, marksThings, commands, openAdviser } = settings;
  return openSession(world, {
    ...{ saveStore, debug, confirms, marksThings, commands, openAdviser },
    seed: seed ?? randomSeed(),
    variesDice: seed === undefined,
    now: clock.now,
    observer: settings.observer,
    onSaveFound: recorder?.shelve,
  });
}
