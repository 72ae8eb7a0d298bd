// Switches, and whatever else turns on and off.

import type { Behaviour, Flow, Play } from "../../../engine/play.js";
import { refuse, tell } from "../../../engine/text/output.js";
import type { Action } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isBlock, isDevice, isSwitch, isSwitchable, isWire, takesBlocks } from "../../../model/traits.js";
import { isActive, isLocked, isOn, setKey } from "../../../state/properties.js";
import { actionFor, doInstead, refuseIfDisabled } from "../../acting.js";
import type { VerbFamily } from "../../verb-definition.js";
import { always, type VerbEffect } from "../../verb-effects.js";
import { intendedUse } from "../intended-use.js";
import { becoming, unlessAnswered } from "../stand-ins.js";
import { asOpeningDoor, withItsKey } from "./opening.js";

const messages = defineMessages({
  turned_on: "${You turn} on ${the target}.",
  turned_off: "${You turn} off ${the target}.",
  flipped_on: "${The target: clicks} on.",
  flipped_off: "${The target: clicks} off.",
  on_already: "${The target: is} already on.",
  off_already: "${The target: is} already off.",
  switch_wired: "${The target: is} worked from somewhere else.",
});

function isRunning({ state }: Play, device: Entity): boolean {
  return isSwitch(device) ? isActive(state, device) : isOn(state, device);
}

function refuseToWork(play: Play, device: Entity, running: boolean): Flow | undefined {
  if (refuseIfDisabled(play, device)) return "refuse";
  if (isRunning(play, device) === running) return refuse(play, running ? messages.on_already : messages.off_already);
  return isSwitch(device) && isWire(device) ? refuse(play, messages.switch_wired) : undefined;
}

function setRunning(play: Play, device: Entity, running: boolean): Flow {
  if (isSwitchable(device)) setKey(play.state, device, "on", running);
  if (!isSwitch(device)) return tell(play, running ? messages.turned_on : messages.turned_off);
  setKey(play.state, device, "active", running);
  return tell(play, running ? messages.flipped_on : messages.flipped_off);
}

export function flip(play: Play, { target }: Action): Flow {
  const running = !isRunning(play, target);
  return refuseToWork(play, target, running) ?? setRunning(play, target, running);
}

function turning(running: boolean): Behaviour {
  return {
    handles: (_, { target }) => isDevice(target),
    suits: (play, { target }) => isDevice(target) && isRunning(play, target) !== running,
    refuses: (play, { target }) => refuseToWork(play, target, running),
    perform: (play, { target }) => setRunning(play, target, running),
  };
}

function canUse({ state }: Play, { target, item }: Action): boolean {
  return item === nowhere ? isSwitch(target) : target.key === item && isLocked(state, target);
}

const use: Behaviour = {
  becomes: unlessAnswered((play, action) => {
    const { target, item } = action;
    if (isBlock(item) && takesBlocks(target)) return actionFor(play, "push_to", action);
    return asOpeningDoor(play, action) ?? intendedUse(play, action);
  }),
  handles: canUse,
  suits: (_, { target, item }) => item === nowhere && isSwitch(target),
  perform: (play, action) =>
    action.item === nowhere ? flip(play, action) : doInstead(play, actionFor(play, "unlock", action)),
};

const toggle: Behaviour = {
  handles: (_, { target }) => isDevice(target),
  suits: (_, { target }) => isDevice(target),
  perform: (play, { target }) =>
    doInstead(play, actionFor(play, isRunning(play, target) ? "turn_off" : "turn_on", { target })),
};

/** A lever that is raised, lowered or turned is worked like any other. */
export const workingSwitch: Behaviour = becoming(
  unlessAnswered((play, { target, item }) =>
    isSwitch(target) && item === nowhere ? actionFor(play, "pull", { target }) : undefined,
  ),
);

export const flipping: VerbEffect = {
  target: { is: (thing) => isSwitch(thing) && !isWire(thing), has: { enabled: true } },
  changes: [{ sets: "active" }, { sets: "on" }],
  undoneBy: "pull",
};

function effectsOfTurning(running: boolean): VerbEffect[] {
  const target = { is: isSwitchable, has: { enabled: true } };
  const changes = [{ sets: "on", to: running }] as const;
  return [
    running ? { target, changes, undoneBy: "turn_off" } : { target, changes, undoneBy: "turn_on", seldom: true },
    { ...flipping, roundabout: true },
  ];
}

export const devices: VerbFamily = {
  messages,
  verbs: [
    {
      id: "turn_on",
      patterns: [
        "turn|switch|power|flick|flip on A",
        "turn|switch|power|flick|flip A on",
        "start|activate|boot A",
        "start|power|fire|boot up A",
        "start|power|fire A up",
      ],
      tries: ["light"],
      reply: "${The target: is} not something that ${you can} turn on.",
      behaviour: turning(true),
      effects: [...effectsOfTurning(true)],
    },
    {
      id: "turn_off",
      patterns: [
        "turn|switch|shut|power|flick|flip off A",
        "turn|switch|shut|power|flick|flip A off",
        "stop|deactivate|disable A",
        "shut|power down A",
        "shut|power A down",
      ],
      tries: ["extinguish"],
      reply: "${The target: is} not something that ${you can} turn off.",
      behaviour: turning(false),
      effects: [...effectsOfTurning(false)],
    },
    {
      id: "toggle",
      patterns: ["switch|toggle|flip|flick A"],
      tries: ["push", "pull", "turn_over", "look_under", "turn"],
      reply: "Nothing ${:comes} of fiddling with ${the target}.",
      behaviour: toggle,
      effects: [
        {
          target: { is: isDevice },
          changes: [{ does: "turn_on" }, { does: "turn_off" }],
          undoneBy: "toggle",
          roundabout: true,
          seldom: true,
        },
      ],
    },
    {
      id: "turn",
      patterns: [
        "turn|rotate|twist|spin|swivel A",
        "turn|rotate|twist|spin A D",
        "turn|rotate|twist A clockwise|anticlockwise|counterclockwise|around|round",
        "turn up|down A",
      ],
      reply: "Turning ${the target} ${:achieves} nothing.",
      behaviour: workingSwitch,
    },
    {
      id: "use",
      patterns: ["use|operate|work|apply|try|employ A", "use|apply|try B on|with|in|to A", "test A"],
      reply:
        "${if item == nowhere}You will have to say what to do with ${the target}." +
        "${else}${You see} no way to use ${the item} on ${the target}.${end}",
      behaviour: use,
      effects: [
        { ...flipping, roundabout: true },
        { ...withItsKey, changes: [{ does: "unlock" }], when: always, roundabout: true },
      ],
    },
  ],
};
