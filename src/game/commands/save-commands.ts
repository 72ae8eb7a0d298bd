// `save`, `load` and `saves`.

import { refuse, tell } from "../../engine/output.js";
import { joinPhrases } from "../../library/describe/names.js";
import { gameMessages } from "../../locales/messages/game.js";
import { InputError } from "../../model/diagnostic.js";
import type { Message } from "../../model/message.js";
import type { Outcome } from "../../model/reply.js";
import { withoutControls } from "../../model/text.js";
import { loadInto, saveTextOf } from "../saves/save-and-load.js";
import { parseSave } from "../saves/save-format.js";
import type { Session } from "../session.js";
import { decline } from "./decline.js";

function reportingFailure({ play }: Session, failure: Message, run: () => Outcome): Outcome {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return decline(play, failure, { reason: withoutControls(error.message) });
  }
}

function tellOfSaves({ play, saveStore }: Session): Outcome {
  const names = saveStore.names().map((name) => `"${withoutControls(name)}"`);
  if (names.length === 0) tell(play, gameMessages.no_saves);
  else tell(play, gameMessages.saves, { words: joinPhrases(play, names) });
  return "done";
}

export function listSaves(session: Session): Outcome {
  return reportingFailure(session, gameMessages.saves_unreadable, () => tellOfSaves(session));
}

export function saveNamed(session: Session, typedName: string): Outcome {
  const name = typedName || session.world.locale.words.defaultSaveName;
  return reportingFailure(session, gameMessages.save_failed, () => {
    session.saveStore.write(name, saveTextOf(session));
    tell(session.play, gameMessages.saved, { name });
    return "done";
  });
}

/** The save with just this name or else, if there is only one, with the name in another letter case. */
function findSave({ saveStore }: Session, typed: string): { name: string; json: string } | undefined {
  const exact = saveStore.read(typed);
  if (exact !== undefined) return { name: typed, json: exact };
  const [name, another] = saveStore.names().filter((saved) => saved.toLowerCase() === typed.toLowerCase());
  const json = name === undefined || another !== undefined ? undefined : saveStore.read(name);
  return name === undefined || json === undefined ? undefined : { name, json };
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
    const label = session.saveStore.describe(found.name);
    return loadInto(session, parseSave(found.json, label), label, () =>
      tell(session.play, gameMessages.loaded, { name }),
    );
  });
}
