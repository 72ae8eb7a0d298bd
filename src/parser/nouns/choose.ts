// Settles which things a noun means.

import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/space/reach.js";
import { asCalled } from "../../engine/text/naming.js";
import { needsPreparing } from "../../library/implicit.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { byFileOrder } from "../../model/file-order.js";
import { isBlock, isRoom, takesBlocks } from "../../model/traits.js";
import { isWorn } from "../../state/properties.js";
import { contentsOf, holderOf } from "../../state/whereabouts.js";
import { preferring, Sense, senseOf, withNoun } from "../grammar/sense.js";
import type { Mention, Noun, NounSlot } from "../types.js";
import { everything } from "./everything.js";

type Selection =
  | { readonly things: readonly Entity[]; readonly chosen: readonly Entity[] }
  | { readonly unclear: Mention; readonly options: readonly Entity[] }
  /** There are fewer than were asked for. */
  | { readonly only: number };

/** One of each set of copies. */
export function distinct(play: Play, things: readonly Entity[]): Entity[] {
  if (things.length === 0) return [];
  const firsts = new Map<object | string, Entity>();
  for (const thing of things) {
    const { copyOf, changingName } = thing;
    const key = copyOf && changingName ? `${copyOf.id} ${asCalled(play, thing).name}` : (copyOf ?? thing);
    if (!firsts.has(key)) firsts.set(key, thing);
  }
  return [...firsts.values()];
}

/** Those that make sense, and of them the ones that need no implicit action. */
function shortlists(play: Play, action: Action, slot: NounSlot, options: readonly Entity[]) {
  if (options.some(isRoom)) return { sensible: options, ready: options };
  const sensible = preferring(options, (thing) => senseOf(play, withNoun(action, slot, thing), slot) > Sense.none);
  const ready = preferring(sensible, (thing) => !needsPreparing(play, withNoun(action, slot, thing)));
  return { sensible, ready };
}

/** Of copies, the one that disturbs least: not one that is worn, in hand already, or a plate that is in use. */
function isSpare({ state }: Play, { verb, item }: Action, slot: NounSlot, thing: Entity): boolean {
  if (verb.id === "take" && slot === "target") return !isInHand(state, thing);
  // Taking a block off a plate wants the very ones that putting it on would avoid.
  const wantsInUse = verb.mentionsItem;
  if (slot === "target" && item !== nowhere && takesBlocks(thing)) {
    return contentsOf(state, thing).length > 0 === wantsInUse;
  }
  if (slot === "item" && isBlock(thing)) return !isRoom(holderOf(state, thing)) === wantsInUse;
  return !isWorn(state, thing);
}

function sparesFirst(play: Play, action: Action, slot: NounSlot, things: readonly Entity[]): Entity[] {
  return [...new Set([...things.filter((thing) => isSpare(play, action, slot, thing)), ...things])];
}

function borrowedNames(play: Play, thing: Entity): readonly string[] {
  return thing.namedFor ? asCalled(play, thing).aliases.filter((alias) => !thing.aliases.includes(alias)) : [];
}

/** Of things that all stand for the same one, as a glass and a pump do for water, the one in hand will do. */
function heldIfAlike(play: Play, { item }: Action, slot: NounSlot, things: readonly Entity[]): readonly Entity[] {
  if (slot !== "target" || item !== nowhere || things.length < 2) return things;
  const borrowed = new Set(things.map((thing) => borrowedNames(play, thing).join()));
  if (borrowed.size > 1 || borrowed.has("")) return things;
  return preferring(things, (thing) => isInHand(play.state, thing));
}

function selectFrom(play: Play, action: Action, slot: NounSlot, mention: Mention): Selection {
  const { options, quantity, likeliest } = mention;
  if (quantity === "all") return { things: everything(play, action, slot, mention), chosen: [] };
  const { sensible, ready } = shortlists(play, action, slot, options);
  if (quantity === "each") return { things: sensible, chosen: [] };
  const handiest = sparesFirst(play, action, slot, ready);
  const readyFirst = [...new Set([...handiest, ...sensible])];
  if (quantity !== "one") {
    if (options.length < quantity) return { only: options.length };
    return { things: [...new Set([...readyFirst, ...options])].slice(0, quantity), chosen: [] };
  }
  const likely = preferring(handiest, (thing) => likeliest?.includes(thing) ?? true);
  const things = distinct(play, heldIfAlike(play, action, slot, likely));
  if (things.length > 1) return { unclear: mention, options: distinct(play, readyFirst).sort(byFileOrder) };
  return { things, chosen: distinct(play, options).length > 1 ? things : [] };
}

function leaveOut(things: Set<Entity>, { options, quantity }: Mention): void {
  if (typeof quantity !== "number") return;
  for (const thing of options.filter((each) => things.has(each)).slice(-quantity)) things.delete(thing);
}

/** `rival` is what the command's other noun is known to be, which this one is unlikely to mean as well. */
export function select(play: Play, action: Action, slot: NounSlot, noun: Noun, rival: Entity): Selection {
  const [first] = noun.mentions;
  const isPlain = noun.mentions.length === 1 && noun.except.length === 0 && first?.quantity === "one";
  if (isPlain && first.options.length === 1) return { things: first.options, chosen: [] };
  const unwanted = new Set(
    noun.except.flatMap(({ options, quantity }) => (typeof quantity === "number" ? [] : options)),
  );
  const things = new Set<Entity>();
  const chosen: Entity[] = [];
  for (const mention of noun.mentions) {
    const options = mention.options.filter((thing) => !unwanted.has(thing) && !things.has(thing));
    if (options.length === 0) continue;
    const others = preferring(options, (thing) => thing !== rival);
    const selection = selectFrom(play, action, slot, { ...mention, options: others });
    if ("unclear" in selection) return { ...selection, unclear: mention };
    if ("only" in selection) return selection;
    for (const thing of selection.things) things.add(thing);
    chosen.push(...selection.chosen);
  }
  for (const exception of noun.except) leaveOut(things, exception);
  return { things: [...things], chosen: things.size > 1 ? [] : chosen };
}
