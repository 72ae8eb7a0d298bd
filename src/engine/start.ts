import { noAction } from "../model/action.js";
import { nowhere } from "../model/entity.js";
import type { World } from "../model/world.js";
import { createState } from "../state/create-state.js";
import { seedDice } from "../state/dice.js";
import { countVisit } from "../state/knowledge.js";
import { fixStart } from "../state/store.js";
import { hereOf } from "../state/whereabouts.js";
import { closeSpentMenu } from "./dialogue/choices.js";
import { atomically } from "./faults.js";
import { watchForReactions } from "./mechanisms/settle.js";
import { settleAllWires } from "./mechanisms/wires.js";
import type { Library, Play } from "./play.js";
import { createReader } from "./reader.js";
import { showChangeOfLight } from "./space/light-changes.js";
import { showArrival } from "./space/movement.js";
import { noteWhatIsSeen } from "./space/sight.js";

/** The world as it starts, with its wires settled. `begin` brings the player in. */
export function createPlay(world: World, library: Library): Play {
  const state = createState(world);
  const play: Play = {
    world,
    state,
    library,
    reader: createReader(state, () => play),
    reactions: watchForReactions(state),
    hasStrikers: world.entities.some((entity) => entity.strikes),
    passages: [],
    silent: false,
    marksThings: false,
    peeking: false,
    unprompted: false,
    isBrief: false,
    hasOldWording: false,
    notesLater: false,
    notesWhatIsSeen: true,
    observer: undefined,
    chance: undefined,
    action: noAction,
    replyEnd: 0,
    wasActorSeen: false,
    obeyed: undefined,
    depth: 0,
    work: 0,
    arrivals: 0,
    detours: 0,
    shown: undefined,
    actions: 0,
    typed: undefined,
    origin: nowhere,
    elapse: 1,
    newTimers: new Set(),
    doorInHand: undefined,
    firings: undefined,
    sight: { sceneVersion: -1, isLit: false, views: [], things: [], isNoted: false },
  };
  atomically(play, () => settleAllWires(play));
  // `begin` meets the same fault, if there is one, and reports it.
  play.passages = [];
  fixStart(state);
  return play;
}

/** Describes the first room and runs its `arrive`. The state must be as the world starts it. */
export function begin(play: Play, seed: number, introduce?: () => void): "done" | "fault" {
  const { state } = play;
  const room = hereOf(state);
  seedDice(state, seed);
  countVisit(state, room);
  atomically(play, () => settleAllWires(play));
  if (introduce) atomically(play, introduce);
  return atomically(play, () => {
    showArrival(play, room);
    showChangeOfLight(play);
    closeSpentMenu(play);
    noteWhatIsSeen(play);
    return "done" as const;
  });
}
