// How commands about the game are typed.
export const gameWords = {
  save: ["save", "save game", "save as"],
  load: ["load", "restore", "load game", "restore game"],
  saves: ["saves", "list saves"],
  undo: ["undo"],
  restart: ["restart", "start again", "start over", "play again", "new game"],
  quit: ["quit", "q", "quit game", "exit game"],
  score: ["score", "points", "full score"],
  status: ["status", "stats"],
  help: ["help", "h", "?", "instructions", "commands", "verbs", "how to play", "how do i play"],
  hint: ["hint", "hints", "clue", "i am stuck", "i'm stuck", "what now", "what do i do", "what should i do"],
  map: ["map"],
  exits: ["exits", "list exits", "ways", "where can i go"],
} as const;

export const confirmations: ReadonlyMap<string, boolean> = new Map([
  ...["yes", "y", "yeah", "ok", "sure"].map((word) => [word, true] as const),
  ...["no", "n", "nope"].map((word) => [word, false] as const),
]);

/** The name that a bare `save` or `load` uses. */
export const defaultSaveName = "game";
