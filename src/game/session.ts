import type { Observer, Play } from "../engine/play.js";
import type { GameCommandId } from "../model/language/locale.js";
import type { Outcome } from "../model/reply.js";
import type { World } from "../model/world.js";
import type { Advice, OpenAdviser } from "./advice/adviser.js";
import type { KeptLine } from "./author/kept-line.js";
import type { Dialogue } from "./input/dialogue.js";
import type { Response } from "./response.js";
import type { SaveStore } from "./saves/save-store.js";
import type { SlicedReply } from "./slices.js";
import type { History } from "./undo-history.js";

/** Whether to ask before `quit` and `restart`. "all" adds replacing a save, and a guess that would do harm. */
export type Confirms = boolean | "all";

export interface SessionOptions {
  readonly seed: number;
  /** Gives each `restart` dice of its own. */
  readonly variesDice?: boolean;
  /** Default: a store in memory. */
  readonly saveStore?: SaveStore;
  /** The time, for a store that outlasts the program. With it, saves are dated, and previous games are kept. */
  readonly now?: () => number;
  /** Told of each save that a `load` or a `save` finds under its name. */
  readonly onSaveFound?: (name: string, json: string) => void;
  /** Allows the author's commands, which start with `/`. */
  readonly debug?: boolean;
  readonly confirms?: Confirms;
  /** Marks the names of things in passages, for `spansOf`. */
  readonly marksThings?: boolean;
  /** A screen's own way with some commands, such as a map that is a picture. */
  readonly commands?: Partial<Record<GameCommandId, (session: Session) => Outcome>>;
  readonly observer?: Observer;
  /** Without it there are only the author's hints. */
  readonly openAdviser?: OpenAdviser;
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
  advice: Advice;
  /** The texts of the listed choices. */
  choices: readonly string[];
  /** What a yes would do, while a command waits for one. */
  confirming: (() => Outcome) | undefined;
  restarts: number;
  tracing: boolean;
  /** The lines that `/replay` plays again. Only authors' games keep them. */
  typed: KeptLine[];

  // What the present line has done.
  changed: boolean;
  quit: boolean;
  deferred: SlicedReply | undefined;
  suggestion: string | undefined;
}

/** What was waiting, which then waits no longer. */
export function takeWaiting<Key extends "confirming" | "deferred">(session: Session, key: Key): Session[Key] {
  const waiting = session[key];
  session[key] = undefined;
  return waiting;
}
