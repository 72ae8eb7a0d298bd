// Dead ends in a world too large to visit whole: the mistakes that a player might make along the walkthrough.
// Any probe may be skipped, but a dead end is recorded only with a proof.

import { hereOf } from "../../state/whereabouts.js";
import type { Inquiry, Work } from "../inquiry.js";
import { isAvailable, isWait, type Move } from "../moves/repertoire.js";
import { fatalKeyOf } from "../rehearsal.js";
import { movesAt, positionAfter, type Station, stationsAlong, winningPartOf } from "../search/replaying.js";
import { goToPosition, openSimulator, type Position, type Simulator } from "../simulator.js";
import { certify, type Detour, isCornered, isHopeless } from "./certify.js";
import { isForGood, leavesForGood, type Undoings, undoingsAlong } from "./undoing.js";

interface Probing {
  readonly simulator: Simulator;
  readonly walkthrough: readonly Move[];
  readonly undoings: Undoings;
  /** By the mistake that each begins with. */
  readonly suspects: Map<string, { readonly first: Detour; latest: Detour; count: number }>;
}

/** Long enough for most timers and lamps to run out. */
const longestDawdle = 60;

/** Moves that cannot be made, or that would end the game, are left out. */
function detourFrom(
  { simulator, walkthrough }: Probing,
  start: Station,
  place: number,
  moves: readonly Move[],
): Detour {
  const stations: Station[] = [];
  let end: Position = start;
  for (const move of moves) {
    goToPosition(simulator, end);
    const room = hereOf(simulator.play.state);
    const next: Position | undefined = isAvailable(simulator.play, move.action)
      ? positionAfter(simulator, end, move)
      : undefined;
    if (next) stations.push({ ...end, room, move });
    end = next ?? end;
  }
  return { shared: walkthrough.slice(0, place), stations, end };
}

function* probe(probing: Probing, station: Station, place: number, moves: readonly Move[]): Work {
  const { simulator, walkthrough, suspects } = probing;
  const key = moves
    .slice(0, 2)
    .map((move) => fatalKeyOf(move, station.room))
    .join();
  if (simulator.inquiry.deadEnds.has(key)) return;
  const detour = detourFrom(probing, station, place, moves);
  const rest = walkthrough.slice(moves.at(-1) === station.move ? place + 1 : place);
  goToPosition(simulator, detour.end);
  if (detour.stations.length === 0 || winningPartOf(simulator, rest)) return;
  const record = suspects.get(key) ?? { first: detour, latest: detour, count: 0 };
  suspects.set(key, record);
  record.latest = detour;
  record.count += 1;
  // A mistake that keeps coming under suspicion is looked into less and less often.
  if (Number.isInteger(Math.log2(record.count))) yield* certify(simulator, detour, isHopeless);
}

/**
 * Doing anything else that cannot be undone, dawdling, and leaving something behind a way with no way back. A harmless
 * move gives undefined, so that the caller can pause.
 */
function* mistakesAt(probing: Probing, station: Station): Generator<Move[] | undefined> {
  const { simulator, undoings } = probing;
  const moves = movesAt(simulator, station, "broad");
  for (const move of moves)
    yield move !== station.move && isForGood(simulator, undoings, station, move) ? [move] : undefined;
  const wait = moves.find(isWait);
  if (wait && undoings.restless.size > 0) yield Array(longestDawdle).fill(wait);
  if (!leavesForGood(simulator, station)) return;
  for (const move of moves) if (move.action.verb.id === "drop") yield [move, station.move];
}

function* probeAt(probing: Probing, station: Station, place: number): Work {
  const { simulator, walkthrough } = probing;
  for (const moves of mistakesAt(probing, station)) {
    if (moves) yield* probe(probing, station, place, moves);
    yield;
  }
  // Forgetting this step, and going on as if it had been done.
  if (station.move.action.verb.id === "go") return;
  yield* certify(simulator, detourFrom(probing, station, place, walkthrough.slice(place + 1)), isHopeless);
}

export function* probeAlong(inquiry: Inquiry, walkthrough: readonly Move[]): Work {
  const simulator = openSimulator(inquiry);
  const stations = stationsAlong(simulator, walkthrough);
  const undoings = undoingsAlong(simulator, stations);
  const probing: Probing = { simulator, walkthrough, undoings, suspects: new Map() };
  for (const [place, station] of stations.entries()) yield* probeAt(probing, station, place);
  for (const isDead of [isHopeless, isCornered]) {
    for (const [key, { first, latest }] of probing.suspects) {
      for (const detour of new Set(isDead === isHopeless ? [latest] : [first, latest])) {
        if (!inquiry.deadEnds.has(key)) yield* certify(simulator, detour, isDead);
      }
    }
  }
}
