// After each step and each built-in effect: the wires settle, and then whatever watches a changed property runs.

import type { Entity } from "../../model/entity.js";
import type { Property } from "../../model/expression.js";
import { keyAsProperty } from "../../model/expression.js";
import { Fault } from "../../model/fault.js";
import { isMortal } from "../../model/traits.js";
import { isUnsettled, takeChanges, watch } from "../../state/changes.js";
import { hasEnded } from "../../state/progress.js";
import { isDead, isOpen } from "../../state/properties.js";
import type { State } from "../../state/state.js";
import { asPlayer } from "../actors.js";
import { runawayLimit } from "../limits.js";
import type { Play, Reaction } from "../play.js";
import { sees } from "../space/sight.js";
import { runRule } from "../steps.js";
import { tell } from "../text/output.js";
import { resetTimer } from "./timers.js";
import { settleWires } from "./wires.js";

const activeKey = keyAsProperty("active");
const healthKey = keyAsProperty("health");

/** In file order, which is the order that they run in. */
export function watchForReactions(state: State): Reaction[] {
  const reactions: Reaction[] = [];
  const add = (property: Property | "holder", reaction: Reaction): void => {
    watch(state, reaction.entity, property, reactions.length);
    reactions.push(reaction);
  };
  for (const entity of state.world.entities) {
    if (entity.base === "door" || entity.base === "timer") add(activeKey, { entity, reaction: entity.base });
    for (const { property, rule } of entity.changed) add(property, { entity, reaction: "rule", rule });
    if (isMortal(entity)) add(healthKey, { entity, reaction: "health" });
  }
  return reactions;
}

function announceDoor(play: Play, door: Entity): void {
  if (play.doorInHand === door) play.doorInHand = undefined;
  else if (!play.silent && sees(play, door)) {
    const { door_opens, door_closes } = play.library.messages;
    tell(play, isOpen(play.state, door) ? door_opens : door_closes, { thing: door });
  }
}

function die(play: Play, person: Entity): void {
  if (person.dies) runRule(play, person.dies, person);
  else asPlayer(play, () => play.library.die(play, person));
  settle(play);
}

function react(play: Play, reaction: Reaction, earlier: number): void {
  const { entity } = reaction;
  if (reaction.reaction === "rule") runRule(play, reaction.rule, entity);
  else if (reaction.reaction === "door") asPlayer(play, () => announceDoor(play, entity));
  else if (reaction.reaction === "timer") resetTimer(play, entity);
  else if (earlier > 0 && isDead(play.state, entity)) die(play, entity);
}

function runReactions(play: Play, firings: Map<Reaction, number>): void {
  for (const { tag, earlier } of takeChanges(play.state)) {
    const reaction = play.reactions[tag];
    if (!reaction || hasEnded(play.state)) return;
    const count = (firings.get(reaction) ?? 0) + 1;
    if (count >= runawayLimit) {
      throw new Fault("runaway", reaction.entity, ("rule" in reaction ? reaction.rule : reaction.entity).place);
    }
    firings.set(reaction, count);
    react(play, reaction, earlier);
  }
}

export function settle(play: Play): void {
  if (!isUnsettled(play.state)) return;
  settleWires(play);
  const outer = play.firings;
  play.firings = outer ?? new Map();
  try {
    runReactions(play, play.firings);
  } finally {
    play.firings = outer;
  }
}
