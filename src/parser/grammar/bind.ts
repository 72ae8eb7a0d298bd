// Turns a reading into actions, or finds what must be asked first.

import { actingAs } from "../../engine/actors.js";
import { behaviourOf, effectiveAction } from "../../engine/answers.js";
import { targetClauses } from "../../engine/clauses.js";
import type { Play } from "../../engine/play.js";
import { showsContents, visibleThings } from "../../engine/space/sight.js";
import { isOtherPerson } from "../../library/acting.js";
import { thingMessages } from "../../library/describe/thing.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { type Action, actionOf } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { hereOf, playerOf } from "../../state/whereabouts.js";
import { distinct, select } from "../nouns/choose.js";
import { nounFor } from "../nouns/nouns.js";
import { subjectsOf } from "../nouns/topics.js";
import { complain } from "../repair/complaints.js";
import { likelyInstruments, targetsForInstrument } from "../repair/instruments.js";
import { otherMeaningOf } from "../repair/other-meanings.js";
import { askForSlot, askWhich, commandAround } from "../repair/questions.js";
import type { Noun, NounSlot, Order, Reading, Understanding } from "../types.js";
import { textOf } from "../words/tokens.js";
import { withInstrument } from "./derive.js";
import { likelyTargets, targetsForLoneNoun } from "./nounless.js";
import { Sense, withNoun } from "./sense.js";

const nounSlots: readonly NounSlot[] = ["target", "item", "tool"];
const widestRange = [-(2 ** 31), 2 ** 31 - 1] as const;

/** Until a noun is settled, its first meaning stands in for it. */
function guessAt(noun: Noun | undefined): Entity {
  const mention = noun?.mentions[0];
  return (mention?.quantity !== "all" && mention?.options[0]) || nowhere;
}

export function sketchOf({ form, target, item, tool, text, number, direction }: Reading): Action {
  return actionOf(form.verb, {
    target: guessAt(target),
    item: guessAt(item),
    tool: guessAt(tool),
    text: text && textOf(text).normalize(),
    number,
    direction,
  });
}

function telling(understanding: Understanding, thing: Entity): Understanding {
  return understanding.sort === "plan" ? { ...understanding, chosen: [...understanding.chosen, thing] } : understanding;
}

function supplyTarget(play: Play, reading: Reading, candidates: readonly Entity[]): Understanding {
  const options = distinct(play, candidates);
  const [only] = options;
  if (options.length !== 1 || !only) return askForSlot(play, reading, "target", options);
  return telling(bind(play, { ...reading, target: nounFor(candidates) }), only);
}

/** Undefined if the verb is for people and there are none, which its own reply says. */
function findTarget(play: Play, reading: Reading, sketch: Action): Understanding | undefined {
  const { text, item } = reading;
  const subjects = text && !item && sketch.verb.mentionsItem ? subjectsOf(play, sketch, text) : [];
  const items = subjects.length > 0 ? subjects : distinct(play, item?.mentions[0]?.options ?? [nowhere]).slice(0, 8);
  const candidates = items.flatMap((each) => likelyTargets(play, { ...sketch, item: each }));
  const wantsPerson = candidates.length === 0 && behaviourOf(play, sketch.verb)?.forPeople;
  if (wantsPerson && !visibleThings(play).some((thing) => isOtherPerson(play, thing))) return undefined;
  return supplyTarget(play, reading, [...new Set(candidates)]);
}

/** A topic fits where `take B from A` has its B, but `take the war` has not merely left out its A. */
function refuseTopic(play: Play, sketch: Action): Understanding | undefined {
  const { verb, item } = sketch;
  const isSpeech = verb.mentionsItem && behaviourOf(play, verb)?.forPeople;
  if (item.base !== "topic" || !verb.standard || isSpeech) return undefined;
  const isExpected = likelyTargets(play, sketch, Sense.named).length > 0;
  return isExpected ? undefined : complain(messages.noun_is_topic, { thing: item }, "refused");
}

function fillGaps(play: Play, reading: Reading, sketch: Action): Understanding | undefined {
  if (reading.form.missing.length === 0) return undefined;
  const [gap, second] = reading.form.missing.filter((slot) => reading[slot] === undefined);
  if (!gap) return undefined;
  if (gap !== "target") return askForSlot(play, reading, gap);
  // A room may answer a verb that elsewhere needs a target.
  const isForRoom = !second && targetClauses(hereOf(play.state), sketch).length > 0;
  // `throw the switch` is aimed at nothing but the switch.
  const isOnItem = !second && sketch.item !== nowhere && effectiveAction(play, sketch).target === sketch.item;
  if (isForRoom) return undefined;
  return refuseTopic(play, sketch) ?? (isOnItem ? undefined : findTarget(play, reading, sketch));
}

