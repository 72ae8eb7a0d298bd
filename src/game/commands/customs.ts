// The commands that players of other systems expect.
import { emit, phrase, print, tell } from "../../engine/text/output.js";
import { answerMessages as messages } from "../../locales/messages/answers.js";
import { nowhere } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { printByline } from "../byline.js";
import { allNotes, isWording, printNotes } from "../memory/notes.js";
import type { Session } from "../session.js";
import { decline } from "./decline.js";

export function showNotes({ play }: Session): Outcome {
  const notes = allNotes(play.state).filter(isWording);
  if (notes.length === 0) return decline(play, messages.notes_none);
  printNotes(play, notes);
  return "done";
}

/** It is the player's taste, and no fact of the game, so it is neither saved nor undone. */
export function setBrevity({ play }: Session, isBrief: boolean): Outcome {
  play.isBrief = isBrief;
  tell(play, isBrief ? messages.brief_on : messages.brief_off);
  return "done";
}

/** The engine's own version is left out, or every release would change a transcript. */
export function showVersion({ play, world: { title, ifid, credits } }: Session): Outcome {
  emit(play, "prose", title);
  printByline(play);
  if (ifid) emit(play, "prose", phrase(play, messages.version_ifid, { name: ifid }), true);
  emit(play, "prose", phrase(play, messages.version_engine), true);
  if (credits) print(play, credits, nowhere);
  return "done";
}

/** A screen that can write files brings its own `script` and `unscript`. */
export function declineScript({ play }: Session): Outcome {
  return decline(play, messages.script_impossible);
}
