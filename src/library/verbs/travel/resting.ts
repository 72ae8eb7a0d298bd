// Posture and sleep.

import type { Play } from "../../../engine/play.js";
import { visibleThings } from "../../../engine/space/sight.js";
import type { Action } from "../../../model/action.js";
import { isSurface } from "../../../model/traits.js";
import { isEnterable } from "../../../state/properties.js";
import { actionFor } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";
import { unwelcome } from "../common-replies.js";
import { floorInSight } from "../floor.js";
import { becoming, unlessAnswered } from "../stand-ins.js";

function takeOnlySeat(play: Play): Action | undefined {
  const seats = visibleThings(play).filter(
    (thing) => isSurface(thing) && thing.base !== "plate" && isEnterable(play.state, thing),
  );
  return seats.length === 1 ? actionFor(play, "enter", { target: seats[0] }) : undefined;
}

function getOnFloor(play: Play): Action | undefined {
  const floor = floorInSight(play);
  return floor && actionFor(play, "enter", { target: floor });
}

const seated = becoming(unlessAnswered(takeOnlySeat));

export const resting: VerbFamily = {
  verbs: [
    {
      id: "sit",
      patterns: ["sit", "sit down", "take|have a seat"],
      far: true,
      reply: "You will have to say what to sit on.",
      behaviour: seated,
    },
    {
      id: "lie_down",
      patterns: ["lie|recline", "lie|lay down"],
      far: true,
      tries: ["sleep"],
      reply: "This ${:is} no time to lie down.",
    },
    {
      id: "sit_on_floor",
      patterns: ["sit|lie|lay on floor|ground", "sit|lie|lay on the floor|ground", "sit|lie down on the floor|ground"],
      far: true,
      tries: ["sit", "lie_down"],
      reply: "${You would} be no better off down there.",
      behaviour: becoming(unlessAnswered(getOnFloor)),
    },
    {
      id: "kneel",
      patterns: ["kneel|crouch|squat|crawl", "kneel|crouch|bend down", "kneel on|at|before|by A"],
      reply: "${You get} down low for a moment, to no purpose.",
    },
    {
      id: "lean",
      patterns: ["lean on|against|over A"],
      tries: ["push"],
      reply: "Leaning there ${:achieves} nothing.",
      toPerson: unwelcome,
    },
    {
      id: "sleep",
      patterns: [
        "sleep|nap|doze|snooze|dream",
        "go to sleep",
        "fall asleep",
        "take a nap",
        "sleep on|in A",
        "go to bed",
      ],
      tries: ["rest"],
      reply: "This ${:is} no time to sleep.",
    },
    { id: "rest", patterns: ["rest|relax", "rest on|in A"], tries: ["sleep"], reply: "${You rest} for a moment." },
    {
      id: "wake_up",
      patterns: ["wake|awake|awaken", "wake up"],
      far: true,
      reply: "${You are} as awake as ${you are} going to be.",
    },
    {
      id: "wake",
      patterns: ["wake|awaken|rouse A", "wake up A", "wake A up"],
      forPeople: true,
      reply: "${You cannot} wake ${the target} any further.",
      alone: "There ${:is} nobody ${:here|there} to wake.",
      toPerson: "${You get} no more out of ${the target} than before.",
    },
    {
      id: "wait_for",
      patterns: ["wait for|until T"],
      far: true,
      means: "wait",
      reply: "Nothing ${:comes} of waiting.",
    },
    {
      id: "undress",
      patterns: ["undress|strip|disrobe", "get undressed"],
      far: true,
      reply: "You will have to say what to take off.",
    },
    { id: "dress", patterns: ["dress", "get dressed"], far: true, reply: "You will have to say what to wear." },
  ],
};
