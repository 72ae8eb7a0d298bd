// When a game is autosaved, and which game the next start offers.

import { phrase } from "../../engine/text/output.js";
import { saveMessages } from "../../locales/messages/saves.js";
import { InputError } from "../../model/source/diagnostic.js";
import { joinPassages, type Passage, passageOf, withoutMarks } from "../../model/text/passage.js";
import { clipped } from "../../model/text/text.js";
import { hasEnded, turnsOf } from "../../state/progress.js";
import type { Playthrough } from "../playthrough.js";
import type { Response } from "../response.js";
import type { Session } from "../session.js";
import { dropSuperseded, previousGames, storeGame } from "./previous-games.js";
import { mostRecapped, type RecapEntry, type UndoStep, undoStepsOf } from "./resume.js";
import { reasonFor } from "./save-error.js";
import { autosaveName } from "./save-store.js";
import { aboutNow, saveOf } from "./snapshot.js";
import { inspectSave, type StoredGame, type StoredSave, supersedes } from "./stored-game.js";

const longestRecapped = 1000;

/** The autosave or, where another world has taken that over, this world's newest previous game. */
export function gameToContinue(session: Session): StoredGame | undefined {
  const autosave = inspectSave(session.saveStore, session.world, autosaveName);
  return autosave?.sort === "foreign" ? previousGames(session).find(({ sort }) => sort === "own") : autosave;
}

export interface Autosave {
  /** Takes up a game that was resumed. Nothing is written until the player moves. */
  resume(recap: readonly RecapEntry[]): void;
  /** `echo` is the line as a recap should show it. */
  note(response: Response, echo?: string): void;
  /** Writes the last state noted. A failure is reported once, and tried again the next time. */
  flush(): void;
  /** For when the player leaves: the name under which the game in progress is stored, if it is. */
  close(): string | undefined;
}

interface PendingAutosave {
  readonly game: StoredSave & { readonly undo: readonly UndoStep[]; readonly recap: readonly RecapEntry[] };
  /** The save alone, as text to compare. */
  readonly state: string;
  readonly playthrough: Playthrough;
}

export function startAutosave(session: Session, notify: (passage: Passage) => void): Autosave {
  let latest: PendingAutosave | undefined;
  /** Who made the change that is not yet written. */
  let unwritten: "player" | "clock" | undefined;
  /** The playthrough in which the player last moved. Until they move in this one, the old autosave stands. */
  let played: Playthrough | undefined;
  let recap: readonly RecapEntry[] = [];
  /** The turn at which the game will have caught up with a previous one, so that the store need not be searched before. */
  let tidyAt = 0;
  let failure: string | undefined;

  function snapshot(save = saveOf(session)): PendingAutosave {
    const game = { ...save, about: aboutNow(session, true), undo: undoStepsOf(session), recap };
    return { game, state: JSON.stringify(save), playthrough: session.history.playthrough };
  }
  const storedAutosave = () => inspectSave(session.saveStore, session.world, autosaveName);

  function write({ game }: PendingAutosave): void {
    // Time that passes in a window which nobody is watching takes the autosave from no other.
    if (unwritten === "clock" && !supersedes(game.about, storedAutosave()?.about)) return;
    const replacement = storeGame(session, autosaveName, game);
    unwritten = undefined;
    if (replacement.note) notify(replacement.note);
    tidyAt = replacement.wasKept ? 0 : tidyAt;
    if (game.about.turns >= tidyAt) tidyAt = dropSuperseded(session, game.about);
  }

  function flush(): void {
    try {
      if (latest && unwritten) write(latest);
      failure = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const text = phrase(session.play, saveMessages.autosave_failed, {
        reason: reasonFor(error, (...said) => phrase(session.play, ...said)),
      });
      if (text !== failure) notify(passageOf("fault", text));
      failure = text;
    }
  }

  /** The game stays as it was just before its ending, and is marked as finished. */
  function finish(before: PendingAutosave): void {
    const { lineage, time } = aboutNow(session, true);
    latest = { ...before, game: { ...before.game, about: { ...before.game.about, lineage, time, isFinished: true } } };
    unwritten = "player";
  }

  function note({ changed, input, passages }: Response, echo = input ?? ""): void {
    const { state } = session.play;
    const { playthrough } = session.history;
    const isMove = changed && input !== null;
    const earlier = latest?.playthrough === playthrough ? latest : undefined;
    if (isMove && turnsOf(state) > 0) played = playthrough;
    if (played !== playthrough || turnsOf(state) === 0) return;
    if (hasEnded(state)) {
      if (changed && earlier) finish(earlier);
      return;
    }
    const save = saveOf(session);
    if (!changed && JSON.stringify(save) === earlier?.state) return;
    if (!earlier) recap = [];
    if (isMove) {
      const reply = clipped(withoutMarks(joinPassages(passages)), longestRecapped);
      recap = [...recap, { line: echo, reply }].slice(-mostRecapped);
    }
    const next = snapshot(save);
    // A script's lines are written in batches, which must not pass over the furthest point of a game.
    if (!supersedes(next.game.about, latest?.game.about)) flush();
    latest = next;
    unwritten = input === null ? (unwritten ?? "clock") : "player";
  }

  function holderOf({ game }: PendingAutosave): string | undefined {
    try {
      const holds = (stored: StoredGame | undefined) => supersedes(stored?.about, game.about);
      return holds(storedAutosave()) ? autosaveName : previousGames(session).find(holds)?.name;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  }

  return {
    note,
    flush,
    resume(lines) {
      recap = lines;
      latest = snapshot();
    },
    close() {
      flush();
      if (!latest || played !== session.history.playthrough) return undefined;
      // Another window may have written since, or the player may have deleted it.
      if (holderOf(latest) === undefined) unwritten = "player";
      flush();
      return latest.state === JSON.stringify(saveOf(session)) ? holderOf(latest) : undefined;
    },
  };
}
