// What players of other games type, and should get a plain answer to.
import type { VerbFamily } from "../verb-definition.js";

export const asides: VerbFamily = {
  verbs: [
    {
      id: "topics",
      patterns: ["topics|t", "list|show topics"],
      far: true,
      aboutTheGame: true,
      reply: "Try asking people about the things, places and people that you have come across.",
    },
    {
      id: "diagnose",
      patterns: ["diagnose|health", "how am i"],
      far: true,
      reply: "${You take} stock of ${yourself}, and ${actor: learn} nothing new.",
    },
    {
      id: "time",
      patterns: ["time|date", "what time is it"],
      far: true,
      reply: "You will have to find something that tells the time.",
    },
    {
      id: "verbose",
      patterns: ["verbose|brief|superbrief|terse|notify"],
      far: true,
      aboutTheGame: true,
      reply: "Rooms are always described in the same way here.",
    },
    {
      id: "about",
      patterns: ["about|credits|info|version"],
      far: true,
      aboutTheGame: true,
      reply: "The opening lines say what this game is. HELP says how to play.",
    },
    {
      id: "transcript",
      patterns: ["script|transcript|unscript", "script|transcript on|off"],
      far: true,
      aboutTheGame: true,
      reply: "A transcript cannot be started or stopped from inside the game.",
    },
    {
      id: "spells",
      patterns: ["spells"],
      far: true,
      aboutTheGame: true,
      reply: "There is no list of spells. If you know one, CAST it.",
    },
    {
      id: "win",
      patterns: ["win|cheat|walkthrough|solve", "win game", "win the game"],
      far: true,
      aboutTheGame: true,
      reply: "It is not as easy as that. HINT may help.",
    },
    {
      id: "give_up",
      patterns: ["surrender|yield|die", "give up|in"],
      far: true,
      aboutTheGame: true,
      reply: "Not yet. If you do want to stop, type QUIT.",
    },
    { id: "identify", patterns: ["who am i", "whoami"], far: true, aboutTheGame: true, reply: "Try EXAMINE ME." },
    {
      id: "recap",
      patterns: ["recap|goals|notes|objectives|progress"],
      far: true,
      aboutTheGame: true,
      reply: "Try STATUS, SCORE or HINT.",
    },
    {
      id: "places",
      patterns: ["places|rooms|objects"],
      far: true,
      aboutTheGame: true,
      reply: "MAP shows where you have been, and INVENTORY what you carry.",
    },
    {
      id: "menu",
      patterns: ["menu|options|settings"],
      far: true,
      aboutTheGame: true,
      reply: "HELP lists the commands.",
    },
    {
      id: "why",
      patterns: ["why|huh|maybe"],
      far: true,
      aboutTheGame: true,
      reply: "You will have to decide what to do. HELP and HINT may give you ideas.",
    },
  ],
};
