// `save`, `load` and `saves`.

import { emit, phrase, refuse, tell } from "../../engine/text/output.js";
import { joinPhrases } from "../../library/describe/names.js";
import { gameMessages } from "../../locales/messages/game.js";
import { saveMessages } from "../../locales/messages/saves.js";
import type { Message } from "../../model/language/message.js";
import type { Outcome } from "../../model/reply.js";
import { InputError } from "../../model/source/diagnostic.js";
import { withoutControls } from "../../model/text/text.js";
import { storeGame } from "../saves/previous-games.js";
import { loadInto } from "../saves/save-and-load.js";
import { reasonFor } from "../saves/save-error.js";
import { parseSave, saveTextOf } from "../saves/save-format.js";
import { listOfSaves, shownNameOf } from "../saves/save-list.js";
import { aboutNow, saveOf } from "../saves/snapshot.js";
import { inspectSave } from "../saves/stored-game.js";
import type { Session } from "../session.js";
import { decline } from "./decline.js";

function reportingFailure({ play }: Session, failure: Message, run: () => Outcome): Outcome {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return decline(play, failure, { reason: withoutControls(reasonFor(error, (...said) => phrase(play, ...said))) });
  }
}

/** Saves that last only as long as the game are just named, so that a transcript reads the same on any day. */
function tellOfSaves(session: Session): Outcome {
  const { play, world, saveStore, options } = session;
  const names = saveStore.names().map((name) => `"${withoutControls(shownNameOf(session, name))}"`);
  if (names.length === 0) tell(play, gameMessages.no_saves);
  else if (options.now && !world.messages.has(gameMessages.saves.id)) tell(play, saveMessages.saves_heading);
  else tell(play, gameMessages.saves, { words: joinPhrases(play, names) });
  for (const { shownName, summary } of options.now ? listOfSaves(session) : []) {
    emit(
      play,
      "prose",
      phrase(play, saveMessages.saves_entry, { name: withoutControls(shownName), words: summary }),
      true,
    );
  }
  return "done";
}

export function listSaves(session: Session): Outcome {
  return reportingFailure(session, gameMessages.saves_unreadable, () => tellOfSaves(session));
}

function writeSave(session: Session, name: string): Outcome {
  const { play, saveStore, options } = session;
  return reportingFailure(session, gameMessages.save_failed, () => {
    const save = saveOf(session);
    const { note } = options.now ? storeGame(session, name, { ...save, about: aboutNow(session, false) }) : {};
    if (!options.now) saveStore.write(name, saveTextOf(save));
    tell(play, gameMessages.saved, { name });
    if (note) play.passages.push(note);
    return "done";
  });
}

export function saveNamed(session: Session, typedName: string): Outcome {
  const { play, world, saveStore, options, history } = session;
  const name = typedName || world.locale.words.defaultSaveName;
  const old = inspectSave(saveStore, world, name);
  if (!old || old.sort === "broken") return writeSave(session, name);
  options.onSaveFound?.(name, old.json);
  // This sitting's own save is no other world's, however much `--watch` has seen edited since.
  if (old.sort === "foreign" && old.about?.lineage[0]?.[0] !== history.playthrough.id) {
    return decline(play, saveMessages.save_name_taken, { name, words: old.worldName });
  }
  if (options.confirms !== "all") return writeSave(session, name);
  session.confirming = () => writeSave(session, name);
  tell(play, saveMessages.confirm_save, { name });
  return "asked";
}

/** The save with just this name or else, if there is only one, with the name in another letter case or as it is shown. */
function findSave(session: Session, typed: string): { name: string; json: string } | undefined {
  const { saveStore, world } = session;
  const { fold } = world.locale.grammar;
  const exact = saveStore.read(typed);
  if (exact !== undefined) return { name: typed, json: exact };
  const isMeant = (saved: string, shown = shownNameOf(session, saved)): boolean =>
    saved.toLowerCase() === typed.toLowerCase() || (shown !== saved && fold(shown) === fold(typed));
  const [name, another] = saveStore.names().filter((saved) => isMeant(saved));
  const json = name === undefined || another !== undefined ? undefined : saveStore.read(name);
  return name === undefined || json === undefined ? undefined : { name, json };
}

/**
 * The save that a whole line asks to load, if the parser would spoil its name: `load game 2` would lose a word, and
 * `load cave, then north` would be two commands.
 */
export function saveNamedInFull({ world, saveStore }: Session, line: string): string | undefined {
  const { commands, grammar } = world.locale;
  const gap = line.search(/\s/);
  if (gap < 1 || !commands.load.includes(grammar.fold(line.slice(0, gap)))) return undefined;
  const name = line.slice(gap).trimStart();
  const isPlain = /^[\p{L}\p{N}-]+$/u.test(name) && !commands.load.includes(grammar.fold(line));
  try {
    return isPlain ? undefined : saveStore.names().find((saved) => saved.toLowerCase() === name.toLowerCase());
  } catch (error) {
    // `load` itself says why the saves cannot be read.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function loadNamed(session: Session, typedName: string): Outcome {
  const name = typedName || session.world.locale.words.defaultSaveName;
  return reportingFailure(session, gameMessages.load_failed, () => {
    const found = findSave(session, name);
    if (!found) {
      refuse(session.play, gameMessages.no_such_save, { name });
      tellOfSaves(session);
      return "refused";
    }
    session.options.onSaveFound?.(found.name, found.json);
    const label = session.saveStore.describe(found.name);
    return loadInto(session, parseSave(found.json, label), label, () =>
      tell(session.play, gameMessages.loaded, { name }),
    );
  });
}
