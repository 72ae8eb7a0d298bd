// What is in sight in a traced turn. Listing a room would hang on where every thing is, so each is asked about by itself.
import type { Play } from "../../../engine/play.js";
import { sees } from "../../../engine/space/sight.js";
import type { Action } from "../../../model/action.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { byFileOrder } from "../../../model/file-order.js";
import { isRoom } from "../../../model/traits.js";
import { isKnown } from "../../../parser/nouns/topics.js";
import { hasSeen, markSeen } from "../../../state/knowledge.js";
import {
  type Domains,
  holderSlotOf,
  holdersFor,
  markChanged,
  seenSlotOf,
  type TracedRun,
  type Tracing,
} from "../../../state/search/tracing.js";
import type { State } from "../../../state/state.js";
import { read } from "../../../state/store.js";
import { contentsOf, hereOf } from "../../../state/whereabouts.js";
import { isAvailable } from "../../moves/repertoire.js";
import type { Survey } from "../../survey/survey.js";

/** For each thing of which it matters whether it has been seen: the holders that it may have before that. */
export type Unseen = ReadonlyMap<Entity, Set<number>>;

export function unseenAtStart({ state }: Play, { subjects }: Survey): Unseen {
  const things = [...subjects].filter((thing) => thing.base !== "topic" && !isRoom(thing));
  return new Map(things.map((thing) => [thing, new Set([read(state, holderSlotOf(thing))])]));
}

export function noteUnseenMoves(domains: Domains, unseen: Unseen, { conditions, effects }: TracedRun): void {
  for (const [thing, holders] of unseen) {
    const holder = effects.get(holderSlotOf(thing));
    const isSeen = effects.has(seenSlotOf(thing)) || conditions.get(seenSlotOf(thing))?.[0] === 1;
    if (holder === undefined || isSeen || holders.has(holder)) continue;
    holders.add(holder);
    markChanged(domains, holderSlotOf(thing));
  }
}

const roomsSeenFrom = (room: Entity): Entity[] => [room, ...room.view.map((view) => view.room)];

/** All that may ever be in sight from a room, in any state. The state must be as the world starts it. */
export function thingsAround({ state }: Play, { visitors }: Domains, room: Entity): Entity[] {
  const found = new Set(roomsSeenFrom(room));
  for (const holder of found) {
    for (const things of [contentsOf(state, holder), visitors.get(holder.index) ?? []])
      for (const thing of things) found.add(thing);
  }
  return [...found].filter((thing) => !isRoom(thing)).sort(byFileOrder);
}

const isAround = (holder: Entity, room: Entity): boolean =>
  isRoom(holder) ? roomsSeenFrom(room).includes(holder) : holder !== nowhere;

/** False only if it is out of sight. All the places that are out of sight count as one. */
function isNear(state: State, thing: Entity, room: Entity): boolean {
  const nearHolder = (code: number): Entity | undefined =>
    holdersFor(state, thing, code).find((holder) => isAround(holder, room));
  const holder = nearHolder(read(state, holderSlotOf(thing), nearHolder));
  return holder !== undefined && (isRoom(holder) || isNear(state, holder, room));
}

/** As `isAvailable`. What is in sight between turns has been seen, so other states are passed over. */
export function canBeNamed(play: Play, unseen: Unseen, action: Action, room: Entity): boolean {
  const { verb, target, item, tool } = action;
  const isAtHand = (thing: Entity): boolean =>
    thing === nowhere || (isNear(play.state, thing, room) && (!unseen.has(thing) || hasSeen(play.state, thing)));
  const isSubject = (): boolean => (item.base === "topic" || verb.mentionsItem) && isKnown(play, item);
  return (
    (verb.id === "become" || isAtHand(target)) &&
    (item === nowhere || isSubject() || isAtHand(item)) &&
    isAtHand(tool) &&
    isAvailable(play, action)
  );
}

/** Does for these things what the engine does for all. */
export function notice(play: Play, { written }: Tracing, unseen: Unseen): void {
  const { state } = play;
  if (unseen.size === 0) return;
  const room = hereOf(state);
  for (const [thing, holders] of unseen) {
    const slot = holderSlotOf(thing);
    const mayBeNews = (code: number): boolean =>
      holders.has(code) && holdersFor(state, thing, code).some((holder) => isAround(holder, room));
    if (!written.has(slot) && !mayBeNews(read(state, slot, mayBeNews))) continue;
    if (isNear(state, thing, room) && sees(play, thing)) markSeen(state, thing);
  }
}
