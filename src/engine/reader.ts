// Answers the questions that expressions and texts ask.

import { noAction } from "../model/action.js";
import { nowhere } from "../model/entity.js";
import type { Frame, Reader, Template, Value, Variation, VariationOrder, WorldFunction } from "../model/expression.js";
import { withoutMarks } from "../model/text/passage.js";
import { scatterBelow, shuffledBelow } from "../state/dice.js";
import { countPrinting, printingsOf, visitsOf } from "../state/knowledge.js";
import { timesOf, turnsOf, variableOf } from "../state/progress.js";
import { placeOf, propertyOf } from "../state/properties.js";
import type { State } from "../state/state.js";
import {
  actorOf,
  contentsOf,
  holderOf,
  isIn,
  isWithin,
  playerOf,
  roomOf,
  spotOf,
  weightOf,
} from "../state/whereabouts.js";
import { roll } from "./chance.js";
import { nested, spend } from "./limits.js";
import { addUp } from "./mechanisms/totals.js";
import type { Play } from "./play.js";
import { scoreOf } from "./score.js";
import { destinationOf, distanceBetween, isPassable } from "./space/exits.js";
import { isDark, isLit, sees } from "./space/sight.js";
import { asCalled } from "./text/naming.js";
import { inflect } from "./text/voice.js";

function vary({ state, peeking }: Play, variation: Variation, order: VariationOrder, entries: number): number {
  const printings = printingsOf(state, variation);
  if (!peeking) countPrinting(state, variation);
  if (order === "vary") return scatterBelow(state, entries, variation.id, printings);
  if (order === "shuffle") return shuffledBelow(state, entries, variation.id, printings);
  return order === "once" ? Math.min(printings, entries - 1) : printings % entries;
}

/** A rule may compare it or keep it, so it is worked out even when nothing is being printed. */
function textOfFunction(play: Play, text: Template, frame: Frame): string {
  const { silent } = play;
  play.silent = false;
  try {
    play.observer?.text?.(text);
    return text.render(frame).replace(/\n+$/, "");
  } finally {
    play.silent = silent;
  }
}

function apply(play: Play, callee: WorldFunction, frame: Frame, isPrinted: boolean): Value {
  const { body } = callee;
  spend(play, callee.size);
  const given = "evaluate" in body ? body.evaluate(frame) : textOfFunction(play, body, frame);
  const result = typeof given === "string" && !isPrinted ? withoutMarks(given) : given;
  play.observer?.call?.(callee, frame.locals, result);
  return result;
}

/** No index lists what is nowhere, since it may be most of the world. */
function countNowhere(play: Play): number {
  const { entities } = play.world;
  spend(play, entities.length);
  return entities.filter((entity) => entity !== nowhere && isIn(play.state, entity, nowhere)).length;
}

/** The play holds its reader, so the reader can only be told how to find it. */
export function createReader(state: State, current: () => Play): Reader {
  return {
    player: () => playerOf(state),
    actor: () => actorOf(state),
    turns: () => turnsOf(state),
    seconds: () => turnsOf(state) * state.world.options.secondsPerTurn,
    score: () => scoreOf(current()),
    variable: (variable) => variableOf(state, variable),
    times: (event) => timesOf(state, event),
    property: (entity, property) =>
      entity.darkWhen && property.key === "dark" ? isDark(current(), entity) : propertyOf(state, entity, property),
    holder: (entity) => holderOf(state, entity),
    room: (entity) => roomOf(state, entity),
    place: (entity) => placeOf(state, entity),
    spot: (entity) => spotOf(state, entity),
    presentName: (entity) => asCalled(current(), entity).name,
    totalWeight: (entity) =>
      entity === nowhere ? 0 : Math.max(-(2 ** 31), Math.min(weightOf(state, entity), 2 ** 31 - 1)),
    isIn: (entity, holder) => isIn(state, entity, holder),
    isWithin: (entity, holder) => isWithin(state, entity, holder),
    visits: (room) => visitsOf(state, room),
    lit: (room) => isLit(current(), roomOf(state, room)),
    count: (holder) => (holder === nowhere ? countNowhere(current()) : contentsOf(state, holder).length),
    sees: (entity) => sees(current(), entity),
    // An exit's condition may ask this in turn.
    isPassable: ({ room, exit }) => nested(current(), () => isPassable(current(), room, exit)),
    distance: (from, to) => distanceBetween(current(), from, to),
    destination: (action) => destinationOf(current(), action),
    typed: (action) => (action === noAction ? "" : (current().typed?.() ?? "")),
    members: ({ members }) => {
      spend(current(), members.length);
      return members;
    },
    apply: (callee, frame, isPrinted) => apply(current(), callee, frame, isPrinted),
    total: (tree, frame, shareOf) => addUp(current(), tree, frame, shareOf),
    roll: (count, sides) => roll(current(), count, sides),
    name: (entity, form, capital) => current().library.nameOf(current(), entity, form, capital),
    inflect: (inflection, subject) => inflect(current(), inflection, subject),
    directionName: (direction) => state.world.locale.directionNames.get(direction) ?? direction,
    list: (holder) => current().library.listContents(current(), holder),
    listValues: (values) => current().library.listValues(current(), values),
    vary: (variation, order, entries) => vary(current(), variation, order, entries),
  };
}
