// One wrong move, on the walkthrough or in a room off it; and a step forgotten.
import { type Entity, nowhere } from "../../model/entity.js";
import { isPerson } from "../../model/traits.js";
import { entityAt } from "../../state/indexes.js";
import { forEachWritten, type Snapshot } from "../../state/search/snapshots.js";
import { hereOf, playerOf } from "../../state/whereabouts.js";
import type { Work } from "../inquiry.js";
import { isWait, type Move } from "../moves/repertoire.js";
import { fatalKeyOf } from "../rehearsal.js";
import { isPassing } from "../search/novelty.js";
import { movesAt } from "../search/replaying.js";
import { goToPosition, makeMove, positionOf } from "../simulator.js";
import { at, roomsIn } from "../subgoals/facts.js";
import { certify, suspect } from "./certify.js";
import {
  type Detour,
  detourAt,
  estimateAt,
  goalOfBeing,
  isBeyondReach,
  isDue,
  type Probes,
  type Probing,
  tally,
  withGoal,
  withMove,
  withRest,
} from "./detours.js";

export interface LikelyMistake {
  readonly detour: Detour;
  readonly room: Entity;
  /** Stands for what it changes. */
  readonly key: string;
  /** It only moves, opens or switches things, as a player does all day. */
  readonly isMild: boolean;
}

const mildFields = new Set(["holder", "open", "on", "worn", "visits"]);
const mostRepeats = 12;

function valueIn(snapshot: Snapshot, slot: number): number | undefined {
  for (let place = 0; place < snapshot.length; place += 2) if (snapshot[place] === slot) return snapshot[place + 1];
  return undefined;
}

/** Each move that changes something which waiting would not, once for each such change. Undefined is only a pause. */
function* mistakesAfter(
  probing: Probing,
  base: Detour,
  isWanted: (key: string) => boolean,
): Generator<LikelyMistake | undefined> {
  const { simulator } = probing;
  const { snapshotter, play } = simulator;
  const moves = movesAt(simulator, base.end, "broad");
  const room = hereOf(play.state);
  const restless = new Set<number>();
  const wait = moves.find(isWait);
  if (wait) makeMove(simulator, wait);
  forEachWritten(snapshotter, ({ slot }) => restless.add(slot));
  const hasOwnRules = !!(room.before ?? room.after ?? room.eachTurn);
  const seen = new Set<string>();
  for (const move of moves) {
    const { verb, direction } = move.action;
    const isLocal = hasOwnRules || direction !== "" || move.action.target === nowhere || verb.id === "drop";
    if (!isWanted(`${move.number} ${isLocal ? room.index : ""}`)) continue;
    goToPosition(simulator, base.end);
    makeMove(simulator, move);
    const { snapshot } = positionOf(simulator);
    const changes = new Set([hereOf(play.state).id]);
    let isMild = hereOf(play.state) === room || hereOf(play.state).exits.some(({ to }) => to === room);
    forEachWritten(snapshotter, (fact, value) => {
      const { slot, name, section } = fact;
      const isSame = valueIn(base.end.snapshot, slot) === valueIn(snapshot, slot);
      if (isSame || isPassing(fact, value) || (restless.has(slot) && name !== "holder")) return;
      changes.add(`${slot}=${value}`);
      const holder = name === "holder" ? entityAt(play.state, value) : room;
      isMild &&=
        section === "fields" &&
        mildFields.has(name) &&
        holder !== nowhere &&
        (!isPerson(holder) || holder === playerOf(play.state));
    });
    const key = [...changes].slice(hereOf(play.state) === room ? 1 : 0).join();
    // Few moves change anything, and it is cheaper to make those twice than to find words for them all.
    const detour = key === "" || seen.has(key) ? undefined : withMove(probing, base, move);
    if (detour) seen.add(key);
    yield detour && { detour, room, key, isMild };
  }
}

/** The same again for as long as it makes a difference, as with the matches in a box. */
function repeated(probing: Probing, detour: Detour): Detour | undefined {
  const move = detour.moves.at(-1) as Move;
  let latest: Detour | undefined;
  for (let count = 0; count < mostRepeats; count += 1) {
    const next = withMove(probing, latest ?? detour, move);
    if (!next || next.end.snapshot.join() === (latest ?? detour).end.snapshot.join()) break;
    latest = next;
  }
  return latest;
}

