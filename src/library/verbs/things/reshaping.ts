// Changing a thing's shape or repair.

import type { VerbFamily } from "../../verb-definition.js";
import { unwelcome } from "../common-replies.js";

export const reshaping: VerbFamily = {
  verbs: [
    {
      id: "bend",
      patterns: ["bend|straighten|unbend|stretch|flatten A"],
      reply: "${You leave} ${the target} in the same shape.",
    },
    {
      id: "fold",
      patterns: ["fold|crumple A", "fold up A", "fold A up"],
      tries: ["close"],
      reply: "Folding ${the target} would achieve nothing.",
      toPerson: unwelcome,
    },
    {
      id: "unfold",
      patterns: ["unfold|unroll|unfurl|extend A", "spread out A", "unwind|uncoil A"],
      means: "open",
      reply: "${You see} no need to unfold anything.",
    },
    {
      id: "tear",
      patterns: ["tear|rip|shred A", "tear|rip up|off|open|down|out A", "tear|rip A up|off|open|down|apart"],
      tries: ["cut", "break"],
      reply: "Tearing at ${the target} would gain ${you} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "peel",
      patterns: ["peel|skin A", "peel off A"],
      tries: ["open", "cut"],
      reply: "${You see} no need to peel ${the target}.",
      toPerson: unwelcome,
    },
    {
      id: "pry",
      patterns: [
        "pry|prise|prize|force|lever|jemmy|jimmy|wedge A",
        "pry|prise|force|lever open|up|off A",
        "pry|prise|force|lever A open|up|off",
      ],
      tries: ["open", "unlock", "pull"],
      reply: "Force ${:will} not help with ${the target}.",
    },
    {
      id: "pick_lock",
      patterns: ["pick A with B", "pick lock on|of A", "pick the lock on|of A", "lockpick A"],
      tries: ["unlock", "open"],
      reply: "${You have} no luck at picking locks.",
    },
    {
      id: "fix",
      patterns: ["fix|repair|mend|patch|rewire|sew|stitch A"],
      reply: "${You see} no way to mend ${the target}.",
    },
    {
      id: "dismantle",
      patterns: ["dismantle|disassemble A", "take apart A", "take A apart"],
      tries: ["break"],
      reply: "${You leave} ${the target} in one piece.",
    },
    {
      id: "make",
      patterns: ["make|build|create|construct|craft|assemble A", "make|build|create|construct|craft|assemble T"],
      reply: "You will have to say how, one step at a time.",
    },
    {
      id: "sharpen",
      patterns: ["sharpen|whet|hone|file|grind A", "sharpen|whet|grind B on A"],
      reply: "${You see} no need to sharpen anything.",
    },
    {
      id: "inflate",
      patterns: ["inflate|pump A", "blow|pump up A", "blow|pump A up"],
      tries: ["blow"],
      reply: "${You cannot} inflate ${the target}.",
    },
    {
      id: "deflate",
      patterns: ["deflate|pop|burst A"],
      tries: ["stab"],
      reply: "${You cannot} let the air out of ${the target}.",
    },
    {
      id: "dig",
      patterns: [
        "dig|excavate",
        "dig a hole",
        "dig hole|down|here",
        "dig with B",
        "dig|excavate A",
        "dig in|into|up|under|through|at A",
      ],
      reply: "Digging like that ${:gets} ${you} nowhere.",
    },
    {
      id: "bury",
      patterns: ["bury|plant A", "bury|plant B in A"],
      tries: ["put"],
      reply: "${You think} better of burying anything.",
    },
    {
      id: "transform",
      patterns: ["transform|change|alter A", "transform|change|turn A into T"],
      reply: "${You see} no way to change ${the target}.",
    },
  ],
};
