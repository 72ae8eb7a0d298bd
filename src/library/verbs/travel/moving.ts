// Ways of getting about, other than by a direction.

import type { Play } from "../../../engine/play.js";
import { isAtHand } from "../../../engine/space/reach.js";
import { sees } from "../../../engine/space/sight.js";
import type { Entity } from "../../../model/entity.js";
import { wayTakenBy } from "../../../state/knowledge.js";
import { actorsRoomOf } from "../../../state/whereabouts.js";
import { actionFor, hasClauseFor } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";
import { becoming } from "../stand-ins.js";

/** The direction in which the player last saw this person leave the room, unless they are back in it. */
export function wayAfter(play: Play, person: Entity): string {
  const { state } = play;
  return isAtHand(state, person) && sees(play, person) ? "" : wayTakenBy(state, person, actorsRoomOf(state));
}

const following = becoming((play, action) => {
  const direction = wayAfter(play, action.target);
  // Whoever is out of sight cannot answer.
  if (!direction || (sees(play, action.target) && hasClauseFor(play, action))) return undefined;
  return actionFor(play, "go", { direction });
});

export const moving: VerbFamily = {
  verbs: [
    {
      id: "wander",
      patterns: ["run|wander|explore|pace|stroll|jog", "walk|run|wander around|about"],
      far: true,
      reply: "You will have to say which way.",
    },
    {
      id: "flee",
      patterns: ["flee|escape", "run|get|go away", "flee|escape|run from A", "flee|escape A"],
      far: true,
      reply: "To get away, say which way to go.",
    },
    {
      id: "follow",
      patterns: ["follow|chase|pursue|track A", "go|run after A"],
      far: true,
      reply: "You will have to say which way to go.",
      behaviour: following,
    },
    {
      id: "cross",
      patterns: ["cross|traverse|ford A", "go|walk|run|crawl across|over|along A"],
      means: "enter",
      reply: "${You cannot} cross ${the target}.",
    },
    {
      id: "go_past",
      patterns: ["go|walk|run|sneak|creep|slip|squeeze|get|push past A"],
      far: true,
      reply: "To get past ${the target}, say which way you want to go.",
    },
    {
      id: "go_under",
      patterns: ["go|crawl|get|slide|duck under|underneath|beneath A"],
      tries: ["hide", "look_under", "enter"],
      reply: "${You see} no reason to get under ${the target}.",
    },
    {
      id: "jump_in",
      patterns: ["jump|leap in|into|through A"],
      like: "jump",
      tries: ["dive", "swim"],
      means: "enter",
      reply: "Jumping into ${the target} would not help.",
    },
    {
      id: "ride",
      patterns: ["ride|drive|steer|pilot|row|sail|paddle|pedal A", "ride on|in A"],
      means: "enter",
      reply: "${You cannot} ride ${the target}.",
    },
    {
      id: "swim",
      patterns: ["swim|wade|float", "swim|wade D", "swim|wade in|across|to|through|under A", "go swimming"],
      tries: ["dive", "enter"],
      reply: "This ${:is} no time for a swim.",
    },
    {
      id: "dive",
      patterns: ["dive|plunge", "dive D", "dive|plunge in|into|off|under A"],
      tries: ["swim", "jump_in"],
      reply: "This ${:is} no time for diving.",
    },
    {
      id: "fly",
      patterns: ["fly|levitate|hover", "fly D", "fly A", "fly to A"],
      reply: "${You see} no way to take to the air.",
    },
    {
      id: "hide",
      patterns: ["hide", "hide in|inside|under|behind|beneath A", "hide|conceal A"],
      reply: "Hiding would not help just ${:now|then}.",
    },
    {
      id: "dodge",
      patterns: ["dodge|duck|parry|evade|defend", "dodge|parry|evade|avoid A", "take cover"],
      far: true,
      reply: "${You keep} on ${your} guard.",
    },
    {
      id: "stop",
      patterns: ["stop|halt|freeze", "stand|keep|stay|hold still"],
      far: true,
      reply: "${You keep} still for a moment.",
    },
    {
      id: "turn_around",
      patterns: ["turn|spin|twirl around|round", "spin|twirl", "look behind me|you"],
      far: true,
      reply: "${You turn} full circle, and ${actor: see} nothing new.",
    },
    {
      id: "fall",
      patterns: ["fall|trip|faint|collapse", "fall down|over"],
      far: true,
      reply: "${You keep} ${your} balance.",
    },
    { id: "let_go", patterns: ["let go"], far: true, reply: "You will have to say what to let go of." },
    {
      id: "land",
      patterns: ["land", "land A", "land on|at|in A"],
      reply: "There ${:is} no call to land just ${:now|then}.",
    },
    {
      id: "teleport",
      patterns: ["teleport", "teleport to T"],
      far: true,
      reply: "${You will} have to travel in the usual way.",
    },
  ],
};
