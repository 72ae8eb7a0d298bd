import type { Play } from "../engine/play.js";
import { frameFor } from "../engine/play.js";
import { begin, createPlay } from "../engine/start.js";
import { emit, print, showMedia } from "../engine/text/output.js";
import { standardLibrary } from "../library/standard-library.js";
import { nowhere } from "../model/entity.js";
import type { Outcome } from "../model/reply.js";
import type { World } from "../model/world.js";
import { newAdvice } from "./advice/adviser.js";
import { printByline } from "./byline.js";
import { newDialogue } from "./input/dialogue.js";
import { respond } from "./respond.js";
import { memorySaveStore } from "./saves/memory-save-store.js";
import type { Session, SessionOptions } from "./session.js";
import { newHistory } from "./undo-history.js";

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
  const { title, intro, cover } = play.world;
  return begin(play, seed, () => {
    if (cover) showMedia(play, cover, frameFor(play, nowhere));
    emit(play, "title", title);
    printByline(play);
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
    advice: newAdvice(),
    choices: [],
    confirming: undefined,
    restarts: 0,
    tracing: false,
    typed: [],
    changed: false,
    quit: false,
    deferred: undefined,
    suggestion: undefined,
  };
  session.opening = respond(session, null, () => playOpening(session.play, options.seed));
  return session;
}