function withOtherNoun(
  play: Play,
  reading: Reading,
  action: Action,
  chosen: readonly Entity[],
): Understanding | undefined {
  const targets = targetsForInstrument(play, action);
  if (targets.length > 0) return supplyTarget(play, reading, targets);
  const instruments = likelyInstruments(play, action);
  if (instruments.length === 0) return undefined;
  const options = distinct(play, instruments);
  const [instrument, another] = options;
  if (!instrument) return undefined;
  if (!another) return { sort: "plan", reading, actions: [{ ...action, item: instrument }], chosen, instrument };
  const [form = reading.form] = withInstrument(play.world.locale, reading.form);
  return askForSlot(play, { ...reading, form }, "item", options);
}

function completeAction(play: Play, reading: Reading, action: Action, chosen: readonly Entity[]): Understanding {
  const { text, item, target } = reading;
  if (text && !item && action.verb.mentionsItem) {
    const options = subjectsOf(play, action, text);
    const [subject = nowhere] = options;
    if (options.length <= 1) return { sort: "plan", reading, actions: [{ ...action, item: subject }], chosen };
    const noun = nounFor(options);
    return askWhich(play, { reading: { ...reading, item: noun }, slot: "item", mention: noun.mentions[0], options });
  }
  const targets = target ? targetsForLoneNoun(play, action) : [];
  const other = targets.length === 0 && otherMeaningOf(play, reading, action);
  if (other) return chosen.reduce(telling, bind(play, other));
  if (targets.length === 0)
    return withOtherNoun(play, reading, action, chosen) ?? { sort: "plan", reading, actions: [action], chosen };
  return supplyTarget(play, { ...reading, target: undefined, item: nounFor([action.target]) }, targets);
}

function nothingFor(play: Play, reading: Reading, slot: NounSlot, { verb, target }: Action): Understanding {
  const isUnseen = slot === "item" && verb.mentionsItem && !showsContents(play.state, target);
  if (isUnseen) return complain(thingMessages.is_shut, { thing: target }, "refused");
  return complain(messages.nothing_for_all, { words: commandAround(play, reading, slot) }, "refused");
}

function settleNouns(play: Play, reading: Reading, sketch: Action): Understanding {
  let action = sketch;
  let list: { readonly slot: NounSlot; readonly things: readonly Entity[] } | undefined;
  const chosen: Entity[] = [];
  for (const slot of nounSlots) {
    const noun = reading[slot];
    if (!noun) continue;
    const isItemSure = reading.item?.mentions[0]?.options.length === 1;
    const rival = slot !== "target" ? action.target : isItemSure ? action.item : nowhere;
    const selection = select(play, action, slot, noun, rival);
    if ("only" in selection) return complain(messages.too_few_things, { amount: selection.only }, "refused");
    if ("unclear" in selection) {
      return askWhich(play, { reading, slot, mention: selection.unclear, options: selection.options });
    }
    const { things } = selection;
    if (!things[0]) return nothingFor(play, reading, slot, action);
    if (things.length > 1 && list) return complain(messages.one_list_only);
    if (things.length > 1) list = { slot, things };
    action = withNoun(action, slot, things[0]);
    chosen.push(...selection.chosen);
  }
  if (!list) return completeAction(play, reading, action, chosen);
  const { slot, things } = list;
  return { sort: "plan", reading, actions: things.map((thing) => withNoun(action, slot, thing)), chosen };
}

/** Keeps the order with whatever may be read or played again. */
export function withOrder(result: Understanding, order: Order): Understanding {
  if (result.sort === "plan") return { ...result, reading: { ...result.reading, order } };
  if (result.sort !== "question") return result;
  return { ...result, question: { ...result.question, reading: { ...result.question.reading, order } } };
}

export function bind(play: Play, reading: Reading): Understanding {
  const { number, form, order } = reading;
  if (order && !play.state.actor && order.person !== playerOf(play.state)) {
    // Nouns are settled for the person who is ordered, so that `drop all` means what they hold.
    return withOrder(
      actingAs(play, order.person, () => bind(play, reading)),
      order,
    );
  }
  if (number !== undefined) {
    const [least, most] = form.verb.range ?? widestRange;
    if (number < least || number > most) return complain(messages.number_out_of_range, { least, most }, "refused");
  }
  const sketch = sketchOf(reading);
  return fillGaps(play, reading, sketch) ?? settleNouns(play, reading, sketch);
}
