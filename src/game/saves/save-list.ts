// What `saves`, and the page's list, say of each stored game.

import { fullScoreOf } from "../../engine/score.js";
import { phrase } from "../../engine/text/output.js";
import { saveMessages } from "../../locales/messages/saves.js";
import { InputError } from "../../model/source/diagnostic.js";
import { openSession } from "../open-session.js";
import type { View } from "../response.js";
import type { Session } from "../session.js";
import { viewOf } from "../view.js";
import { restoreSaveText } from "./save-and-load.js";
import { autosaveName, isPreviousName, previousPrefix, type SavedGame } from "./save-store.js";
import { inspectSave, type StoredGame } from "./stored-game.js";

/** How the game would stand if the save were loaded. It throws what loading it would. */
export function previewOf({ world }: Session, { json, label }: SavedGame): View {
  const trial = openSession(world, { seed: 1 });
  restoreSaveText(trial, json, label);
  return viewOf(trial);
}

function standingOf(session: Session, game: StoredGame & SavedGame): string {
  const { play, world } = session;
  const { about } = game;
  const { room, score, turns } = about ?? previewOf(session, game);
  let words = phrase(play, saveMessages.save_summary, {
    place: room,
    amount: score,
    most: fullScoreOf(play),
    least: turns,
  });
  if (!about) return words;
  const time = new Date(about.time).toLocaleString(world.locale.tag, { dateStyle: "medium", timeStyle: "short" });
  words = phrase(play, saveMessages.save_summary_time, { words, word: time });
  return about.isFinished ? phrase(play, saveMessages.save_summary_finished, { words }) : words;
}

export function summaryOf(session: Session, game: StoredGame): string {
  if (game.sort === "foreign") return phrase(session.play, saveMessages.save_summary_foreign, { name: game.worldName });
  try {
    if (game.sort === "own") return standingOf(session, game);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return phrase(session.play, saveMessages.save_summary_broken);
}

/** The saves that the game makes by itself are stored under English names, and shown under the language's own. */
export function shownNameOf({ play }: Session, name: string): string {
  if (name === autosaveName) return phrase(play, saveMessages.save_name_autosave);
  const word = name.slice(previousPrefix.length);
  return isPreviousName(name) ? phrase(play, saveMessages.save_name_previous, { word }) : name;
}

export interface ListedSave {
  readonly name: string;
  readonly shownName: string;
  readonly summary: string;
}

/** Previous games come last, in the order in which they were played. */
export function listOfSaves(session: Session): ListedSave[] {
  const { saveStore, world, play } = session;
  const games = saveStore.names().flatMap((name) => inspectSave(saveStore, world, name) ?? []);
  const rankOf = ({ name, about }: StoredGame) => (isPreviousName(name) ? (about?.time ?? 0) : -1);
  return games
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map((game) => {
      const [{ name }, words] = [game, summaryOf(session, game)];
      return {
        name,
        shownName: shownNameOf(session, name),
        summary: isPreviousName(name) ? phrase(play, saveMessages.save_summary_previous, { words }) : words,
      };
    });
}
