import { emit, phrase, print } from "../engine/output.js";
import type { Play } from "../engine/play.js";
import { begin, createPlay } from "../engine/start.js";
import { standardLibrary } from "../library/standard-library.js";
import { gameMessages } from "../locales/en/game-messages.js";
import { nowhere } from "../model/entity.js";
import type { Outcome } from "../model/reply.js";
import type { World } from "../model/world.js";
import type { KeptLine } from "./author/replay-log.js";
import { type History, newHistory } from "./history.js";
import { type Dialogue, newDialogue } from "./input/dialogue.js";
import { respond } from "./respond.js";
import { memorySaveStore } from "./saves/memory-save-store.js";
import type { Response, SaveStore, SessionOptions } from "./types.js";

/** One player's game: the play, and all that surrounds it but is not saved. */
export interface Session {
  world: World;
  play: Play;
  readonly options: SessionOptions;
  saveStore: SaveStore;
  opening: Response;
  dialogue: Dialogue;
  history: History;
  /** The texts of the listed choices. */
  choices: readonly string[];
  /** The command that waits for a yes. */
  confirming: "quit" | "restart" | undefined;
  tracing: boolean;
  /** The lines that `/replay` plays again. Only authors' games keep them. */
  typed: KeptLine[];

  // What the present line has done.
  changed: boolean;
  quit: boolean;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export function playFor(world: World, options: SessionOptions): Play {
  const play = createPlay(world, standardLibrary);
  play.marksThings = options.marksThings ?? false;
  play.observer = options.observer;
  return play;
}

/** The state must be as the world starts it. */
export function playOpening(play: Play, seed: number): Outcome {
  const { title, author, version, intro } = play.world;
  return begin(play, seed, () => {
    emit(play, "title", title);
    if (author) emit(play, "prose", phrase(play, gameMessages.byline, { name: author }), true);
    if (version) emit(play, "prose", phrase(play, gameMessages.version, { name: version }), true);
    if (intro) print(play, intro, nowhere);
  });
}

export function openSession(world: World, options: SessionOptions): Session {
  const session: Session = {
    world,
    play: playFor(world, options),
    options,
    saveStore: options.saveStore ?? memorySaveStore(),
    opening: { input: null, passages: [], outcome: "done", changed: false, quit: false },
    dialogue: newDialogue(),
    history: newHistory(),
    choices: [],
    confirming: undefined,
    tracing: false,
    typed: [],
    changed: false,
    quit: false,
  };
  session.opening = respond(session, null, () => playOpening(session.play, options.seed));
  return session;
}
