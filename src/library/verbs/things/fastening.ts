// Joining things, and parting them. What is fastened is the item, and what it is fastened to is the target.
import type { VerbFamily } from "../../verb-definition.js";

export const fastening: VerbFamily = {
  verbs: [
    {
      id: "tie",
      patterns: ["tie|knot|lash|bind B to|on|onto|around|round A", "tie|knot|bind A", "tie up A", "tie A up"],
      tries: ["attach", "wrap"],
      reply:
        "${if item == nowhere}Tying up ${the target} would achieve nothing.${else}${You see} no good in tying ${the item} to ${the target}.${end}",
    },
    {
      id: "untie",
      patterns: ["untie|unknot|unbind|untangle|loosen|free A", "untie|free B from A"],
      mentionsItem: true,
      tries: ["detach"],
      reply: "${You see} no way to untie that.",
    },
    {
      id: "attach",
      patterns: [
        "attach|fasten|connect|join|link|fix|affix|hook|clip|pin|glue|tape|nail|chain B to|onto|on A",
        "connect|join|link A with|and B",
        "stick B to A",
      ],
      tries: ["tie", "plug", "put"],
      reply: "${You see} no way to attach ${the item} to ${the target}.",
    },
    {
      id: "detach",
      patterns: [
        "detach|unfasten|disconnect|unhook|unclip|separate A",
        "detach|unfasten|disconnect|unhook|separate B from A",
      ],
      mentionsItem: true,
      tries: ["untie", "unplug"],
      reply: "${You see} no way to detach that.",
    },
    {
      id: "plug",
      patterns: ["plug B in|into|to A", "plug in A", "plug A in", "plug A"],
      tries: ["attach", "put"],
      reply: "${You see} no way to plug that in.",
    },
    {
      id: "unplug",
      patterns: ["unplug A", "unplug B from A"],
      mentionsItem: true,
      tries: ["detach"],
      reply: "${You see} no way to unplug that.",
    },
    {
      id: "screw",
      patterns: ["screw|tighten A", "screw in A", "screw B in|into|on|onto|to A"],
      tries: ["turn", "attach", "put"],
      reply: "${You find} nothing there to tighten.",
    },
    {
      id: "unscrew",
      patterns: ["unscrew A", "unscrew B from A"],
      mentionsItem: true,
      tries: ["turn", "open", "detach"],
      reply: "${You see} no way to unscrew that.",
    },
    {
      id: "wrap",
      patterns: [
        "wrap|wind|loop|coil B around|round|about A",
        "put B around|round A",
        "wrap A in|with B",
        "wrap A",
        "wrap up A",
      ],
      tries: ["tie", "cover"],
      reply: "Wrapping ${the target} would achieve nothing.",
    },
    {
      id: "unwrap",
      patterns: ["unwrap|unpack|uncover|unveil A"],
      means: "open",
      reply: "${You see} no need to unwrap anything.",
    },
    {
      id: "combine",
      patterns: ["combine|mix|blend A with|and B", "mix|stir B in|into A", "add B to A"],
      tries: ["put", "pour", "attach", "use"],
      reply: "${You see} no way to combine ${the item} with ${the target}.",
    },
  ],
};
