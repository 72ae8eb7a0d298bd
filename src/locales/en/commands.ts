// How commands about the game are typed.
import type { Locale } from "../../model/language/locale.js";

export const commands: Locale["commands"] = {
  save: ["save", "save game", "save as"],
  load: ["load", "restore", "load game", "restore game"],
  saves: ["saves", "list saves"],
  undo: ["undo"],
  redo: ["redo"],
  restart: ["restart", "start again", "start over", "play again", "new game"],
  quit: ["quit", "q", "quit game", "exit game"],
  score: ["score", "points", "full score"],
  status: ["status", "stats"],
  help: ["help", "h", "?", "instructions", "commands", "verbs", "how to play", "how do i play"],
  hint: ["hint", "hints", "clue", "i am stuck", "i'm stuck", "what now", "what do i do", "what should i do"],
  winnable: ["winnable", "is it winnable", "is the game winnable", "can i still win", "can i win"],
  rewind: ["rewind"],
  notes: ["notes", "list notes"],
  brief: ["brief", "terse", "superbrief"],
  verbose: ["verbose"],
  version: ["version", "about", "credits"],
  script: ["script", "script on", "transcript", "transcript on"],
  unscript: ["unscript", "script off", "transcript off"],
  map: ["map"],
  topics: ["topics", "list topics", "what can i ask", "what can i ask about"],
  exits: ["exits", "list exits", "ways", "where can i go"],
};