function* weigh(
  probing: Probing,
  { detour, room, key, isMild }: LikelyMistake,
  harmless: LikelyMistake[] | undefined,
): Work {
  const move = detour.moves.at(-1) as Move;
  if (probing.simulator.inquiry.deadEnds.has(fatalKeyOf(move, room)) || !isDue(probing, `weigh ${key}`)) return;
  if ((yield* suspect(probing, detour)) || isMild) return;
  if (!move.action.direction && (yield* suspect(probing, repeated(probing, detour)))) return;
  if (tally(probing, `harmless ${key}`) > 1) return;
  probing.doubts.push(detour);
  harmless?.push({ detour, room, key, isMild });
}

/** Those that cannot be taken back, but seem to do no harm by themselves, are added to `harmless`. */
export function* wrongMoves(probing: Probing, harmless: LikelyMistake[]): Probes {
  const isWanted = (key: string): boolean => isDue(probing, `move ${key}`);
  for (const [place, station] of probing.guide.entries()) {
    for (const mistake of mistakesAfter(probing, detourAt(probing, place), isWanted)) {
      yield mistake && mistake.detour.moves[0] !== station.move ? weigh(probing, mistake, harmless) : undefined;
    }
  }
}

function* goOnAfter(probing: Probing, detour: Detour, from: number): Work {
  const longer = withRest(probing, detour, from);
  if (longer && !(yield* suspect(probing, longer))) probing.doubts.push(longer);
}

/** Going on as if a step had been done, which may lead through a door that shuts. */
export function* forgottenSteps(probing: Probing): Probes {
  for (const [place, { move }] of probing.guide.entries()) {
    if (!move.action.direction) yield goOnAfter(probing, detourAt(probing, place), place + 1);
  }
}

/** Putting a thing down, or any other slip, and going on as if nothing had happened. */
export function* slips(probing: Probing): Probes {
  for (const place of probing.guide.keys()) {
    for (const mistake of mistakesAfter(probing, detourAt(probing, place), (key) => isDue(probing, `slip ${key}`))) {
      const isNew = mistake && !mistake.detour.moves[0]?.action.direction && isDue(probing, `slipped ${mistake.key}`);
      yield isNew ? goOnAfter(probing, mistake.detour, place) : undefined;
    }
  }
}

/** Wrong moves in the rooms that the walkthrough never enters, at the first and the last of the times that they are near. */
export function* strayings(probing: Probing, harmless: LikelyMistake[]): Probes {
  const { guide, planner } = probing;
  const visited = new Set(guide.map(({ room }) => room));
  for (const room of roomsIn(planner.world).filter((each) => !visited.has(each))) {
    const goal = goalOfBeing(probing, at(planner, room), () => hereOf(planner.play.state) === room);
    const steps = Math.ceil(guide.length / 24);
    const costs = guide.map((station, place) => {
      if (place % steps !== 0) return Infinity;
      estimateAt(probing, station, [goal]);
      return isBeyondReach(goal) ? Infinity : goal.cost;
    });
    const isNear = (cost: number): boolean => cost < Infinity && cost <= Math.min(...costs) + 12;
    for (const place of new Set([costs.findIndex(isNear), costs.findLastIndex(isNear)])) {
      let base: Detour | undefined;
      function* stray(): Work {
        base = yield* withGoal(probing, detourAt(probing, place), goal);
        if (yield* suspect(probing, base)) base = undefined;
      }
      if (place >= 0) yield stray();
      for (const mistake of base ? mistakesAfter(probing, base, () => true) : [])
        yield mistake && weigh(probing, mistake, harmless);
    }
  }
}

/** What the quick guess could not settle: first by the relaxed game, and then by trying every play from there. */
export function* doubts(probing: Probing, effort: number): Probes {
  const { simulator } = probing;
  for (const detour of probing.doubts) {
    const move = detour.moves.at(-1);
    goToPosition(simulator, detour.end);
    if (move && !simulator.inquiry.deadEnds.has(fatalKeyOf(move, hereOf(simulator.play.state))))
      yield certify(probing, detour, effort);
  }
}
