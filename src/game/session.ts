import type { Observer, Play } from "../engine/play.js";
import type { World } from "../model/world.js";
import type { KeptLine } from "./author/kept-line.js";
import type { Dialogue } from "./input/dialogue.js";
import type { Response } from "./response.js";
import type { SaveStore } from "./saves/save-store.js";
import type { History } from "./undo-history.js";

export interface SessionOptions {
  readonly seed: number;
  /** Default: a store in memory. */
  readonly saveStore?: SaveStore;
  /** Allows the author's commands, which start with `/`. */
  readonly debug?: boolean;
  /** Asks before `quit` and `restart` would lose progress. */
  readonly confirms?: boolean;
  /** Marks the names of things in passages, for `spansOf`. */
  readonly marksThings?: boolean;
  readonly observer?: Observer;
}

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
