// The commands that players of other systems expect.
import { answerMessages as messages } from "../../locales/messages/answers.js";
import type { Outcome } from "../../model/reply.js";
import { allNotes, isWording, printNotes } from "../memory/notes.js";
import type { Session } from "../session.js";
import { decline } from "./decline.js";

export function showNotes({ play }: Session): Outcome {
  const notes = allNotes(play.state).filter(isWording);
  if (notes.length === 0) return decline(play, messages.notes_none);
  printNotes(play, notes);
  return "done";
}
