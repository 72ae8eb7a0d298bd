// The one way in which a game is written to a store that lasts. Nothing replaces a game that is further on, or is
// another game, without keeping it as a previous game.
import { phrase } from "../../engine/text/output.js";
import { saveMessages } from "../../locales/messages/saves.js";
import { type Passage, passageOf } from "../../model/text/passage.js";
import { descendsFrom } from "../playthrough.js";
import type { Session } from "../session.js";
import { isSameGame, saveTextOf, startsAsSave } from "./save-format.js";
import { shownNameOf, summaryOf } from "./save-list.js";
import { autosaveName, isPreviousName, previousPrefix, type SaveStore } from "./save-store.js";
import { type About, inspectSave, type StoredGame, type StoredSave, supersedes } from "./stored-game.js";

/** The newest is first. */
export function previousGames({ saveStore, world }: Session): StoredGame[] {
  const games = saveStore
    .names()
    .flatMap((name) => (isPreviousName(name) && inspectSave(saveStore, world, name)) || []);
  return games.sort((one, other) => (other.about?.time ?? 0) - (one.about?.time ?? 0));
}

function freeName(saveStore: SaveStore, prefix: string): string {
  for (let number = 1; ; number++) if (!saveStore.has(prefix + number)) return prefix + number;
}

/**
 * Removes the previous games that this one has made needless, unless the player saved them by name. Gives the turn at
 * which it will make another needless, which happens when it has been undone.
 */
export function dropSuperseded(session: Session, about: About, spared?: string): number {
  let next = Infinity;
  for (const { name, about: earlier } of previousGames(session)) {
    if (name === spared || !earlier?.isAutomatic || !descendsFrom(about.lineage, earlier.lineage)) continue;
    if (supersedes(about, earlier)) session.saveStore.remove(name);
    else next = Math.min(next, earlier.turns);
  }
  return next;
}

/** It moves to a name that nothing writes to, so that it can be mended. */
function setAside({ saveStore, play }: Session, { name }: StoredGame): Passage {
  const aside = freeName(saveStore, `${name}-kept-`);
  saveStore.rename(name, aside);
  return passageOf("fault", phrase(play, saveMessages.damaged_kept, { name: saveStore.describe(aside) }));
}

/** Gives the name of the copy, unless a previous game already holds all that this one does. */
function keep(session: Session, old: StoredGame, json: string): string | undefined {
  const isHeldBy = ({ name, about, json: text }: StoredGame) =>
    name !== old.name && (text === json || (old.about?.isAutomatic && supersedes(about, old.about)));
  if (previousGames(session).some(isHeldBy)) return undefined;
  const name = freeName(session.saveStore, previousPrefix);
  session.saveStore.write(name, json);
  if (old.about) dropSuperseded(session, old.about, name);
  return name;
}

/** Of several undos in a row, only the game before the first needs keeping. */
function isStepBack(session: Session, { isUndone, turns, lineage }: About): boolean {
  const isItsStart = ({ about }: StoredGame) => !!about && about.turns > turns && descendsFrom(lineage, about.lineage);
  return isUndone && previousGames(session).some(isItsStart);
}

export interface Replacement {
  /** What to tell the player. */
  readonly note?: Passage;
  readonly wasKept?: boolean;
}

function makeWay(session: Session, old: StoredGame, game: StoredSave): Replacement {
  const { about } = game;
  if (old.sort === "broken") {
    // A file that is no save at all is not ours to move: the store says whether it may be replaced.
    if (old.name === autosaveName || startsAsSave(old.json ?? "")) return { note: setAside(session, old) };
    if (old.json === undefined) throw old.problem;
    return {};
  }
  if (old.sort === "own" && !about.isAutomatic && isSameGame(old.save, game)) return {};
  // What the player saved by name is kept from the autosave, even if play went on from it.
  const isDeliberate = about.isAutomatic && !old.about?.isAutomatic;
  if (supersedes(about, old.about) && !isDeliberate) return {};
  const wasUndone = old.about?.isAutomatic && descendsFrom(about.lineage, old.about.lineage);
  if (wasUndone && isStepBack(session, old.about)) return {};
  const name = keep(session, old, old.json);
  if (name === undefined || wasUndone) return { wasKept: true };
  const words = summaryOf(session, old);
  const note = phrase(session.play, saveMessages.previous_kept, { name: shownNameOf(session, name), words });
  return { wasKept: true, note: passageOf("note", note) };
}

export function storeGame(session: Session, name: string, game: StoredSave): Replacement {
  const old = inspectSave(session.saveStore, session.world, name);
  const replacement = old ? makeWay(session, old, game) : {};
  session.saveStore.write(name, saveTextOf(game));
  return replacement;
}
